//! Explosions, smoke and dust: what each event throws into the air.

mod billows;
mod scars;
mod tracers;

use glam::{Mat4, Quat, Vec2, Vec3, Vec3Swizzles, vec3};
use norimono_cabinet::Frame;
use norimono_render::{Color, Particle, Particles, Shape, View};
use norimono_sim::{DT, Rng, math};
use norimono_tanks::{
    Burst, CoverKind, Event, FlagNews, Impact, Kind, Surface, Tank, Tanks, Weapon,
};

use self::billows::{Billow, Billows};
use self::scars::Scars;
use self::tracers::Tracers;
use crate::camera::Viewpoint;
use crate::fleet::{BURNS_FOR, Wreck};
use crate::livery::team_color;
use crate::models::{MORTAR, Props, Tracks};
use crate::palette::{GOLD, Palette, SHIELD, STEEL, supply_color};

const GRAVITY: Vec3 = Vec3::new(0.0, -22.0, 0.0);
const FLASH: Color = Color::hex(0xffd890);
const PLATE: Color = Color::hex(0xff7a14);
const PLATE_GLINT: Color = Color::hex(0xffc040);
const PLATE_SHADE: Color = Color::hex(0xc03c08);
const BLACK_SMOKE: Color = Color::hex(0x504a54);
const GREY_SMOKE: Color = Color::hex(0x8c8890);
/// Below this share of its armour a tank trails smoke.
const SMOKING: f32 = 0.4;

/// A burst of plates under way.
struct Plates {
    burst: Burst,
    foot: Vec3,
    /// Metres in a tank length.
    scale: f32,
    age: f32,
    seed: u64,
}

/// The light of a shot or a blast.
struct Flash {
    at: Vec3,
    radius: f32,
    color: Color,
    age: f32,
}

impl Flash {
    const LIFE: f32 = 0.16;

    fn draw(&self, view: &mut View, ahead: f32) {
        let left = math::ramp(Self::LIFE, 0.0, self.age + ahead);
        // Close to the camera it would blind the gunner.
        let radius = (self.radius * (1.0 - 0.4 * left * left))
            .min(self.at.distance(view.camera().eye) * 0.16);
        view.glow(self.at, radius, self.color.alpha(left));
    }
}

pub(super) struct Effects {
    palette: Palette,
    /// The share of their brightness that flashes keep.
    glare: f32,
    rng: Rng,
    particles: Particles,
    billows: Billows,
    plates: Vec<Plates>,
    flashes: Vec<Flash>,
    scars: Scars,
    tracers: Tracers,
}

impl Effects {
    pub fn new(palette: Palette) -> Self {
        let (particles, billows, plates, flashes, scars, tracers) = Default::default();
        Self {
            palette,
            glare: 1.0,
            rng: Rng::new(0, 0),
            particles,
            billows,
            plates,
            flashes,
            scars,
            tracers,
        }
    }

    pub fn tick(&mut self, frame: &Frame<Tanks>, events: &[Event], wrecks: &[Wreck]) {
        let game = frame.game;
        self.glare = if frame.view_options.calm { 0.25 } else { 1.0 };
        self.particles.advance(DT);
        self.billows.tick();
        self.tracers.tick(frame);
        self.scars.lay_prints(game);
        self.plates.retain_mut(|plates| {
            plates.age += DT;
            plates.age < plates.burst.duration()
        });
        self.flashes.retain_mut(|flash| {
            flash.age += DT;
            flash.age < Flash::LIFE
        });
        events.iter().for_each(|event| self.answer(event, frame));
        for (seat, tank) in (0..).zip(game.tanks()).filter(|(_, tank)| tank.is_alive()) {
            self.trail(tank, game.tick() + seat, game);
        }
        for wreck in wrecks.iter().filter(|wreck| wreck.age < BURNS_FOR) {
            self.burn(wreck, game.tick());
        }
    }

    pub fn draw(&self, view: &mut View, props: &Props, ahead: f32) {
        self.scars.draw(view, self.palette.earth);
        self.billows.draw(view, props, ahead);
        for &Plates { burst, foot, scale, age, seed } in &self.plates {
            for plate in burst.plates(age + ahead, seed) {
                let tumble =
                    Quat::from_rotation_x(plate.tumble.x) * Quat::from_rotation_z(plate.tumble.y);
                let (size, at) = (Vec3::splat(plate.width * scale), foot + plate.offset * scale);
                // Each glints and darkens as it turns, so that neighbours don't run into one blot.
                let glint = (plate.tumble.x + 0.6 * plate.tumble.y).sin();
                let turned = if glint > 0.0 { PLATE_GLINT } else { PLATE_SHADE };
                let heat =
                    PLATE_GLINT.mix(PLATE, age * 2.5).mix(turned, glint.abs() * 0.8).alpha(0.7);
                view.draw(&props.plate, Mat4::from_scale_rotation_translation(size, tumble, at))
                    .flash(heat);
            }
        }
        self.particles.draw(view, ahead);
        self.flashes.iter().for_each(|flash| flash.draw(view, ahead));
        self.tracers.draw(view, ahead);
    }

