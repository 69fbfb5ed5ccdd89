//! All that a level's maker says besides its centre line.

use norimono_sim::SetupError;

use crate::circuit::{Ends, Landmark, Paving, Setting, Side, Theme};

/// Something that is built along a stretch of road. Lengths and heights are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Roadwork {
    /// Another surface.
    Pave(Paving),
    /// Banking at this many degrees, which is positive for a right-hand bend. It eases in and out
    /// beyond the stretch.
    Bank(f32),
    /// A roof.
    Tunnel,
    /// A boost strip, at the stretch's start.
    Boost,
    /// A smooth hump of this height, as long as the stretch.
    Crest(f32),
    /// A ramp of this height, at the stretch's start.
    Ramp(f32),
    /// A ramp, a gap of this length and a landing, at the stretch's start.
    Gap(f32),
    /// A landmark beside its middle.
    Landmark(Landmark, Side),
}

impl Roadwork {
    /// Refuses a size that a maker may not ask for. A maker's bank has no sign.
    pub(in crate::circuit) fn check(self) -> Result<(), SetupError> {
        match self {
            Self::Bank(degrees) => SetupError::within("the bank", degrees, 0.0..=35.0),
            Self::Crest(height) => SetupError::within("the crest", height, 0.2..=20.0),
            Self::Ramp(height) => SetupError::within("the ramp", height, 0.5..=5.0),
            Self::Gap(length) => SetupError::within("the gap", length, 4.0..=60.0),
            _ => Ok(()),
        }
    }
}

/// How to build a road round a centre line.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Blueprint {
    /// Whether it is a circuit or a stage.
    pub ends: Ends,
    /// Its scenery.
    pub theme: Theme,
    /// Its light, weather and class.
    pub setting: Setting,
    /// Each roadwork, with the metres along the line at which its stretch begins and ends. Later
    /// paving covers earlier.
    pub roadworks: Vec<([f32; 2], Roadwork)>,
}

impl Blueprint {
    /// A circuit with no roadworks.
    pub fn plain(theme: Theme) -> Self {
        Self { theme, ..Self::default() }
    }

    /// The same for a line of `length` metres that is driven the other way.
    pub(in crate::circuit) fn reverse(&mut self, length: f32) {
        for ([from, to], roadwork) in &mut self.roadworks {
            (*from, *to) = (length - *to, length - *from);
            match roadwork {
                Roadwork::Bank(degrees) => *degrees = -*degrees,
                Roadwork::Landmark(_, side) => *side = side.opposite(),
                _ => {}
            }
        }
    }
}
