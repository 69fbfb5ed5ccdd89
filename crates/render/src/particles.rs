//! Smoke, sparks and debris: many short-lived things that touch nothing.

use glam::{Quat, Vec3};

use crate::{Color, Layer, View};

/// The most that live at once. Each new one past that replaces an old one.
const CAPACITY: usize = 1024;
/// The seconds of flight that a spark's tail shows.
const SPARK_EXPOSURE: f32 = 0.04;
/// A cloud whose radius is this share of its distance would fill the view, hide the game and cost
/// a frame's worth of pixels, so clouds fade away as they near it.
const LOOMING: f32 = 0.45;

/// What a particle looks like. Its size is a radius, or a spark's width.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A cloud of smoke or dust.
    Puff,
    /// A soft ball of light.
    Glow,
    /// A streak of light along its flight.
    Spark,
    /// A tumbling, opaque splinter.
    Shard,
    /// A ring of light that faces this way.
    Ring(Vec3),
}

/// One particle, from birth to death.
#[derive(Clone, Copy, Debug)]
pub struct Particle {
    shape: Shape,
    position: Vec3,
    velocity: Vec3,
    acceleration: Vec3,
    drag: f32,
    floor: f32,
    sizes: [f32; 2],
    colors: [Color; 2],
    age: f32,
    life: f32,
    /// An angle of its own, in radians, so that no two turn alike.
    phase: f32,
}

impl Particle {
    /// A still, white particle of size 1 that lasts `life` seconds.
    pub fn new(shape: Shape, position: Vec3, life: f32) -> Self {
        Self {
            shape,
            position,
            velocity: Vec3::ZERO,
            acceleration: Vec3::ZERO,
            drag: 0.0,
            floor: f32::NEG_INFINITY,
            sizes: [1.0; 2],
            colors: [Color::WHITE; 2],
            age: 0.0,
            life,
            phase: 0.0,
        }
    }

    /// With a velocity, which falls to about a third in `1 / drag` seconds.
    #[must_use]
    pub fn moving(self, velocity: Vec3, drag: f32) -> Self {
        Self { velocity, drag, ..self }
    }

    /// With a steady acceleration: gravity, or the lift of hot smoke.
    #[must_use]
    pub fn pulled(self, acceleration: Vec3) -> Self {
        Self { acceleration, ..self }
    }

    /// Bouncing on level ground at this height.
    #[must_use]
    pub fn above(self, floor: f32) -> Self {
        Self { floor, ..self }
    }

    /// With its size at birth and at death. Most of the change comes early.
    #[must_use]
    pub fn sized(self, birth: f32, death: f32) -> Self {
        Self { sizes: [birth, death], ..self }
    }

    /// With its colour at birth and at death.
    #[must_use]
    pub fn colored(self, birth: Color, death: Color) -> Self {
        Self { colors: [birth, death], ..self }
    }

    /// With one colour that fades to nothing.
    #[must_use]
    pub fn fading(self, color: Color) -> Self {
        self.colored(color, color.alpha(0.0))
    }

    fn draw(&self, view: &mut View, ahead: f32) {
        let age = (self.age + ahead).max(0.0);
        let progress = (age / self.life).min(1.0);
        let size = self.sizes[1] + (self.sizes[0] - self.sizes[1]) * (1.0 - progress).powi(2);
        let color = self.colors[0].mix(self.colors[1], progress);
        let at = self.position + self.velocity * (age - self.age);
        match self.shape {
            Shape::Puff => {
                let clearance = 3.0 * (1.0 - size / (LOOMING * at.distance(view.camera.eye)));
                if clearance > 0.0 {
                    let spin = self.phase + age * self.phase.sin();
                    view.puff(at, size, spin, color.alpha(clearance.min(1.0)));
                }
            }
            Shape::Glow => view.glow(at, size, color),
            Shape::Spark => {
                let ends = [at, at - self.velocity * SPARK_EXPOSURE];
                view.streak(Layer::Add, ends, [size, size * 0.3], [color, color.alpha(0.2)]);
            }
            Shape::Shard if view.sees(at, size) => {
                let axis = Vec3::new(self.phase.sin(), self.phase.cos(), 1.0).normalize();
                let tumble = Quat::from_axis_angle(axis, self.phase + age * 9.0);
                let corners = [Vec3::X, Vec3::new(-0.6, 0.7, 0.0), Vec3::new(-0.4, -0.5, 0.3)];
                let corners = corners.map(|corner| at + tumble * corner * size);
                view.sketch(Layer::Solid).two_sided(&corners, color);
            }
            Shape::Ring(facing) if view.sees(at, size) => {
                let edges = [(size * 0.72, color.alpha(0.0)), (size, color)];
                view.sketch(Layer::Add).ring(at, facing, edges, 28);
            }
            Shape::Shard | Shape::Ring(_) => {}
        }
    }
}

/// A pool of particles.
#[derive(Clone, Debug, Default)]
pub struct Particles {
    live: Vec<Particle>,
    emitted: usize,
}

impl Particles {
    /// Adds one.
    pub fn emit(&mut self, particle: Particle) {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        self.emitted = (self.emitted + 1) % CAPACITY;
        let particle = Particle { phase: self.emitted as f32 * GOLDEN_ANGLE, ..particle };
        if self.live.len() < CAPACITY {
            self.live.push(particle);
        } else {
            self.live[self.emitted] = particle;
        }
    }

    /// Lets `seconds` pass.
    pub fn advance(&mut self, seconds: f32) {
        self.live.retain_mut(|particle| {
            particle.velocity += particle.acceleration * seconds;
            particle.velocity /= 1.0 + particle.drag * seconds;
            particle.position += particle.velocity * seconds;
            if particle.position.y < particle.floor {
                particle.position.y = particle.floor;
                particle.velocity *= Vec3::new(0.6, -0.35, 0.6);
            }
            particle.age += seconds;
            particle.age < particle.life
        });
    }

    /// Removes them all.
    pub fn clear(&mut self) {
        self.live.clear();
    }

    /// Draws them as they are `ahead` seconds from now, which is negative between two ticks.
    pub fn draw(&self, view: &mut View, ahead: f32) {
        self.live.iter().for_each(|particle| particle.draw(view, ahead));
    }

    /// The same, with each particle shown where `moved` puts its position.
    pub fn draw_moved(&self, view: &mut View, ahead: f32, moved: impl Fn(Vec3) -> Vec3) {
        for &particle in &self.live {
            Particle { position: moved(particle.position), ..particle }.draw(view, ahead);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pool_is_bounded_and_empties_as_lives_end() {
        let mut particles = Particles::default();
        (0..5000).for_each(|_| particles.emit(Particle::new(Shape::Puff, Vec3::ZERO, 1.0)));
        particles.advance(0.9);
        assert_eq!(particles.live.len(), CAPACITY);
        particles.advance(0.2);
        assert!(particles.live.is_empty());
    }
}
