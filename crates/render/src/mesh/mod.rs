//! Models: triangles with a colour and a finish, and no textures.

mod builder;
mod shapes;
mod stencil;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Weak};

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

pub use builder::MeshBuilder;
pub use stencil::Coat;

use crate::Color;

/// How a surface takes light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finish {
    /// Lit by the sun and the sky.
    #[default]
    Lit = 0,
    /// Its own colour, whatever the light.
    Unlit = 63,
    /// A source of light: it shines through haze, and blooms at high quality.
    Lamp = 127,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Vertex {
    pub position: [f32; 3],
    /// The normal in 127ths, then the [`Finish`].
    pub normal: [i8; 4],
    pub color: Color,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Geometry {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

/// A finished model. Cloning it is cheap; the renderer uploads it once, when it is first seen.
#[derive(Clone, Debug, Default)]
pub struct Mesh(Arc<Bounded>);

#[derive(Debug, Default)]
pub(crate) struct Bounded {
    /// From 1, in the order that meshes are made. An empty default has 0.
    serial: usize,
    geometry: Geometry,
    center: Vec3,
    half_size: Vec3,
}

impl Mesh {
    fn from_geometry(geometry: Geometry) -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let serial = 1 + MADE.fetch_add(1, Ordering::Relaxed);
        let points = || geometry.vertices.iter().map(|vertex| Vec3::from(vertex.position));
        let min = points().reduce(Vec3::min).unwrap_or_default();
        let max = points().reduce(Vec3::max).unwrap_or_default();
        let (center, half_size) = ((min + max) / 2.0, (max - min) / 2.0);
        Self(Arc::new(Bounded { serial, geometry, center, half_size }))
    }

    /// How many triangles it has.
    pub fn triangles(&self) -> usize {
        self.0.geometry.indices.len() / 3
    }

    /// The centre of the box that holds it.
    pub fn center(&self) -> Vec3 {
        self.0.center
    }

    /// Half the size of the box that holds it.
    pub fn half_size(&self) -> Vec3 {
        self.0.half_size
    }

    pub(crate) fn geometry(&self) -> &Geometry {
        &self.0.geometry
    }

    /// Meshes are drawn in this order, which settles ties in depth. An address would settle them
    /// differently in each run.
    pub(crate) fn id(&self) -> usize {
        self.0.serial
    }

    pub(crate) fn downgrade(&self) -> Weak<Bounded> {
        Arc::downgrade(&self.0)
    }
}
