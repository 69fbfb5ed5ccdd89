//! Builds a blueprint's paving, banking, tunnels and jumps into the stations.

use std::f32::consts::PI;
use std::ops::Range;

use norimono_sim::math::{lerp, pow, sin, tan};

use super::blueprint::Roadwork;
use super::ends::{Ends, near_metres, stations};
use super::heights::Heights;
use crate::circuit::{CircuitError, Feature, Flaw, Roadway, STATION_SPACING, Sight, Waypoint};

/// How far banking eases in and out each way, in metres. Any quicker, and its high side is a jump.
pub(in crate::circuit) const BANK_EASING: f32 = 40.0;
/// The length of a boost strip, in metres.
const BOOST: f32 = 12.0;
/// A ramp's height grows with this power of its length, up to the slope at its lip.
const RAMP_CURVE: f32 = 1.4;
const LIP_SLOPE: f32 = 0.16;
/// The slope down the back of a ramp.
const BACK_SLOPE: f32 = 0.2;
/// The heights of a gap's lip and of its landing, the landing's length and the pit's depth, in metres.
const GAP_LIP: f32 = 2.0;
const GAP_LANDING: f32 = 0.5;
const LANDING_LENGTH: f32 = 10.0;
const PIT: f32 = 4.5;
/// The steepest that a hill and a jump on it may be together.
const STEEPEST: f32 = 0.38;

impl Roadwork {
    /// The least road that it needs, in metres.
    pub fn length(self) -> f32 {
        let whole = match self {
            Self::Boost => stations(BOOST),
            Self::Ramp(height) => climb(height) + stations(height / BACK_SLOPE),
            Self::Gap(length) => climb(GAP_LIP) + stations(length) + stations(LANDING_LENGTH),
            // Its sides are steepest half-way up, at π times its height over its length.
            Self::Crest(height) => stations(PI * height / BACK_SLOPE),
            _ => 0,
        };
        whole as f32 * STATION_SPACING
    }
}

/// The stations in a ramp of some height.
fn climb(height: f32) -> isize {
    stations(RAMP_CURVE * height / LIP_SLOPE)
}

/// A road while its roadworks are being built.
pub(super) struct Site<'a> {
    ends: Ends,
    heights: &'a mut Heights,
    roadways: Vec<Roadway>,
    /// Rise for each metre to the right, before it is eased.
    banks: Vec<f32>,
    sights: Vec<Sight>,
}

impl<'a> Site<'a> {
    pub(super) fn new(ends: Ends, heights: &'a mut Heights) -> Self {
        let count = heights.road.len();
        Self {
            ends,
            heights,
            roadways: vec![Roadway::default(); count],
            banks: vec![0.0; count],
            sights: Vec::new(),
        }
    }

    pub(super) fn build(&mut self, stretch: Range<isize>, roadwork: Roadwork) {
        let start = stretch.start;
        match roadwork {
            Roadwork::Pave(paving) => {
                self.each(stretch, |site, at, _| site.roadways[at].paving = paving)
            }
            Roadwork::Tunnel => self.each(stretch, |site, at, _| site.roadways[at].tunnel = true),
            Roadwork::Bank(degrees) => {
                let (early, bank) = (stations(BANK_EASING / 3.0), -tan(degrees.to_radians()));
                self.each(start - early..stretch.end + early, |site, at, _| site.banks[at] = bank);
            }
            Roadwork::Boost => self.each(start..start + stations(BOOST), |site, at, _| {
                site.roadways[at].feature = Feature::Boost;
            }),
            Roadwork::Crest(height) => self.each(stretch, |site, at, share| {
                site.heights.road[at] += height * sin(PI * share) * sin(PI * share);
                site.roadways[at].feature = Feature::Crest;
            }),
            Roadwork::Ramp(height) => {
                let lip = self.ramp(start, height);
                self.slope_down(lip..lip + stations(height / BACK_SLOPE), [height, 0.0]);
            }
            Roadwork::Gap(length) => self.gap(start, length),
            Roadwork::Landmark(landmark, side) => {
                let station =
                    self.ends.offset(0, start.midpoint(stretch.end), self.banks.len()) as u32;
                self.sights.push(Sight { landmark, station, side });
            }
        }
    }

    /// Each station's roadway, and the landmarks.
    pub(super) fn finish(
        mut self,
        line: &[Waypoint],
    ) -> Result<(Vec<Roadway>, Vec<Sight>), CircuitError> {
        if let Some(station) = self.heights.too_steep(self.ends, STEEPEST) {
            let cause = format!("a jump {} is on too steep a hill", near_metres(station));
            return Err(CircuitError::of(Flaw::SteepJump, cause).near(line[station].position));
        }
        let easing = stations(BANK_EASING);
        let banks = self.ends.blur(&self.ends.blur(&self.banks, easing), easing);
        for (roadway, bank) in self.roadways.iter_mut().zip(banks) {
            roadway.bank_mm = (bank * 1000.0).round() as i16;
        }
        Ok((self.roadways, self.sights))
    }

    /// Builds a ramp, and gives the station of its lip.
    fn ramp(&mut self, start: isize, height: f32) -> isize {
        let lip = start + climb(height);
        self.each(start..lip, |site, at, share| {
            site.raise(at, height * pow(share, RAMP_CURVE));
            site.roadways[at].feature = Feature::Ramp;
        });
        lip
    }

    fn gap(&mut self, start: isize, length: f32) {
        let lip = self.ramp(start, GAP_LIP);
        let landing = lip + stations(length);
        self.slope_down(lip..landing, [GAP_LIP, GAP_LANDING]);
        self.each(lip..landing, |site, at, _| site.roadways[at].feature = Feature::Gap);
        self.each(lip + 1..landing, |site, at, _| site.heights.lift[at] += PIT);
        self.slope_down(landing..landing + stations(LANDING_LENGTH), [GAP_LANDING, 0.0]);
    }

    fn slope_down(&mut self, stretch: Range<isize>, [from, to]: [f32; 2]) {
        self.each(stretch, |site, at, share| site.raise(at, lerp(from, to, share)));
    }

    /// Lifts the road off the land.
    fn raise(&mut self, station: usize, by: f32) {
        self.heights.road[station] += by;
        self.heights.lift[station] += by;
    }

    /// Visits each station of a stretch, with its share of the way along it.
    fn each(&mut self, stretch: Range<isize>, visit: impl Fn(&mut Self, usize, f32)) {
        for index in stretch.clone() {
            let share = (index - stretch.start) as f32 / stretch.len() as f32;
            visit(self, self.ends.offset(0, index, self.banks.len()), share);
        }
    }
}
