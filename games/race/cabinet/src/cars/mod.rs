//! Draws the cars: bodies that lean on their springs, wheels that steer and roll, and lamps.

mod buggy;
mod coupe;
mod design;
mod formula;
mod livery;
mod parts;
mod shell;
mod showroom;
mod touring;

use std::f32::consts::FRAC_PI_2;

use glam::{FloatExt, Mat4, Quat, Vec2, Vec3, Vec3Swizzles, vec3};
use norimono_race::circuit::{Feature, Paving, Surface};
use norimono_race::{Car, Class, Condition, Pose, Race, Tuning};
use norimono_render::{Color, Layer, Mesh, Quality, View};
use norimono_sim::math::{lerp_angle, ramp};

use design::Design;
pub use livery::Livery;

pub use showroom::VEHICLES;

use super::scenery::SIGHT;
use norimono_cabinet::Frame;
use norimono_cabinet::horizontal;

/// A car that is further than this from where it was a tick ago was put there, in metres.
const LEAP: f32 = 2.5;

/// A car in one livery.
struct Paintwork {
    livery: Livery,
    near: Mesh,
    /// Plainer, and with its wheels.
    middle: Mesh,
    /// A few blocks.
    far: Mesh,
}

pub struct Garage {
    design: &'static Design,
    /// From the model to the size that the rules collide.
    scale: Vec3,
    /// Each is made when it is first seen.
    paintwork: Vec<Paintwork>,
    wheel: Mesh,
    brake_lights: Mesh,
    stand_in: Mesh,
    /// The distances within which a car is drawn in full, and as more than blocks, in metres.
    ranges: [f32; 2],
    is_night: bool,
    /// How far the wheels can move on their springs, in metres.
    travel: f32,
}

/// A car's pose between the frame's two ticks.
pub fn pose_of(frame: &Frame<Race>, seat: usize) -> Pose {
    let [before, now] = [frame.previous, frame.game].map(|race| race.cars()[seat].pose());
    if before.position.distance(now.position) > LEAP { now } else { before.lerp(&now, frame.blend) }
}

impl Garage {
    pub fn new(tuning: &Tuning, quality: Quality, is_night: bool) -> Self {
        let design = match tuning.class {
            Class::Formula => &formula::DESIGN,
            Class::Coupe => &coupe::DESIGN,
            Class::Buggy => &buggy::DESIGN,
            _ => &touring::DESIGN,
        };
        let Vec2 { x: width, y: length } = design.size;
        let stand_in = Mesh::new(|mesh| (design.blocks)(mesh, &Livery::of(0)));
        Self {
            design,
            scale: vec3(tuning.handling.width / width, 1.0, tuning.handling.length / length),
            paintwork: Vec::new(),
            wheel: Mesh::new(|mesh| parts::wheel(mesh, design.rim.0, design.rim.1)),
            brake_lights: Mesh::new(|mesh| {
                mesh.mirrored(|mesh| (design.lamps)(mesh, parts::BRAKE_LIGHT, 0.025))
            }),
            stand_in,
            ranges: if quality == Quality::High { [90.0, 220.0] } else { [20.0, 52.0] },
            is_night,
            travel: tuning.handling.springs.map_or(0.0, |springs| springs.travel),
        }
    }

    /// From a model's space to the world.
    pub fn place(&self, pose: &Pose) -> Mat4 {
        let rotation = pose.rotation() * Quat::from_rotation_y(-FRAC_PI_2);
        Mat4::from_scale_rotation_translation(self.scale, rotation, pose.position)
    }

    /// Where the on-board camera is.
    pub fn driver_eye(&self, pose: &Pose) -> Vec3 {
        self.place(pose).transform_point3(self.design.driver_eye)
    }

    /// Points that a picture must hold to show the whole of a car.
    pub fn outline(&self, pose: &Pose) -> impl Iterator<Item = Vec3> + Clone + use<> {
        let place = self.place(pose);
        self.design.outline().map(move |point| place.transform_point3(point))
    }

