//! Each theme's light and palette.

use glam::vec3;
use norimono_race::circuit::{Circuit, Theme};
use norimono_render::{Atmosphere, Color, Finish};

const fn hex<const N: usize>(values: [u32; N]) -> [Color; N] {
    let (mut colors, mut index) = ([Color::BLACK; N], 0);
    while index < N {
        colors[index] = Color::hex(values[index]);
        index += 1;
    }
    colors
}

/// White paint, and the dark of tyres, doorways and undersides.
pub const CHALK: Color = Color::hex(0xf6f4ee);
pub const SOOT: Color = Color::hex(0x23252f);

/// Most players' circuits are parkland, and the time of year tells one from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
}

#[derive(Clone, Copy)]
pub struct Look {
    pub theme: Theme,
    pub season: Season,
    pub atmosphere: Atmosphere,
    pub asphalt: Color,
    pub paving: Color,
    pub gravel: Color,
    /// The mown verge, then the lighter and the darker of the wild land.
    pub grass: [Color; 3],
    /// Fields, scrub or heath, in patches far from the road.
    pub patch: Color,
    pub rock: Color,
    pub concrete: Color,
    pub steel: Color,
    /// The stripes between a kerb's white ones.
    pub kerb: Color,
    /// The circuit's own colours, on its buildings and banners.
    pub accents: [Color; 3],
}

impl Look {
    pub fn of(circuit: &Circuit) -> Self {
        match circuit.theme() {
            // The length picks the season, so it is the same on every visit and in both directions.
            Theme::Parkland => match circuit.stations().len() % 3 {
                0 => Self::summer_noon(),
                1 => Self::spring_morning(),
                _ => Self::harvest(),
            },
            Theme::Coast => Self::sunset(),
            Theme::Mountain => Self::autumn_afternoon(),
            Theme::City => Self::night(),
        }
    }

    pub fn is_night(&self) -> bool {
        self.theme == Theme::City
    }

    /// How signs take light: at night they are lit from within.
    pub fn sign_finish(&self) -> Finish {
        if self.is_night() { Finish::Lamp } else { Finish::Unlit }
    }

    fn spring_morning() -> Self {
        let mut air = Atmosphere::DAY;
        air.sun = vec3(-0.62, 0.62, 0.42);
        [air.sunlight, air.shade, air.bounce] = hex([0x968058, 0x9eaed0, 0x8a8c90]);
        (air.haze, air.haze_range) = (Color::hex(0xcfe8f2), [100.0, 1050.0]);
        air.zenith = Some(Color::hex(0x2378e0));
        Self {
            theme: Theme::Parkland,
            season: Season::Spring,
            atmosphere: air,
            asphalt: Color::hex(0x5b5f6e),
            paving: Color::hex(0x9b9ca3),
            gravel: Color::hex(0xe3cc9a),
            grass: hex([0x7cbd4a, 0x8fc450, 0x559f48]),
            patch: Color::hex(0xe6d84a),
            rock: Color::hex(0x8f9072),
            concrete: Color::hex(0xdedcd6),
            steel: Color::hex(0xd0d7df),
            kerb: Color::hex(0xe5352f),
            accents: hex([0xe5352f, 0x1c56b8, 0xffc928]),
        }
    }

    fn summer_noon() -> Self {
        let mut look = Self::spring_morning();
        look.atmosphere.sun = vec3(0.3, 0.8, 0.52);
        look.atmosphere.zenith = Some(Color::hex(0x1462d8));
        Self {
            season: Season::Summer,
            grass: hex([0x5cb04c, 0x74b84c, 0x3c8c48]),
            patch: Color::hex(0xe0c468),
            accents: hex([0xf0641e, 0x147a64, 0xffc928]),
            ..look
        }
    }

