//! A thing that stands on a lot, and the small shapes that such things share.

use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec3};
use norimono_render::{Color, Mesh, MeshBuilder, View};

use crate::camera::LEAN;

/// A model with its origin on the ground, in cells. Its front faces +z, toward the camera.
#[derive(Clone, Default)]
pub(super) struct Prop {
    pub mesh: Mesh,
    /// The part of it that throws a shadow.
    pub caster: Mesh,
    pub mover: Option<Mover>,
    /// Half of its width and depth.
    pub half: Vec2,
    height: f32,
    /// Whether it may face any way.
    pub turns: bool,
}

/// A part that moves.
#[derive(Clone)]
pub(super) struct Mover {
    mesh: Mesh,
    pivot: Vec3,
    motion: Motion,
}

#[derive(Clone, Copy)]
pub(super) enum Motion {
    /// Rocks on the water.
    Bob,
    /// Stretches, drifts and shrinks, like a glint on water.
    Shimmer,
    /// Goes round its pivot at this many radians a second.
    Circle(f32),
    /// Turns like a windmill's sails.
    Mill,
    /// Rises, swells and vanishes, again and again.
    Waft,
}

impl Prop {
    /// A prop whose whole shape throws a shadow.
    pub fn solid(build: impl FnOnce(&mut MeshBuilder)) -> Self {
        let prop = Self::flat(build);
        Self { caster: prop.mesh.clone(), ..prop }
    }

    /// A prop too low for a shadow.
    pub fn flat(build: impl FnOnce(&mut MeshBuilder)) -> Self {
        Self::default().detailed(build)
    }

    /// With parts that throw no shadow.
    pub fn detailed(self, build: impl FnOnce(&mut MeshBuilder)) -> Self {
        let mesh = Mesh::new(|mesh| {
            mesh.append(&self.mesh);
            build(mesh);
        });
        Self { mesh: mesh.clone(), ..self }.holding(&mesh, Vec3::ZERO)
    }

    /// With a part that moves about `pivot`.
    pub fn moving(self, motion: Motion, pivot: Vec3, build: impl FnOnce(&mut MeshBuilder)) -> Self {
        let mesh = Mesh::new(build);
        let prop = if matches!(motion, Motion::Waft) { self } else { self.holding(&mesh, pivot) };
        Self { mover: Some(Mover { mesh, pivot, motion }), ..prop }
    }

    pub fn turning(self) -> Self {
        Self { turns: true, ..self }
    }

    /// How far from its origin it can cover the ground in the picture. Props narrow as they rise.
    pub fn reach(&self) -> f32 {
        self.half.max_element().max(self.height * LEAN + 0.25 * self.half.y)
    }

    fn holding(self, part: &Mesh, offset: Vec3) -> Self {
        let far_corner = (part.center() + offset).abs() + part.half_size();
        Self { half: self.half.max(far_corner.xz()), height: self.height.max(far_corner.y), ..self }
    }
}

impl Mover {
    pub fn draw(&self, view: &mut View, transform: Mat4, time: f32) {
        let place = transform.w_axis.truncate();
        if !view.sees(place, 1.5) {
            return;
        }
        // No two move in step.
        let time = time + place.x * 1.7 + place.z * 2.9;
        let frame = transform * Mat4::from_translation(self.pivot);
        let mut draw = |pose: Mat4| {
            view.draw(&self.mesh, frame * pose);
        };
        match self.motion {
            Motion::Bob => draw(
                Mat4::from_rotation_y(0.08 * (time * 0.6).sin())
                    * Mat4::from_rotation_z(0.09 * (time * 1.9).sin()),
            ),
            Motion::Shimmer => draw(
                Mat4::from_translation(Vec3::X * 0.1 * (time * 0.8).cos())
                    * Mat4::from_scale(vec3(0.65 + 0.5 * (time * 1.6).sin(), 1.0, 1.0)),
            ),
            Motion::Circle(rate) => draw(Mat4::from_rotation_y(time * rate)),
            Motion::Mill => draw(Mat4::from_rotation_x(-0.45) * Mat4::from_rotation_z(time * -1.3)),
            Motion::Waft => {
                for age in
                    [0.0, 0.33, 0.67].map(|head_start| (time * 0.4 + head_start).rem_euclid(1.0))
                {
                    let size = (age * std::f32::consts::PI).sin().max(0.01);
                    let drift = vec3(0.3 * age * age, 0.35 * age, 0.0);
                    draw(Mat4::from_translation(drift) * Mat4::from_scale(Vec3::splat(size)));
                }
            }
        }
    }
}

/// A level rectangle.
pub(crate) fn patch(mesh: &mut MeshBuilder, centre: Vec3, size: Vec2, color: Color) {
    let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)];
    mesh.face(&corners.map(|(x, z)| centre + vec3(x * size.x, 0.0, z * size.y)), color);
}

/// A level, regular polygon.
pub(crate) fn dot(mesh: &mut MeshBuilder, centre: Vec3, radius: f32, sides: u8, color: Color) {
    mesh.fan((0..sides).map(|side| {
        let (sin, cos) = (f32::from(side) / f32::from(sides) * std::f32::consts::TAU).sin_cos();
        (centre + vec3(sin, 0.0, cos) * radius, color)
    }));
}

/// A ball with these radii, lighter toward its top. Its underside is never seen, so it has none.
pub(crate) fn blob(mesh: &mut MeshBuilder, centre: Vec3, radii: Vec3, color: Color) {
    let shade = |facet: Vec3| match (facet.y - centre.y) / radii.y {
        ..-0.5 => Color::CLEAR,
        height => color.scaled(0.95 + 0.12 * height),
    };
    mesh.ball(false, |way| centre + way * radii, shade);
}
