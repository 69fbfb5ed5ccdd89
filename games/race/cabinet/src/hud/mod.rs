//! The HUD: the goal top left, clocks top right, the map bottom left and the dial bottom right.

mod announcer;
mod calls;
mod dial;
mod goal;
mod grid;
mod minimap;
mod standings;
mod stunts;
mod tags;
mod times;

use glam::vec2;
use norimono_audio::Cues;
use norimono_cabinet::hud::{INK, MARGIN};
use norimono_cabinet::{Frame, Split};
use norimono_race::{Event, Medals, Race};
use norimono_render::{Anchor, Camera, Color, Overlay, Rect, TextStyle};

use announcer::{Announcer, Targets};
use calls::Calls;
use minimap::Minimap;
use stunts::Stunts;

use crate::best_laps::BestLaps;
use crate::cars::Livery;
use crate::{bank, words};

/// How two viewers share the window.
pub const SPLIT: Split = Split::Stacked;
/// How much smaller the HUD is in a shared window.
const SPLIT_ZOOM: f32 = 0.7;
/// The width of the line between the upper and lower panes, in HUD units.
const DIVIDER: f32 = 4.0;

pub struct Hud {
    minimap: Minimap,
    medals: Option<Medals>,
    calls: Calls,
    /// For each viewer.
    announcers: Vec<(Announcer, Stunts)>,
}

impl Hud {
    pub fn new(race: &Race) -> Self {
        let medals = Medals::on_offer(race.circuit(), race.rules());
        Self {
            minimap: Minimap::new(race.circuit()),
            medals,
            calls: Calls::new(race.circuit()),
            announcers: Vec::new(),
        }
    }

    pub fn reset(&mut self, frame: &Frame<Race>) {
        self.announcers.clear();
        self.announcers.resize_with(frame.viewers().len(), Default::default);
    }

    /// Answers a tick, of which `laps` has not heard yet.
    pub fn react(
        &mut self,
        frame: &Frame<Race>,
        events: &[Event],
        laps: &BestLaps,
        cues: &mut Cues,
    ) {
        let before = Frame { game: frame.previous, ..*frame };
        for (viewer, (announcer, stunts)) in frame.viewers().iter().zip(&mut self.announcers) {
            let targets = Targets {
                ghost: laps.ghost(frame, viewer.seat).map(|ghost| ghost.lap),
                own_best: laps.own_best(&before, viewer.seat),
                medals: self.medals.filter(|_| {
                    frame.view_options.taken_over_at.is_none() && !frame.view_options.is_event
                }),
            };
            announcer.react(frame, viewer.seat as u8, events, targets, cues);
            let [was, car] = [frame.previous, frame.game].map(|race| &race.cars()[viewer.seat]);
            stunts.react(frame.game, car, events, cues);
            let next_call = |car| self.calls.due(car).next().map(|(_, call)| call);
            if next_call(car).is_some() && next_call(car) != next_call(was) {
                cues.play(&bank::CALL);
            }
        }
    }

    /// Draws each viewer's pane, over the picture from their camera.
    pub fn draw(
        &self,
        frame: &Frame<Race>,
        cameras: impl Iterator<Item = Camera>,
        laps: &BestLaps,
        overlay: &mut Overlay,
    ) {
        let (window, zoom, viewers) = (overlay.bounds(), overlay.zoom(), frame.viewers());
        if frame.is_split() {
            overlay.rect(window.place(Anchor::CENTER, window.size().with_y(DIVIDER)), INK);
            if viewers.len() > 2 {
                let [left, right] = [0, 1].map(|viewer| window.part(frame.pane(viewer, SPLIT)));
                let gap = (right.min.x - left.max.x).ceil();
                overlay.rect(window.place(Anchor::CENTER, window.size().with_x(gap)), INK);
            }
            overlay.set_zoom(zoom * SPLIT_ZOOM);
        }
        for (viewer, camera) in cameras.enumerate() {
            let pane = overlay.bounds().part(frame.pane(viewer, SPLIT));
            tags::draw(overlay, pane, &camera, frame, viewers[viewer].seat);
            tags::draw_ghosts(overlay, pane, &camera, frame, viewers[viewer].seat, laps);
            self.draw_pane(overlay, pane, frame, viewer, laps);
        }
        if viewers.len() == 3 {
            self.draw_spare_pane(overlay, overlay.bounds().part(SPLIT.pane(3, 4)), frame);
        }
        overlay.set_zoom(zoom);
    }

