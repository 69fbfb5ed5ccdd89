//! The trees, shrubs, boulders and houses of each theme.

use std::f32::consts::{PI, TAU};

use glam::{Mat4, Quat, Vec3, Vec3Swizzles, vec2, vec3};
use norimono_race::circuit::Theme;
use norimono_render::{Color, Mesh, MeshBuilder, Quality};

use super::look::{Look, Season};
use super::noise::dice;
use super::piece::{Detail, rod};

const BARK: Color = Color::hex(0x6a4a3c);

#[derive(Clone, Copy)]
enum Species {
    Broadleaf,
    Conifer,
    Cypress,
    Palm,
    Shrub,
    Boulder,
    /// Its colour is its roof's.
    House,
}

/// A model for each level of detail.
pub struct Plant([Mesh; 4]);

impl Plant {
    pub fn model(&self, detail: Detail) -> &Mesh {
        &self.0[detail as usize]
    }

    /// What casts its shadow: the next plainer model.
    pub fn stand_in(&self, detail: Detail) -> &Mesh {
        self.model(if detail == Detail::Near { Detail::Middle } else { Detail::Far })
    }
}

pub struct Flora {
    /// Those in the middle of the list are the most common.
    plants: Vec<Plant>,
    /// Plants in a square metre beside the road.
    pub density: f32,
    pub house: Plant,
}

impl Flora {
    pub fn new(look: &Look, quality: Quality) -> Self {
        use Species::{Boulder, Broadleaf, Conifer, Cypress, Palm, Shrub};
        let (square_metres_each, kinds): (f32, &[_]) = match look.theme {
            Theme::Parkland if look.season == Season::Summer => (
                260.0,
                &[
                    (Cypress, 0x2c7448),
                    (Cypress, 0x3c8a48),
                    (Broadleaf, 0x2f8444),
                    (Broadleaf, 0x54a444),
                    (Shrub, 0x4a9a48),
                    (Broadleaf, 0x84bc48),
                    (Conifer, 0x28704c),
                ],
            ),
            Theme::Parkland if look.season == Season::Autumn => (
                260.0,
                &[
                    (Conifer, 0x34704c),
                    (Broadleaf, 0x8ca844),
                    (Broadleaf, 0xf4c43c),
                    (Cypress, 0xe8b838),
                    (Shrub, 0xb8642c),
                    (Broadleaf, 0xec8c30),
                    (Broadleaf, 0xcc5430),
                ],
            ),
            Theme::Parkland => (
                260.0,
                &[
                    (Conifer, 0x2f7a54),
                    (Conifer, 0x3a8a52),
                    (Broadleaf, 0x4a9e46),
                    (Broadleaf, 0x78ba48),
                    (Shrub, 0x58a648),
                    (Broadleaf, 0xffbcd2),
                    (Broadleaf, 0xffd6e2),
                    (Broadleaf, 0xf8a4c4),
                ],
            ),
            Theme::Coast => (
                330.0,
                &[
                    (Boulder, 0xc49680),
                    (Cypress, 0x3c7458),
                    (Shrub, 0x6c9450),
                    (Palm, 0x3f9660),
                    (Palm, 0x62a854),
                    (Shrub, 0xe0609a),
                    (Boulder, 0xd2a68c),
                ],
            ),
            Theme::Mountain => (
                210.0,
                &[
                    (Boulder, 0x9a99a4),
                    (Conifer, 0x24584c),
                    (Conifer, 0x2f6a50),
                    (Conifer, 0x3c7450),
                    (Broadleaf, 0xf0b434),
                    (Broadleaf, 0xe87a2a),
                    (Broadleaf, 0xd2402c),
                    (Boulder, 0x8c8b98),
                ],
            ),
            Theme::City => (1400.0, &[(Broadleaf, 0x1f5a58), (Broadleaf, 0xb8609c)]),
        };
        let grow = |&(species, leaves): &(Species, u32)| {
            Plant(
                Detail::ALL
                    .map(|detail| Mesh::new(|mesh| species.grow(mesh, detail, Color::hex(leaves)))),
            )
        };
        let lushness = if quality == Quality::High { 2.2 } else { 1.0 };
        let roof = if look.theme == Theme::Coast { 0xd8603c } else { 0xa8483c };
        let house = grow(&(Species::House, roof));
        Self {
            house,
            plants: kinds.iter().map(grow).collect(),
            density: lushness / square_metres_each,
        }
    }

