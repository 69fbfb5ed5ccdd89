//! Tracks: how a hull gathers speed and turns, and what stops it.

use glam::Vec2;
use norimono_sim::collide::{Overlap, Rectangle};
use norimono_sim::{Controls, DT, math};

use crate::{Arena, CoverKind, Event, Tank, Tanks, Tuning, direction, work};

/// The gap left after a hull is pushed out of something, in metres, against rounding.
const SKIN: f32 = 0.002;
/// A hull that is still not free after this many pushes is wedged, and stays where it was.
const PUSHES: u32 = 4;
/// Speed lost at once that counts as a bump, in m/s.
const BUMP: f32 = 3.0;
/// The speed that tracks keep against a wall, in m/s, so that a hull slides off a corner.
const SCRABBLE: f32 = 2.0;

impl Tanks {
    /// Moves the tanks one at a time, each only to where it overlaps nothing.
    pub(crate) fn drive(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        for (seat, controls) in seats.iter().enumerate().take(self.tanks.len()) {
            let tank = &self.tanks[seat];
            if tank.is_alive() && !tank.kind.is_fixed() {
                self.work += work::TANK;
                let stick = if tank.gear.stun.is_over() { controls.movement() } else { Vec2::ZERO };
                let pace = self.phase(tank).map_or(self.burden(seat), |phase| phase.pace);
                work_tracks(&mut self.tanks[seat], stick, pace, &self.tuning);
                self.roll(seat, events);
            }
        }
    }

    fn roll(&mut self, seat: usize, events: &mut Vec<Event>) {
        let tank = &self.tanks[seat];
        if tank.speed == 0.0 && tank.turn_rate == 0.0 {
            self.tanks[seat].velocity = Vec2::ZERO;
            return;
        }
        let heading = math::wrap_angle(tank.heading + tank.turn_rate * DT);
        let (start, forward) = (tank.place(), direction(heading));
        let wanted = tank.outline_at(start + forward * tank.speed * DT, forward);
        let (reached, pushed) = self.make_room(seat, wanted);
        self.work += self.arena.work_near(start);

        let tank = &mut self.tanks[seat];
        if let Some(outline) = reached {
            tank.stand(outline.centre, heading, &self.terrain);
        }
        tank.velocity = (tank.place() - start) / DT;
        // The contact has no restitution, and passes no impulse to what was hit. With f for the
        // way that the hull is going and n for the contact's normal, h = −n·f is 1 head on and 0 in
        // a graze. Of a speed v, the part v·√(1 − h²) runs along the wall, and the tracks keep only
        // what of that lies along f: v·(1 − h²). This is a limit, taken from the top speed, so that
        // it doesn't compound in each tick of a long scrape.
        let head_on = -pushed.dot(forward) * tank.speed.signum();
        if head_on > 0.0 {
            let top_speed = self.tuning.class(tank.kind).speed;
            let limit = math::max(top_speed * (1.0 - head_on * head_on), SCRABBLE);
            let lost = tank.speed.abs() - limit;
            tank.speed = tank.speed.clamp(-limit, limit);
            if lost > BUMP {
                events.push(Event::Bumped { seat: seat as u8, speed: lost });
            }
        }
        let Tank { kind, speed, .. } = self.tanks[seat];
        if let Some(outline) = reached.filter(|_| !kind.flies()) {
            let outline = Rectangle { forward: forward * speed.signum(), ..outline };
            self.flatten(&outline, |cover| kind.is_boss() || !cover.stops_tanks(), events);
        }
    }

    /// The nearest free place to `outline`, if there is one, and the way it was last pushed.
    fn make_room(&mut self, seat: usize, mut outline: Rectangle) -> (Option<Rectangle>, Vec2) {
        let mut pushed = Vec2::ZERO;
        for _ in 0..PUSHES {
            self.work += work::PUSH + self.arena.work_near(outline.centre);
            let reach = Vec2::new(outline.reach(Vec2::X), outline.reach(Vec2::Y));
            let on_field = outline.centre.clamp(reach - Arena::HALF, Arena::HALF - reach);
            if on_field != outline.centre {
                pushed = (on_field - outline.centre).normalize_or_zero();
                outline.centre = on_field;
            }
            let Some(overlap) = self.obstruction(seat, &outline) else {
                return (Some(outline), pushed);
            };
            outline.centre += overlap.normal * (overlap.depth + SKIN);
            pushed = overlap.normal;
        }
        (None, pushed)
    }

    /// How an outline overlaps solid cover or another seat's tank.
    pub(crate) fn obstruction(&self, seat: usize, outline: &Rectangle) -> Option<Overlap> {
        let kind = Some(self.tanks[seat].kind).filter(|kind| !kind.flies())?;
        let cover = self.arena.near(outline.centre, &self.fallen).map(|(_, cover)| cover);
        let cover = cover
            .filter(|cover| cover.kind.stops_tanks() && !kind.is_boss())
            .map(|cover| cover.outline);
        let is_close = |other: &Tank| {
            let reach = other.length + outline.half.x;
            other.is_alive()
                && other.place().distance_squared(outline.centre) < reach * reach
                && !other.kind.flies()
        };
        let others = self.tanks.iter().enumerate().filter(|(i, tank)| *i != seat && is_close(tank));
        cover.chain(others.map(|(_, tank)| tank.outline())).find_map(|it| outline.overlap(&it))
    }

    /// Knocks down, the way that an outline faces, the cover under it that `gives`.
    pub(crate) fn flatten(
        &mut self,
        outline: &Rectangle,
        gives: impl Fn(CoverKind) -> bool,
        events: &mut Vec<Event>,
    ) {
        let near = self.arena.near(outline.centre, &self.fallen);
        let under = near
            .filter(|(_, cover)| gives(cover.kind) && outline.overlap(&cover.outline).is_some());
        let pieces = Vec::from_iter(under.map(|(index, _)| index));
        if !pieces.is_empty() {
            self.knock_down(&pieces, outline.forward, events);
        }
    }
}

/// Tracks have no slip angle: the hull goes the way that it points, so one speed describes it. For
/// a throttle u from −1 to 1 and a slope α, uphill in the way that it drives, the speed closes at a
/// steady acceleration (m/s²) on
///
/// ```text
/// wanted = u·gear·top speed·(1 − climb_cost·sin α)·pace
/// ```
fn work_tracks(tank: &mut Tank, stick: Vec2, pace: f32, tuning: &Tuning) {
    let (class, handling) = (tuning.class(tank.kind), &tuning.handling);
    let gear = if stick.y < 0.0 { handling.reverse } else { 1.0 };
    let climb = -tank.attitude.z_axis.y * stick.y.signum();
    let wanted = stick.y * gear * class.speed * (1.0 - climb * handling.climb_cost) * pace;
    let grip = if wanted * tank.speed < 0.0 { handling.braking } else { 1.0 };
    if tank.gear.dash.is_over() {
        tank.speed = math::approach(tank.speed, wanted, class.acceleration * grip * DT);
    }
    tank.turn_rate = spool(tank.turn_rate, stick.x, class.turn_rate, handling.spool_time);
}

/// The next rate of something that takes `time` to reach its `full` rate but stops at once.
/// Keys are all or nothing; this is what makes a tap a fine adjustment.
pub(crate) fn spool(rate: f32, stick: f32, full: f32, time: f32) -> f32 {
    math::spool(rate, stick * full, full / time * DT)
}
