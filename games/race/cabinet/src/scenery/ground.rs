//! Paints a tile of land and sea, and plants it.

use std::f32::consts::FRAC_PI_2;

use glam::{IVec2, Mat4, Quat, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};
use norimono_race::circuit::Theme;
use norimono_render::{Color, Finish};
use norimono_sim::math::{ramp, smooth_ramp};

use super::extent::MIST;
use super::land::Peg;
use super::look::{CHALK, Look};
use super::noise::{dice, rolling};
use super::piece::{Detail, PieceBuilder, Vantage};
use super::relief::SEA_LEVEL;
use super::road::APRON;
use super::sea;
use super::site::Site;

/// How far above the sea the beach reaches, and above the road's summit the snow begins, in metres.
const BEACH: f32 = 2.6;
const SNOW_LINE: f32 = 45.0;

/// A tree's shadow further than this from a barrier is seen too flat to matter, in metres.
const SHADE_REACH: f32 = 35.0;
/// How far inland the view of the sea is kept open, in metres.
const SEAFRONT: f32 = 22.0;
/// How much the ground is evened out for the air, where its patches would outshout the road.
pub const CALM: f32 = 0.3;

pub fn build(builder: &mut PieceBuilder, site: &Site, tile: IVec2) {
    let has_apron = builder.detail == Detail::Distant && builder.vantage != Vantage::Air;
    for facet in site.land.facets(tile) {
        let mist = facet.map(|peg| match builder.vantage {
            Vantage::Road => 0.0,
            _ => smooth_ramp(MIST[0], MIST[1], peg.clearance),
        });
        if mist == [1.0; 3] {
            continue;
        }
        let corners = facet.map(|peg| peg.position);
        let area = (corners[1] - corners[0]).cross(corners[2] - corners[0]) / 2.0;
        let color = color_of(builder, site, &facet, area.normalize_or(Vec3::Y));
        if builder.look.theme.has_sea() && corners.iter().any(|corner| corner.y < SEA_LEVEL) {
            sea::flood(builder, corners, color);
        } else if !has_apron || !is_under_apron(&facet, area) {
            builder.solid.face(&corners, color);
        }
        if mist != [0.0; 3] {
            let floor = if builder.look.theme.has_sea() { SEA_LEVEL } else { f32::MIN };
            veil(builder, corners.map(|corner| corner.with_y(corner.y.max(floor))), mist);
        } else if builder.vantage != Vantage::Sky {
            plant(builder, site, &facet, area);
        }
    }
}

/// Lays mist over a triangle, of some thickness at each corner.
pub fn veil(builder: &mut PieceBuilder, corners: [Vec3; 3], mist: [f32; 3]) {
    let colors = mist.map(|thickness| builder.look.atmosphere.haze.alpha(thickness));
    builder.paint.finished(Finish::Unlit, |paint| paint.fan(corners.into_iter().zip(colors)));
}

/// The colour of grass at a place some metres from the road.
pub fn grass(look: &Look, place: Vec2, clearance: f32) -> Color {
    let wild = look.grass[1].mix(look.grass[2], smooth_ramp(0.25, 0.75, rolling(place, 60.0)));
    let patchiness = ramp(0.66, 0.72, rolling(place.yx(), 85.0)) * ramp(10.0, 25.0, clearance);
    look.grass[0].mix(wild, 0.4 + clearance / 16.0).mix(look.patch, patchiness * 0.85)
}

/// Whether the road's apron can stand in for a triangle: most of the land's are these slivers.
fn is_under_apron(facet: &[Peg; 3], area: Vec3) -> bool {
    let is_at_barrier = facet.iter().any(|peg| peg.clearance == 0.0);
    let is_narrow = facet.iter().all(|peg| peg.clearance < APRON * 1.3);
    is_at_barrier && is_narrow && area.normalize_or(Vec3::Y).y > 0.985
}

fn color_of(builder: &PieceBuilder, site: &Site, facet: &[Peg; 3], normal: Vec3) -> Color {
    let look = builder.look;
    let middle = facet.iter().map(|peg| peg.position).sum::<Vec3>() / 3.0;
    let clearance = facet.iter().map(|peg| peg.clearance).sum::<f32>() / 3.0;
    let bare = if normal.y < 0.86 { look.rock } else { grass(look, middle.xz(), clearance) };
    let color = match look.theme {
        Theme::Coast if is_beach(middle, normal) => look.gravel,
        Theme::Mountain if middle.y > site.relief.summit + SNOW_LINE => {
            look.paint(CHALK).mix(look.rock, ramp(0.78, 0.66, normal.y))
        }
        _ => bare,
    };

    let calm = if builder.vantage == Vantage::Road { 0.0 } else { CALM };
    color.mix(look.grass[1], calm).scaled(dice(middle.xz()).range(0.97, 1.03))
}

