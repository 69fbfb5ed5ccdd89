//! What the road at one place gives a car's tyres: its paving, its rain and its banking.
//!
//! On a bank that rises by `b` for each metre to the right, gravity pulls the car sideways by
//! `-g b`. A turn of curvature `κ` also presses it into the slope by `-b κ v²`, which grows with
//! the square of the speed just as downforce does. With a coefficient of friction `μ`:
//!
//! ```text
//! |κ v² - pull| ≤ μ (g + (downforce + load) v²)        pull = -g b        load = -b κ
//! ```

use norimono_sim::math::{max, min};

use crate::circuit::{Circuit, Paving, RoadFrame};
use crate::handling::GRAVITY;
use crate::{Ground, Handling};

/// The road under a car, as its tyres find it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Footing {
    pub paving: Paving,
    /// The paving's, in this weather. The ground beside the road loses the same share of its grip.
    pub ground: Ground,
    /// Times the speed squared, how hard the banking presses the car down; in 1/m.
    pub load: f32,
    /// How hard the banking pulls it to the right, in m/s².
    pub pull: f32,
}

impl Footing {
    /// Dry, level asphalt.
    pub const PLAIN: Self =
        Self { paving: Paving::Asphalt, ground: Ground::ASPHALT, load: 0.0, pull: 0.0 };

    /// The footing after a station, where the road has the shape of `frame`.
    #[inline]
    pub fn at(circuit: &Circuit, station: u32, frame: &RoadFrame, handling: &Handling) -> Self {
        let Some(terrain) = &handling.terrain else { return Self::PLAIN };
        let paving = circuit.roadway(station).paving;
        let mut ground = terrain.ground(paving);
        if circuit.is_wet(station) {
            ground.grip *= terrain.wet_grip;
        }
        Self {
            paving,
            ground,
            load: max(-frame.bank * frame.curvature, 0.0),
            pull: -GRAVITY * frame.bank,
        }
    }

    /// The footing at every station.
    pub fn all_along(circuit: &Circuit, handling: &Handling) -> Vec<Self> {
        (0..)
            .zip(circuit.frames())
            .map(|(station, frame)| Self::at(circuit, station, frame, handling))
            .collect()
    }

    /// What presses the car onto the road at the square of a speed, in m/s².
    #[inline]
    pub fn weight(&self, handling: &Handling, speed: f32) -> f32 {
        GRAVITY + (handling.downforce + self.load) * speed * speed
    }

    /// The hardest that the tyres can corner or brake at a speed, in m/s².
    #[inline]
    pub fn grip(&self, handling: &Handling, speed: f32) -> f32 {
        handling.grip * self.ground.grip * self.weight(handling, speed)
    }

    /// The engine's push with the throttle open, in m/s².
    #[inline]
    pub fn thrust(&self, handling: &Handling, speed: f32) -> f32 {
        min(handling.power / max(speed, 1.0), handling.traction * self.grip(handling, speed))
    }

    /// The curvature that the banking makes with no steering, which is never more than the road's.
    #[inline]
    pub fn carry(&self, road: &RoadFrame, speed: f32) -> f32 {
        if self.pull == 0.0 {
            return 0.0;
        }
        let bend = road.curvature.abs();
        (self.pull / max(speed * speed, 1.0) + self.load.copysign(self.pull)).clamp(-bend, bend)
    }

    /// The fastest that a car can follow a curvature on a multiple of its grip, in m/s.
    pub fn corner_speed(&self, handling: &Handling, curvature: f32, share: f32) -> f32 {
        let grip = share * handling.grip * self.ground.grip;
        let unaided = max(curvature.abs() - grip * (handling.downforce + self.load), 1e-6);
        let at_rest = max(grip * GRAVITY + self.pull * curvature.signum(), 0.1 * grip * GRAVITY);
        min((at_rest / unaided).sqrt(), handling.top_speed())
    }
}
