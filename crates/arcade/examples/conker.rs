//! A fifth game in one file: an airship swings a conker at rising balloons. `docs/new-game.md`
//! walks through it, and `cargo run --release --example conker -- play conker` plays it.

use std::sync::Arc;

use norimono::audio::layer::{noise, sine, thump};
use norimono::audio::{Sound, sounds, tunes};
use norimono::cabinet::{Cabinet, Feedback, Frame, Info, Name, hud};
use norimono::glam::{Mat4, Vec2, Vec3, vec2, vec3};
use norimono::{input::Action, render::*, sim::*};

fn main() -> std::process::ExitCode {
    norimono::Arcade::new().with::<ConkerCabinet>().run()
}

/// Half of the sky's width, and its height. Lengths are in metres, with y up from the sea.
const SKY: Vec2 = vec2(15.0, 18.0);
const ROPE: f32 = 3.5;
/// The conker pops a balloon whose centre is this near.
const REACH: f32 = 1.5;
/// The engine's force and the conker's weight, in newtons, and the rope's pull for each metre.
const THRUST: f32 = 280.0;
const WEIGHT: Vec2 = vec2(0.0, -20.0);
const STIFFNESS: f32 = 45.0;
const ESCAPES: u8 = 5;

#[derive(Clone, PartialEq)]
struct Conker {
    rise: f32,
    rng: Rng,
    airship: Body<Vec2>,
    conker: Body<Vec2>,
    balloons: Vec<Vec2>,
    launched: u32,
    escaped: u8,
    points: i64,
}

#[derive(Debug)]
enum Event {
    Popped { place: Vec2, points: i64 },
    Escaped,
}

impl Game for Conker {
    const NAME: &'static str = "conker";
    const MODES: &'static [Mode] = &[Mode::new("endless", Measure::Points, &["bay"])];
    type Level = ();
    /// How fast balloons rise, in m/s.
    type Tuning = f32;
    type Event = Event;
    type Bot = Aeronaut;

    fn level(_: &Options) -> Result<Arc<()>, SetupError> {
        Ok(Arc::new(()))
    }

    fn tuning(options: &Options) -> Result<f32, SetupError> {
        Ok(options.difficulty.pick([1.5, 2.2, 2.9, 3.6]))
    }

    fn check(setup: &Setup<Self>) -> Result<(), SetupError> {
        SetupError::within("rise", setup.tuning, 0.5..=10.0)
    }

    fn new(setup: &Setup<Self>) -> Self {
        let (rise, rng) = (setup.tuning, Rng::new(setup.options.seed, 0));
        let airship = Body::new(vec2(0.0, 12.0), Vec2::ZERO, 4.0);
        let conker = Body::new(vec2(ROPE, 12.0), Vec2::ZERO, 1.0);
        Self { rise, rng, airship, conker, balloons: vec![], launched: 0, escaped: 0, points: 0 }
    }

    fn step(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        self.fly(seats[0].movement());
        if self.outcome().is_none() {
            self.launch_balloon();
            self.move_balloons(events);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.escaped >= ESCAPES).then_some(Outcome::Lost)
    }

    fn score(&self) -> i64 {
        self.points
    }

    fn summarise(&self, checksum: &mut Checksum) {
        checksum.floats(&self.conker.position.to_array());
    }
}

impl Conker {
    /// The rope is a spring that only pulls. The airship's gas carries the conker's weight.
    fn fly(&mut self, stick: Vec2) {
        let Self { airship, conker, .. } = self;
        let (along, length) = (airship.position - conker.position).normalize_and_length();
        let tension = along * math::max(length - ROPE, 0.0) * STIFFNESS;
        let [airship_drag, conker_drag] = [airship.velocity * -20.0, conker.velocity * -0.5];
        airship.push(stick * THRUST + airship_drag - tension - WEIGHT);
        conker.push(tension + WEIGHT + conker_drag);
        airship.advance();
        conker.advance();
        airship.position = airship.position.clamp(vec2(-SKY.x, ROPE + 2.0), SKY);
    }

    /// Each balloon follows the last a little closer.
    fn launch_balloon(&mut self) {
        let gap = 120.0 / (30 + self.launched) as f32;
        if self.balloons.last().is_none_or(|last| last.y + 1.0 > gap) {
            self.balloons.push(vec2(self.rng.range(-SKY.x, SKY.x), -1.0));
            self.launched += 1;
        }
    }

