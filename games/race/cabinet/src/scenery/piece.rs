//! A piece of scenery while it is being built, and once it is done.

use glam::{Mat4, Vec2, Vec3};
use norimono_render::{Anchor, Color, Finish, Layer, Mesh, MeshBuilder, View};

use super::look::Look;

/// How much of a piece is worth building at its distance. Finer compares less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Detail {
    Near,
    Middle,
    Far,
    Distant,
}

impl Detail {
    pub const ALL: [Self; 4] = [Self::Near, Self::Middle, Self::Far, Self::Distant];

    /// Its entry in a table that runs from near to distant.
    pub fn pick<T: Copy>(self, table: [T; 4]) -> T {
        table[self as usize]
    }
}

/// Where a piece is seen from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Vantage {
    /// From a car, or near one.
    Road,
    /// From the editor's camera, which sees the ground and its shadows well, and the land's edge.
    Air,
    /// From so high that nothing on the land shows.
    Sky,
}

/// The halo round a lamp: its centre, radius and colour.
type Halo = (Vec3, f32, Color);

pub struct PieceBuilder<'a> {
    pub look: &'a Look,
    pub detail: Detail,
    pub vantage: Vantage,
    pub solid: MeshBuilder,
    /// Paint on the ground.
    pub paint: MeshBuilder,
    shade: MeshBuilder,
    halos: Vec<Halo>,
}

impl<'a> PieceBuilder<'a> {
    pub fn new(look: &'a Look, detail: Detail) -> Self {
        let [solid, paint, shade] = std::array::from_fn(|_| MeshBuilder::new());
        Self { look, detail, vantage: Vantage::Road, solid, paint, shade, halos: Vec::new() }
    }

    pub fn seen_from(self, vantage: Vantage) -> Self {
        Self { vantage, ..self }
    }

    /// Adds the shadow of a stand-in at `site`, on the plane through that site with this `normal`.
    pub fn cast(&mut self, site: Mat4, caster: &Mesh, normal: Vec3) {
        if self.detail < Detail::Far || self.vantage == Vantage::Air {
            let (foot, sun) = (site.w_axis.truncate(), self.look.atmosphere.sun);
            let ground = |point: Vec3| point.y - (point - foot).dot(normal) / normal.y;
            self.shade.with(site, |shade| shade.shadow_of(caster, sun, ground));
        }
    }

    /// Builds something plain enough to be its own shadow's stand-in.
    pub fn erect(&mut self, site: Mat4, build: impl FnOnce(&mut MeshBuilder)) {
        let mesh = Mesh::new(build);
        self.solid.with(site, |solid| solid.append(&mesh));
        self.cast(site, &mesh, Vec3::Y);
    }

    /// Builds a flat sign round a point of `site`, facing +Z, with words that fill it.
    pub fn sign(&mut self, site: Mat4, centre: Vec3, size: Vec2, words: &str, colors: [Color; 2]) {
        let [board, ink] = colors;
        let site = site * Mat4::from_translation(centre);
        self.solid.finished(self.look.sign_finish(), |solid| {
            solid.with(site, |solid| solid.panel(Vec3::ZERO, size, board));
            let height = (size.y * 0.56).min(size.x * 0.85 / words.len() as f32);
            // Long words in small letters can't be read from afar, where a bar stands in for them.
            let is_bold = words.len() <= 3 || height > 1.0;
            if self.detail == Detail::Middle && !is_bold {
                let bar = Vec2::new(words.len() as f32 * 0.85, 0.8) * height;
                solid.with(site, |solid| solid.panel(Vec3::Z * 0.05, bar, board.mix(ink, 0.55)));
            } else if self.detail < Detail::Far {
                let lettering =
                    Mat4::from_translation(Vec3::Z * 0.05) * Mat4::from_scale(Vec3::splat(height));
                solid.with(site * lettering, |solid| solid.text(words, Anchor::CENTER, ink));
            }
        });
    }

    pub fn halo(&mut self, centre: Vec3, radius: f32, color: Color) {
        if self.detail < Detail::Far {
            self.halos.push((centre, radius, color));
        }
    }

    pub fn finish(self) -> Piece {
        let layers =
            [(Layer::Solid, self.solid), (Layer::Decal, self.paint), (Layer::Shadow, self.shade)];
        Piece { layers: layers.map(|(layer, mesh)| (layer, mesh.build())), halos: self.halos }
    }
}

pub struct Piece {
    layers: [(Layer, Mesh); 3],
    halos: Vec<Halo>,
}

impl Piece {
    pub fn triangles(&self) -> usize {
        self.layers.iter().map(|(_, mesh)| mesh.triangles()).sum()
    }

    pub fn draw(&self, view: &mut View) {
        for (layer, mesh) in self.layers.iter().filter(|(_, mesh)| mesh.triangles() > 0) {
            view.draw(mesh, Mat4::IDENTITY).layer(*layer);
        }
        for &(centre, radius, color) in &self.halos {
            view.glow(centre, radius, color);
        }
    }
}

/// An upright, shining rectangle that faces +Z.
pub fn lit_panel(mesh: &mut MeshBuilder, centre: Vec3, size: Vec2, color: Color) {
    mesh.finished(Finish::Lamp, |mesh| mesh.panel(centre, size, color));
}

/// A three-sided rod with open ends: the cheapest thing that reads as a post or a strut.
pub fn rod(mesh: &mut MeshBuilder, from: Vec3, to: Vec3, radius: f32, color: Color) {
    let sides = |_, side| if side < 3 { color } else { Color::CLEAR };
    mesh.lathe(from, to, &[(0.0, radius), (1.0, radius)], 3, sides);
}
