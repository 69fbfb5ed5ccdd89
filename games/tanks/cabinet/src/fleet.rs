//! Poses and draws the tanks, living and wrecked.

use glam::{Mat3, Mat4, Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use norimono_cabinet::{Frame, horizontal};
use norimono_render::{Color, Layer, View};
use norimono_sim::{DT, Game, math};
use norimono_tanks::{Event, Kind, Tank, Tanks, Terrain, direction};

use crate::land::drape;
use crate::livery::Livery;
use crate::models::{Bodywork, Detail, Props, Tracks};
use crate::palette::SHIELD;

/// Past this many metres, tracks are drawn without their cleats, and tanks without their fittings.
const CLEAT_RANGE: f32 = 40.0;
const FITTINGS_RANGE: f32 = 70.0;
/// Seconds for which a wreck burns, and after which it has sunk away.
pub(super) const BURNS_FOR: f32 = 9.0;
const WRECK_LIFE: f32 = 14.0;
/// Seconds for which a wreck's turret is in the air.
const TURRET_FLIGHT: f32 = 1.7;
const CHARRED: Color = Color::hex(0x38302e).alpha(0.74);

/// The movements of a tank that the rules know nothing of.
#[derive(Clone, Copy)]
struct Animation {
    /// How far the left and right tracks have run, in tank lengths.
    run: [f32; 2],
    /// How far the top of the hull sways on its springs over the map, in radians, and how quickly.
    sway: Vec2,
    sway_rate: Vec2,
    velocity: Vec2,
    /// Seconds since it fired, was hit and arrived.
    fired: f32,
    hit: f32,
    arrived: f32,
}

impl Animation {
    const LONG_AGO: f32 = 60.0;
    const STILL: Self = Self {
        run: [0.0; 2],
        sway: Vec2::ZERO,
        sway_rate: Vec2::ZERO,
        velocity: Vec2::ZERO,
        fired: Self::LONG_AGO,
        hit: Self::LONG_AGO,
        arrived: Self::LONG_AGO,
    };

    fn tick(&mut self, tank: &Tank) {
        const STIFFNESS: f32 = 130.0;
        const DAMPING: f32 = 9.0;
        let (ahead, round) = (tank.speed / tank.length, tank.turn_rate * Tracks::OFFSET * 2.0);
        self.run = [self.run[0] + (ahead + round) * DT, self.run[1] + (ahead - round) * DT];
        let jolt = (tank.velocity - self.velocity).clamp_length_max(2.0);
        self.sway_rate -= jolt * 0.32 + (self.sway * STIFFNESS + self.sway_rate * DAMPING) * DT;
        self.sway += self.sway_rate * DT;
        self.velocity = tank.velocity;
        for since in [&mut self.fired, &mut self.hit, &mut self.arrived] {
            *since += DT;
        }
    }
}

/// What is left of a destroyed tank. It stops nothing, so it sinks away when driven into.
pub(super) struct Wreck {
    pub tank: Tank,
    pub age: f32,
    bodywork: usize,
}

/// Every tank on the field.
pub(super) struct Fleet {
    /// A battle tank for each seat, then the other kinds; each in full and bare.
    bodyworks: Vec<[Bodywork; 2]>,
    /// The paint on each seat's battle tank.
    liveries: Vec<Livery>,
    silhouette: Bodywork,
    tracks: Tracks,
    animations: Vec<Animation>,
    wrecks: Vec<Wreck>,
}

impl Fleet {
    pub fn new(game: &Tanks) -> Self {
        let livery = |kind, seat| Livery::of(kind, seat, game.players());
        let liveries = Vec::from_iter((0..game.seats()).map(|seat| livery(Kind::Battle, seat)));
        let battle_tanks = liveries.iter().map(|&livery| paint(Kind::Battle, livery));
        Self {
            bodyworks: battle_tanks
                .chain(Kind::ALL.map(|kind| paint(kind, livery(kind, 0))))
                .collect(),
            liveries,
            silhouette: Bodywork::silhouette(),
            tracks: Tracks::new(),
            animations: vec![Animation::STILL; game.seats()],
            wrecks: Vec::new(),
        }
    }

    pub fn wrecks(&self) -> &[Wreck] {
        &self.wrecks
    }

    /// Forgets all that has happened, and paints the tanks for those who are in them.
    pub fn reset(&mut self, frame: &Frame<Tanks>) {
        for (seat, tank) in frame.game.tanks().iter().enumerate() {
            let livery = Livery::of_seat(frame, seat);
            if tank.kind == Kind::Battle && livery != self.liveries[seat] {
                (self.liveries[seat], self.bodyworks[seat]) = (livery, paint(Kind::Battle, livery));
            }
        }
        self.animations.fill(Animation::STILL);
        self.wrecks.clear();
    }

    fn bodywork_of(&self, seat: usize, kind: Kind) -> usize {
        if kind == Kind::Battle { seat } else { self.animations.len() + kind as usize }
    }

    pub fn tick(&mut self, game: &Tanks, events: &[Event]) {
        self.animations
            .iter_mut()
            .zip(game.tanks())
            .for_each(|(animation, tank)| animation.tick(tank));
        self.wrecks.retain_mut(|wreck| {
            let rams = |tank: &Tank| {
                tank.is_alive() && tank.place().distance(wreck.tank.place()) < tank.length * 1.2
            };
            if wreck.age > TURRET_FLIGHT && game.tanks().iter().any(rams) {
                wreck.age = wreck.age.max(WRECK_LIFE - 2.0) + 4.0 * DT;
            }
            wreck.age += DT;
            wreck.age < WRECK_LIFE
        });
        for event in events {
            match *event {
                Event::Arrived { seat } => {
                    self.animations[usize::from(seat)] =
                        Animation { arrived: 0.0, ..Animation::STILL }
                }
                Event::Fired { seat, direction, .. } => {
                    let animation = &mut self.animations[usize::from(seat)];
                    (animation.fired, animation.sway_rate) =
                        (0.0, animation.sway_rate - direction.xz() * 2.2);
                }
                Event::Damaged { seat, from, .. } => {
                    let away = game.tanks()[usize::from(seat)].place() - from.xz();
                    let animation = &mut self.animations[usize::from(seat)];
                    (animation.hit, animation.sway_rate) =
                        (0.0, animation.sway_rate + away.normalize_or_zero() * 1.8);
                }
                Event::Destroyed { seat, wreck: tank, .. } => {
                    let bodywork = self.bodywork_of(usize::from(seat), tank.kind);
                    self.wrecks.push(Wreck { tank, age: 0.0, bodywork });
                }
                _ => {}
            }
        }
    }

    /// Draws a living tank. From `inside` it, only the barrel and the nose are in sight.
    pub fn draw_tank(
        &self,
        view: &mut View,
        seat: usize,
        tank: &Tank,
        inside: bool,
        terrain: &Terrain,
        props: &Props,
    ) {
        if !view.sees(tank.centre(), tank.length * 1.6) {
            return;
        }
        let (animation, distance) =
            (&self.animations[seat], tank.position.distance(view.camera().eye));
        let [full, bare] = &self.bodyworks[self.bodywork_of(seat, tank.kind)];
        let bodywork = if distance < FITTINGS_RANGE { full } else { bare };
        let scale = Mat4::from_scale(Vec3::splat(
            tank.length * math::smooth_ramp(-0.1, 0.3, animation.arrived),
        ));
        let chassis = placed(tank.attitude, tank.position) * scale;
        let sway = Quat::from_scaled_axis(vec3(animation.sway.y, 0.0, -animation.sway.x));
        let sprung = Mat3::from_quat(sway) * tank.attitude;
        let hull = placed(sprung, tank.position) * scale;
        let pivot = hull.transform_point3(Vec3::Y * Tank::PIVOT_HEIGHT);
        let facing = direction(tank.turret);
        let mount = facing_along(horizontal(facing).reject_from(sprung.y_axis), sprung.y_axis);
        let (turret, cradle) =
            (placed(mount, pivot) * scale, facing_along(tank.aim(), mount.y_axis));
        let recoil = 0.17 * (1.0 - math::smooth_ramp(0.04, 0.5, animation.fired));
        let barrel = placed(cradle, pivot) * scale * Mat4::from_translation(Vec3::Z * recoil);

        let flash = Color::WHITE.alpha(
            0.8 * math::ramp(0.16, 0.0, animation.hit).max(math::ramp(0.7, 0.2, animation.arrived)),
        );
        let parts =
            [(&bodywork.hull, hull), (&bodywork.barrel, barrel), (&bodywork.turret, turret)];
        for (mesh, transform) in parts.into_iter().take(if inside { 2 } else { 3 }) {
            view.draw(mesh, transform).flash(flash);
        }
        self.draw_tracks(view, chassis, (distance < CLEAT_RANGE).then_some(animation.run), flash);
        let Bodywork { hull: hull_shape, turret: turret_shape, barrel: barrel_shape } =
            &self.silhouette;
        for (mesh, transform) in
            [(hull_shape, hull), (turret_shape, turret), (barrel_shape, barrel)]
        {
            view.shadow(mesh, transform, shadow_ground(tank, terrain), tank.attitude.y_axis);
        }
        if animation.fired < 0.07 {
            let muzzle = pivot + tank.aim() * tank.length * (Tank::BARREL - recoil);
            let size = tank.length * if inside { 0.22 } else { 0.7 + animation.fired * 6.0 };
            view.draw(&props.flame, placed(cradle * size, muzzle));
        }
        if !tank.shield.is_over() && !inside {
            draw_shield(view, tank, props);
        }
    }

    /// With no `run`, they are drawn plain.
    fn draw_tracks(&self, view: &mut View, chassis: Mat4, run: Option<[f32; 2]>, flash: Color) {
        for (index, side) in [-1.0, 1.0].into_iter().enumerate() {
            let mesh = run.map_or(&self.tracks.plain, |run| self.tracks.after(run[index]));
            view.draw(mesh, chassis * Mat4::from_translation(Vec3::X * side * Tracks::OFFSET))
                .flash(flash);
        }
    }

    pub fn draw_wrecks(&self, view: &mut View, terrain: &Terrain, ahead: f32) {
        for Wreck { tank, age, bodywork } in &self.wrecks {
            let ([_, bodywork], age) = (&self.bodyworks[*bodywork], (age + ahead).max(0.0));
            let sunk = Vec3::NEG_Y
                * tank.length
                * (0.04 + 0.45 * math::ramp(WRECK_LIFE - 2.0, WRECK_LIFE, age));
            let scale = Mat4::from_scale(Vec3::splat(tank.length));
            let hull =
                placed(tank.attitude, tank.position + sunk) * Mat4::from_rotation_z(0.08) * scale;
            view.draw(&bodywork.hull, hull).flash(CHARRED);
            self.draw_tracks(view, hull, None, CHARRED);
            view.shadow(
                &self.silhouette.hull,
                hull,
                shadow_ground(tank, terrain),
                tank.attitude.y_axis,
            );

            // The turret is blown off, turns over once, and lands beside the hull.
            let flown = (age / TURRET_FLIGHT).min(1.0);
            let landing = terrain.point(tank.place() + direction(tank.heading + 2.0) * tank.length);
            let hop = Vec3::Y * tank.length * 7.0 * flown * (1.0 - flown);
            let at = tank.pivot().lerp(landing + Vec3::Y * tank.length * 0.14, flown) + hop + sunk;
            let spin = vec2(-tank.turret + flown * 2.0, flown * (std::f32::consts::TAU + 0.3));
            let turn = Quat::from_rotation_y(spin.x) * Quat::from_rotation_x(spin.y);
            for mesh in [&bodywork.turret, &bodywork.barrel] {
                view.draw(mesh, Mat4::from_rotation_translation(turn, at) * scale).flash(CHARRED);
            }
        }
    }
}

fn paint(kind: Kind, livery: Livery) -> [Bodywork; 2] {
    [Detail::Full, Detail::Bare].map(|detail| Bodywork::new(kind, livery, detail))
}

/// A point on the plane that takes a tank's shadow: raised a little, as the ground is not flat.
fn shadow_ground(tank: &Tank, terrain: &Terrain) -> Vec3 {
    tank.position.max(drape(terrain, tank.place())) + Vec3::Y * 0.1
}

fn draw_shield(view: &mut View, tank: &Tank, props: &Props) {
    let strength = math::ramp(0.0, 50.0, tank.shield.left() as f32);
    let spin = Mat3::from_rotation_y(tank.shield.age() as f32 * 0.03) * tank.length * 0.8;
    view.draw(&props.bubble, placed(spin, tank.centre()))
        .layer(Layer::Add)
        .tint(SHIELD.alpha(strength));
}

fn placed(axes: Mat3, origin: Vec3) -> Mat4 {
    Mat4::from_translation(origin) * Mat4::from_mat3(axes)
}

/// The axes of a model that faces `forward`, with its top as near to `up` as can be.
fn facing_along(forward: Vec3, up: Vec3) -> Mat3 {
    let back = -forward.normalize_or(Vec3::NEG_Z);
    let right = up.cross(back).normalize_or(Vec3::X);
    Mat3::from_cols(right, back.cross(right), back)
}
