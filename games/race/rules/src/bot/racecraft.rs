//! Driving among other cars: where to pass, when to defend, and how not to hit them.

use norimono_sim::math::{approach, lerp, max, min};

use super::{Driver, DriverView, LANE_CHANGE_SPEED};
use crate::line::Span;
use crate::{Car, Condition};

/// The lanes that a driver chooses from.
const CHOICES: [f32; 9] = [-1.0, -0.75, -0.5, -0.25, 0.0, 0.25, 0.5, 0.75, 1.0];
/// How far ahead a driver thinks, in seconds.
const HORIZON: f32 = 3.0;
/// How long it expects to be beside a car that it has caught, in seconds.
const PASSING_TIME: f32 = 1.2;
/// A car this near behind is watched, and one that will be this near is defended against; in m.
const THREAT_RANGE: f32 = 22.0;
const DEFENDING_RANGE: f32 = 15.0;
/// A driver may lunge at a car that is this near ahead, in metres.
const LUNGING_RANGE: f32 = 22.0;
/// How far toward the inside the most stubborn driver moves to cover it.
const DEFENSIVE_LANE: f32 = 0.6;
/// A driver who is held up closes at no speed at all, yet could go this much faster; in m/s.
const EAGERNESS: f32 = 2.0;
/// How far one reflex moves the lane away from a car alongside.
const SWERVE: f32 = 0.15;
/// The least gap to the car in front, in metres.
const STANDOFF: f32 = 1.2;
/// The share of its grip that a driver counts on for braking behind another car.
const FOLLOWING_BRAKES: f32 = 0.7;

/// What a choice of lane costs. Being a whole lane from the one preferred costs one.
const CHANGE_COST: f32 = 0.6;
/// For each metre of overlap with another car.
const CONFLICT_COST: f32 = 2.5;
/// For each m/s by which the car is too fast for the lane already, beyond some slack.
const TOO_FAST_COST: f32 = 1.0;
const SPEED_SLACK: f32 = 0.5;

/// Another car, as a driver sees it.
struct Other<'a> {
    car: &'a Car,
    /// From centre to centre along the road, in metres; negative behind.
    gap: f32,
    /// Along the road, in m/s.
    speed: f32,
}

impl Other<'_> {
    /// How far apart two centres must be to pass: more if the other car is sideways on.
    fn clearance(&self, view: &DriverView, room: f32) -> f32 {
        let across = self.car.outline(view.handling).reach(self.car.location.frame.right());
        across + view.handling.width / 2.0 + room
    }

    /// Its offset from the centre line after some seconds. A drift is taken to end soon.
    fn lateral_after(&self, time: f32) -> f32 {
        let location = &self.car.location;
        location.lateral + self.car.body.velocity.dot(location.frame.right()) * min(time, 0.5)
    }
}

impl DriverView<'_> {
    /// The cars that matter, from `behind` metres back to `ahead` metres on. A wreck counts, as it
    /// will soon be solid again; a ghost drives through whatever is standing still.
    #[inline]
    fn others(&self, behind: f32, ahead: f32) -> impl Iterator<Item = Other<'_>> {
        let (road_order, seat) = (&self.race.road_order, usize::from(self.car.seat));
        let in_range = road_order.behind(seat, behind).chain(road_order.ahead(seat, ahead));
        in_range
            .filter(|&(seat, _)| seat >= self.first_seat_seen)
            .map(|(seat, gap)| (&self.race.cars[seat], gap))
            .filter(|(car, _)| {
                !matches!(car.condition, Condition::Away)
                    && (self.car.is_solid() && !car.timing.flagged || car.speed() > 2.0)
            })
            .map(|(car, gap)| Other { car, gap, speed: max(car.speed_along_road(), 0.0) })
    }

    /// Whether a change of lane now would cut across someone.
    pub(super) fn is_hemmed_in(&self) -> bool {
        let is_other = |car: &&Car| car.seat != self.car.seat && car.condition != Condition::Away;
        self.race.cars.iter().filter(is_other).any(|car| {
            let behind = self.race.circuit.gap(car.location.distance, self.car.location.distance);
            let closing = max(car.speed_along_road() - self.speed, 0.0);
            (-THREAT_RANGE..THREAT_RANGE + closing * HORIZON).contains(&behind)
        })
    }

    /// Whether a car is just ahead and a corner is coming. A crash sobers the whole field for two laps.
    pub(super) fn has_a_chance_to_pass(&self) -> bool {
        let crashes: u32 =
            self.race.cars[self.race.players()..].iter().map(|car| car.crashes).sum();
        crashes <= self.car.timing.laps / 2
            && self.others(0.0, LUNGING_RANGE).any(|other| other.car.is_solid())
            && self.inside_of_next_corner() != 0.0
    }

    /// The lane on the inside of the next corner, or zero if none is near or this is one.
    fn inside_of_next_corner(&self) -> f32 {
        let load = |seconds: f32| {
            let bend = self.lanes.node(self.ahead(self.speed * seconds), 0.0).curvature;
            bend / self
                .handling
                .tightest_turn_with(self.car.footing.grip(self.handling, self.speed), self.speed)
        };
        let corner = [1.6, 2.4, 3.2, 4.0].into_iter().map(load).find(|load| load.abs() > 1.5);
        corner.filter(|_| load(0.3).abs() < 0.5).map_or(0.0, f32::signum)
    }
}

