//! Turns a scene's meshes into triangles on the screen.

use std::ops::Range;

use glam::{IVec2, Mat4, UVec2, Vec2, Vec3};
use rayon::prelude::*;
use wide::f32x4;

use super::clip;
use super::ink::Ink;
use super::light::{Air, Lighting, mix};
use super::triangle::{Bins, Bounds, Shade, area, snap};
use crate::draw_list::{Draw, DrawList, Placement};
use crate::{Mesh, Scene, View};

/// A scene is cut into this many batches for each core, so that none waits long for another.
const BATCHES_PER_CORE: usize = 4;
/// These three are as in `world.wgsl`.
const DECAL_LIFT: f32 = 0.035;
const DECAL_SLIDE: f32 = 0.0004;
const BACKDROP_NEARNESS: f32 = 2e-6;

#[derive(Default)]
pub(super) struct WorldPass {
    pub list: DrawList,
    viewports: Vec<Viewport>,
    jobs: Vec<Job>,
    batches: Vec<Batch>,
}

/// One instance to draw, as indices.
struct Job {
    viewport: usize,
    draw: usize,
    placement: usize,
    triangles_before: usize,
}

impl WorldPass {
    pub fn set_up(&mut self, scene: &Scene, size: UVec2) {
        self.list.clear();
        self.viewports.clear();
        self.jobs.clear();
        let mut triangles = 0;
        for (viewport, view) in scene.views().iter().enumerate() {
            self.viewports.push(Viewport::new(view, size));
            for draw in self.list.add_view(view) {
                let Draw { indices, placements, .. } = &self.list.draws[draw];
                for placement in as_indices(placements) {
                    self.jobs.push(Job { viewport, draw, placement, triangles_before: triangles });
                    triangles += indices.len() / 3;
                }
            }
        }
        let count = rayon::current_num_threads().min(8) * BATCHES_PER_CORE;
        self.batches.resize_with(count, Batch::default);
        let Self { list, viewports, jobs, batches } = self;
        let first_job =
            |batch| jobs.partition_point(|job| job.triangles_before * count < triangles * batch);
        batches.par_iter_mut().enumerate().with_max_len(1).for_each(|(index, batch)| {
            batch.bins.clear(size);
            for job in &jobs[first_job(index)..first_job(index + 1)] {
                batch.add(list, &viewports[job.viewport], job);
            }
        });
    }

    /// In the order that they are drawn.
    pub fn bins(&self) -> impl Iterator<Item = &Bins> {
        self.batches.iter().map(|batch| &batch.bins)
    }
}

fn as_indices(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// How a view maps the world to its part of the picture.
struct Viewport {
    air: Air,
    /// To x, y, nearness and distance, before the division by distance. A nearness keeps its
    /// precision in the far distance, where a depth close to 1 would not.
    matrix: Mat4,
    bounds: Bounds,
    /// From x and y between -1 and 1 to pixels.
    scale: f32x4,
    center: f32x4,
}

impl Viewport {
    fn new(view: &View, size: UVec2) -> Self {
        let size = size.as_vec2();
        let [min, max] = [view.shares.min, view.shares.max]
            .map(|share| (share * size).round().clamp(Vec2::ZERO, size));
        let (half, center) = ((max - min) / 2.0, (min + max) / 2.0);
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| view.world_to_clip.row(row));
        Self {
            air: Air::new(view),
            matrix: Mat4::from_cols(x, y, w - z, w).transpose(),
            bounds: Bounds { min: min.as_ivec2(), max: max.as_ivec2() },
            scale: [half.x, -half.y, 0.0, 0.0].into(),
            center: [center.x, center.y, 0.0, 0.0].into(),
        }
    }

    #[inline]
    fn pixel(&self, point: f32x4) -> IVec2 {
        snap(point / point.to_array()[3] * self.scale + self.center)
    }
}

#[inline]
fn shade([point, color]: clip::Corner) -> Shade {
    let [_, _, nearness, distance] = point.to_array();
    Shade { color, place: f32x4::from([nearness, 1.0, 0.0, 0.0]) / distance }
}

