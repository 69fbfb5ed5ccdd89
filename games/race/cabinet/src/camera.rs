//! The cameras: behind the car, on it, and beside the track.

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles, vec3};
use norimono_race::circuit::{Circuit, Side};
use norimono_race::{Car, Condition, Race};
use norimono_render::Camera;
use norimono_sim::math::{ramp, smooth_ramp};

use super::cars::{Garage, pose_of};
use super::director::{Angle, Director};
use super::shot::Shot;
use super::words;
use norimono_cabinet::Phrase;
use norimono_cabinet::horizontal;
use norimono_cabinet::{Frame, Shake, Spring, Viewer};

/// The vertical field of view that levels of detail are chosen for, in degrees.
const USUAL_FIELD: f32 = 55.0;
/// How large things look in a shared window.
const SPLIT_ZOOM: f32 = 0.65;
/// The metres of road that each trackside camera covers.
const TRACKSIDE_SPACING: f32 = 120.0;
/// How long the showcase holds each shot, in seconds.
const SHOT_SECONDS: f32 = 7.0;

/// How far down an orbit can look, at the least and the most, in radians.
const ORBIT_LIMITS: [f32; 2] = [0.03, 1.45];

/// The views to drive by. After them comes the director's.
const CHOICES: [Angle; 4] = [Angle::Chase, Angle::Bonnet, Angle::Trackside, Angle::High];
pub const VIEWS: &[Phrase; CHOICES.len() + 1] =
    &[words::CHASE, words::BONNET, words::TRACKSIDE, words::HIGH, words::DIRECTOR];
const SHOWCASE: [Angle; 4] = [Angle::Chase, Angle::Trackside, Angle::High, Angle::Portrait];

/// The cameras that follow one car.
#[derive(Clone, Copy)]
pub struct Cameras {
    seat: usize,
    /// The way that the car is going, a moment late, so that it swings in the picture as it turns.
    travel: Spring,
    /// Its speed (x) and forward acceleration (y), smoothed.
    pace: Spring,
    /// During a crash: where the camera waits, and the place that it steps aside to.
    crash_view: Option<(Spring, Vec3)>,
    director: Director,
    pub shake: Shake,
}

impl Cameras {
    pub fn new(race: &Race, seat: usize) -> Self {
        let car = &race.cars()[seat];
        let (travel, pace) = (Spring::new(travel_of(car)), Spring::new(Vec3::X * car.speed()));
        let crash_view = match car.condition {
            Condition::Thrown { from, .. } => Some(vantage(race.circuit(), car, from)),
            _ => None,
        };
        Self {
            seat,
            travel,
            pace,
            crash_view: crash_view.map(|place| (Spring::new(place), place)),
            director: Director::new(race, car),
            shake: Shake::default(),
        }
    }

    /// Moves on by a tick.
    pub fn follow(&mut self, race: &Race) {
        let car = &race.cars()[self.seat];
        self.shake.settle();
        self.director.watch(race, car);
        if let (Condition::Thrown { from, .. }, None) = (car.condition, self.crash_view) {
            let eye = self.behind(from, 1.0, 1.0, 0.0).eye;
            self.crash_view = Some((Spring::new(eye), vantage(race.circuit(), car, from)));
        }
        if let Some((eye, place)) = &mut self.crash_view {
            eye.follow(*place, 0.45);
        } else if car.is_driving() {
            self.travel.follow(travel_of(car), 0.17);
            self.pace.follow(vec3(car.speed(), car.acceleration.x, 0.0), 0.45);
        }
    }