    /// The plant that is a `share` of the way down the list.
    pub fn plant(&self, share: f32) -> &Plant {
        let spread = (share - 0.15) / 0.7 * self.plants.len() as f32;
        &self.plants[(spread as usize).min(self.plants.len() - 1)]
    }
}

impl Species {
    fn grow(self, mesh: &mut MeshBuilder, detail: Detail, color: Color) {
        match self {
            Self::Broadleaf => broadleaf(mesh, detail, color),
            Self::Conifer => conifer(mesh, detail, color),
            Self::Cypress => spindle(
                mesh,
                [-0.5, 2.5, 10.0],
                1.4,
                if detail >= Detail::Far { 3 } else { 5 },
                color,
            ),
            Self::Palm if detail == Detail::Distant => {}
            Self::Palm => palm(mesh, detail, color),
            Self::House => house(mesh, detail, color),
            Self::Shrub | Self::Boulder if detail >= Detail::Far => {}
            Self::Shrub => clump(mesh, Vec3::Y * 0.6, vec3(2.2, 1.5, 1.9), color),
            Self::Boulder => clump(mesh, Vec3::Y * 0.3, vec3(2.6, 1.9, 1.7), color),
        }
    }
}

/// A lumpy ball, paler on top.
fn clump(mesh: &mut MeshBuilder, centre: Vec3, radii: Vec3, color: Color) {
    let tilt = Quat::from_rotation_x(0.5 + centre.x);
    let reach =
        |way: Vec3| centre + tilt * way * radii * dice((way.xz() + way.y) * 40.0).range(0.9, 1.12);
    mesh.ball(false, reach, |middle| color.scaled(0.98 + 0.1 * (middle.y - centre.y) / radii.y));
}

/// Two pyramids base to base, by the heights of the foot, the waist and the tip.
fn spindle(mesh: &mut MeshBuilder, heights: [f32; 3], radius: f32, sides: usize, color: Color) {
    let profile = [(heights[0], 0.0), (heights[1], radius), (heights[2], 0.0)];
    mesh.lathe(Vec3::ZERO, Vec3::Y, &profile, sides, |_, _| color);
}

/// Two rings, each a height and a radius, with the upper turned by half a side: the roundest
/// outline that so few triangles give. Only one that is off the ground has an underside.
fn drum(mesh: &mut MeshBuilder, [foot, top]: [(f32, f32); 2], sides: usize, color: Color) {
    let corner = |index: usize| {
        let (height, radius) = if index.is_multiple_of(2) { foot } else { top };
        let (sin, cos) = (index as f32 / sides as f32 * PI).sin_cos();
        vec3(sin * radius, height, cos * radius)
    };
    for first in (0..sides).map(|side| 2 * side) {
        mesh.face(&[first, first + 2, first + 1].map(corner), color);
        mesh.face(&[first + 1, first + 2, first + 3].map(corner), color.scaled(1.06));
    }
    mesh.face(&Vec::from_iter((0..sides).map(|side| corner(2 * side + 1))), color.scaled(1.06));
    if foot.0 > 0.0 {
        mesh.face(&Vec::from_iter((0..sides).rev().map(|side| corner(2 * side))), color);
    }
}