impl Driver {
    /// The cheapest lane: near the racing line, clear of other cars, and not too slow to join.
    pub(super) fn choose_lane(&self, view: &DriverView) -> f32 {
        let length = view.handling.length;
        let mut costs = [0.0; CHOICES.len()];
        let mut preferred = 0.0;
        for other in view.others(THREAT_RANGE, 2.0 * length + view.speed * HORIZON) {
            if other.gap > -length - 1.0 {
                self.add_conflicts(view, &other, &mut costs);
            } else if other.gap + (other.speed - view.speed) * HORIZON > -DEFENDING_RANGE
                && other.car.is_solid()
            {
                preferred = DEFENSIVE_LANE * self.style.defence * view.inside_of_next_corner();
            }
        }
        if self.mood.is_lunging() {
            preferred = view.inside_of_next_corner();
        } else if view.race.clock() < self.style.getaway / 2 && preferred == 0.0 {
            // Off the grid, two columns are quicker than a queue for the racing line.
            preferred = view.lanes.span(view.here).lane_at(view.car.location.lateral);
        }
        for (cost, lane) in costs.iter_mut().zip(CHOICES) {
            let too_fast = max(view.speed - self.speeds.limit(view.here, lane) - SPEED_SLACK, 0.0);
            *cost += (lane - preferred).abs()
                + CHANGE_COST * (lane - self.wanted_lane).abs()
                + TOO_FAST_COST * too_fast * f32::from(lane != 0.0);
        }
        let cheapest =
            costs.into_iter().zip(CHOICES).min_by(|one, other| one.0.total_cmp(&other.0));
        cheapest.map_or(0.0, |(_, lane)| lane)
    }

    /// Adds to each lane's cost for how far it would overlap another car while passing it.
    fn add_conflicts(&self, view: &DriverView, other: &Other, costs: &mut [f32; CHOICES.len()]) {
        let eagerness = (self.speeds.limit(view.here, 0.0) - view.speed).clamp(0.0, EAGERNESS);
        let closing = view.speed + eagerness - other.speed;
        let road_between = other.gap - view.handling.length - STANDOFF;
        let meeting = if road_between > 0.0 { road_between / max(closing, 0.01) } else { 0.0 };
        if meeting > HORIZON {
            return;
        }
        let parting =
            min((other.gap + view.handling.length) / max(closing, 0.01), meeting + PASSING_TIME);
        let moments = [meeting, meeting.midpoint(parting), parting].map(|time| {
            let span = view.lanes.span(view.ahead(max(other.gap, 0.0) + other.speed * time));
            (span, other.lateral_after(time))
        });
        let clearance = other.clearance(view, self.style.side_room);
        let urgency = CONFLICT_COST * (1.0 - 0.7 * meeting / HORIZON);
        // There is no crossing to the far side of a car that is alongside.
        let own_side = (view.car.location.lateral - other.car.location.lateral).signum();
        for (cost, lane) in costs.iter_mut().zip(CHOICES) {
            let overlap = |&(span, lateral): &(Span, f32)| {
                let apart = span.lateral_of(lane) - lateral;
                clearance - if meeting < 0.3 { apart * own_side } else { apart.abs() }
            };
            *cost += urgency * moments.iter().map(overlap).fold(0.0, max);
        }
    }

    /// Keeps the lane off cars alongside, and gives the speed that keeps it off cars ahead.
    pub(super) fn mind_neighbours(&mut self, view: &DriverView) -> f32 {
        let (length, own_lateral) = (view.handling.length, view.car.location.lateral);
        let getaway = self.getaway(view.race);
        let brakes = lerp(FOLLOWING_BRAKES, 1.0, getaway)
            * view.car.footing.grip(view.handling, view.speed / 2.0);
        let stopping = view.speed * view.speed / (2.0 * brakes);
        let mut speed_cap = f32::MAX;
        for other in view.others(length + 0.5, 3.0 * length + stopping) {
            if self.mood.is_lunging() && usize::from(other.car.seat) >= view.race.players() {
                continue;
            }
            let clearance = other.clearance(view, self.style.side_room);
            let apart = own_lateral - other.car.location.lateral;
            if other.gap < length + 0.5 && apart.abs() > view.handling.width / 2.0 {
                let span = view.lanes.span(view.here);
                let limit = other.lateral_after(0.2) + clearance * apart.signum();
                if (span.lateral_of(self.lane) - limit) * apart < 0.0 {
                    self.lane = approach(self.lane, span.lane_at(limit), SWERVE);
                }
                // With no road left, the car that is behind backs out.
                let is_squeezed = (span.lateral_of(apart.signum()) - limit) * apart.signum() < -0.3;
                if is_squeezed && other.gap > 0.0 {
                    speed_cap = min(speed_cap, max(other.speed - 2.0, 3.0));
                }
            } else if other.gap > 0.0 && other.car.is_driving() {
                let room = other.gap
                    - length
                    - STANDOFF
                    - self.style.headway * (1.0 - getaway) * view.speed;
                let meeting = min(max(room, 0.0) / max(view.speed - other.speed, 1.0), HORIZON);
                let there =
                    view.lanes.span(view.ahead(other.gap + other.speed * min(meeting, 0.5)));
                let reach = LANE_CHANGE_SPEED * meeting;
                let lateral = approach(own_lateral, there.lateral_of(self.lane), reach);
                let overlaps = |lateral: f32, time| {
                    (lateral - other.lateral_after(time)).abs()
                        < clearance - self.style.side_room / 2.0
                };
                if overlaps(lateral, meeting)
                    || overlaps(there.lateral_of(self.lane), 0.5) && other.speed > 5.0
                {
                    let square = other.speed * other.speed + 2.0 * brakes * room;
                    speed_cap = min(speed_cap, max(square, 4.0).sqrt());
                }
            }
        }
        speed_cap
    }
}
