//! Craters: how a blast lowers the ground.

use std::sync::Arc;

use glam::{Vec2, Vec3Swizzles};
use norimono_sim::{Rng, Work, math};

use crate::{Arena, CoverKind, Event, Tanks, Terrain, work};

impl Tanks {
    /// Digs a bowl for a blast of some radius. At a distance d from the heart of a crater of radius r,
    /// the ground sinks by `depth·(1 − d²/r²)`, but never into bedrock or to a side too steep.
    pub(crate) fn dig(&mut self, place: Vec2, blast_radius: f32, events: &mut Vec<Event>) {
        let Some(craters) = self.tuning.craters else { return };
        let (radius, depth) = (blast_radius * craters.width, blast_radius * craters.depth);
        self.work += work::POST * (radius * radius / 4.0 + 1.0) as Work;
        let loose = Terrain::posts_round(place, radius).filter(|&(_, at)| !self.is_firm(at));
        let sunk = Vec::from_iter(loose.filter_map(|(post, at)| {
            let bowl = depth * (1.0 - at.distance_squared(place) / (radius * radius));
            // Bedrock is uneven, or a long fight would leave a flat floor.
            let soil = craters.soil * Rng::new(post as u64, 0).range(0.5, 1.0);
            let bedrock = math::min(self.arena.terrain.post(post), 0.0) - soil;
            let support = self.terrain.highest_beside(post) - craters.steepest * Terrain::CELL;
            let height = math::max(self.terrain.post(post) - bowl, math::max(bedrock, support));
            (height < self.terrain.post(post)).then_some((post, height))
        }));
        if !sunk.is_empty() {
            let terrain = Arc::make_mut(&mut self.terrain);
            sunk.into_iter().for_each(|(post, height)| terrain.lower(post, height));
            self.settle(place, radius + 1.5 * Terrain::CELL);
            self.uproot(place, radius, events);
        }
    }

    /// Whether a post bears something that must not be undermined: the fence, masonry or a base.
    fn is_firm(&self, post: Vec2) -> bool {
        let mut cover = self.arena.near(post, &self.fallen).map(|(_, cover)| cover);
        let mut buildings = self.tanks.iter().filter(|it| it.is_alive() && it.kind.is_fixed());
        let mut bases = self.flags().into_iter().flatten();
        post.abs().max_element() > Arena::HALF - Terrain::CELL
            || cover.any(|it| it.kind.stops_tanks() && it.is_within(Terrain::CELL * 0.75, post))
            || buildings.any(|it| it.place().distance(post) < it.length)
            || bases.any(|flag| flag.base.distance(post) < 2.0 * Terrain::CELL)
    }

    /// Lets all that rests on the ground near a place sink with it.
    fn settle(&mut self, place: Vec2, reach: f32) {
        for tank in self.tanks.iter_mut().filter(|it| it.is_alive()) {
            if tank.place().distance(place) < reach + tank.length {
                tank.stand(tank.place(), tank.heading, &self.terrain);
            }
        }
        let crates = self.depot.iter_mut().flatten().map(|it| &mut it.position);
        let marks = self.shells.iter_mut().filter_map(|shell| Some(&mut shell.mark.as_mut()?.at));
        for point in crates.chain(marks).filter(|point| point.xz().distance(place) < reach) {
            *point = self.terrain.point(point.xz());
        }
    }

    /// Fells the trees whose ground has gone.
    fn uproot(&mut self, place: Vec2, radius: f32, events: &mut Vec<Event>) {
        const SLIP: f32 = 0.4;
        self.work += work::COVER * self.arena.cover().len() as Work / 4;
        let trees = (0..).zip(self.arena.cover()).filter(|(index, cover)| {
            cover.base.xz().distance_squared(place) < 4.0 * radius * radius
                && cover.kind == CoverKind::Tree
                && self.is_standing(*index)
                && self.terrain.height(cover.base.xz()) < cover.base.y - SLIP
        });
        for (index, away) in Vec::from_iter(trees.map(|(index, it)| (index, it.base.xz() - place)))
        {
            self.knock_down(&[index], away.normalize_or(Vec2::X), events);
        }
    }
}
