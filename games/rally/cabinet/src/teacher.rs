//! First meetings with the things in the streets, and with a rush's sleeping cars.

use glam::Vec2;
use norimono_cabinet::{Frame, Lesson, Lessons};
use norimono_rally::{Feature, Phase, Rally};
use norimono_render::{Anchor, Overlay};

use super::camera::Viewport;

/// How near a viewed car comes before a thing is taught, in cells across and down: at the edge of the picture.
const SIGHT: Vec2 = Vec2::new(9.0, 7.0);

norimono_cabinet::phrases! {
    ICE = "Ice", "凍結路";
    ICE_LINE = "Every car slides straight across it, fast", "どの車も曲がれず、まっすぐ滑りぬける";
    ONE_WAY = "One-way road", "一方通行";
    ONE_WAY_LINE = "Faster with the arrows. No car can go against them", "矢印の向きなら速い。逆走はどの車もできない";
    CROSSING = "Level crossing", "踏切";
    CROSSING_LINE = "Red lamps: the express is coming. It wrecks red cars too", "赤ランプは急行の合図。赤い車もはね飛ばす";
    TUNNEL = "Tunnel", "トンネル";
    TUNNEL_LINE = "It hides the blue car, and slows the red ones", "青い車は姿を隠せる。赤い車は遅くなる";
    RAMP = "Ramp", "ジャンプ台";
    RAMP_LINE = "The blue car flies over the hedge. No red car can follow", "青い車は生け垣を飛び越える。赤い車は飛べない";
    SLEEPER = "Sleeping car", "居眠り中の車";
    SLEEPER_LINE = "It's harmless. Drive past, and it follows you", "ぶつからない。横を通ると後をついてくる";
    TRAIN = "Your train", "車の行列";
    TRAIN_LINE = "Don't turn back! Let it grow, then smoke it: each car pays more", "引き返すと衝突！長くして煙幕を張るほど高得点";
}

#[derive(Clone, Copy, PartialEq)]
enum Thing {
    Fixture(Feature),
    Sleeper,
    Train,
}

impl Thing {
    fn lesson(self) -> Lesson {
        let (title, line) = match self {
            Self::Fixture(Feature::Ice) => (ICE, ICE_LINE),
            Self::Fixture(Feature::OneWay) => (ONE_WAY, ONE_WAY_LINE),
            Self::Fixture(Feature::Crossing) => (CROSSING, CROSSING_LINE),
            Self::Fixture(Feature::Tunnel) => (TUNNEL, TUNNEL_LINE),
            Self::Fixture(Feature::Ramp) => (RAMP, RAMP_LINE),
            Self::Sleeper => (SLEEPER, SLEEPER_LINE),
            Self::Train => (TRAIN, TRAIN_LINE),
        };
        Lesson { title, line }
    }
}

/// What a kind of fixture is called.
pub(super) fn name_of(feature: Feature) -> norimono_cabinet::Phrase {
    Thing::Fixture(feature).lesson().title
}

/// The things in sight of a seat's car, each with its place.
fn in_sight(game: &Rally, seat: usize) -> impl Iterator<Item = (Thing, Vec2)> {
    let fixtures = game.fixtures().iter().flat_map(|fixture| {
        let landmarks = if fixture.feature == Feature::Crossing { fixture.cells.len() } else { 1 };
        fixture.cells[..landmarks]
            .iter()
            .map(|cell| (Thing::Fixture(fixture.feature), cell.centre()))
    });
    let sleepers = game
        .red_cars()
        .iter()
        .filter(|red| red.is_asleep())
        .map(|red| (Thing::Sleeper, red.car.position()));
    let head = game.rush().and_then(|rush| rush.trains[seat].cars.first());
    let train = head.map(|&red| (Thing::Train, game.red_cars()[usize::from(red)].car.position()));
    let car = game.car_of(seat).position();
    fixtures
        .chain(sleepers)
        .chain(train)
        .filter(move |(_, place)| (*place - car).abs().cmple(SIGHT).all())
}

#[derive(Default)]
pub(super) struct Teacher {
    lessons: Lessons<Thing>,
}

impl Teacher {
    pub fn clear(&mut self) {
        self.lessons.clear();
    }

    pub fn react(&mut self, frame: &Frame<Rally>) {
        if frame.game.phase() != Phase::Driving {
            return;
        }
        self.lessons.advance();
        for (thing, _) in
            frame.viewers().iter().flat_map(|viewer| in_sight(frame.game, viewer.seat))
        {
            self.lessons.meet(thing, thing.lesson());
        }
    }

    /// The lesson once for the window, and in each pane a ring on the nearest such thing.
    pub fn draw(&self, overlay: &mut Overlay, frame: &Frame<Rally>, viewports: &[Viewport]) {
        let (game, window) = (frame.game, overlay.bounds());
        // The cause of a crash is told in the same place.
        let is_wrecked =
            |viewport: &Viewport| game.blue_car(viewport.seat).is_some_and(|it| it.wreck.is_some());
        let has_room = game.phase() == Phase::Driving && !viewports.iter().any(is_wrecked);
        let Some(current) = self.lessons.current().filter(|_| has_room) else {
            return;
        };
        for viewport in viewports {
            let (pane, car) = (window.part(viewport.pane), game.car_of(viewport.seat).position());
            let places = in_sight(game, viewport.seat)
                .filter(|&(thing, _)| thing == current)
                .map(|(_, place)| place);
            let nearest = places.min_by(|a, b| a.distance(car).total_cmp(&b.distance(car)));
            if let Some(at) =
                nearest.and_then(|place| viewport.spot(place, pane)).filter(|&at| pane.contains(at))
            {
                self.lessons.ring(overlay, at, viewport.cell_size(pane) * 0.95);
            }
        }
        // It keeps above the control hints.
        self.lessons.draw(
            overlay,
            window.at(Anchor::BOTTOM) - Vec2::Y * 70.0,
            Anchor::BOTTOM,
            window.size().x * 0.54,
        );
    }
}
