//! Which town is on show: one for most modes, and in a rush one for each half, in its own season.

use glam::Vec2;
use norimono_cabinet::Frame;
use norimono_rally::{Feature, Half, Rally, Scenery};
use norimono_render::{Atmosphere, Quality, View};
use norimono_sim::DT;
use norimono_sim::math::smooth_ramp;

use super::town::{Brief, Town};

const SEASONS: [Scenery; 4] = [Scenery::Garden, Scenery::Harbour, Scenery::Orchard, Scenery::Snow];
/// Cells to either side of the avenue over which one half's light becomes the other's.
const TWILIGHT: f32 = 5.0;
/// Cells a second at which a rebuilding spreads from the avenue.
const WAVE_SPEED: f32 = 22.0;

pub(super) struct Quarters {
    quality: Quality,
    /// North first, each with the seconds since it was built in play.
    towns: Vec<(Town, f32)>,
    /// The round and the briefs that they were built for.
    built_for: (u32, Vec<Brief>),
}

fn season(round: u32) -> Scenery {
    SEASONS[round.saturating_sub(1) as usize % SEASONS.len()]
}

/// The row that parts two towns. A player's own maze keeps its walls in a rush, and so stays one.
pub(super) fn avenue(frame: &Frame<Rally>) -> Option<i32> {
    frame.game.rush().filter(|_| frame.setup.level.mazes().len() > 1).map(|rush| rush.avenue.into())
}

fn briefs(frame: &Frame<Rally>) -> Vec<Brief> {
    let (game, round) = (frame.game, frame.game.round());
    let is_own = frame.setup.imported;
    // A player's own maze begins in the season that its maker chose.
    let chosen = if is_own { frame.setup.level.mazes()[0].scenery() } else { SEASONS[0] };
    let brief = |scenery, rows: std::ops::Range<i32>| {
        let railways =
            game.fixtures().iter().filter(|fixture| fixture.feature == Feature::Crossing);
        let railways =
            railways.map(|railway| railway.cells[0].y.into()).filter(|row| rows.contains(row));
        Brief { scenery, clearings: railways.chain(avenue(frame)).collect(), rows, is_own }
    };
    let everywhere = i32::MIN..i32::MAX;
    match (game.rush(), avenue(frame)) {
        (Some(rush), Some(row)) => {
            let season = |half| season(round - u32::from(half != rush.half));
            vec![
                brief(season(Half::North), i32::MIN..row),
                brief(season(Half::South), row..i32::MAX),
            ]
        }
        (Some(_), None) => vec![brief(chosen, everywhere)],
        // A maze that is played round after round goes through the seasons.
        _ if is_own || game.versus().is_some() => {
            vec![brief(season(round + chosen as u32), everywhere)]
        }
        _ => vec![brief(game.maze().scenery(), everywhere)],
    }
}

impl Quarters {
    pub fn new(quality: Quality) -> Self {
        Self { quality, towns: Vec::new(), built_for: (0, Vec::new()) }
    }

    /// Builds whatever is not on show yet, at its full height.
    pub fn reset(&mut self, frame: &Frame<Rally>) {
        self.build(frame, briefs(frame), f32::MAX);
    }

    /// Moves on by a tick, in which a half may have been rebuilt.
    pub fn follow(&mut self, frame: &Frame<Rally>) {
        self.towns.iter_mut().for_each(|(_, age)| *age += DT);
        if frame.game.time_left().is_some() {
            let wanted = (frame.game.round(), briefs(frame));
            if wanted != self.built_for {
                self.build(frame, wanted.1, if avenue(frame).is_some() { 0.0 } else { f32::MAX });
            }
        }
    }

    fn build(&mut self, frame: &Frame<Rally>, briefs: Vec<Brief>, age: f32) {
        let (maze, mut old) = (frame.game.maze(), std::mem::take(&mut self.towns).into_iter());
        for brief in &briefs {
            let kept = old.next().filter(|(town, _)| town.shows(maze, brief));
            self.towns
                .push(kept.unwrap_or_else(|| (Town::new(maze, brief.clone(), self.quality), age)));
        }
        self.built_for = (frame.game.round(), briefs);
    }

    /// How far a camera over a row is into the last town, from 0 to 1.
    fn southness(frame: &Frame<Rally>, row: f32) -> f32 {
        avenue(frame).map_or(0.0, |avenue| smooth_ramp(-TWILIGHT, TWILIGHT, row - avenue as f32))
    }

    /// The light for a camera over a row.
    pub fn atmosphere(&self, frame: &Frame<Rally>, row: f32) -> Atmosphere {
        let (mut light, share) = (*self.towns[0].0.atmosphere(), Self::southness(frame, row));
        let south = self.towns[self.towns.len() - 1].0.atmosphere();
        light.sun = light.sun.lerp(south.sun, share);
        light.sunlight = light.sunlight.mix(south.sunlight, share);
        light.shade = light.shade.mix(south.shade, share);
        light.bounce = light.bounce.mix(south.bounce, share);
        light
    }

    /// Draws all that lies within `reach` cells of the view's target.
    pub fn draw(&mut self, frame: &Frame<Rally>, view: &mut View, reach: Vec2) {
        let avenue = avenue(frame).unwrap_or(0) as f32;
        for (town, age) in &mut self.towns {
            if frame.view_options.orbit.is_some() {
                town.build_all_sides();
            }
            // The houses spring up a little past their height, and settle.
            let growth = |place: Vec2| {
                let age = (*age - (place.y - avenue).abs() / WAVE_SPEED).clamp(0.0, 3.0);
                if age == 3.0 {
                    1.0
                } else {
                    (1.0 - (-age * 5.0).exp() * (age * 11.0).cos()).max(0.02)
                }
            };
            town.draw(view, reach, frame.time(), &growth);
        }
        let overhead = usize::from(Self::southness(frame, view.camera().target.z) > 0.5);
        self.towns[overhead].0.draw_weather(view, reach, frame.time());
    }
}
