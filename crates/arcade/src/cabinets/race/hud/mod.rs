//! The HUD: the goal top left, clocks top right, the map bottom left and the dial bottom right.

mod dial;
mod minimap;
mod news;
mod standings;
mod tags;
mod times;

use std::fmt::{self, Display};

use glam::{Vec2, vec2};
use norimono_race::{Event, Goal, Medals, Race};
use norimono_render::{Anchor, Camera, Color, Overlay, Rect, TextStyle};

use minimap::Minimap;
use news::{News, Targets};
pub use standings::{driver_name, gap_text};

use super::cars::Livery;
use super::ghost::Ghost;
use super::{SPLIT, words};
use crate::audio::Cues;
use crate::cabinet::Frame;
use crate::cabinet::hud::{GOLD, INK, MARGIN, MUTED, distance, figure, tally};

/// How much smaller the HUD is in half a window.
const SPLIT_ZOOM: f32 = 0.7;
/// Between one figure and the next below it, in HUD units.
const GAP: f32 = 18.0;

pub struct Hud {
    minimap: Minimap,
    medals: Option<Medals>,
    news: [News; 2],
}

impl Hud {
    pub fn new(race: &Race) -> Self {
        let is_time_trial = matches!(race.rules().goal, Goal::BestLap { .. });
        let medals =
            is_time_trial.then(|| Medals::of(race.circuit(), race.rules().class)).flatten();
        Self { minimap: Minimap::new(race.circuit()), medals, news: Default::default() }
    }

    pub fn clear(&mut self) {
        self.news = Default::default();
    }

    pub fn react(&mut self, frame: &Frame<Race>, events: &[Event], ghost: &Ghost, cues: &mut Cues) {
        let targets = Targets { ghost: ghost.lap(), medals: self.medals };
        for (seat, news) in (0..).zip(&mut self.news[..frame.players()]) {
            news.react(frame, seat, events, targets, cues);
        }
    }

    pub fn draw(
        &self,
        frame: &Frame<Race>,
        cameras: &[Camera],
        ghost: &Ghost,
        overlay: &mut Overlay,
    ) {
        let zoom = overlay.zoom();
        if frame.players() > 1 {
            overlay.set_zoom(zoom * SPLIT_ZOOM);
        }
        for (seat, camera) in cameras.iter().enumerate().take(frame.players()) {
            let pane = overlay.bounds().part(frame.pane(seat, SPLIT));
            tags::draw(overlay, pane, camera, frame, seat);
            self.draw_pane(frame, seat, ghost, overlay);
        }
        overlay.set_zoom(zoom);
    }

    fn draw_pane(&self, frame: &Frame<Race>, seat: usize, ghost: &Ghost, overlay: &mut Overlay) {
        let (race, pane) = (frame.game, overlay.bounds().part(frame.pane(seat, SPLIT)));
        let (car, inner) = (&race.cars()[seat], pane.inset(MARGIN));
        let best_ms =
            [car.timing.best_lap, ghost.lap()].into_iter().flatten().map(|lap| lap.time_ms).min();

        let below_goal = draw_goal(overlay, inner.min, frame, seat);
        if let Some(medals) = &self.medals {
            times::draw_medals(overlay, below_goal, medals, best_ms);
        } else if is_for_places(race) {
            standings::draw(
                overlay,
                below_goal,
                race,
                seat,
                if pane.size().y < 600.0 { 3 } else { 5 },
            );
        }
        let below_clocks = times::draw(overlay, inner.at(Anchor::TOP_RIGHT), race, seat, best_ms);
        self.news[seat].draw_split(overlay, below_clocks, frame.tick);
        if let Some((text, color)) = ghost.delta_ms(race).filter(|_| seat == 0).map(news::delta) {
            let area = inner.place(Anchor::TOP, vec2(132.0, 38.0));
            overlay.slab(area, INK.alpha(0.66));
            overlay.text(
                area.center(),
                TextStyle::display(22.0).anchor(Anchor::CENTER).color(color).fit(116.0),
                text,
            );
        }
        self.minimap.draw(overlay, inner.at(Anchor::BOTTOM_LEFT) + vec2(8.0, -6.0), race, seat);
        dial::draw(overlay, inner.max, car, frame.outlook.miles);
        self.news[seat].draw(overlay, pane, frame, seat);
    }
}