    fn draw_pane(
        &self,
        overlay: &mut Overlay,
        pane: Rect,
        frame: &Frame<Race>,
        viewer: usize,
        laps: &BestLaps,
    ) {
        let (race, seat) = (frame.game, frame.viewers()[viewer].seat);
        let ((announcer, stunts), inner) = (&self.announcers[viewer], pane.inset(MARGIN));
        let (car, is_drift) = (&race.cars()[seat], race.rules().goal.is_drift());

        let below_goal = goal::draw(overlay, inner.min, frame, seat);
        if let Some(medals) =
            self.medals.as_ref().filter(|_| race.players() == 1 && !frame.view_options.is_event)
        {
            let best = if is_drift {
                Some(car.chain.banked)
            } else {
                laps.medal_lap(frame, seat).map(|lap| lap.time_ms)
            };
            times::draw_medals(overlay, below_goal, medals, best);
        } else if goal::is_for_places(race) && grid::is_on_show(race) {
            grid::draw(overlay, below_goal, inner.max.y - self.minimap.size.y - 20.0, frame, seat);
        } else if goal::is_for_places(race) {
            let rows = if pane.size().y < 600.0 { 3 } else { 5 };
            standings::draw(overlay, below_goal, frame, seat, rows);
        }
        let below_clocks = times::draw(overlay, inner.at(Anchor::TOP_RIGHT), frame, seat, laps);
        announcer.draw_sector(overlay, below_clocks, frame.tick);
        if let Some(behind_ms) =
            laps.ghost(frame, seat).and_then(|ghost| ghost.delta_ms(race, seat))
        {
            let (text, color) = announcer::delta(behind_ms);
            let area = inner.place(Anchor::TOP, vec2(132.0, 38.0));
            let style = TextStyle::display(22.0).anchor(Anchor::CENTER).color(color).fit(116.0);
            overlay.slab(area, INK.alpha(0.66));
            overlay.text(area.center(), style, text);
        }
        let corner = inner.at(Anchor::BOTTOM_LEFT) + vec2(8.0, -6.0);
        self.minimap.draw(overlay, corner, 1.0, frame, Some(seat));
        dial::draw(overlay, inner.max, car, frame.view_options.miles);
        draw_name_plate(overlay, inner, frame, seat);
        if race.lights().is_none() && !race.is_rolling_up(seat) && car.is_driving() {
            // Below the gap to the ghost and a replay's badge. In half a window, that would hide the road.
            let drop =
                if frame.is_split() && laps.ghost(frame, seat).is_none() { -10.0 } else { 84.0 };
            self.calls.draw(overlay, inner.at(Anchor::TOP) + vec2(0.0, drop), car);
        }
        stunts.draw(overlay, pane, car, race.circuit().stage().is_some());
        announcer.draw(overlay, pane, frame, seat);
    }

    /// Three viewers leave a quarter free, for a large map.
    fn draw_spare_pane(&self, overlay: &mut Overlay, pane: Rect, frame: &Frame<Race>) {
        overlay.rect(pane, INK.mix(Color::WHITE, 0.08));
        let zoom = (pane.inset(2.0 * MARGIN).size() / self.minimap.size).min_element();
        let area = pane.place(Anchor::CENTER, self.minimap.size * zoom);
        self.minimap.draw(overlay, area.at(Anchor::BOTTOM_LEFT), zoom, frame, None);
    }
}

/// Says whose pane it is, above the dial, unless it is plainly one of two players' own.
fn draw_name_plate(overlay: &mut Overlay, inner: Rect, frame: &Frame<Race>, seat: usize) {
    let is_plain = frame.is_player(seat) && frame.entrants.len() <= 2 && frame.viewers().len() <= 2;
    if (is_plain && !frame.view_options.is_online) || frame.is_you(seat) || frame.is_marked(seat) {
        return;
    }
    let above_dial = inner.max - vec2(0.0, 2.0 * dial::RADIUS + 6.0);
    let area = Rect::anchored(Anchor::BOTTOM_RIGHT, above_dial, vec2(2.0 * dial::RADIUS, 30.0));
    let paint = Livery::of_seat(frame, seat).body;
    overlay.slab(area, INK.alpha(0.66));
    overlay.slab(Rect::new(area.min + vec2(8.0, 5.0), vec2(10.0, 20.0)), paint);
    let style = TextStyle::display(15.0).flat().anchor(Anchor::CENTER).fit(area.size().x - 40.0);
    overlay.text(area.center() + vec2(9.0, 0.0), style, words::driver(frame, seat));
}
