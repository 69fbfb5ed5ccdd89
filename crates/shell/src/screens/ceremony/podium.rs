//! The prize-giving: the first three land on their steps in turn, and the winner gets the fireworks.

use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use norimono_cabinet::hud::{GOLD, INK};
use norimono_cabinet::jingles;
use norimono_render::{
    Anchor, Atmosphere, Camera, Color, Layer, Particle, Particles, Rect, Scene, Shape, TextStyle,
    View,
};
use norimono_sim::math::{ramp, smooth_ramp};
use norimono_sim::{Rng, Standings};

use super::field::{Competitor, Field};
use super::stage::{STEP_RADIUS, STEPS, Stage};
use super::words::{POINTS, cup_color, ordinal};
use crate::screens::event_words::said;
use crate::screens::{Shell, portrait};
use crate::ui::{self, Ui, sounds};

/// The second at which each lands, the winner first, and the seconds that a fall takes.
const LANDINGS: [f32; 3] = [2.5, 1.4, 0.7];
const FALL: f32 = 0.45;
/// The seconds for which the winner has the picture before a menu comes up.
const APPLAUSE: f32 = 0.8;
/// Pieces of confetti and rockets in a second.
const CONFETTI: f32 = 70.0;
const ROCKETS: f32 = 1.6;

norimono_cabinet::phrases! {
    CHAMPION = "Champion!", "優勝!";
    WINS = "{} wins!", "{}の優勝!";
    PLACED = "{} place!", "{}入賞!";
    FINISHED = "You finished {}", "あなたは{}でした";
}

pub(in crate::screens) struct Podium {
    field: Field,
    /// The first three, with their points.
    steps: Vec<(Competitor, u32)>,
    /// The best place of anyone at this machine.
    own_place: Option<u8>,
    stage: Stage,
    particles: Particles,
    rng: Rng,
    age: f32,
    /// The window's width over its height.
    aspect: f32,
}

impl Podium {
    /// The height of a row of the menu under it.
    pub const ROW: f32 = 35.0;

    pub fn new(field: &Field, standings: &Standings) -> Self {
        let order = standings.order(field.competitors.len());
        Self {
            steps: order
                .iter()
                .take(3)
                .map(|&who| (field.competitors[who].clone(), standings.points(who)))
                .collect(),
            own_place: order
                .iter()
                .position(|&who| field.competitors[who].is_own)
                .map(|place| place as u8 + 1),
            stage: Stage::new(cup_color(field.cup)),
            field: field.clone(),
            particles: Particles::default(),
            rng: Rng::new(7, 0),
            age: 0.0,
            aspect: 1.0,
        }
    }

    /// Whether the people at this machine have won a trophy.
    pub fn has_trophy(&self) -> bool {
        self.own_place.is_some_and(|place| place <= 3)
    }

    /// Lets time pass and draws the words. Once the winner is up, gives the room for a menu of some rows.
    pub fn run(&mut self, rows: u8, ui: &mut Ui, shell: &mut Shell) -> Option<Rect> {
        let window = ui.overlay.bounds();
        self.aspect = window.size().x / window.size().y;
        self.advance(ui.seconds.min(0.1), shell);

        let top = window.at(Anchor::TOP) + Vec2::Y * 20.0;
        let style =
            TextStyle::display(20.0).anchor(Anchor::TOP).color(ui.accent.mix(Color::WHITE, 0.4));
        ui.overlay.text(top, style, said(&self.field.cup.title));
        if let since @ 0.0.. = self.age - LANDINGS[0] {
            let spring = 1.0 + 0.6 * (-9.0 * since).exp() * (16.0 * since).cos();
            let style =
                TextStyle::display(48.0 * spring).anchor(Anchor::CENTER).graded(Color::WHITE, GOLD);
            ui.overlay.text(
                top + Vec2::Y * 66.0,
                style.fit(0.8 * window.size().x),
                self.headline(),
            );
        }
        for (place, (competitor, points)) in self.steps.iter().enumerate() {
            let foot = STEPS[place].with_y(0.0) + Vec3::Z * (STEP_RADIUS + 0.2);
            let Some(at) = self.camera().project(foot, window) else { continue };
            ui.overlay.set_opacity(ramp(0.0, 0.3, self.age - LANDINGS[place]));
            let plate = Rect::anchored(Anchor::TOP, at + Vec2::Y * 4.0, vec2(250.0, 36.0));
            let (ground, ink) = if competitor.is_own {
                (ui::metal(3 - place as u8), INK)
            } else {
                (INK, Color::WHITE)
            };
            ui.overlay.slab(plate.inset(-2.0), ui::metal(3 - place as u8));
            ui.overlay.slab(plate, ground);
            let (inside, style) = (plate.inset(16.0), TextStyle::display(16.0).flat().color(ink));
            ui.overlay.text(
                inside.at(Anchor::LEFT),
                style.anchor(Anchor::LEFT).fit(146.0),
                &competitor.name,
            );
            ui.overlay.text(
                inside.at(Anchor::RIGHT),
                style.anchor(Anchor::RIGHT).fit(64.0),
                POINTS.with(&[points]),
            );
        }
        ui.overlay.set_opacity(1.0);
        if self.age < LANDINGS[0] + APPLAUSE {
            return None;
        }
        let menu =
            window.inset(16.0).place(Anchor::BOTTOM, vec2(400.0, Self::ROW * f32::from(rows)));
        ui.plate(menu.inset(-7.0));
        Some(menu)
    }