fn is_for_places(race: &Race) -> bool {
    !race.rules().has_traffic() && race.cars().len() > 1
}

/// Draws how the player is getting on, from `corner`, and gives the corner under it.
fn draw_goal(overlay: &mut Overlay, corner: Vec2, frame: &Frame<Race>, seat: usize) -> Vec2 {
    let (race, miles) = (frame.game, frame.outlook.miles);
    let (car, goal) = (&race.cars()[seat], race.rules().goal);
    let under = |area: Rect| corner.with_y(area.max.y + GAP);
    let mut beside = corner;
    let mut head = |label: &dyn Display, value: &dyn Display, out_of: Option<usize>| {
        let area = figure(overlay, beside, Anchor::TOP_LEFT, 44.0, label, value);
        let width = overlay.measure(TextStyle::display(44.0), value);
        let out_of = fmt::from_fn(|out| out_of.map_or(Ok(()), |all| write!(out, "/{all}")));
        let style = TextStyle::display(20.0).anchor(Anchor::BOTTOM_LEFT).color(MUTED);
        let rest = overlay.text(vec2(beside.x + width + 2.0, area.max.y), style, out_of);
        beside.x = (area.max.x.max(rest.max.x) + 26.0).max(beside.x + 150.0);
        area
    };
    if is_for_places(race) {
        head(&words::POSITION, &car.position, Some(race.cars().len()));
    }
    let area = match goal {
        Goal::Race { .. } | Goal::BestLap { .. } => {
            let lap = (car.timing.laps + 1).min(goal.laps().unwrap_or(u32::MAX));
            head(&words::LAP, &lap, goal.laps().map(|laps| laps as usize))
        }
        _ => head(&words::DISTANCE, &distance(car.timing.covered as f32, miles), None),
    };
    if let Some(lives) = race.lives_left(seat) {
        let label = overlay.text(under(area), TextStyle::display(13.0).color(GOLD), words::LIVES);
        let (first, paint) =
            (label.at(Anchor::BOTTOM_LEFT) + vec2(19.0, 24.0), Livery::of(car.entrant.livery).body);
        tally(overlay, first, 46.0, lives as u8, |overlay, at| draw_life(overlay, at, paint));
        return under(label) + Vec2::Y * 30.0;
    }
    let mut small = |area, label: &dyn Display, value: &dyn Display| {
        figure(overlay, under(area), Anchor::TOP_LEFT, 24.0, label, value)
    };
    under(match goal {
        Goal::Race { .. } if race.rules().has_traffic() => {
            let area = small(
                area,
                &words::ACCIDENT_FREE,
                &distance(car.accident_free_distance as f32, miles),
            );
            small(area, &words::DISTANCE, &distance(car.total_distance as f32, miles))
        }
        _ => area,
    })
}

/// A little car, seen from the side.
fn draw_life(overlay: &mut Overlay, at: Vec2, paint: Color) {
    let body =
        [(-18.0, 6.0), (-18.0, -4.0), (-9.0, -11.0), (3.0, -11.0), (18.0, -1.0), (18.0, 6.0)];
    let body = body.map(|corner| at + Vec2::from(corner));
    overlay.outline(body, 4.0, INK);
    overlay.polygon(body, paint);
    for hub in [vec2(-10.0, 6.0), vec2(10.0, 6.0)] {
        overlay.circle(at + hub, 6.0, INK);
        overlay.circle(at + hub, 2.5, Color::WHITE);
    }
}