    fn answer(&mut self, event: &Event, frame: &Frame<Tanks>) {
        let game = frame.game;
        let has_gunner = |seat: usize| {
            let mut viewers = frame.viewers().iter();
            viewers.any(|it| it.seat == seat && Viewpoint::of(frame, it) == Viewpoint::Gunner)
        };
        let tank = |seat: u8| &game.tanks()[usize::from(seat)];
        match *event {
            // Its own smoke would hide the target from the gunner's sight.
            Event::Fired { seat, muzzle, direction } if !has_gunner(seat.into()) => {
                self.muzzle_blast(muzzle, direction)
            }
            Event::ShellLanded { impact, weapon: Weapon::Bomblet, .. } => {
                self.flash(impact.at + Vec3::Y, 3.0, FLASH);
                self.cloud(impact.at, 2, 0.7, [0.25, 0.35], GREY_SMOKE);
            }
            Event::ShellLanded { impact, radius, .. } => self.shell_burst(impact, radius, game),
            Event::Lobbed { seat } => {
                let tank = tank(seat);
                let tube = if tank.kind == Kind::Battle {
                    tank.pivot() + Vec3::Y * (MORTAR.y + 0.15) * tank.length
                } else {
                    tank.position + Vec3::Y * tank.size().y
                };
                self.muzzle_blast(tube, Vec3::Y);
            }
            Event::Strafed { seat, target } => {
                let (from, to) =
                    (tank(seat).pivot() + Vec3::Y * 1.2, tank(target).pivot() + self.scatter());
                let bullet = Particle::new(Shape::Spark, from, from.distance(to) / 130.0)
                    .moving((to - from).normalize_or_zero() * 130.0, 0.0);
                self.particles.emit(bullet.sized(0.22, 0.22).colored(GOLD, GOLD));
                self.flash(from, 1.2, FLASH);
                self.sparks(to, 2, 9.0, FLASH);
            }
            Event::Deflected { seat } => {
                self.ring(tank(seat).position, 7.0, SHIELD);
                self.debris(tank(seat).centre(), tank(seat).position.y, 10, 0.45, SHIELD);
            }
            Event::Dashed { seat } | Event::DugIn { seat } => {
                self.skirt(tank(seat).position, 8, 1.0)
            }
            Event::Damaged { seat, weapon: Weapon::Ram, .. } => {
                self.sparks(tank(seat).centre(), 22, 18.0, GOLD)
            }
            Event::PhaseBegan { seat } => {
                self.ring(tank(seat).position, 34.0, FLASH);
                self.debris(
                    tank(seat).centre(),
                    game.terrain().height(tank(seat).place()),
                    30,
                    1.1,
                    STEEL,
                );
                self.cloud(tank(seat).centre(), 9, 2.6, [0.5, 0.9], BLACK_SMOKE);
            }
            Event::Flag { team, news: FlagNews::Captured(seat) } => {
                self.ring(tank(seat).position, 30.0, team_color(1 - team));
                for color in [team_color(1 - team), Color::WHITE, GOLD] {
                    self.sparks(tank(seat).pivot(), 28, 34.0, color);
                }
            }
            Event::Destroyed { wreck, .. } => self.blow_up(&wreck, game),
            Event::Ricochet { at, .. } => {
                self.flash(at, 3.0, Color::WHITE);
                self.sparks(at, 14, 18.0, FLASH);
            }
            Event::CoverFell { index, .. } => {
                let Some(cover) = game.arena().cover().get(usize::from(index)) else { return };
                let middle = cover.base + Vec3::Y * cover.size.y * 0.6;
                if cover.kind == CoverKind::Tree {
                    self.debris(middle, cover.base.y, 20, 0.5, self.palette.leaves[0]);
                } else {
                    self.debris(middle, cover.base.y, 26, 0.8, self.palette.masonry);
                    self.cloud(middle - Vec3::Y, 7, 1.6, [0.0, 0.6], self.palette.masonry);
                }
            }
            Event::Bumped { seat, .. } => {
                let tank = tank(seat);
                let end =
                    tank.centre() - tank.attitude.z_axis * (tank.length / 2.0).copysign(tank.speed);
                self.sparks(end, 8, 9.0, FLASH);
            }
            Event::Arrived { seat } => self.ring(tank(seat).position, 10.0, SHIELD),
            Event::CrateTaken { taken, .. } => {
                self.ring(taken.position, 8.0, supply_color(taken.supply));
                self.sparks(taken.position + Vec3::Y * 2.0, 20, 13.0, supply_color(taken.supply));
            }
            _ => {}
        }
    }

