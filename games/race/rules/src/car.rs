//! One car's state.

use glam::{Vec2, Vec3};
use norimono_sim::collide::Rectangle;
use norimono_sim::math::{atan2, wrap_angle};
use norimono_sim::{Body, Lifetime, Ticks, Work};

use crate::circuit::{Circuit, Location, Paving, Surface};
use crate::footing::Footing;
use crate::{Chain, Handling, Persona, Timing, work};

/// An idling engine's revs, as a share of the red line.
pub(crate) const IDLE_REVS: f32 = 0.15;
/// A car is sliding from this tangent of its slip angle, which is 15°, and this speed in m/s.
const SLIDING_SLIP: f32 = 0.268;
const SLIDING_SPEED: f32 = 7.0;

/// What a car is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Condition {
    /// Answering its controls.
    Driving,
    /// Spinning on the spot after a touch.
    Spinning {
        /// Until it drives on.
        clock: Lifetime,
        /// Its speed before, in m/s.
        resume_speed: f32,
    },
    /// Sliding through a full turn, after another rival caught its tail.
    Tangled {
        /// Until it drives on.
        clock: Lifetime,
        /// Which way it turns: 1 to the right, or -1.
        way: f32,
    },
    /// Tumbling through the air after a crash.
    Thrown {
        /// Until it stands on the road again.
        clock: Lifetime,
        /// Where it crashed, for a camera to stay near.
        from: Vec3,
        /// The whole turns that it makes end over end (x) and side over side (y).
        turns: Vec2,
    },
    /// Dropping into a gap that it didn't clear.
    Falling {
        /// Until it stands on the road beyond.
        clock: Lifetime,
    },
    /// Not on the circuit: traffic that has yet to join, or a player with no lives left.
    Away,
}

/// The gear that a car is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gear {
    /// Backward. The brake key drives, and the accelerator brakes.
    Reverse,
    /// Forward, from one.
    Forward(u8),
}

/// How long a car has spent off the ground and sideways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stunts {
    /// In the air.
    pub air: Ticks,
    /// [Sliding](Car::is_sliding).
    pub drift: Ticks,
}

/// A seat's car. Pairs are front then rear. Angles are in radians, and right is positive.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Car {
    /// Its seat.
    pub seat: u8,
    /// Who drives it.
    pub persona: Persona,
    /// What it is doing.
    pub condition: Condition,
    /// Whether it passes through other cars: during a crash, and afterward until it is clear.
    pub ghost: bool,

    /// Its centre and velocity over the ground.
    pub body: Body<Vec2>,
    /// Where it points: zero is along world +X, and a quarter turn is along +Z.
    pub heading: f32,
    /// The same as a unit vector.
    pub forward: Vec2,
    /// How quickly the heading changes, per second.
    pub yaw_rate: f32,
    /// How high it is above the road, in metres.
    pub altitude: f32,
    /// How quickly it rises, in m/s.
    pub climb: f32,
    /// The ticks for which no wheel has touched the ground.
    pub air_ticks: Ticks,
    /// How far its body has sunk on its springs, in metres.
    pub sag: f32,
    /// While it holds a drift, how deep that is, from -1 to 1; positive with the nose to the right.
    pub swing: Option<f32>,
    /// Until the push of a boost strip is spent.
    pub boost: Lifetime,
    /// What the springs feel, forward (x) and to the right (y), in m/s².
    pub acceleration: Vec2,
    /// Where its centre is on the circuit.
    pub location: Location,

    /// The steering after its ramp, from -1 to 1.
    pub steering: f32,
    /// The front wheels' angle.
    pub steer_angle: f32,
    /// From 0 to 1.
    pub throttle: f32,
    /// From 0 to 1.
    pub brake: f32,
    /// Whether the rear wheels are locked.
    pub handbrake: bool,
    /// Its gear.
    pub gear: Gear,
    /// The engine's speed, from about 0.15 at idle to 1 at the red line.
    pub revs: f32,
    /// How far the wheels have rolled forward, from -π to π.
    pub wheel_roll: f32,
    /// For each axle, from 0 while the tyres are quiet, past 0.3 at their limit, to 1 in a slide.
    pub slip: [f32; 2],
    /// Under the front left, front right, rear left and rear right wheel.
    pub surfaces: [Surface; 4],
    /// How deep it is in another car's slipstream, from 0 to 1.
    pub slipstream: f32,

    /// Its laps and times.
    pub timing: Timing,
    /// Its place in the race, from one.
    pub position: u8,
    /// Its time in the air and sliding, up to its finish.
    pub stunts: Stunts,
    /// Its drifts, in a mode that scores them.
    pub chain: Chain,
    /// How often it was thrown or spun, or fell.
    pub crashes: u32,
    /// The metres that it has driven, in any direction.
    pub total_distance: f64,
    /// The metres that it has driven since its last crash.
    pub accident_free_distance: f64,
    /// The most that that has been, up to the end of the game.
    pub longest_accident_free: f64,
    pub(crate) footing: Footing,
    /// How quickly `sag` grows, in m/s.
    pub(crate) sag_rate: f32,
    /// The gradient that its body lies at, less the road's: zero, except in and just after a jump.
    pub(crate) tilt: Vec2,
    /// Until a change of gear is done.
    pub(crate) shifting: Lifetime,
    /// Where it last drove safely: its progress, and its offset from the centre line.
    pub(crate) safe_place: (f64, f32),
    /// The metres that it has gained since it left the course.
    pub(crate) ground_gained: f32,
    /// Until it is no longer held back for cutting a corner, or leaning on its outer barrier.
    pub(crate) held_back: Lifetime,
    /// The ticks for which it has been driving the wrong way.
    pub(crate) wrong_way_ticks: u32,
    /// Whether the key that puts it back was down in the last tick.
    pub(crate) was_asking: bool,
}