/// A vertex as the camera sees it.
#[derive(Clone, Copy)]
struct Projected {
    point: f32x4,
    pixel: IVec2,
    limits_passed: u32,
    /// Its index in [`Batch::colors`]. Most are never seen, so each is lit only when needed.
    color: u32,
}

const UNLIT: u32 = u32::MAX;

/// What one core works on at a time.
#[derive(Default)]
struct Batch {
    bins: Bins,
    projected: Vec<Projected>,
    colors: Vec<f32x4>,
}

impl Batch {
    fn add(&mut self, list: &DrawList, viewport: &Viewport, job: &Job) {
        let (draw, placement) = (&list.draws[job.draw], &list.placements[job.placement]);
        let geometry = draw.mesh.as_ref().map_or(&list.sketches, Mesh::geometry);
        let vertices = &geometry.vertices[as_indices(&draw.vertices)];
        let mut lighting = Lighting::new(&viewport.air, placement, draw.technique);
        let positions = vertices.iter().map(|vertex| Vec3::from(vertex.position));
        self.project(viewport, placement, lighting.to_world.into(), positions);

        let Self { bins, projected, colors } = self;
        colors.clear();
        let (ink, is_front_only) = (Ink::World(draw.technique), draw.technique.is_front_only());
        let seen = |pixels| {
            let area = area(pixels);
            let shows = area < 0 || (area > 0 && !is_front_only);
            if shows { viewport.bounds.touched_by(pixels) } else { None }
        };
        for triangle in geometry.indices[as_indices(&draw.indices)].as_chunks::<3>().0 {
            let indices = triangle.map(|index| (index - draw.vertices.start) as usize);
            let [a, b, c] = indices.map(|index| projected[index].limits_passed);
            let pixels = indices.map(|index| projected[index].pixel);
            let mut lit = |index: usize| {
                let corner = &mut projected[index];
                if corner.color == UNLIT {
                    corner.color = colors.len() as u32;
                    colors.push(lighting.color(&vertices[index]));
                }
                [corner.point, colors[corner.color as usize]]
            };
            if a | b | c == 0 {
                if let Some(bounds) = seen(pixels) {
                    bins.add(ink, bounds, pixels, indices.map(|index| shade(lit(index))));
                }
            } else if a & b & c == 0 {
                clip::cut(indices.map(lit), |corners| {
                    let pixels = corners.map(|[point, _]| viewport.pixel(point));
                    if let Some(bounds) = seen(pixels) {
                        bins.add(ink, bounds, pixels, corners.map(shade));
                    }
                });
            }
        }
    }

    fn project(
        &mut self,
        viewport: &Viewport,
        placement: &Placement,
        to_world: Mat4,
        positions: impl Iterator<Item = Vec3>,
    ) {
        let [is_decal, is_backdrop, ..] = placement.manner.map(|is| is != 0);
        let mut columns = (viewport.matrix * to_world).to_cols_array_2d();
        if is_backdrop {
            columns.iter_mut().for_each(|column| column[2] = column[3] * BACKDROP_NEARNESS);
        }
        let [x, y, z, origin] = columns.map(f32x4::from);
        let eye = f32x4::from((viewport.matrix * viewport.air.eye.extend(1.0)).to_array());
        let height = to_world.row(1);
        self.projected.clear();
        self.projected.extend(positions.map(|position| {
            let mut point = x * position.x + y * position.y + z * position.z + origin;
            if is_decal {
                // Sliding toward the eye lifts a decal without moving it in the picture.
                let drop = (viewport.air.eye.y - height.dot(position.extend(1.0))).abs();
                point = mix(point, eye, (DECAL_LIFT / drop.max(1.0) + DECAL_SLIDE).into());
            }
            let (pixel, limits_passed) = (viewport.pixel(point), clip::limits_passed(point));
            Projected { point, pixel, limits_passed, color: UNLIT }
        }));
    }
}