    fn muzzle_blast(&mut self, muzzle: Vec3, direction: Vec3) {
        self.flash(muzzle + direction, 2.2, FLASH.alpha(0.7));
        for _ in 0..5 {
            let velocity = direction * self.rng.range(4.0, 16.0) + self.scatter() * 3.0;
            let puff = Particle::new(Shape::Puff, muzzle, self.rng.range(0.25, 0.5));
            self.particles
                .emit(puff.moving(velocity, 4.0).sized(0.3, 1.0).fading(Color::WHITE.alpha(0.4)));
        }
    }

    fn shell_burst(&mut self, impact: Impact, blast_radius: f32, game: &Tanks) {
        let (at, size) = (impact.at + impact.normal * 0.4, (blast_radius / 6.0).clamp(0.7, 2.2));
        let (terrain, earth) = (game.terrain(), self.palette.earth);
        let floor = terrain.height(at.xz());
        self.flash(at, 5.0 * size, FLASH);
        match impact.surface {
            Surface::Tank(..) => {
                self.sparks(at, 18, 20.0, GOLD);
                self.cloud(at, 5, 1.0, [0.34, 0.36], BLACK_SMOKE);
                (0..3).for_each(|_| self.smoke(at, 1.6, 1.0));
                return;
            }
            Surface::Screen(_) => return self.sparks(at, 20, 16.0, SHIELD),
            Surface::Ground => {
                self.scar(at.xz(), 2.6 * size, game);
                self.debris(at, floor, 12, 0.32, earth.scaled(0.7));
                self.skirt(impact.at, 6, size);
            }
            _ => self.debris(at, floor, 10, 0.35, self.palette.rock),
        }
        self.sparks(at, 7, 17.0, GOLD);
        self.cloud(at, 5, 0.95 * size, [0.26, 0.6], self.palette.dust.mix(earth, 0.4));
        self.throw_plates(Burst::SHELL, at, game.rules().class(Kind::Battle).length);
    }

    /// Where shells dig, the ground itself shows it, and nothing may be left hanging over the hole.
    fn scar(&mut self, place: Vec2, radius: f32, game: &Tanks) {
        match game.rules().has_craters() {
            true => self.scars.erase_prints(place, 4.0 * radius),
            false => {
                self.scars.scorch(place, radius, self.palette.earth, game.terrain(), &mut self.rng)
            }
        }
    }

    fn blow_up(&mut self, wreck: &Tank, game: &Tanks) {
        let (heart, size) = (wreck.centre(), (wreck.length / 5.0).min(2.2));
        self.flash(heart + Vec3::Y, 9.0 * size, FLASH);
        self.ring(wreck.position, 13.0 * size, FLASH.alpha(0.7));
        self.cloud(heart - Vec3::Y * 0.5, 13, 1.45 * size, [0.58, 1.05], BLACK_SMOKE);
        self.sparks(heart, 26, 30.0, GOLD);
        self.debris(heart, wreck.position.y, 14, 0.5, STEEL);
        self.skirt(wreck.position, 9, 1.6 * size);
        self.throw_plates(Burst::TANK, wreck.position + Vec3::Y * 0.5, wreck.length.min(9.0));
        self.scar(wreck.place(), 4.8 * size, game);
    }

    /// The dust that a tank's tracks raise, and the smoke of one that is badly hurt.
    fn trail(&mut self, tank: &Tank, beat: u32, game: &Tanks) {
        let on_hull = |local: Vec3| tank.position + tank.attitude * local * tank.length;
        if tank.speed.abs() > 3.0 && !tank.kind.flies() && beat.is_multiple_of(4) {
            let side = if beat.is_multiple_of(8) { Tracks::OFFSET } else { -Tracks::OFFSET };
            let at = on_hull(vec3(side, 0.06, 0.48_f32.copysign(tank.speed)));
            let velocity =
                vec3(tank.velocity.x, 0.0, tank.velocity.y) * 0.45 + self.scatter() + Vec3::Y * 1.5;
            let dust = Particle::new(Shape::Puff, at, 0.6).moving(velocity, 2.0).sized(0.25, 0.85);
            self.particles.emit(dust.fading(self.palette.dust.alpha(0.55)));
        }
        if tank.armour < game.rules().class(tank.kind).armour * SMOKING && beat.is_multiple_of(5) {
            self.smoke(on_hull(vec3(0.0, 0.42, 0.35)), 0.9, 0.9);
        }
    }