    /// A viewer's camera for a pane that is `aspect` times as wide as it is high, and how much it
    /// magnifies.
    pub fn camera(
        &self,
        frame: &Frame<Race>,
        viewer: &Viewer,
        garage: &Garage,
        aspect: f32,
    ) -> (Camera, f32) {
        let (view_options, circuit) = (frame.view_options, frame.game.circuit());
        let (car, pose) = (&frame.game.cars()[self.seat], pose_of(frame, self.seat));
        let angle = match view_options.is_showcase {
            true => SHOWCASE[(frame.time() / SHOT_SECONDS) as usize % SHOWCASE.len()],
            false => CHOICES.get(viewer.view).copied().unwrap_or(self.director.angle),
        };
        // An orbit starts from behind, and no camera beside the road can see into a tunnel.
        let is_hidden =
            matches!(angle, Angle::Trackside | Angle::Landing(_)) && is_near_tunnel(circuit, car);
        let angle = if view_options.orbit.is_some() || is_hidden { Angle::Chase } else { angle };
        let way = if viewer.looks_back { -1.0 } else { 1.0 };
        let is_on_board = angle == Angle::Bonnet && way > 0.0 && car.is_driving();
        let middle = pose.position + Vec3::Y * 0.6;
        let on_course = |shot: Shot| Shot { eye: kept_on_course(circuit, car, shot.eye), ..shot };
        let mut shot = match (angle, self.crash_view) {
            (Angle::Trackside, _) if way > 0.0 => trackside(circuit, car, middle),
            (Angle::Landing(post), _) => {
                let road = circuit.frame(post);
                watching(road.world(road.edge(Side::Right).barrier - 0.5) + Vec3::Y * 1.1, middle)
            }
            (_, Some((eye, _))) => on_course(Shot {
                eye: eye.at(frame.blend),
                target: middle + Vec3::Y * (0.9 - 0.15 * car.altitude),
                field: USUAL_FIELD,
            }),
            _ if is_on_board => {
                let (eye, ahead) =
                    (garage.driver_eye(&pose), pose.rotation() * vec3(1.0, -0.05, 0.0));
                Shot { eye, target: eye + ahead * 10.0, field: self.field(frame.blend) }
            }
            (Angle::Portrait, _) => {
                let ahead = self.travel.at(frame.blend);
                on_course(Shot {
                    eye: middle + ahead * 7.5 + ahead.cross(Vec3::Y) * 3.0 + Vec3::Y * 0.5,
                    target: middle,
                    field: 42.0,
                })
            }
            _ => {
                let height = f32::from(angle == Angle::High);
                // The camera climbs less than the car, so that a jump shows as one.
                let altitude =
                    frame.previous.cars()[self.seat].altitude.lerp(car.altitude, frame.blend);
                let lag = Vec3::Y * (0.45 * altitude).clamp(-1.5, 1.3);
                on_course(self.behind(pose.position - lag, frame.blend, way, height))
            }
        };
        let reach = shot.eye.distance(shot.target);
        shot.target += self.shake.offset(frame) * reach * 0.035 * shot.field / USUAL_FIELD;
        let mut framed = shot.framed(aspect);
        if view_options.is_showcase {
            let half_height = (shot.field / 2.0).to_radians().tan();
            framed.target -= framed.camera().right() * reach * half_height * aspect * 0.3;
        }
        if !is_on_board && car.condition != Condition::Away {
            framed = framed.taking_in(garage.outline(&pose), aspect);
        }
        let smallness = if frame.is_split() { SPLIT_ZOOM } else { 1.0 };
        let mut camera = framed.camera();
        if let Some(orbit) = view_options.orbit {
            camera = orbit.swing(camera, middle, ORBIT_LIMITS);
            let under = circuit.locate(camera.eye.xz(), car.location.station);
            // From beyond the barrier, it must look over that.
            let beyond = under.lateral.abs() - under.frame.edge(Side::of(under.lateral)).barrier;
            camera.eye.y = camera.eye.y.max(under.height() + 0.5 + 1.8 * ramp(-2.0, 1.0, beyond));
            if circuit.roadway(under.station).tunnel {
                camera.eye = kept_on_course(
                    circuit,
                    car,
                    camera.eye.with_y(camera.eye.y.min(under.height() + 4.0)),
                );
            }
        }
        (camera, (USUAL_FIELD / shot.field).max(1.0) * smallness)
    }

    /// The view widens with speed.
    fn field(&self, blend: f32) -> f32 {
        50.0.lerp(68.0, smooth_ramp(5.0, 80.0, self.pace.at(blend).x))
    }