    /// Where the tyres touch the ground, in the order of [`Car::surfaces`].
    pub fn contact_patches(&self, pose: &Pose) -> [Vec3; 4] {
        let place = self.place(pose);
        std::array::from_fn(|wheel| {
            let hub = self.design.axles[wheel / 2].hub;
            place.transform_point3(vec3(hub.x * [-1.0, 1.0][wheel % 2], 0.0, hub.z))
        })
    }

    /// Draws every car, for a viewer of the seat `viewed`.
    /// `zoom` is how much nearer than they are the lens makes them look.
    pub fn draw(&mut self, view: &mut View, frame: &Frame<Race>, viewed: usize, zoom: f32) {
        let (eye, [near, middle]) = (view.camera().eye, self.ranges.map(|range| range * zoom));
        let is_session = frame.game.rules().session.is_some();
        for (seat, car) in frame.game.cars().iter().enumerate() {
            let pose = pose_of(frame, seat);
            let distance = pose.position.distance(eye);
            if car.condition == Condition::Away
                || distance > SIGHT / 2.0
                || !view.sees(pose.position, 6.0)
            {
                continue;
            }
            let (place, before) = (self.place(&pose), &frame.previous.cars()[seat]);
            let opacity = match seat == viewed {
                true if is_session => 1.0,
                false if is_session => 0.6 * ramp(2.0, 9.0, distance),
                _ if car.is_driving() && car.ghost => 0.6,
                true => 1.0,
                false => clear_view(eye, pose_of(frame, viewed).position, pose.position),
            };
            let is_near = (distance < near || seat == viewed) && opacity == 1.0;
            let body = if is_near { place * self.sway(car, before, frame) } else { place };
            let paintwork = self.paintwork(Livery::of_seat(frame, seat));
            let model = match distance < middle {
                _ if is_near => &paintwork.near,
                true => &paintwork.middle,
                false => &paintwork.far,
            };
            let drawn = view.draw(model, body);
            if opacity < 1.0 {
                drawn.layer(Layer::Blend).tint(Color::WHITE.alpha(opacity));
            }
            if is_near {
                let roll = lerp_angle(before.wheel_roll, car.wheel_roll, frame.blend);
                // Off the ground, the wheels hang on their springs.
                let droop =
                    (0.5 * car.altitude).clamp(0.0, self.travel) * f32::from(car.is_driving());
                self.draw_wheels(
                    view,
                    place * Mat4::from_translation(Vec3::NEG_Y * 0.7 * droop),
                    car.steer_angle,
                    roll,
                );
            }
            if distance < 1.5 * middle {
                self.draw_lamps(view, car, body);
                let road = &car.location.frame;
                let normal = (Vec3::Y - horizontal(road.gradient())).normalize();
                if frame.game.circuit().roadway(car.location.station).feature != Feature::Gap {
                    let altitude = before.altitude.lerp(car.altitude, frame.blend);
                    view.shadow(&self.stand_in, place, pose.position - Vec3::Y * altitude, normal);
                }
            }
        }
    }

    /// Draws the ghost of a lap, fading as it nears the camera so that it never hides the road.
    pub fn draw_ghost(&mut self, view: &mut View, pose: &Pose, color: Color, crowd: usize) {
        // Several ghosts at the start, one inside another, would hide the player's own car.
        let clear = 3.0 + 0.75 * (crowd - 1) as f32;
        let opacity = 0.5 * ramp(clear, 4.0 * clear, pose.position.distance(view.camera().eye));
        let place = self.place(pose);
        let drawn = view.draw(&self.paintwork(Livery::of(0)).middle, place).layer(Layer::Blend);
        drawn.tint(Color::WHITE.alpha(opacity)).flash(color.alpha(0.8));
    }

    fn paintwork(&mut self, livery: Livery) -> &Paintwork {
        let design = self.design;
        let known = self.paintwork.iter().position(|it| it.livery == livery);
        let index = known.unwrap_or_else(|| {
            let [near, middle] = [true, false].map(|is_near| design.model(livery, is_near));
            let far = Mesh::new(|mesh| (design.blocks)(mesh, &livery));
            self.paintwork.push(Paintwork { livery, near, middle, far });
            self.paintwork.len() - 1
        });
        &self.paintwork[index]
    }

