//! What marks the start and the finish, and closes the ends of a stage.

use glam::{FloatExt, Vec3, vec2, vec3};
use norimono_race::circuit::{Circuit, Side};
use norimono_race::{MAX_CARS, Race};
use norimono_render::Color;

use super::furniture::between_barriers;
use super::landmarks::gateway;
use super::look::{CHALK, SOOT};
use super::piece::PieceBuilder;
use super::survey::Survey;

/// Paints the chequered line and the boxes of the grid.
pub fn paint_start(builder: &mut PieceBuilder, survey: &Survey) {
    let circuit = &survey.circuit;
    chequer(builder, circuit, 0.0);
    for slot in 0..usize::from(MAX_CARS) {
        let (distance, lateral) = Race::grid_slot(circuit, slot);
        let (front, color) = (distance + 2.9, CHALK.alpha(0.9));
        patch(builder, circuit, [front, front + 0.25], [lateral - 1.4, lateral + 1.4], color);
        for edge in [lateral - 1.4, lateral + 1.24] {
            patch(builder, circuit, [front - 1.6, front], [edge, edge + 0.16], color);
        }
    }
    if circuit.stage().is_some() {
        close_road(builder, survey, survey.rows[0]);
    }
}

/// A stage's finish line under its own gantry, and the end of its road.
pub fn build_finish(builder: &mut PieceBuilder, survey: &Survey) {
    let Some(stage) = survey.circuit.stage() else { return };
    chequer(builder, &survey.circuit, survey.circuit.course_length());
    let (site, half) = between_barriers(survey, stage.finish as usize);
    gateway(builder, site, half, "FINISH", builder.look.accents[0]);
    close_road(builder, survey, stage.last as usize);
}

fn chequer(builder: &mut PieceBuilder, circuit: &Circuit, distance: f32) {
    const SQUARES: usize = 18;
    let [left, right] =
        Side::BOTH.map(|side| side.sign() * circuit.frame(distance).edge(side).road);
    let size = (right - left) / SQUARES as f32;
    for (row, column) in (0..3).flat_map(|row| (0..SQUARES).map(move |column| (row, column))) {
        let across =
            [column, column + 1].map(|edge| left.lerp(right, edge as f32 / SQUARES as f32));
        let color = if (row + column).is_multiple_of(2) { CHALK } else { SOOT };
        patch(
            builder,
            circuit,
            [row, row + 1].map(|edge| distance + edge as f32 * size),
            across,
            color,
        );
    }
}

/// Paints the road between two distances and two lateral offsets.
pub fn patch(
    builder: &mut PieceBuilder,
    circuit: &Circuit,
    [back, front]: [f32; 2],
    [left, right]: [f32; 2],
    color: Color,
) {
    let corners = [(back, left), (back, right), (front, right), (front, left)];
    builder.paint.face(&corners.map(|(along, across)| circuit.frame(along).world(across)), color);
}

/// A row of striped blocks from barrier to barrier.
fn close_road(builder: &mut PieceBuilder, survey: &Survey, station: usize) {
    let ((site, half), red) = (between_barriers(survey, station), builder.look.accents[0]);
    let blocks = half.ceil() as usize;
    let size = vec2(2.0 * half / blocks as f32, 2.4);
    builder.erect(site, |mesh| {
        for block in 0..blocks {
            let foot = vec3((block as f32 + 0.5) * size.x - half, 0.0, 0.0) - Vec3::Y;
            mesh.block(foot, size, size * vec2(1.0, 0.6), 2.4, [red, CHALK][block % 2]);
        }
    });
}