    /// A pop pays by the conker's speed, so a swing earns more than a nudge.
    fn move_balloons(&mut self, events: &mut Vec<Event>) {
        self.balloons.retain_mut(|place| {
            place.y += self.rise * DT;
            if place.distance(self.conker.position) < REACH {
                let points = 10 + 10 * (self.conker.velocity.length_squared() / 40.0) as i64;
                self.points += points;
                events.push(Event::Popped { place: *place, points });
            } else if place.y > SKY.y + REACH {
                self.escaped += 1;
                events.push(Event::Escaped);
            } else {
                return true;
            }
            false
        });
    }
}

/// The bot. It dangles the conker on the highest balloon, with more throttle the better it is.
#[derive(Clone)]
struct Aeronaut(f32);

impl Bot<Conker> for Aeronaut {
    fn new(_: &Conker, _seat: usize, skill: Skill, _seed: u64) -> Self {
        Self(skill.pick([0.35, 0.5, 0.7, 1.0]))
    }

    fn controls(&mut self, game: &Conker) -> Controls {
        let goal = game.balloons.first().map_or(Vec2::Y * 9.0, |place| *place + Vec2::Y * ROPE);
        let stick = (goal - game.airship.position).clamp_length_max(1.0) * self.0;
        Controls::NONE.with_movement(stick.x, stick.y)
    }
}

norimono::phrases! {
    TITLE = "Conker", "コンカー";
    TAGLINE = "Swing hard, and let no balloon get away", "玉を振り回して風船を割れ";
    ENDLESS = "Endless", "エンドレス";
    RULE = "Faster swings pay more; five escapes end it", "速いほど高得点。5個逃すと終了";
    BAY = "The bay", "入り江";
    FLY = "Fly", "飛ぶ";
    ESCAPED = "Got away", "逃した数";
}

// A sound is its loudness in decibels, and layers of a wave, a filter and an envelope.
norimono::audio::bank! {
    /// A balloon bursts: a crack of noise over a small thud.
    POP = Sound::shot(-18.0, &[noise().band(2200.0, 1.2).fade(0.07), thump(190.0, 0.12).gain(0.6)]);
    /// A balloon gets away, with a rising whistle.
    WHISTLE = Sound::shot(-22.0, &[sine(620.0).slide(1500.0, 0.5).hold(0.2).fade(0.35)]);
}

/// How the game looks and sounds.
struct ConkerCabinet {
    models: [Mesh; 4],
    confetti: Particles,
    floaters: hud::Floaters,
}

impl Cabinet for ConkerCabinet {
    type Game = Conker;
    const INFO: Info = Info::new(TITLE, TAGLINE, hud::BAD)
        .names(&[Name::new("endless", ENDLESS).explained(RULE), Name::new("bay", BAY)])
        .hints(&[(Action::Move, FLY)])
        .audio(&tunes::RALLY, ALL);

    fn new(_: &Setup<Conker>, _: Quality) -> Self {
        let conker = Mesh::new(|mesh| mesh.ball(true, |way| way * 0.65, |_| Color::hex(0x9a4a20)));
        let models = [Mesh::new(bay), Mesh::new(airship), conker, Mesh::new(balloon)];
        Self { models, confetti: Particles::default(), floaters: hud::Floaters::default() }
    }

    fn reset(&mut self, _: &Frame<Conker>) {
        self.confetti.clear();
        self.floaters.clear();
    }

    fn react(&mut self, _: &Frame<Conker>, events: &[Event], out: &mut Feedback) {
        self.confetti.advance(DT);
        self.floaters.advance();
        for event in events {
            let &Event::Popped { place, points } = event else {
                out.cues.play(&WHISTLE);
                continue;
            };
            out.cues.play(&POP);
            out.cues.play(&sounds::rally::FLAG).pitch(0.8 + points.min(200) as f32 / 200.0);
            self.floaters.add(place.extend(0.0), points, 1, hud::GOLD);
            for way in (0..16).map(|scrap| Vec2::from_angle(scrap as f32).extend(0.0)) {
                let scrap =
                    Particle::new(Shape::Shard, place.extend(0.0), 0.7).colored(hud::BAD, hud::BAD);
                self.confetti.emit(scrap.moving(way * 12.0, 4.0).sized(0.5, 0.1));
            }
        }
    }