    /// From behind a car at `position`, or from ahead if `way` is -1, and higher by `lift` from 0 to 1.
    fn behind(&self, position: Vec3, blend: f32, way: f32, lift: f32) -> Shot {
        let (ahead, pace) =
            (self.travel.at(blend).normalize_or(Vec3::X) * way, self.pace.at(blend));
        // The camera closes in as its lens widens, and drops back under acceleration.
        let back = 7.7.lerp(6.3, ramp(5.0, 80.0, pace.x))
            + 0.035 * way * pace.y.clamp(-20.0, 20.0)
            + 3.8 * lift;
        let eye = position - ahead * back + Vec3::Y * (2.75 + 2.3 * lift);
        Shot {
            eye,
            target: position + ahead * 6.0 + Vec3::Y * (1.3 - 0.05 * lift),
            field: self.field(blend),
        }
    }
}

/// Between where a car points and where it is going, so that a slide shows as one.
fn travel_of(car: &Car) -> Vec3 {
    let drift = 0.6 * ramp(3.0, 15.0, car.body.velocity.dot(car.forward));
    let way = car.forward.lerp(car.body.velocity.normalize_or(car.forward), drift);
    let road = &car.location.frame;
    // Tipping with every ramp and crest would throw the horizon about.
    let tip = if car.is_airborne() {
        0.25 * car.climb / car.speed().max(10.0)
    } else {
        road.slope.clamp(-0.14, 0.1) * way.dot(road.direction)
    };
    horizontal(way) + Vec3::Y * tip
}

/// A place to watch a crash from. The car is thrown back, at the camera, which has to step aside.
fn vantage(circuit: &Circuit, car: &Car, crash: Vec3) -> Vec3 {
    let back = car.body.velocity.normalize_or(-car.forward);
    let to_centre = car.location.frame.centre - crash.xz();
    let aside = back.perp() * 1.0_f32.copysign(back.perp().dot(to_centre));
    kept_on_course(circuit, car, crash + horizontal(back * 13.0 + aside * 9.5) + Vec3::Y * 2.6)
}

/// The nearest point to `eye` that is between the barriers and above the road.
fn kept_on_course(circuit: &Circuit, car: &Car, eye: Vec3) -> Vec3 {
    let found = circuit.locate(eye.xz(), car.location.station);
    let [left, right] = found.frame.edges.map(|edge| edge.barrier - 0.4);
    let excess: Vec2 = found.frame.right() * (found.lateral - found.lateral.clamp(-left, right));
    (eye - horizontal(excess))
        .with_y(eye.y.max(found.frame.height_at(found.lateral.clamp(-left, right)) + 0.9))
}

/// The lap is shared among cameras on the outside of its bends, which zoom to follow the car.
fn trackside(circuit: &Circuit, car: &Car, target: Vec3) -> Shot {
    let spacing = trackside_spacing(circuit);
    let post = ((car.location.distance / spacing).floor() + 0.62) * spacing;
    // The last of a stage's cameras may fall beyond its end, and the first before its beginning.
    let post = circuit.frame(match circuit.extent() {
        Some([_, end]) if car.location.distance <= end => post.min(end),
        Some([first, _]) => post.max(circuit.length() + first),
        None => post,
    });
    let side = Side::of(-post.curvature);
    let reach = (post.edge(side).barrier - 0.8).min(post.edge(side).road + 9.0);
    watching(post.world(side.sign() * reach) + Vec3::Y * 3.2, target)
}

/// Whether a tunnel is within the stretch that a camera beside the road would cover.
fn is_near_tunnel(circuit: &Circuit, car: &Car) -> bool {
    let spacing = trackside_spacing(circuit);
    let first = (car.location.distance / spacing).floor() * spacing;
    (0..=8u8).any(|step| {
        circuit.roadway(circuit.station_at(first + spacing * f32::from(step) / 8.0)).tunnel
    })
}

/// From a fixed place, zoomed to keep a car the same size.
fn watching(eye: Vec3, target: Vec3) -> Shot {
    Shot {
        eye,
        target,
        field: (2.0 * 6.5_f32.atan2(eye.distance(target)).to_degrees()).clamp(12.0, USUAL_FIELD),
    }
}

fn trackside_spacing(circuit: &Circuit) -> f32 {
    circuit.length() / (circuit.length() / TRACKSIDE_SPACING).round()
}
