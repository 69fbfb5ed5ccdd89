//! A level as a model on a table: a slab of earth with cut sides, which shows where the level ends.

use glam::{Vec3, Vec3Swizzles};
use norimono_render::{Color, Finish, Mesh, Rect};

use crate::horizontal;

/// The table, which is to fill the background.
pub const COLOR: Color = Color::hex(0x2b3a66);
const SOIL: Color = Color::hex(0x9a6c48);
/// The shares of the way down at which its layers meet.
const STRATA: [f32; 4] = [0.0, 0.2, 0.6, 1.0];

/// The sides of a rectangular slab, from points all round its `rim` down to a `floor`, and their
/// soft shadow. The top layer is of `turf`, and the level itself is the lid.
pub fn slab(rim: &[Vec3], floor: f32, turf: Color) -> Mesh {
    let layers = STRATA
        .map(|depth| Vec::from_iter(rim.iter().map(|top| top.lerp(top.with_y(floor), depth))));
    let [min, max] =
        [Vec3::min, Vec3::max].map(|pick| rim.iter().copied().reduce(pick).unwrap_or_default());
    let bounds = Rect { min: min.xz(), max: max.xz() };
    let spread = bounds.size().max_element() / 16.0;
    let [inner, outer] = [0.0, -spread]
        .map(|margin| bounds.inset(margin).corners().map(|at| horizontal(at).with_y(floor)));
    Mesh::new(|mesh| {
        let colors = [turf.scaled(0.85), SOIL, SOIL.scaled(0.8)];
        mesh.loft(
            &layers,
            |span, side| if side == rim.len() { Color::CLEAR } else { colors[span] },
        );
        let shade = COLOR.scaled(0.6);
        mesh.finished(Finish::Unlit, |mesh| {
            for (from, to) in (0..4).map(|side| (side, (side + 1) % 4)) {
                mesh.fan([
                    (inner[from], shade),
                    (inner[to], shade),
                    (outer[to], COLOR),
                    (outer[from], COLOR),
                ]);
            }
        });
    })
}
