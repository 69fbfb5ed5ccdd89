//! Each theme's palette, and how the time of day and the weather change it.

use glam::vec3;
use norimono_race::circuit::{Circuit, Light, Season, Theme, Weather};
use norimono_render::{Atmosphere, Color};

use super::look::Look;

const fn hex<const N: usize>(values: [u32; N]) -> [Color; N] {
    let (mut colors, mut index) = ([Color::BLACK; N], 0);
    while index < N {
        colors[index] = Color::hex(values[index]);
        index += 1;
    }
    colors
}

impl Look {
    pub fn of(circuit: &Circuit) -> Self {
        Self::new(circuit.theme(), circuit.season(), circuit.light(), circuit.setting().weather)
    }

    pub fn new(theme: Theme, season: Season, light: Light, weather: Weather) -> Self {
        let usual = match theme {
            Theme::Parkland => match season {
                Season::Spring => Self::spring_morning(),
                Season::Summer => Self::summer_noon(),
                Season::Autumn => Self::harvest(),
            },
            Theme::Coast => Self::sunset(),
            Theme::Mountain => Self::autumn_afternoon(),
            Theme::City if light == Light::Night => Self::night(),
            Theme::City => Self { theme: Theme::City, ..Self::quayside() },
            Theme::Desert => Self::desert(),
            Theme::Snow => Self::winter(),
            Theme::Forest => Self::forest(),
            Theme::Harbour => Self::quayside(),
        };
        let look = if usual.light == light { usual } else { usual.relit(light) };
        if weather == Weather::Clear { look } else { look.overcast(weather) }
    }

    /// This palette at another time of day.
    fn relit(self, light: Light) -> Self {
        let mut look = Self { light, ..self };
        look.atmosphere = match light {
            Light::Day => Self::summer_noon().atmosphere,
            Light::Dusk => Self::sunset().atmosphere,
            Light::Night => {
                let mut air = Self::night().atmosphere;
                (air.haze, air.haze_range) = (Color::hex(0x1c2650), [30.0, 620.0]);
                air
            }
        };
        let painted = look;
        let [near, light, dark] = &mut look.grass;
        for color in [
            near,
            light,
            dark,
            &mut look.asphalt,
            &mut look.paving,
            &mut look.gravel,
            &mut look.dirt,
            &mut look.patch,
            &mut look.rock,
            &mut look.concrete,
        ] {
            *color = painted.paint(*color);
        }
        look
    }

