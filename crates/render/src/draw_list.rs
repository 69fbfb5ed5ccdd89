//! Turns a scene into draw calls: culls, sorts, and merges repeats of a mesh into one call.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, vec3};

use crate::camera::Frustum;
use crate::mesh::Geometry;
use crate::{Color, Instance, Layer, Mesh, MeshBuilder, View};

/// One way of putting triangles into a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Technique {
    Opaque,
    /// Opaque, but leaving the depth as it is for the backdrop.
    Sky,
    /// Blended, and seen from the front only, so that a see-through model shows no insides.
    Veil,
    Blended,
    Added,
    FlatShadow,
    /// Into the shadow map.
    Caster,
}

impl Technique {
    pub fn is_front_only(self) -> bool {
        !matches!(self, Self::Sky | Self::Blended | Self::Added)
    }
}

/// An instance as the shader reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Placement {
    pub rows: [[f32; 4]; 3],
    pub tint: Color,
    pub flash: Color,
    /// Each 0 or 255: lies on a surface, is part of the backdrop, is added light.
    pub manner: [u8; 4],
}

impl Placement {
    fn new(view: &View, layer: Layer, mut transform: Mat4, tint: Color, flash: Color) -> Self {
        if layer == Layer::Backdrop {
            transform.w_axis += view.camera.eye.extend(0.0);
        }
        let lies = matches!(layer, Layer::Decal | Layer::Shadow | Layer::Add);
        let manner = [lies, layer == Layer::Backdrop, layer == Layer::Add, false];
        let rows = [0, 1, 2].map(|row| transform.row(row).to_array());
        Self { rows, tint, flash, manner: manner.map(|is| u8::from(is) * 255) }
    }
}

#[derive(Debug)]
pub(crate) struct Draw {
    pub technique: Technique,
    /// With no mesh, the triangles are among this frame's sketches.
    pub mesh: Option<Mesh>,
    /// Those that its indices name.
    pub vertices: Range<u32>,
    pub indices: Range<u32>,
    pub placements: Range<u32>,
}

#[derive(Debug, Default)]
pub(crate) struct DrawList {
    pub draws: Vec<Draw>,
    pub placements: Vec<Placement>,
    pub sketches: Geometry,
    /// The instances in sight, as sort keys that end in their index.
    order: Vec<(Layer, u32, usize, usize)>,
}

impl DrawList {
    pub fn clear(&mut self) {
        self.draws.clear();
        self.placements.clear();
        self.sketches.vertices.clear();
        self.sketches.indices.clear();
    }

    /// Its triangles and its draw calls.
    pub fn workload(&self) -> (usize, usize) {
        let triangles =
            self.draws.iter().map(|draw| draw.indices.len() / 3 * draw.placements.len());
        (triangles.sum(), self.draws.len())
    }

    /// Adds the calls that draw a view, and gives their range.
    pub fn add_view(&mut self, view: &View) -> Range<usize> {
        let first = self.draws.len();
        let mut order = self.sorted(view, &view.frustum);
        let mut next = order.iter().peekable();
        for layer in Layer::ALL {
            let (for_meshes, for_sketches) = match layer {
                Layer::Solid => (Technique::Opaque, Technique::Opaque),
                Layer::Backdrop | Layer::Decal => (Technique::Blended, Technique::Blended),
                Layer::Shadow => (Technique::FlatShadow, Technique::FlatShadow),
                Layer::Blend => (Technique::Veil, Technique::Blended),
                Layer::Add => (Technique::Added, Technique::Added),
            };
            while let Some(&(.., index)) = next.next_if(|key| key.0 == layer) {
                self.add_instance(first, view, &view.instances[index], for_meshes);
            }
            let sketch = &view.sketches[layer as usize];
            self.add_sketch(view, layer, sketch, Mat4::IDENTITY, for_sketches);
            if layer == Layer::Solid {
                // After the solids, so that only the sky's visible pixels are paid for.
                let dome = Mat4::from_scale(Vec3::splat(100.0));
                self.add_sketch(view, Layer::Backdrop, &view.sky, dome, Technique::Sky);
            }
        }
        order.clear();
        self.order = order;
        first..self.draws.len()
    }

    /// Adds the calls that draw a view's solids as the sun sees them, and gives their range.
    pub fn add_casters(&mut self, view: &View, from_sun: &Frustum) -> Range<usize> {
        let first = self.draws.len();
        let mut order = self.sorted(view, from_sun);
        for (.., index) in order.drain(..).take_while(|key| key.0 == Layer::Solid) {
            self.add_instance(first, view, &view.instances[index], Technique::Caster);
        }
        let sketch = &view.sketches[Layer::Solid as usize];
        self.add_sketch(view, Layer::Solid, sketch, Mat4::IDENTITY, Technique::Caster);
        self.order = order;
        first..self.draws.len()
    }

