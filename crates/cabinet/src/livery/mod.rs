//! A player's paint, and how it gets onto any game's vehicle.

mod patterns;

use glam::{Mat4, Vec3};
use norimono_render::{Coat, Color, Mesh, MeshBuilder};
use norimono_sim::Look;

pub use patterns::{Holes, PATTERNS, Pattern};

use crate::{Phrase, colors};

/// The colours and the pattern on one vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// What most of it is.
    pub body: Color,
    /// The colour of its pattern, or of its own stripes.
    pub trim: Color,
    /// A place in [`PATTERNS`].
    pub pattern: u8,
}

/// Where a pattern lies on a model.
#[derive(Clone, Copy)]
pub struct Canvas {
    /// The middle of the painted part, at half the height of its flanks.
    pub centre: Vec3,
    /// Half of its width and of its length. The nose is toward -Z.
    pub half: [f32; 2],
    /// How far the pattern stands off the model. It must outdo the error of the depth buffer.
    pub thickness: f32,
}

impl Paint {
    /// A vehicle's own pattern, in two colours.
    pub const fn plain(body: Color, trim: Color) -> Self {
        Self { body, trim, pattern: 0 }
    }

    /// This paint with whatever a look has chosen. A trim that wouldn't show is black or white.
    #[must_use]
    pub fn with(self, look: Look) -> Self {
        let body = look.color.map_or(self.body, colors::color);
        let own = if look.color.is_some() { colors::contrast(body) } else { self.trim };
        let trim = look.trim.map(colors::color).filter(|&trim| !colors::are_alike(trim, body));
        let pattern = if usize::from(look.pattern) < PATTERNS.len() { look.pattern } else { 0 };
        Self { body, trim: trim.unwrap_or(own), pattern }
    }

    /// Whether it has a pattern in place of the vehicle's own.
    pub fn is_patterned(self) -> bool {
        self.pattern > 0
    }

    /// Each coat's colour and holes, for a vehicle that is `end` times as long as it is wide.
    pub fn coats(self, end: f32) -> impl Iterator<Item = (Color, Holes)> {
        let holes = (PATTERNS[usize::from(self.pattern)].holes)(end);
        let coats = [self.trim, self.trim.mix(self.body, 0.5)].into_iter().zip(holes);
        coats.filter(|(_, holes)| !holes.is_empty())
    }

    /// A model in this paint. `build` makes it with a colour for its body, in the same shape for any.
    pub fn model(self, canvas: Canvas, build: &dyn Fn(&mut MeshBuilder, Color)) -> Mesh {
        let in_color = |color| Mesh::new(|mesh| build(mesh, color));
        if !self.is_patterned() {
            return in_color(self.body);
        }
        let Canvas { centre, half: [width, length], thickness } = canvas;
        let coat = |(color, holes)| Coat { model: in_color(color), holes };
        let coats = Vec::from_iter(self.coats(length / width).map(coat));
        let frame = Mat4::from_scale(Vec3::splat(1.0 / width)) * Mat4::from_translation(-centre);
        in_color(self.body).sprayed(&coats, frame, thickness)
    }
}

/// Whose vehicle it is.
#[derive(Clone, Copy, Debug)]
pub enum Owner<'a> {
    /// The player in a seat, with their look.
    Player(usize, Look),
    /// The opponent whom the rules call so.
    Rival(&'a str),
}

/// One of a game's vehicles, as the garage and the podium show it.
#[derive(Clone, Copy)]
pub struct Vehicle {
    /// Its game's name.
    pub game: &'static str,
    /// Its own name, which is the value of an extra where its game has several.
    pub name: &'static str,
    /// What players see it called.
    pub title: Phrase,
    /// Its model at any scale, standing on y = 0 with its nose toward -Z, and the paint on that.
    pub build: fn(Owner) -> (Mesh, Paint),
}
