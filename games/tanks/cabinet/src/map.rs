//! An arena seen from above, for the menu.

use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3Swizzles, uvec2};
use norimono_render::{Color, Picture};
use norimono_sim::{Game, Options, Setup};
use norimono_tanks::{Arena, Cover, CoverKind, Level, Tanks, direction};

use crate::land;
use crate::livery::team_color;
use crate::palette::Palette;

pub(super) fn picture(level: &Level, size: UVec2) -> Option<Picture> {
    let game = Tanks::new(&Setup::on_level(Options::default(), Arc::new(level.clone())).ok()?);
    let (arena, metres) = (game.arena(), 2.0 * Arena::HALF / size.min_element() as f32);
    let (terrain, palette) = (arena.terrain(), Palette::of(arena.theme()));
    let color = |place: Vec2| match arena.cover().iter().find(|cover| covers(cover, place)) {
        _ if place.abs().max_element() > Arena::HALF => Color::CLEAR,
        _ if let Some(team) =
            level.bases().into_iter().flatten().position(|it| it.place().distance(place) < 7.0) =>
        {
            team_color(team as u8)
        }
        Some(cover) if cover.kind == CoverKind::Tree => palette.leaves[0].scaled(0.8),
        Some(cover) if cover.kind == CoverKind::Rock => palette.rock.scaled(0.8),
        Some(_) => palette.masonry.scaled(0.55),
        None => {
            let from_north_west = -terrain.normal(place).xz().element_sum();
            land::color_at(terrain.point(place), &palette).scaled(0.92 + 0.5 * from_north_west)
        }
    };
    let pixels = (0..size.y).flat_map(|y| (0..size.x).map(move |x| uvec2(x, y)));
    let places = pixels.map(|pixel| (pixel.as_vec2() + 0.5 - size.as_vec2() / 2.0) * metres);
    Picture::new(size, places.flat_map(|place| color(place).to_bytes()).collect())
}

fn covers(cover: &Cover, place: Vec2) -> bool {
    const CROWN: f32 = 2.4;
    let (offset, half) = (place - cover.base.xz(), cover.size.xz() / 2.0 + 0.4);
    if cover.kind == CoverKind::Tree {
        return offset.length_squared() < CROWN * CROWN;
    }
    offset.length_squared() < half.length_squared() && {
        let along = direction(cover.bearing);
        offset.perp_dot(along).abs() < half.x && offset.dot(along).abs() < half.y
    }
}