fn is_beach(point: Vec3, normal: Vec3) -> bool {
    point.y < SEA_LEVEL + BEACH && normal.y > 0.9
}

/// Scatters trees and rocks over a triangle. `area` is its normal, as long as it is large.
fn plant(builder: &mut PieceBuilder, site: &Site, facet: &[Peg; 3], area: Vec3) {
    let (normal, theme) = (area.normalize_or(Vec3::Y), builder.look.theme);
    let middle = facet.iter().map(|peg| peg.position.xz()).sum::<Vec2>() / 3.0;
    let clearance = facet.iter().map(|peg| peg.clearance).sum::<f32>() / 3.0;
    let mut rng = dice(middle * 3.0);
    let is_seaside = theme == Theme::Coast && site.relief.offshore(middle) > -SEAFRONT;
    let is_village = site.flora.has_houses && !is_seaside && rolling(middle.perp(), 120.0) > 0.62;
    let has_house =
        is_village && clearance > 30.0 && area.y > 110.0 && normal.y > 0.95 && rng.chance(0.4);
    if has_house && site.survey.clearance(middle) > 12.0 && !site.plots.cover(middle) {
        let foot = facet.iter().map(|peg| peg.position).sum::<Vec3>() / 3.0;
        let place = Mat4::from_rotation_translation(Quat::from_rotation_y(rng.angle()), foot);
        builder.solid.with(place, |solid| solid.append(site.flora.house.model(builder.detail)));
        return builder.cast(place, site.flora.house.model(Detail::Far), normal);
    }
    // Woods are thick where they are driven past, and only hinted at by larger trees further off.
    let thinning = 1.0 + (clearance / 45.0).powi(2) + 2.0 * f32::from(is_seaside);
    let woods = 0.25 + 1.5 * smooth_ramp(0.35, 0.65, rolling(middle, 110.0));
    let count = area.y * site.flora.density * woods / thinning + rng.unit();
    for _ in 0..count as usize {
        let (u, v) = (rng.unit().sqrt(), rng.unit());
        let foot = facet[0].position.lerp(facet[1].position.lerp(facet[2].position, v), u);
        let (stature, turn, kind) = (rng.unit(), Quat::from_rotation_y(rng.angle()), rng.unit());
        let is_barren = match theme {
            Theme::Coast => foot.y < SEA_LEVEL + 0.8,
            Theme::Harbour => normal.y < 0.99 || foot.y < SEA_LEVEL + 0.8,
            Theme::Mountain => foot.y > site.relief.summit + SNOW_LINE,
            _ => false,
        };
        // From afar only the tallest are missed.
        let is_lost = stature < builder.detail.pick([0.0, 0.0, 0.2, 0.55]);
        let is_taken =
            || site.survey.clearance(foot.xz()) < site.flora.berth || site.plots.cover(foot.xz());
        if is_lost || is_barren || normal.y < 0.6 || is_taken() {
            continue;
        }
        // Like grows beside like, and the commonest grow by the sea.
        let kind = if is_seaside { 0.5 } else { 0.45 * kind + 0.55 * rolling(foot.xz(), 45.0) };
        let plant = site.flora.plant(kind);
        let size = (0.75 + 0.5 * stature) * (1.0 + 0.6 * ramp(50.0, 250.0, clearance));
        // Cargo is stacked in rows, and comes in one size.
        let (size, turn) = if theme == Theme::Harbour {
            (
                1.0 + 0.02 * stature,
                Quat::from_rotation_y(FRAC_PI_2 * (2.0 * rolling(foot.xz(), 90.0)).floor()),
            )
        } else {
            (size, turn)
        };
        let place = Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, foot);
        builder.solid.with(place, |solid| solid.append(plant.model(builder.detail)));
        if normal.y > 0.9 && (clearance < SHADE_REACH || builder.vantage == Vantage::Air) {
            builder.cast(place, plant.stand_in(builder.detail), normal);
        }
    }
}