    /// Under a sky that is all cloud. Rain darkens the ground too.
    fn overcast(self, weather: Weather) -> Self {
        let (mut look, is_night) = (Self { weather, ..self }, self.is_night());
        let air = &mut look.atmosphere;
        let cloud = Color::hex(match (is_night, weather) {
            (true, _) => 0x262e4c,
            (_, Weather::Rain) => 0x9aa8b4,
            _ => 0xdce2ea,
        });
        (air.haze, air.haze_range) = (air.haze.mix(cloud, 0.85), [20.0, 520.0]);
        (air.zenith, air.sun_glow) = (Some(cloud.scaled(0.6)), Color::CLEAR);
        (air.sunlight, air.shade) =
            (air.sunlight.mix(Color::hex(0x54565c), 0.8), air.shade.mix(Color::hex(0xb0bcd0), 0.6));
        if weather == Weather::Rain {
            (look.asphalt, look.dirt) = (self.asphalt.scaled(0.68), self.dirt.scaled(0.8));
        }
        look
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
            light: Light::Day,
            weather: Weather::Clear,
            dirt: Color::hex(0xb08a5e),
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
            light: Light::Dusk,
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

    fn desert() -> Self {
        let mut air = Atmosphere::DAY;
        air.sun = vec3(0.55, 0.62, 0.5);
        [air.sunlight, air.shade, air.bounce] = hex([0xa88850, 0x9c9cc0, 0xa08470]);
        (air.haze, air.haze_range) = (Color::hex(0xf6e2c4), [120.0, 1100.0]);
        air.zenith = Some(Color::hex(0x1e8cd0));
        Self {
            theme: Theme::Desert,
            atmosphere: air,
            asphalt: Color::hex(0x66606a),
            paving: Color::hex(0xb8a48c),
            gravel: Color::hex(0xf4dca8),
            dirt: Color::hex(0xb87446),
            grass: hex([0xe8b872, 0xf0c47c, 0xdca05c]),
            patch: Color::hex(0xcc7c48),
            rock: Color::hex(0xc0683e),
            concrete: Color::hex(0xecd8b8),
            accents: hex([0xe0402c, 0x109c9c, 0xffd040]),
            ..Self::spring_morning()
        }
    }

    fn winter() -> Self {
        let mut air = Atmosphere::DAY;
        air.sun = vec3(-0.6, 0.45, 0.62);
        [air.sunlight, air.shade, air.bounce] = hex([0x907848, 0xa4b4dc, 0xa8b0c8]);
        (air.haze, air.haze_range) = (Color::hex(0xe0ecf8), [80.0, 950.0]);
        air.zenith = Some(Color::hex(0x3a7cd8));
        Self {
            theme: Theme::Snow,
            atmosphere: air,
            asphalt: Color::hex(0x505666),
            paving: Color::hex(0xb8c2d4),
            gravel: Color::hex(0xdce4f0),
            dirt: Color::hex(0x8c7868),
            grass: hex([0xf4f6fc, 0xf8f8fc, 0xe4ecf8]),
            patch: Color::hex(0xd4e2f4),
            rock: Color::hex(0x7c8498),
            concrete: Color::hex(0xd8e0ec),
            accents: hex([0xe02c3c, 0x1c64c8, 0xff9c1c]),
            ..Self::spring_morning()
        }
    }

    fn forest() -> Self {
        let mut air = Atmosphere::DAY;
        air.sun = vec3(0.5, 0.66, -0.4);
        [air.sunlight, air.shade, air.bounce] = hex([0xa89858, 0x8ca8b0, 0x748470]);
        (air.haze, air.haze_range) = (Color::hex(0xc8e0c8), [25.0, 520.0]);
        air.zenith = Some(Color::hex(0x5ca8dc));
        Self {
            theme: Theme::Forest,
            atmosphere: air,
            asphalt: Color::hex(0x545a60),
            paving: Color::hex(0x8c8470),
            gravel: Color::hex(0xb8a078),
            dirt: Color::hex(0x9c7850),
            grass: hex([0x649c40, 0x588c3c, 0x3c6c38]),
            patch: Color::hex(0x8c7c40),
            rock: Color::hex(0x748070),
            concrete: Color::hex(0xb8a888),
            accents: hex([0xe84c28, 0x286c48, 0xffd23c]),
            ..Self::spring_morning()
        }
    }

    fn quayside() -> Self {
        let summer = Self::summer_noon();
        Self {
            theme: Theme::Harbour,
            asphalt: Color::hex(0x505868),
            paving: Color::hex(0xa8acb4),
            grass: hex([0x9ca0a8, 0xa4a8ac, 0x8c929c]),
            patch: Color::hex(0x787e8c),
            rock: Color::hex(0x84888c),
            accents: hex([0xf05a1e, 0x1878c0, 0xffc928]),
            ..summer
        }
    }

    fn night() -> Self {
        let mut air = Atmosphere::DAY;
        air.sun = vec3(0.35, 0.85, -0.3);
        [air.sunlight, air.shade, air.bounce] = hex([0x544c40, 0xa0a4d0, 0x8c78a8]);
        (air.haze, air.haze_range) = (Color::hex(0x4a2c72), [50.0, 1000.0]);
        (air.zenith, air.sun_glow) = (Some(Color::hex(0x050720)), Color::CLEAR);
        Self {
            theme: Theme::City,
            season: Season::Spring,
            light: Light::Night,
            weather: Weather::Clear,
            dirt: Color::hex(0x4c3e44),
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