    fn harvest() -> Self {
        let mut look = Self::spring_morning();
        look.atmosphere.sun = vec3(-0.72, 0.5, 0.48);
        look.atmosphere.sunlight = Color::hex(0xb88c50);
        look.atmosphere.haze = Color::hex(0xece6d8);
        look.atmosphere.zenith = Some(Color::hex(0x3880cc));
        Self {
            season: Season::Autumn,
            grass: hex([0x94b850, 0xbcbc58, 0x749c48]),
            patch: Color::hex(0xe4b454),
            accents: hex([0xc82840, 0x28387c, 0xffc928]),
            ..look
        }
    }

    fn sunset() -> Self {
        let mut air = Atmosphere::DAY;
        air.sun = vec3(-0.86, 0.3, -0.42);
        [air.sunlight, air.shade, air.bounce] = hex([0xe89038, 0xc0acd0, 0x9a7c94]);
        (air.haze, air.haze_range) = (Color::hex(0xffb588), [110.0, 1150.0]);
        (air.zenith, air.sun_glow) = (Some(Color::hex(0x4b3f9e)), Color::hex(0xffc46a).alpha(0.85));
        Self {
            theme: Theme::Coast,
            atmosphere: air,
            asphalt: Color::hex(0x585e70),
            gravel: Color::hex(0xf8dcae),
            grass: hex([0x86bc62, 0xb4c464, 0x5c9e60]),
            patch: Color::hex(0xd88c68),
            rock: Color::hex(0xc48e74),
            concrete: Color::hex(0xf4ece2),
            accents: hex([0x12b0b4, 0xff5c58, 0xffd060]),
            ..Self::spring_morning()
        }
    }

    fn autumn_afternoon() -> Self {
        let mut air = Atmosphere::DAY;
        air.sun = vec3(-0.45, 0.56, 0.7);
        [air.sunlight, air.shade, air.bounce] = hex([0xb0905c, 0x96a6c8, 0x84808a]);
        (air.haze, air.haze_range) = (Color::hex(0xd2deea), [70.0, 1100.0]);
        air.zenith = Some(Color::hex(0x2f6cb4));
        Self {
            theme: Theme::Mountain,
            atmosphere: air,
            asphalt: Color::hex(0x545866),
            gravel: Color::hex(0xbdb4a6),
            grass: hex([0x9cae54, 0xcdb058, 0x74944c]),
            patch: Color::hex(0xc2743a),
            rock: Color::hex(0x8c8b98),
            concrete: Color::hex(0xcfcbc4),
            accents: hex([0xe0452a, 0x24504a, 0xf4b63a]),
            ..Self::spring_morning()
        }
    }

    /// The night is in the paint more than in the light, so that the cars keep their colours.
    fn night() -> Self {
        let mut air = Atmosphere::DAY;
        air.sun = vec3(0.35, 0.85, -0.3);
        [air.sunlight, air.shade, air.bounce] = hex([0x544c40, 0xa0a4d0, 0x8c78a8]);
        (air.haze, air.haze_range) = (Color::hex(0x4a2c72), [50.0, 1000.0]);
        (air.zenith, air.sun_glow) = (Some(Color::hex(0x050720)), Color::CLEAR);
        Self {
            theme: Theme::City,
            season: Season::Spring,
            atmosphere: air,
            asphalt: Color::hex(0x272a44),
            paving: Color::hex(0x3c3d5c),
            gravel: Color::hex(0x4c4660),
            grass: hex([0x1f4044, 0x24263e, 0x1c1e34]),
            patch: Color::hex(0x1a3038),
            rock: Color::hex(0x30304a),
            concrete: Color::hex(0x73749a),
            steel: Color::hex(0x62688c),
            kerb: Color::hex(0xe83358),
            accents: hex([0xff3d8e, 0x22d8f0, 0xffc23c]),
        }
    }
}

#[cfg(test)]
mod tests {
    use norimono_race::circuit::built_in;

    use super::*;

    #[test]
    fn tsukuba_is_in_blossom_both_ways_round() {
        for name in ["tsukuba", "tsukuba-reverse"] {
            assert_eq!(Look::of(&built_in(name).unwrap()).season, Season::Spring);
        }
    }
}