    fn draw(&mut self, frame: &Frame<Conker>, scene: &mut Scene) {
        let (game, [bay, airship, conker, balloon]) = (frame.game, &self.models);
        let view = scene.view(Rect::WHOLE, camera(scene.size().as_vec2()), &Atmosphere::DAY);
        let ends = |game: &Conker| [game.airship, game.conker].map(|it| it.position.extend(0.0));
        let ends = [0, 1].map(|end| ends(frame.previous)[end].lerp(ends(game)[end], frame.blend));
        let at = Mat4::from_translation;
        view.draw(bay, Mat4::IDENTITY);
        view.draw(airship, at(ends[0]) * Mat4::from_rotation_z(game.airship.velocity.x * -0.02));
        view.draw(conker, at(ends[1]));
        view.streak(Layer::Blend, ends, [0.1; 2], [hud::INK; 2]);
        let risen = Vec3::Y * game.rise * frame.ahead();
        for place in game.balloons.iter().filter(|_| game.outcome().is_none()) {
            view.draw(balloon, at(place.extend(0.0) + risen));
        }
        self.confetti.draw(view, frame.ahead());
    }

    fn hud(&mut self, frame: &Frame<Conker>, overlay: &mut Overlay) {
        let (window, left, right) = (overlay.bounds(), Anchor::TOP_LEFT, Anchor::TOP_RIGHT);
        let corners = window.inset(hud::MARGIN);
        let escaped = format_args!("{}/{ESCAPES}", frame.game.escaped);
        hud::figure(overlay, corners.at(left), left, 36.0, hud::SCORE, frame.game.points);
        hud::figure(overlay, corners.at(right), right, 36.0, ESCAPED, escaped);
        self.floaters.draw(overlay, &camera(window.size()), window, 22.0);
    }
}

/// Stands far enough back to show the whole sky in a window of any shape.
fn camera(window: Vec2) -> Camera {
    let distance = 32.0 * (1.6 * window.y / window.x).max(1.0);
    Camera::perspective(vec3(0.0, 5.0, distance), vec3(0.0, 9.0, 0.0), 38.0)
}

fn bay(mesh: &mut MeshBuilder) {
    mesh.disc(Vec3::ZERO, Vec3::Y, 1500.0, 24, [Color::hex(0x1f9ad0); 2]);
    let mut rng = Rng::new(1, 0);
    for island in -12..12 {
        let foot = vec3(island as f32 * 17.0, 0.0, rng.range(-320.0, -90.0));
        let size = vec3(26.0, rng.range(6.0, 24.0), 20.0);
        mesh.ball(true, |way| foot + way * size, |_| Color::hex(0x62b864));
    }
}

fn airship(mesh: &mut MeshBuilder) {
    let hull = [(0.0, 0.0), (0.1, 0.6), (0.35, 0.95), (0.65, 0.95), (0.9, 0.6), (1.0, 0.0)];
    let stripes = |span: usize, _| [hud::GOLD, Color::WHITE][span % 2];
    mesh.lathe(vec3(-2.0, 1.1, 0.0), vec3(2.0, 1.1, 0.0), &hull, 10, stripes);
    mesh.cuboid(Vec3::ZERO, vec3(1.1, 0.45, 0.5), hud::INK);
}

fn balloon(mesh: &mut MeshBuilder) {
    mesh.ball(true, |way| way * vec3(0.85, 1.0, 0.85), |_| hud::BAD);
    mesh.cylinder(Vec3::NEG_Y * 2.4, Vec3::ZERO, 0.03, 3, Color::WHITE);
}

#[test]
fn a_pop_is_heard() {
    let setup = Setup::new(Options::default()).unwrap();
    let run = Run::with_bots(setup, Skill::Expert);
    let mut stand = norimono::cabinet::Stand::<ConkerCabinet>::new(run);
    while stand.run().game().score() == 0 {
        stand.step(Controls::NONE);
    }
    assert!(
        stand.feedback.cues.contains(&POP) && stand.feedback.cues.contains(&sounds::rally::FLAG)
    );
}