    /// The body leans out of a corner, dives under braking, sinks on landing and judders off the asphalt.
    fn sway(&self, car: &Car, before: &Car, frame: &Frame<Race>) -> Mat4 {
        let lean = (before.acceleration.lerp(car.acceleration, frame.blend) * self.design.lean)
            .clamp_length_max(0.07);
        let rough = car.surfaces.iter().filter(|&&surface| surface != Surface::Road).count() as f32;
        let rough = (rough + 1.5 * f32::from(car.paving() == Paving::Gravel))
            * f32::from(!car.is_airborne());
        let judder = 0.004 * rough * ramp(0.0, 15.0, car.speed()) * (frame.time() * 55.0).sin();
        let pivot = Mat4::from_translation(Vec3::Y * 0.3);
        Mat4::from_translation(Vec3::NEG_Y * before.sag.lerp(car.sag, frame.blend))
            * pivot
            * Mat4::from_rotation_z(lean.y + judder)
            * Mat4::from_rotation_x(lean.x * 0.45)
            * pivot.inverse()
    }

    fn draw_wheels(&self, view: &mut View, place: Mat4, steer: f32, roll: f32) {
        // The true angle is too slight to see at speed.
        let steers = [(steer * 1.6).clamp(-0.55, 0.55), 0.0];
        for (axle, steer) in self.design.axles.into_iter().zip(steers) {
            for wheel in axle.wheels(steer, roll) {
                view.draw(&self.wheel, place * wheel);
            }
        }
    }

    fn draw_lamps(&self, view: &mut View, car: &Car, body: Mat4) {
        let is_braking = car.brake > 0.1 || car.handbrake;
        if is_braking {
            view.draw(&self.brake_lights, body);
        }
        let glow = f32::from(is_braking) * 0.45 + f32::from(self.is_night) * 0.3;
        for side in [-1.0, 1.0].into_iter().filter(|_| glow > 0.0) {
            let lamp = body.transform_point3(self.design.tail_light * vec3(side, 1.0, 1.08));
            view.glow(lamp, 0.25.lerp(0.5, glow), Color::hex(0xff3020).alpha(glow));
        }
        if !car.boost.is_over() {
            let flame = |aft: f32| {
                body.transform_point3(
                    self.design.tail_light.with_x(0.0).with_y(0.5) + Vec3::Z * aft,
                )
            };
            let (left, color) = (1.0 - car.boost.progress(), Color::hex(0x60d8ff));
            view.glow(flame(0.3), 0.5 + 0.4 * left, color.alpha(0.9 * left));
            view.streak(
                Layer::Add,
                [flame(0.0), flame(1.0 + 2.0 * left)],
                [0.45, 0.05],
                [Color::WHITE, color.alpha(0.0)],
            );
        }
        if self.is_night && car.is_driving() {
            let (bright, dark) = (Color::hex(0xfff0c8).alpha(0.3), Color::hex(0xfff0c8).alpha(0.0));
            let beam = [
                (0.0, -4.5, bright),
                (-0.9, -2.2, dark),
                (-3.4, -12.0, dark),
                (0.0, -20.0, dark),
                (3.4, -12.0, dark),
                (0.9, -2.2, dark),
                (-0.9, -2.2, dark),
            ];
            view.sketch(Layer::Add)
                .fan(beam.map(|(x, z, color)| (body.transform_point3(vec3(x, 0.3, z)), color)));
        }
    }
}

/// How opaque a car at `other` may be: it fades when it comes between the eye and the `own` car.
fn clear_view(eye: Vec3, own: Vec3, other: Vec3) -> f32 {
    let (to_own, to_other) = ((own - eye).xz(), (other - eye).xz());
    let way = to_own.normalize_or_zero();
    let is_between =
        to_other.dot(way) < to_own.length() - 3.0 && (4.0..10.0).contains(&to_own.length());
    if is_between { 1.0 - 0.7 * ramp(2.0, 1.2, to_other.perp_dot(way).abs()) } else { 1.0 }
}