fn broadleaf(mesh: &mut MeshBuilder, detail: Detail, leaves: Color) {
    if detail == Detail::Distant {
        // No trunk shows from here, so the crown rests on the ground.
        return drum(mesh, [(0.0, 4.2), (7.6, 2.6)], 3, leaves);
    }
    if detail == Detail::Far {
        let bark = |_, side| if side < 3 { BARK } else { Color::CLEAR };
        mesh.lathe(Vec3::ZERO, Vec3::Y, &[(-0.5, 0.6), (7.0, 0.0)], 3, bark);
        return drum(mesh, [(3.2, 3.9), (8.0, 2.5)], 4, leaves);
    }
    rod(mesh, Vec3::NEG_Y, Vec3::Y * 3.6, 0.36, BARK);
    clump(mesh, Vec3::Y * 5.4, vec3(3.7, 3.0, 3.7), leaves);
    if detail == Detail::Near {
        clump(mesh, vec3(2.3, 4.0, 0.8), vec3(2.2, 1.7, 2.2), leaves.scaled(0.94));
    }
}

fn conifer(mesh: &mut MeshBuilder, detail: Detail, needles: Color) {
    // The height of each tier's skirt and tip, and its radius.
    let (sides, tiers): (usize, &[_]) = match detail {
        Detail::Near => (6, &[(1.6, 7.5, 3.0), (4.6, 10.0, 2.3), (7.6, 12.5, 1.5)]),
        Detail::Middle => (5, &[(1.2, 9.0, 3.0), (6.0, 12.5, 1.9)]),
        Detail::Far => (4, &[(0.0, 12.5, 3.2)]),
        Detail::Distant => (3, &[(0.0, 12.5, 3.6)]),
    };
    if detail == Detail::Near {
        rod(mesh, Vec3::NEG_Y, Vec3::Y * 2.4, 0.32, BARK);
    }
    for (tier, &(skirt, tip, radius)) in tiers.iter().enumerate() {
        let color = needles.scaled(0.95 + 0.08 * tier as f32);
        let under = if detail == Detail::Near { needles.scaled(0.7) } else { Color::CLEAR };
        let paint = |_, side| if side < sides { color } else { under };
        mesh.lathe(Vec3::ZERO, Vec3::Y, &[(skirt, radius), (tip, 0.0)], sides, paint);
    }
}

fn palm(mesh: &mut MeshBuilder, detail: Detail, leaves: Color) {
    let (bend, crown) = (vec3(0.25, 4.5, 0.0), vec3(1.3, 9.5, 0.0));
    let trunk: &[Vec3] =
        if detail >= Detail::Far { &[Vec3::NEG_Y, crown] } else { &[Vec3::NEG_Y, bend, crown] };
    for pair in trunk.windows(2) {
        rod(mesh, pair[0], pair[1], 0.26, Color::hex(0x9a7358));
    }
    let fronds = detail.pick([9, 6, 3, 3]);
    for frond in 0..fronds {
        let (sin, cos) = (frond as f32 / fronds as f32 * TAU).sin_cos();
        let (out, across) = (vec3(cos, 0.0, sin), vec3(-sin, -0.35, cos) * 0.62);
        let droop = [0.0, 0.9, 0.35][frond % 3];
        let arch = crown + out * 2.0 + Vec3::Y * (1.0 - droop);
        let tip = crown + out * (4.2 - droop * 0.6) - Vec3::Y * (0.7 + 1.6 * droop);
        let color = leaves.scaled(1.05 - 0.2 * droop);
        mesh.two_sided(&[arch + across, crown, arch - across, tip], color);
    }
}

fn house(mesh: &mut MeshBuilder, detail: Detail, roof: Color) {
    const EAVES: f32 = 4.6;
    let (plan, cellar) = (vec2(9.0, 6.0), 2.5);
    mesh.block(Vec3::Y * -cellar, plan, plan, EAVES + cellar, Color::hex(0xfff0d8));
    mesh.block(Vec3::Y * EAVES, plan + 1.4, vec2(plan.x * 0.6, 0.0), 2.4, roof);
    for quarter in (0..4).filter(|_| detail < Detail::Far) {
        let [width, depth] = [plan[quarter % 2], plan[1 - quarter % 2]];
        mesh.with(Mat4::from_rotation_y(quarter as f32 * PI / 2.0), |mesh| {
            for x in [-0.23 * width, 0.23 * width] {
                let window = vec3(x, 2.8, depth / 2.0 + 0.06);
                mesh.panel(window, vec2(1.3, 1.6), Color::hex(0x38507c));
            }
        });
    }
}
