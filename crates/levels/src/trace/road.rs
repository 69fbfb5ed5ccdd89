//! Smooths a lap or a stage's line into a road, and bakes it.
//!
//! Share codes hold lines that come straight here, so the same line must give the same road in
//! every release.

use glam::Vec2;
use norimono_race::circuit::{Blueprint, Circuit, Ends, Waypoint};

use super::lap::TracedLap;
use super::polyline::STEP;
use super::{fillet, heights, length, setting, smooth};
use crate::LevelError;
use crate::notes::Notes;
use crate::outline::Outline;

/// The metres that are cut from each end of a stage. Its grid and its run-out reach straight on
/// from there, so each is tried until they have room.
const TRIMS: [f32; 3] = [0.0, 40.0, 150.0];

pub(crate) fn bake_outline(outline: Outline, notes: &mut Notes) -> Result<Circuit, LevelError> {
    let Outline { ends, line, length, is_whole, noise } = outline;
    match ends {
        Ends::Joined => bake_lap(&TracedLap { points: line, length, is_whole, noise }, notes),
        Ends::Open => bake_stage(&line, noise, notes),
    }
}

pub(super) fn bake_lap(lap: &TracedLap, notes: &mut Notes) -> Result<Circuit, LevelError> {
    let TracedLap { ref points, length, is_whole, noise } = *lap;
    notes.outline =
        Some(Outline { ends: Ends::Joined, line: points.clone(), length, is_whole, noise });
    let mut road = shape(&lap.points, Ends::Joined, lap.noise);
    setting::place_start(&mut road, notes);
    length::bake_to_length(&road, lap, notes)
}

pub(super) fn bake_stage(
    line: &[Waypoint],
    noise: f32,
    notes: &mut Notes,
) -> Result<Circuit, LevelError> {
    let (ends, length) = (Ends::Open, Ends::Open.length(line).round());
    notes.outline = Some(Outline { ends, line: line.to_vec(), length, is_whole: false, noise });
    let mut road = shape(line, Ends::Open, noise);
    // A straight stage of 50 km only fits the world with its middle at the origin.
    let places = || road.iter().map(|point| point.position);
    let middle = places().fold(Vec2::MAX, Vec2::min).midpoint(places().fold(Vec2::MIN, Vec2::max));
    road.iter_mut().for_each(|point| point.position -= middle);

    let mut blueprint = Blueprint::plain(setting::theme(&road, Ends::Open));
    blueprint.ends = Ends::Open;
    let bake = |trim: f32| {
        let cut = ((trim / STEP) as usize).min(road.len() / 4);
        Circuit::build(&road[cut..road.len() - cut], &blueprint).map_err(LevelError::of_circuit)
    };
    let [first, others @ ..] = TRIMS;
    bake(first).or_else(|fault| others.into_iter().find_map(|trim| bake(trim).ok()).ok_or(fault))
}

fn shape(line: &[Waypoint], ends: Ends, noise: f32) -> Vec<Waypoint> {
    let mut road = smooth::smooth(&fillet::round_corners(line, ends), ends, noise);
    heights::smooth(&mut road, ends);
    road
}