    fn headline(&self) -> String {
        let is_alone = self.field.competitors.iter().filter(|it| it.is_own).count() == 1;
        match (self.own_place.filter(|_| is_alone), self.steps.first()) {
            (Some(1), _) => CHAMPION.to_string(),
            (Some(place @ 2..=3), _) => PLACED.with(&[&ordinal(place)]),
            (Some(place), _) => FINISHED.with(&[&ordinal(place)]),
            (None, winner) => WINS.with(&[&winner.map_or("", |(it, _)| &it.name)]),
        }
    }

    fn advance(&mut self, seconds: f32, shell: &mut Shell) {
        let (before, now) = (self.age, self.age + seconds);
        self.age = now;
        self.particles.advance(seconds);
        for place in (0..3).filter(|&place| (before..now).contains(&LANDINGS[place])) {
            shell.play(match place {
                0 if self.own_place == Some(1) => &jingles::RECORD,
                0 => &jingles::WIN,
                _ => &sounds::COUNT,
            });
            let ring = Particle::new(Shape::Ring(Vec3::Y), STEPS[place] + Vec3::Y * 0.1, 0.6);
            self.particles.emit(ring.sized(2.0, 5.5).fading(ui::metal(3 - place as u8)));
            if place == 0 {
                (0..220).for_each(|_| self.throw_confetti(true));
            }
        }
        let due = |rate: f32| (now * rate) as u32 - (before * rate) as u32;
        let (confetti, rockets) = (due(CONFETTI), due(ROCKETS));
        if self.age > LANDINGS[0] {
            (0..confetti).for_each(|_| self.throw_confetti(false));
            (0..rockets)
                .filter(|_| !shell.settings.less_shake_and_flashing)
                .for_each(|_| self.burst_rocket());
        }
    }

    fn any_color(&mut self) -> Color {
        let winner = self.steps.first().map_or(GOLD, |(it, _)| it.color);
        [GOLD, GOLD, Color::WHITE, cup_color(self.field.cup), winner][self.rng.below(5) as usize]
    }

    /// One piece, from the cannon behind the winner or else from overhead.
    fn throw_confetti(&mut self, is_shot: bool) {
        let (color, rng) = (self.any_color(), &mut self.rng);
        let scatter = vec3(rng.range(-13.0, 13.0), rng.range(0.0, 1.0), rng.range(-4.0, 7.0));
        let (place, velocity) = match is_shot {
            true => {
                (STEPS[0] + vec3(0.0, 1.0, -2.0), scatter * vec3(1.4, 14.0, 1.4) + Vec3::Y * 3.0)
            }
            false => (scatter + Vec3::Y * 11.5, vec3(rng.range(-2.0, 2.0), -2.0, 0.0)),
        };
        let piece =
            Particle::new(Shape::Shard, place, 6.0).moving(velocity, 1.5).pulled(Vec3::NEG_Y * 3.2);
        self.particles.emit(piece.above(0.15).sized(0.13, 0.11).colored(color, color));
    }