impl Car {
    /// A car at rest, `progress` metres past the line and `lateral` right of the centre.
    pub(crate) fn new(
        seat: u8,
        persona: Persona,
        circuit: &Circuit,
        progress: f64,
        lateral: f32,
    ) -> Self {
        let distance = circuit.wrap((progress % f64::from(circuit.length())) as f32);
        let frame = circuit.frame(distance);
        let position = frame.point(lateral);
        let location = circuit.locate(position, circuit.station_at(distance));
        Self {
            seat,
            persona,
            condition: Condition::Driving,
            ghost: false,
            body: Body::new(position, Vec2::ZERO, 1.0),
            heading: frame.direction.to_angle(),
            forward: frame.direction,
            yaw_rate: 0.0,
            altitude: 0.0,
            climb: 0.0,
            air_ticks: 0,
            sag: 0.0,
            swing: None,
            boost: Lifetime::default(),
            acceleration: Vec2::ZERO,
            location,
            steering: 0.0,
            steer_angle: 0.0,
            throttle: 0.0,
            brake: 0.0,
            handbrake: false,
            gear: Gear::Forward(1),
            revs: IDLE_REVS,
            wheel_roll: 0.0,
            slip: [0.0; 2],
            surfaces: [Surface::Road; 4],
            slipstream: 0.0,
            timing: Timing::new(progress, location.distance),
            position: seat + 1,
            stunts: Stunts::default(),
            chain: Chain::default(),
            crashes: 0,
            total_distance: 0.0,
            accident_free_distance: 0.0,
            longest_accident_free: 0.0,
            footing: Footing::PLAIN,
            sag_rate: 0.0,
            tilt: Vec2::ZERO,
            shifting: Lifetime::default(),
            safe_place: (progress, lateral),
            ground_gained: 0.0,
            held_back: Lifetime::default(),
            wrong_way_ticks: 0,
            was_asking: false,
        }
    }

    /// Its speed over the ground, in m/s.
    #[inline]
    pub fn speed(&self) -> f32 {
        self.body.velocity.length()
    }

    /// Its true speed, in km/h.
    pub fn km_per_hour(&self) -> f32 {
        self.speed() * 3.6
    }

    /// Its speed along the road, in m/s; negative if it goes the wrong way.
    #[inline]
    pub fn speed_along_road(&self) -> f32 {
        self.body.velocity.dot(self.location.frame.direction)
    }

    /// Whether it answers its controls.
    #[inline]
    pub fn is_driving(&self) -> bool {
        matches!(self.condition, Condition::Driving)
    }

    /// Whether no wheel touches the ground, though it has not crashed.
    #[inline]
    pub fn is_airborne(&self) -> bool {
        self.air_ticks > 0
    }

    /// From the way that it goes to the way that it points; positive with the nose to the right.
    pub fn slip_angle(&self) -> f32 {
        let Vec2 { x, y } = self.own_axes(self.body.velocity);
        -atan2(y, x)
    }

    /// Whether it is going forward on the ground with a slip angle of 15° or more.
    #[inline]
    pub fn is_sliding(&self) -> bool {
        let Vec2 { x, y } = self.own_axes(self.body.velocity);
        y.abs() > SLIDING_SLIP * x
            && x > 0.0
            && self.is_driving()
            && !self.is_airborne()
            && self.speed() > SLIDING_SPEED
    }

    /// What the road under it is made of, as far as its tyres can tell.
    pub fn paving(&self) -> Paving {
        self.footing.paving
    }

    /// The height of its wheels.
    #[inline]
    pub fn height(&self) -> f32 {
        self.location.height() + self.altitude
    }

    /// A vector over the ground, in the car's axes: x is forward and y is to the right.
    #[inline]
    pub(crate) fn own_axes(&self, vector: Vec2) -> Vec2 {
        Vec2::new(self.forward.dot(vector), self.forward.perp_dot(vector))
    }

    /// Whether other cars can touch it. One that has finished is in no one's way.
    #[inline]
    pub fn is_solid(&self) -> bool {
        !self.ghost && !self.timing.flagged
    }

    /// Whether all four wheels are beyond the road and its kerbs.
    #[inline]
    pub fn is_off_course(&self) -> bool {
        !self.surfaces.iter().any(|surface| matches!(surface, Surface::Road | Surface::Kerb))
    }

    /// Its body seen from above, which is what collides.
    #[inline]
    pub fn outline(&self, handling: &Handling) -> Rectangle {
        let half = Vec2::new(handling.length, handling.width) / 2.0;
        Rectangle { centre: self.body.position, forward: self.forward, half }
    }

    /// A point on the ground near the car, at the height of its road.
    pub(crate) fn in_world(&self, point: Vec2) -> Vec3 {
        Vec3::new(point.x, self.location.height(), point.y)
    }

    #[inline]
    pub(crate) fn face(&mut self, heading: f32) {
        self.heading = wrap_angle(heading);
        self.forward = Vec2::from_angle(self.heading);
    }

    /// Finds the car on its own stretch of road after it has moved, and returns the cost.
    #[inline]
    pub(crate) fn relocate(&mut self, circuit: &Circuit) -> Work {
        let hint = self.location.station;
        self.location = circuit.locate(self.body.position, hint);
        work::walk(circuit, hint, self.location.station)
    }
}
