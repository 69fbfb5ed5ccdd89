//! Turns the overlay into triangles on the screen.

use glam::{IVec2, UVec2, Vec2, vec2};
use wide::f32x4;

use super::ink::Ink;
use super::light::lanes;
use super::triangle::{Bins, Bounds, Shade, area, snap};
use crate::overlay::{Atlas, OverlayVertex, Paint};
use crate::{Color, Overlay};

/// Nearer than anything in a scene.
const NEARNESS: f32 = 2.0;

pub(super) fn set_up(overlay: &Overlay, size: UVec2, bins: &mut Bins) {
    bins.clear(size);
    let (whole, half) = (Bounds { min: IVec2::ZERO, max: size.as_ivec2() }, size.as_vec2() / 2.0);
    let pixel = |vertex: &OverlayVertex| {
        let at = half + Vec2::from(vertex.position) * half * vec2(1.0, -1.0);
        snap([at.x, at.y, 0.0, 0.0].into())
    };
    for (run, (paint, indices)) in overlay.painted().enumerate() {
        let texels = match paint {
            Paint::Plain | Paint::Text => Atlas::SIZE.as_vec2(),
            Paint::Picture(picture) => picture.size.as_vec2(),
        };
        let shade = |vertex: &OverlayVertex| {
            let texel = Vec2::from_slice(&vertex.texture) * texels - 0.5;
            let place = [NEARNESS, 1.0, texel.x, texel.y].into();
            Shade { color: premultiplied(vertex.color), place }
        };
        let indices = &overlay.indices[indices.start as usize..indices.end as usize];
        for triangle in indices.as_chunks::<3>().0 {
            let vertices = triangle.map(|index| &overlay.vertices[index as usize]);
            let pixels = vertices.map(pixel);
            let Some(bounds) = whole.touched_by(pixels).filter(|_| area(pixels) != 0) else {
                continue;
            };
            let ink = match paint {
                Paint::Plain => Ink::Plain,
                Paint::Text => Ink::Text { vertex: triangle[0] },
                Paint::Picture(_) => Ink::Picture { run: run as u32 },
            };
            bins.add(ink, bounds, pixels, vertices.map(shade));
        }
    }
}

/// A colour times its opacity.
pub(super) fn premultiplied(color: Color) -> f32x4 {
    let opacity = color.to_floats()[3];
    lanes(color) * f32x4::from([opacity, opacity, opacity, 1.0])
}
