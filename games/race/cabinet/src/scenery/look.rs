//! The light and the colours that a level's scenery is built in.

use norimono_race::circuit::{Light, Paving, Season, Theme, Weather};
use norimono_render::{Atmosphere, Color, Finish};

/// White paint, and the dark of tyres, doorways and undersides.
pub const CHALK: Color = Color::hex(0xf6f4ee);
pub const SOOT: Color = Color::hex(0x23252f);
const MIDNIGHT: Color = Color::hex(0x1a2454);

#[derive(Clone, Copy)]
pub struct Look {
    pub theme: Theme,
    pub season: Season,
    pub light: Light,
    pub weather: Weather,
    pub atmosphere: Atmosphere,
    pub asphalt: Color,
    pub paving: Color,
    pub gravel: Color,
    /// A road of gravel.
    pub dirt: Color,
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
    pub fn is_night(&self) -> bool {
        self.light == Light::Night
    }

    /// A daylight colour as this look paints it. The night is in the paint more than in the light,
    /// so that the cars keep their colours.
    pub fn paint(&self, color: Color) -> Color {
        if self.is_night() && self.theme != Theme::City {
            color.scaled(0.72).mix(MIDNIGHT, 0.36)
        } else {
            color
        }
    }

    /// With a quieter haze, since from the air that is a wide, flat background.
    pub fn for_the_air(mut self) -> Self {
        let haze = &mut self.atmosphere.haze;
        *haze = match self.light {
            Light::Day => *haze,
            Light::Dusk => haze.mix(Color::hex(0x5860b0), 0.68),
            Light::Night => haze.mix(MIDNIGHT, 0.6),
        };
        self
    }

    /// The colour of a road.
    pub fn road(&self, paving: Paving) -> Color {
        match paving {
            Paving::Asphalt => self.asphalt,
            Paving::Gravel => self.dirt,
            Paving::Snow => self.paint(Color::hex(0xa8b4cc)),
            Paving::Ice => self.paint(Color::hex(0x7cbcdc)),
        }
    }

    /// How signs take light: at night they are lit from within.
    pub fn sign_finish(&self) -> Finish {
        if self.is_night() { Finish::Lamp } else { Finish::Unlit }
    }
}
