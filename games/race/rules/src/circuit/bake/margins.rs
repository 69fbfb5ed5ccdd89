//! Lays out one side of the road: kerbs at the corners, run-off where cars go wide, and a barrier
//! as far back as the theme likes and the room allows.

use norimono_sim::math::{lerp, max, min, ramp};

use super::corners::Corner;
use super::crossing::Crossing;
use super::ends::{Ends, stations};
use crate::circuit::{Barrier, Feature, Margin, Paving, Roadway, Side, Surface, Theme, Waypoint};

/// The width of a kerb, and the narrowest that is worth laying, in metres.
const KERB: f32 = 1.2;
const NARROWEST_KERB: f32 = 0.4;
/// The least ground between the course and a barrier, in metres.
const LEAST_VERGE: f32 = 0.4;
/// The verge on a bridge, on its ramps and under it, in metres.
const BRIDGE_VERGE: f32 = 2.0;
/// Banking steeper than this is walled in as a bridge is, in mm for each metre.
const WALLED_BANK: i16 = 60;
/// The verge in front of the pits and stands, and how far they reach from the line, in metres.
const START_VERGE: f32 = 4.0;
const START_REACH: f32 = 90.0;
/// How quickly a barrier may close in, in metres per metre: a car glances off it.
const BARRIER_TAPER: f32 = 0.25;
/// The speeds of arrival, in m/s, that earn a corner the least and the most run-off.
const RUN_OFF_SPEEDS: [f32; 2] = [25.0, 62.0];
/// A corner that turns less than this is a kink, with a kerb but no run-off.
const KINK: f32 = 28.0_f32.to_radians();

/// What a theme puts beside its road. Widths are in metres.
struct MarginStyle {
    verge: Surface,
    verge_width: f32,
    run_off: Surface,
    deepest_run_off: f32,
    barrier: Barrier,
}

impl MarginStyle {
    fn of(theme: Theme) -> Self {
        let (verge, verge_width, run_off, deepest_run_off, barrier) = match theme {
            Theme::Parkland => (Surface::Grass, 8.0, Surface::Gravel, 26.0, Barrier::Rail),
            Theme::Coast => (Surface::Grass, 6.0, Surface::Gravel, 20.0, Barrier::Rail),
            Theme::Mountain => (Surface::Grass, 3.5, Surface::Gravel, 11.0, Barrier::Rail),
            Theme::City => (Surface::Paved, 2.2, Surface::Paved, 9.0, Barrier::Wall),
            Theme::Desert => (Surface::Grass, 7.0, Surface::Gravel, 18.0, Barrier::Fence),
            Theme::Snow => (Surface::Grass, 4.0, Surface::Grass, 10.0, Barrier::Snowbank),
            Theme::Forest => (Surface::Grass, 3.5, Surface::Grass, 8.0, Barrier::Fence),
            Theme::Harbour => (Surface::Paved, 3.0, Surface::Paved, 10.0, Barrier::Wall),
        };
        Self { verge, verge_width, run_off, deepest_run_off, barrier }
    }
}

/// What a station would have beside it, given the room.
#[derive(Clone, Copy)]
struct Wish {
    verge_width: f32,
    kerb: bool,
    run_off: bool,
    verge: Surface,
    barrier: Barrier,
}

impl Wish {
    fn wall_in(&mut self) {
        *self = Self {
            verge_width: BRIDGE_VERGE,
            run_off: false,
            verge: Surface::Paved,
            barrier: Barrier::Wall,
            ..*self
        };
    }
}

/// One side of the road while it is being laid out.
pub(super) struct Roadside {
    side: Side,
    ends: Ends,
    style: MarginStyle,
    wishes: Vec<Wish>,
}

impl Roadside {
    /// A plain verge all the way round, but for the walls along the start of a circuit.
    pub(super) fn new(side: Side, theme: Theme, ends: Ends, count: usize) -> Self {
        let style = MarginStyle::of(theme);
        let MarginStyle { verge_width, verge, barrier, .. } = style;
        let plain = Wish { verge_width, kerb: false, run_off: false, verge, barrier };
        let mut roadside = Self { side, ends, style, wishes: vec![plain; count] };
        if ends == Ends::Joined {
            roadside.change(-stations(START_REACH), stations(START_REACH), |wish| {
                (wish.verge_width, wish.barrier) = (min(verge_width, START_VERGE), Barrier::Wall);
            });
        }
        roadside
    }

