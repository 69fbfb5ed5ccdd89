//! Poses and draws the tanks, living and wrecked.

mod animation;
mod extras;
mod showroom;

use glam::{Mat3, Mat4, Quat, Vec3, Vec3Swizzles, vec2, vec3};
use norimono_cabinet::livery::Paint;
use norimono_cabinet::{Frame, horizontal};
use norimono_render::{Color, Layer, Mesh, View};
use norimono_sim::{DT, Game, math};
use norimono_tanks::{Event, Hour, Kind, Tank, Tanks, Terrain, Upgrade, Weapon, direction};

use self::animation::Animation;
pub use self::showroom::VEHICLES;

use crate::land::drape;
use crate::livery::{Livery, paint_of};
use crate::models::{Bodywork, Detail, Fittings, Mount, Props, Tracks, has_tracks};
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
    liveries: Vec<Paint>,
    silhouette: Bodywork,
    tracks: Tracks,
    fittings: Fittings,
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
            liveries: liveries.into_iter().map(Livery::paint).collect(),
            silhouette: Bodywork::silhouette(),
            tracks: Tracks::new(),
            fittings: Fittings::new(),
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
            let livery = paint_of(frame, seat);
            if tank.kind == Kind::Battle && livery != self.liveries[seat] {
                (self.liveries[seat], self.bodyworks[seat]) = (
                    livery,
                    [Detail::Full, Detail::Bare]
                        .map(|detail| Bodywork::battle_tank(livery, detail)),
                );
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
            // What flew comes down, and what lay on ground that has been dug away goes after it.
            let (ground, fall) =
                (game.terrain().height(wreck.tank.place()), 9.0 * wreck.age.min(1.5) * DT);
            if wreck.tank.position.y > ground + 0.5 {
                wreck.tank.position.y -= fall;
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
                Event::Damaged { seat, from, weapon, .. } if weapon != Weapon::Bullet => {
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
        frame: &Frame<Tanks>,
        props: &Props,
    ) {
        let (game, terrain) = (frame.game, frame.game.terrain());
        if !view.sees(tank.centre(), tank.length * 1.6) {
            return;
        }
        let (animation, distance) =
            (&self.animations[seat], tank.position.distance(view.camera().eye));
        let [full, bare] = &self.bodyworks[self.bodywork_of(seat, tank.kind)];
        let bodywork =
            if distance < FITTINGS_RANGE * (tank.length / 6.2).max(1.0) { full } else { bare };
        let scale = Mat4::from_scale(Vec3::splat(
            tank.length * math::smooth_ramp(-0.1, 0.3, animation.arrived),
        ));
        let chassis = placed(tank.attitude, tank.position) * scale;
        // The larger it is, the less it sways.
        let give = if tank.kind.is_fixed() { 0.0 } else { (6.2 / tank.length).min(1.0).powi(2) };
        let sway = Quat::from_scaled_axis(vec3(animation.sway.y, 0.0, -animation.sway.x) * give);
        let sprung = Mat3::from_quat(sway) * tank.attitude;
        let hull = placed(sprung, tank.position) * scale;
        let pivot = hull.transform_point3(Vec3::Y * Tank::PIVOT_HEIGHT * tank.kind.mount().x);
        let facing = direction(tank.turret);
        let mount = facing_along(horizontal(facing).reject_from(sprung.y_axis), sprung.y_axis);
        let (turret, cradle) =
            (placed(mount, pivot) * scale, facing_along(tank.aim(), mount.y_axis));
        let recoil = 0.17
            * tank.kind.mount().y.min(1.0)
            * (1.0 - math::smooth_ramp(0.04, 0.5, animation.fired));
        let barrel = placed(cradle, pivot) * scale * Mat4::from_translation(Vec3::Z * recoil);

        let flash = Color::WHITE.alpha(
            0.8 * (give.max(0.3) * math::ramp(0.16, 0.0, animation.hit)).max(math::ramp(
                0.7,
                0.2,
                animation.arrived,
            )),
        );
        // At night a little of its own paint glows, or it would be lost against the ground.
        let is_night = game.mission().is_some_and(|mission| mission.hour == Hour::Night);
        let glow = Livery::of_seat(frame, seat).body.mix(Color::WHITE, 0.25).alpha(0.2);
        let wash = if is_night && flash == Color::WHITE.alpha(0.0) { glow } else { flash };
        // Something huge fades as it comes between the camera and the fight.
        let opacity = if tank.length > 8.0 {
            math::ramp(0.55, 1.0, tank.centre().distance(view.camera().eye) / tank.length)
        } else {
            1.0
        };
        let mut draw = |mesh: &Mesh, transform: Mat4| {
            if mesh.triangles() > 0 && opacity > 0.0 {
                let layer = if opacity < 1.0 { Layer::Blend } else { Layer::Solid };
                view.draw(mesh, transform)
                    .flash(wash)
                    .layer(layer)
                    .tint(Color::WHITE.alpha(opacity));
            }
        };
        let bores: &[f32] = if tank.kit.has(Upgrade::Twin) { &[-0.07, 0.07] } else { &[0.0] };
        let barrels = bores.iter().map(|&x| barrel * Mat4::from_translation(Vec3::X * x));
        draw(&bodywork.hull, hull);
        barrels.clone().for_each(|barrel| draw(&bodywork.barrel, barrel));
        if !inside {
            draw(&bodywork.turret, turret);
            if tank.kind == Kind::Battle && game.rules().has_lobs() && distance < FITTINGS_RANGE {
                draw(&self.fittings.mortar, turret);
            }
        }
        // Spent reactive armour is gone until it is ready again.
        for upgrade in
            tank.kit.iter().filter(|&it| it != Upgrade::Reactive || tank.gear.reactive.is_over())
        {
            match self.fittings.part(upgrade) {
                (mesh, Mount::Hull) => draw(mesh, hull),
                (mesh, Mount::Barrel) => barrels.clone().for_each(|barrel| draw(mesh, barrel)),
                (mesh, Mount::Turret) if !inside => draw(mesh, turret),
                _ => {}
            }
        }
        self.draw_tracks(
            view,
            tank.kind,
            chassis,
            (distance < CLEAT_RANGE * tank.length / 5.0).then_some(animation.run),
            flash,
        );
        extras::draw(view, tank, hull, frame, props);
        let (ground, up) = (shadow_ground(tank, terrain), tank.attitude.y_axis);
        if has_tracks(tank.kind) && tank.kind.has_gun() && !tank.kind.is_boss() {
            let Bodywork { hull: hull_shape, turret: turret_shape, barrel: barrel_shape } =
                &self.silhouette;
            for (mesh, transform) in
                [(hull_shape, hull), (turret_shape, turret), (barrel_shape, barrel)]
            {
                view.shadow(mesh, transform, ground, up);
            }
        } else if tank.kind.flies() {
            // Straight below, whatever the sun, as this is how a player judges where it is.
            view.shadow(
                &bare.hull,
                Mat4::from_translation(ground - tank.centre()) * hull,
                ground,
                terrain.normal(tank.place()),
            );
        } else if !tank.kind.is_fixed() {
            view.shadow(&bare.hull, hull, ground, up);
        }

        if animation.fired < 0.07 {
            let muzzle =
                pivot + tank.aim() * tank.length * (Tank::BARREL * tank.kind.mount().y - recoil);
            let size =
                tank.length.min(8.0) * if inside { 0.22 } else { 0.7 + animation.fired * 6.0 };
            view.draw(&props.flame, placed(cradle * size, muzzle));
        }
        if !tank.shield.is_over() && !inside {
            draw_shield(view, tank, props);
        }
    }

    /// With no `run`, they are drawn plain.
    fn draw_tracks(
        &self,
        view: &mut View,
        kind: Kind,
        chassis: Mat4,
        run: Option<[f32; 2]>,
        flash: Color,
    ) {
        let chassis = chassis * Mat4::from_scale(kind.bulk().extend(1.0));
        for (index, side) in [-1.0, 1.0].into_iter().enumerate().filter(|_| has_tracks(kind)) {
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
                * tank.kind.bulk().y
                * (0.04 + 0.65 * math::ramp(WRECK_LIFE - 2.0, WRECK_LIFE, age));
            let scale = Mat4::from_scale(Vec3::splat(tank.length));
            let hull = placed(tank.attitude, tank.position + sunk)
                * Mat4::from_rotation_z(if tank.kind.flies() { age.min(1.5) * 0.4 } else { 0.08 })
                * scale;
            view.draw(&bodywork.hull, hull).flash(CHARRED);
            self.draw_tracks(view, tank.kind, hull, None, CHARRED);
            view.shadow(
                &self.silhouette.hull,
                hull,
                shadow_ground(tank, terrain),
                tank.attitude.y_axis,
            );

            // The turret is blown off, turns over once, and lands beside the hull.
            let flown = (age / TURRET_FLIGHT).min(1.0);
            let landing = terrain.point(tank.place() + direction(tank.heading + 2.0) * tank.length);
            let hop = Vec3::Y * tank.length.min(7.0) * 7.0 * flown * (1.0 - flown);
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
    let ground = drape(terrain, tank.place());
    (if tank.kind.flies() { ground + Vec3::Y * 0.3 } else { tank.position.max(ground) })
        + Vec3::Y * 0.1
}

fn draw_shield(view: &mut View, tank: &Tank, props: &Props) {
    let strength = math::ramp(0.0, 50.0, tank.shield.left() as f32);
    let size = if tank.kind == Kind::Keep {
        1.05
    } else if tank.kind.flies() {
        0.58
    } else {
        0.8
    };
    let spin = Mat3::from_rotation_y(tank.shield.age() as f32 * 0.03) * tank.length * size;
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