    /// Adds an invisible triangle in each blended technique. A driver may compile a pipeline when
    /// it is first used, and this keeps that hitch from the first explosion.
    pub fn add_rehearsal(&mut self, view: &View) {
        let ahead = view.camera.eye + view.camera.forward() * view.camera.near * 2.0;
        let mut triangle = MeshBuilder::new();
        let corners = [Vec3::ZERO, vec3(0.02, 0.0, 0.01), vec3(0.0, 0.02, 0.01)];
        triangle.two_sided(&corners.map(|corner| ahead + corner * view.camera.near), Color::WHITE);
        for technique in
            [Technique::Veil, Technique::Blended, Technique::Added, Technique::FlatShadow]
        {
            self.add_sketch(view, Layer::Blend, &triangle, Mat4::IDENTITY, technique);
            if let Some(placement) = self.placements.last_mut() {
                placement.tint = Color::CLEAR;
            }
        }
    }

    fn sorted(&mut self, view: &View, frustum: &Frustum) -> Vec<(Layer, u32, usize, usize)> {
        let mut order = std::mem::take(&mut self.order);
        for (index, instance) in view.instances.iter().enumerate() {
            let (center, half_edges) = instance.bounds();
            let is_seen =
                instance.layer == Layer::Backdrop || frustum.touches_box(center, half_edges);
            if instance.mesh.triangles() == 0 || !is_seen {
                continue;
            }
            // A positive float's bits sort as it does; their top ones step by half an octave.
            let reach = half_edges.iter().map(|edge| edge.length_squared()).sum::<f32>().sqrt();
            let distance = (center.distance(view.camera.eye) + reach).to_bits();
            let (rank, group) = match instance.layer {
                // Near to far, so that hidden pixels fail the depth test before they are shaded.
                Layer::Solid => (distance >> 22, instance.mesh.id()),
                Layer::Shadow | Layer::Add => (0, instance.mesh.id()),
                Layer::Blend => (!distance, 0),
                Layer::Backdrop | Layer::Decal => (0, 0),
            };
            order.push((instance.layer, rank, group, index));
        }
        order.sort_unstable();
        order
    }

    /// Merges with the call before, if that is `first` or later and draws the same mesh.
    fn add_instance(
        &mut self,
        first: usize,
        view: &View,
        instance: &Instance,
        technique: Technique,
    ) {
        let Instance { ref mesh, transform, layer, tint, flash } = *instance;
        let placements = self.place(Placement::new(view, layer, transform, tint, flash));
        let is_same = |draw: &&mut Draw| {
            draw.technique == technique && draw.mesh.as_ref().map(Mesh::id) == Some(mesh.id())
        };
        if let Some(draw) = self.draws[first..].last_mut().filter(is_same) {
            draw.placements.end = placements.end;
        } else {
            let vertices = 0..mesh.geometry().vertices.len() as u32;
            let indices = 0..mesh.geometry().indices.len() as u32;
            self.draws.push(Draw {
                technique,
                mesh: Some(mesh.clone()),
                vertices,
                indices,
                placements,
            });
        }
    }

    fn add_sketch(
        &mut self,
        view: &View,
        layer: Layer,
        sketch: &MeshBuilder,
        transform: Mat4,
        technique: Technique,
    ) {
        let (source, all) = (&sketch.geometry, &mut self.sketches);
        if source.indices.is_empty() {
            return;
        }
        // WebGL2 can't offset indices in a draw call, so they are offset here.
        let (first_vertex, first_index) = (all.vertices.len() as u32, all.indices.len() as u32);
        all.vertices.extend_from_slice(&source.vertices);
        all.indices.extend(source.indices.iter().map(|index| first_vertex + index));
        let vertices = first_vertex..all.vertices.len() as u32;
        let indices = first_index..all.indices.len() as u32;
        let placements =
            self.place(Placement::new(view, layer, transform, Color::WHITE, Color::CLEAR));
        self.draws.push(Draw { technique, mesh: None, vertices, indices, placements });
    }

    fn place(&mut self, placement: Placement) -> Range<u32> {
        self.placements.push(placement);
        self.placements.len() as u32 - 1..self.placements.len() as u32
    }
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;
    use crate::{Atmosphere, Camera, Quality, Rect, Scene};

    #[test]
    fn solids_go_near_to_far_repeats_merge_and_what_is_behind_is_left_out() {
        let mesh = || Mesh::new(|mesh| mesh.cuboid(Vec3::ZERO, Vec3::ONE, Color::WHITE));
        let (near, far) = (mesh(), mesh());
        let mut scene = Scene::default();
        scene.begin(uvec2(100, 100), Quality::Low);
        let view = scene.view(Rect::WHOLE, Camera::default(), &Atmosphere::plain(Color::BLACK));
        for (mesh, z) in [(&far, -50.0), (&near, -5.0), (&near, 20.0), (&far, -51.0)] {
            view.draw(mesh, Mat4::from_translation(Vec3::Z * z));
        }
        let mut list = DrawList::default();
        list.add_view(view);
        let calls =
            list.draws.iter().map(|draw| (draw.mesh.as_ref().map(Mesh::id), draw.placements.len()));
        assert_eq!(Vec::from_iter(calls), [(Some(near.id()), 1), (Some(far.id()), 2)]);
    }
}