    /// Puts kerbs where the racing line touches the edge, and run-off where it is missed.
    pub(super) fn add_corner(&mut self, corner: &Corner) {
        let Corner { entry, exit, apex: [first, last], .. } = *corner;
        let lay_kerb = |wish: &mut Wish| wish.kerb = true;
        if self.side == corner.inside {
            self.change(first - stations(4.0), last + stations(4.0), lay_kerb);
        } else if corner.turn > KINK {
            self.change(entry - stations(22.0), entry + stations(4.0), lay_kerb);
            self.change(last - stations(8.0), last + stations(34.0), lay_kerb);

            let pace = ramp(RUN_OFF_SPEEDS[0], RUN_OFF_SPEEDS[1], corner.arrival);
            let depth = lerp(self.style.verge_width, self.style.deepest_run_off, pace);
            self.change(entry - stations(depth), exit + stations(20.0 + depth), |wish| {
                wish.verge_width = max(wish.verge_width, depth);
            });
            if pace > 0.25 {
                self.change(entry, exit + stations(20.0), |wish| {
                    (wish.run_off, wish.barrier) = (true, Barrier::Tyres);
                });
            }
        }
    }

    /// Walls in the road where it is off the ground or under a bridge.
    pub(super) fn add_bridges(&mut self, crossings: &[Crossing], lift: &[f32]) {
        let raised = (0..lift.len()).filter(|&index| lift[index] > 1.0);
        for index in raised.chain(crossings.iter().flat_map(|at| at.under.stations())) {
            self.wishes[index].wall_in();
        }
    }

    /// Walls in jumps, tunnels and banking, and takes the kerbs off a loose road.
    pub(super) fn add_roadways(&mut self, roadways: &[Roadway]) {
        for (wish, roadway) in self.wishes.iter_mut().zip(roadways) {
            wish.kerb &= roadway.paving == Paving::Asphalt;
            if roadway.tunnel
                || matches!(roadway.feature, Feature::Ramp | Feature::Gap)
                || roadway.bank_mm.abs() > WALLED_BANK
            {
                wish.wall_in();
                wish.kerb = false;
            }
        }
    }

    /// Grants each wish as far as the room goes. The road itself is the last to give way.
    pub(super) fn fit(&self, line: &[Waypoint], room: &[f32]) -> Vec<Margin> {
        let each = |value: &dyn Fn(usize) -> f32| Vec::from_iter((0..line.len()).map(value));
        let roads = self.ends.blur(&each(&|at| line[at].road[self.side as usize]), 3);
        let barriers = each(&|at| min(roads[at] + self.wishes[at].verge_width, room[at]));
        let barriers = self.ends.smooth_below(&barriers, BARRIER_TAPER);
        let roads = each(&|at| min(roads[at], barriers[at] - LEAST_VERGE));
        let spare = |at: usize| max(barriers[at] - roads[at] - LEAST_VERGE, 0.0);

        // A trap keeps a strip of verge before the barrier, and comes to a point at each end.
        let traps = each(&|at| f32::from(self.wishes[at].run_off) * max(spare(at) - 1.0, 0.0));
        let traps = self.ends.slope_below(&traps, 1.0);

        let millimetres = |metres: f32| (metres * 100.0).round() as u16 * 10;
        let margin = |(at, wish): (usize, &Wish)| {
            let has_kerb = wish.kerb && spare(at) >= NARROWEST_KERB;
            let kerb = if has_kerb { min(KERB, spare(at)) } else { 0.0 };
            Margin {
                road_mm: millimetres(roads[at]),
                kerb_mm: millimetres(kerb),
                run_off_mm: millimetres(max(traps[at] - kerb, 0.0)),
                barrier_mm: millimetres(barriers[at]),
                run_off: self.style.run_off,
                verge: wish.verge,
                barrier: wish.barrier,
            }
        };
        self.wishes.iter().enumerate().map(margin).collect()
    }

    fn change(&mut self, first: isize, last: isize, change: impl Fn(&mut Wish)) {
        let count = self.wishes.len();
        (first..=last)
            .for_each(|index| change(&mut self.wishes[self.ends.offset(0, index, count)]));
    }
}