    fn burst_rocket(&mut self) {
        let (color, rng) = (self.any_color(), &mut self.rng);
        let side = if rng.chance(0.5) { -1.0 } else { 1.0 };
        let centre = vec3(side * rng.range(13.0, 28.0), rng.range(11.0, 16.0), -28.0);
        for _ in 0..60 {
            let way = Vec2::from_angle(rng.angle()).extend(0.0) * rng.unit().sqrt().max(0.4);
            let spark =
                Particle::new(Shape::Spark, centre, rng.range(0.9, 1.4)).moving(way * 15.0, 2.0);
            self.particles.emit(
                spark
                    .pulled(Vec3::NEG_Y * 4.0)
                    .sized(0.26, 0.14)
                    .colored(color.mix(Color::WHITE, 0.4), color.alpha(0.0)),
            );
        }
        self.particles
            .emit(Particle::new(Shape::Glow, centre, 0.6).sized(2.0, 7.0).fading(color.alpha(0.5)));
    }

    /// It sweeps in from the third step, and then sways a little.
    fn camera(&self) -> Camera {
        let arrived = smooth_ramp(-1.0, LANDINGS[0] + 0.6, self.age);
        let turn = 0.7 * (1.0 - arrived) + 0.09 * (0.4 * self.age).sin();
        let distance = (17.0 + 6.5 * arrived) * (1.7 / self.aspect).max(1.0);
        let target = vec3(5.0 * (1.0 - arrived), 3.3, 0.0);
        let eye = target + vec3(turn.sin(), 0.14, turn.cos()) * distance;
        Camera::perspective(eye, target, 37.0).with_range(5.0, 500.0)
    }

    pub fn draw(&self, scene: &mut Scene) {
        let view = scene.view(Rect::WHOLE, self.camera(), &dusk());
        view.draw(&self.stage.ground, Mat4::IDENTITY);
        let cheer = 0.06 + 0.22 * ramp(0.0, 0.3, self.age - LANDINGS[0]);
        for (people, phase) in self.stage.crowd.iter().zip([0.0, 1.0, 2.1]) {
            view.draw(
                people,
                Mat4::from_translation(Vec3::Y * cheer * (6.0 * self.age + phase).sin().abs()),
            );
        }
        for side in [-1.0, 1.0] {
            let foot = vec3(side * 12.5, 0.0, -8.0);
            let tip = foot + vec3(14.0 * (0.6 * self.age + side).sin() + 4.0 * side, 30.0, -8.0);
            let light = Color::hex(0xcfe0ff);
            view.streak(Layer::Add, [foot, tip], [0.3, 3.2], [light.alpha(0.3), light.alpha(0.0)]);
        }
        for (place, (competitor, _)) in self.steps.iter().enumerate() {
            self.draw_step(view, place, competitor);
        }
        self.particles.draw(view, 0.0);
    }

    fn draw_step(&self, view: &mut View, place: usize, competitor: &Competitor) {
        let (top, since) = (STEPS[place], self.age - LANDINGS[place]);
        if since < -FALL {
            return;
        }
        let height = match since {
            ..0.0 => 12.0 * (1.0 - (1.0 + since / FALL).powi(2)),
            _ => 0.5 * (-6.0 * since).exp() * (12.0 * since).sin().abs(),
        };
        // The winner's turns, and the others face it.
        let heading = [2.5 + 0.5 * since.max(0.0), 3.9, 2.4][place];
        let pose = Mat4::from_translation(top + Vec3::Y * height) * Mat4::from_rotation_y(heading);
        let pose = pose * Mat4::from_scale(Vec3::splat(1.12)) * portrait::fitted(&competitor.model);
        view.draw(&competitor.model, pose);
        if since > -0.05 {
            view.shadow(&competitor.model, pose, top + Vec3::Y * 0.02, Vec3::Y);
        }

        let size = [2.9, 1.7, 1.5][place] * smooth_ramp(0.1, 0.6, since);
        if size > 0.0 {
            let foot = top + Vec3::Y * (2.15 + 0.08 * (2.0 * since).sin());
            let turn = Mat4::from_rotation_y(0.5 * (0.9 * since).sin());
            view.draw(
                &self.stage.trophies[place],
                Mat4::from_translation(foot) * turn * Mat4::from_scale(Vec3::splat(size)),
            );
            view.glow(
                foot + vec3(0.0, 0.6 * size, -1.5),
                1.1 * size,
                ui::metal(3 - place as u8).alpha(0.4),
            );
        }
    }
}

/// Floodlights from the front, under the last of a sunset.
fn dusk() -> Atmosphere {
    let mut light = portrait::light(Color::hex(0x7a4a8c));
    light.sun = vec3(-0.25, 0.85, 0.6);
    (light.zenith, light.sun_glow) = (Some(Color::hex(0x080c30)), Color::CLEAR);
    (light.haze_range, light.shadow_range) = ([30.0, 170.0], 60.0);
    light
}
