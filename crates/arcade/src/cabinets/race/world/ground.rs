//! Paints a tile of land and sea, and plants it.

use glam::{IVec2, Mat4, Quat, Vec3, Vec3Swizzles};
use norimono_race::circuit::Theme;
use norimono_render::Color;
use norimono_sim::math::{ramp, smooth_ramp};

use super::land::Peg;
use super::look::CHALK;
use super::noise::{dice, rolling};
use super::relief::SEA_LEVEL;
use super::works::Works;
use super::{Site, sea};

/// How far above the sea the beach reaches, and above the road's summit the snow begins, in metres.
const BEACH: f32 = 2.6;
const SNOW_LINE: f32 = 45.0;
/// No trunk is nearer a barrier than this, in metres.
const TREE_BERTH: f32 = 4.5;

pub fn build(works: &mut Works, site: &Site, tile: IVec2) {
    for facet in site.land.facets(tile) {
        let corners = facet.map(|peg| peg.position);
        let area = (corners[1] - corners[0]).cross(corners[2] - corners[0]) / 2.0;
        let color = color_of(works, site, &facet, area.normalize_or(Vec3::Y));
        if works.look.theme == Theme::Coast && corners.iter().any(|corner| corner.y < SEA_LEVEL) {
            sea::flood(works, corners, color);
        } else {
            works.solid.face(&corners, color);
        }
        plant(works, site, &facet, area);
    }
}

fn color_of(works: &Works, site: &Site, facet: &[Peg; 3], normal: Vec3) -> Color {
    let look = works.look;
    let middle = facet.iter().map(|peg| peg.position).sum::<Vec3>() / 3.0;
    let clearance = facet.iter().map(|peg| peg.clearance).sum::<f32>() / 3.0;
    let wild =
        look.grass[1].mix(look.grass[2], smooth_ramp(0.25, 0.75, rolling(middle.xz(), 60.0)));
    let patchiness = ramp(0.66, 0.72, rolling(middle.zx(), 85.0)) * ramp(10.0, 25.0, clearance);
    let green = look.grass[0].mix(wild, 0.4 + clearance / 16.0).mix(look.patch, patchiness * 0.85);
    let bare = green.mix(look.rock, ramp(0.88, 0.8, normal.y));
    let color = match look.theme {
        Theme::Coast if is_beach(middle, normal) => look.gravel,
        Theme::Mountain if middle.y > site.relief.summit + SNOW_LINE => {
            CHALK.mix(look.rock, ramp(0.78, 0.66, normal.y))
        }
        _ => bare,
    };
    color.scaled(dice(middle.xz()).range(0.97, 1.03))
}

fn is_beach(point: Vec3, normal: Vec3) -> bool {
    point.y < SEA_LEVEL + BEACH && normal.y > 0.9
}

/// Scatters trees and rocks over a triangle. `area` is its normal, as long as it is large.
fn plant(works: &mut Works, site: &Site, facet: &[Peg; 3], area: Vec3) {
    let normal = area.normalize_or(Vec3::Y);
    let middle = facet.iter().map(|peg| peg.position.xz()).sum::<glam::Vec2>();
    let clearance = facet.iter().map(|peg| peg.clearance).sum::<f32>() / 3.0;
    let mut rng = dice(middle);
    // Woods are thick where they are driven past, and only hinted at by larger trees further off.
    let thinning = 1.0 + (clearance / 55.0).powi(2);
    let woods = 0.25 + 1.5 * smooth_ramp(0.35, 0.65, rolling(middle / 3.0, 110.0));
    let count = area.y * site.flora.density * woods / thinning + rng.unit();
    for _ in 0..count as usize {
        let (u, v) = (rng.unit().sqrt(), rng.unit());
        let foot = facet[0].position.lerp(facet[1].position.lerp(facet[2].position, v), u);
        let size = rng.range(0.8, 1.25) * (1.0 + 0.6 * ramp(50.0, 250.0, clearance));
        let (turn, kind) = (Quat::from_rotation_y(rng.angle()), rng.unit());
        let is_barren = match works.look.theme {
            Theme::Coast => foot.y < SEA_LEVEL + 0.8,
            Theme::Mountain => foot.y > site.relief.summit + SNOW_LINE,
            Theme::Parkland | Theme::City => false,
        };
        let is_taken =
            || site.survey.clearance(foot.xz()) < TREE_BERTH || site.plots.cover(foot.xz());
        if is_barren || normal.y < 0.6 || is_taken() {
            continue;
        }
        // Like grows beside like.
        let plant = site.flora.plant(0.45 * kind + 0.55 * rolling(foot.xz(), 45.0));
        let is_village = clearance > 16.0 && normal.y > 0.95 && rolling(foot.zx(), 120.0) > 0.62;
        let is_house = is_village && kind < 0.3 && works.look.theme != Theme::City;
        let plant = if is_house { &site.flora.house } else { plant };
        let place = Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, foot);
        works.solid.with(place, |solid| solid.append(plant.model(works.detail)));
        if normal.y > 0.9 {
            works.cast(place, plant.stand_in(), normal);
        }
    }
}