    fn burn(&mut self, wreck: &Wreck, beat: u32) {
        let strength = 1.0 - 0.6 * wreck.age / BURNS_FOR;
        let position = wreck.tank.centre() + self.scatter() * vec3(0.9, 0.2, 0.9);
        if beat.is_multiple_of(4) {
            let (velocity, radius) = (Vec3::Y * 3.0, strength * self.rng.range(0.55, 0.9));
            self.billows.emit(Billow {
                position,
                velocity,
                radius,
                burns: 0.62,
                life: 0.55,
                smoke: BLACK_SMOKE,
            });
        }
        // A boss goes up piece by piece.
        if wreck.tank.kind.is_boss() && wreck.age < 3.0 && beat.is_multiple_of(12) {
            let piece = wreck.tank.centre()
                + wreck.tank.attitude * (self.scatter() * wreck.tank.size() * 0.45);
            self.flash(piece, 10.0, FLASH);
            self.cloud(piece, 5, 2.0, [0.5, 0.8], BLACK_SMOKE);
            self.sparks(piece, 10, 26.0, GOLD);
        }
        if beat.is_multiple_of(10) {
            self.smoke(position + Vec3::Y * 1.2, 2.3 * strength, 2.6);
        }
    }

    /// A puff that rises on the wind, grows to `radius` and thins away over `life` seconds.
    fn smoke(&mut self, at: Vec3, radius: f32, life: f32) {
        let velocity = self.scatter() * 0.7 + Vec3::Y * 3.5;
        let puff =
            Particle::new(Shape::Puff, at, life).moving(velocity, 0.6).pulled(vec3(1.2, 2.6, 0.5));
        let soot = BLACK_SMOKE.scaled(self.rng.range(0.6, 0.95)).alpha(0.85);
        self.particles.emit(puff.sized(radius * 0.3, radius).colored(soot, GREY_SMOKE.alpha(0.0)));
    }

    /// A random way, up to one unit long on each axis.
    fn scatter(&mut self) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.rng.range(-1.0, 1.0)))
    }

    fn upward(&mut self) -> Vec3 {
        (self.scatter() + Vec3::Y * 0.9).normalize_or(Vec3::Y) * self.rng.range(0.4, 1.0)
    }

    fn throw_plates(&mut self, burst: Burst, foot: Vec3, scale: f32) {
        self.plates.push(Plates {
            burst,
            foot,
            scale,
            age: 0.0,
            seed: self.rng.below(u32::MAX).into(),
        });
    }

    fn flash(&mut self, at: Vec3, radius: f32, color: Color) {
        self.flashes.push(Flash { at, radius, color: color.alpha(self.glare), age: 0.0 });
    }

    fn ring(&mut self, ground: Vec3, radius: f32, color: Color) {
        let ring = Particle::new(Shape::Ring(Vec3::Y), ground + Vec3::Y, 0.45);
        self.particles.emit(ring.sized(1.5, radius).fading(color));
    }

    fn sparks(&mut self, at: Vec3, count: u32, speed: f32, color: Color) {
        for _ in 0..count {
            let spark = Particle::new(Shape::Spark, at, self.rng.range(0.35, 0.9)).pulled(GRAVITY);
            let velocity = self.upward() * speed;
            self.particles.emit(
                spark.moving(velocity, 1.0).sized(0.26, 0.1).colored(color, color.alpha(0.4)),
            );
        }
    }

    fn debris(&mut self, at: Vec3, floor: f32, count: u32, size: f32, color: Color) {
        for _ in 0..count {
            let shard = Particle::new(Shape::Shard, at + self.scatter(), self.rng.range(0.9, 1.7));
            let shard = shard.moving(self.upward() * 15.0, 0.4).pulled(GRAVITY).above(floor);
            self.particles.emit(shard.sized(size, size * 0.5).colored(color, color));
        }
    }

    /// Billows that burst out of a point. They are fire for `burns` seconds of their `life`.
    fn cloud(&mut self, at: Vec3, count: u32, radius: f32, [burns, life]: [f32; 2], smoke: Color) {
        for _ in 0..count {
            let (way, share) = (self.upward(), self.rng.range(0.6, 1.15));
            self.billows.emit(Billow {
                position: at + way * radius * 0.6,
                velocity: way * radius * 7.0,
                radius: radius * share,
                burns: burns * self.rng.range(0.6, 1.4),
                life: life * self.rng.range(0.8, 1.25),
                smoke: smoke.scaled(self.rng.range(0.9, 1.15)),
            });
        }
    }

    /// Dust that rolls out along the ground.
    fn skirt(&mut self, ground: Vec3, count: u32, size: f32) {
        for _ in 0..count {
            let out = Vec2::from_angle(self.rng.angle()) * 12.0 * size;
            let dust = Particle::new(Shape::Puff, ground + Vec3::Y * 0.6, 0.8)
                .moving(vec3(out.x, 1.5, out.y), 3.5);
            self.particles
                .emit(dust.sized(0.5 * size, 1.3 * size).fading(self.palette.dust.alpha(0.7)));
        }
    }
}
