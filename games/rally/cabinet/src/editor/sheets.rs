//! A flat map that lies under the model town and stands in for it from afar, and the stripes on the
//! roads that are cut off. Both are built a square sheet at a time, and kept until it changes.

use glam::{IVec2, Mat4, Vec2, ivec2, vec2};
use norimono_cabinet::horizontal;
use norimono_cabinet::hud::{GOLD, INK};
use norimono_rally::{Access, Drawing, Mark, Tile};
use norimono_render::{Color, Finish, Layer, Mesh, MeshBuilder, View};

use super::canvas::{cell, size};
use crate::cars::{PAINTS, RED};
use crate::town::{Diorama, patch, points};

/// A sheet's side, in cells.
const SIDE: i32 = 32;
/// The map lies below the town's water.
const DEPTH: f32 = -0.3;

#[derive(Default)]
pub(super) struct Sheets {
    /// The size and the colours that they were built for.
    built_for: (IVec2, [Color; 2]),
    sheets: Vec<Sheet>,
}

#[derive(Default)]
struct Sheet {
    /// Row by row.
    cells: Vec<(Tile, Access)>,
    map: Mesh,
    stripes: Mesh,
}

impl Sheets {
    /// Brings them up to date, with the colours of a road and of a wall.
    pub fn follow(&mut self, drawing: &Drawing, access: &[Access], colors: [Color; 2]) {
        let size = size(drawing);
        if std::mem::replace(&mut self.built_for, (size, colors)) != (size, colors) {
            self.sheets.clear();
        }
        // The slab's edge runs through the middles of its outermost cells, which are left out.
        let first = IVec2::splat(1 - Diorama::MARGIN);
        let end = size - first;
        let count = (end - first + SIDE - 1) / SIDE;
        self.sheets.resize_with(count.element_product() as usize, Sheet::default);
        let mut cells = Vec::new();
        for (place, sheet) in points(IVec2::ZERO, count).zip(&mut self.sheets) {
            let corner = first + place * SIDE;
            let extent = (end - corner).min(IVec2::splat(SIDE));
            cells.clear();
            cells.extend(points(corner, corner + extent).map(|at| match drawing.index(cell(at)) {
                Some(index) => (drawing.tiles()[index], access[index]),
                None => (Tile::Wall, Access::Wall),
            }));
            if cells != sheet.cells {
                *sheet = Sheet::new(cells.clone(), corner, extent, colors);
            }
        }
    }

    pub fn draw(&self, view: &mut View) {
        for sheet in &self.sheets {
            view.draw(&sheet.map, Mat4::IDENTITY);
            view.draw(&sheet.stripes, Mat4::IDENTITY).layer(Layer::Decal);
        }
    }
}

impl Sheet {
    fn new(
        cells: Vec<(Tile, Access)>,
        corner: IVec2,
        extent: IVec2,
        [road, wall]: [Color; 2],
    ) -> Self {
        let at = |cell: IVec2| cells[(cell.y * extent.x + cell.x) as usize];
        let color = |cell| match at(cell).0 {
            Tile::Wall => wall.scaled(0.8),
            Tile::Road => road,
            Tile::Marked(Mark::Start) => PAINTS[0],
            Tile::Marked(Mark::RedCar) => RED,
            Tile::Marked(Mark::Flag) => GOLD,
            Tile::Marked(_) => INK,
        };
        let warning = |cell| match at(cell) {
            (_, Access::CutOff) => Color::hex(0xff5a52),
            (tile, Access::BehindRocks) if tile != Tile::Marked(Mark::Rock) => GOLD,
            _ => Color::CLEAR,
        };
        let rows = || (0..extent.y).map(|y| ivec2(0, y));
        let band = |mesh: &mut MeshBuilder, [from, to]: [IVec2; 2], height: f32, color| {
            let centre = corner.as_vec2() + (from + to).as_vec2() / 2.0;
            patch(mesh, horizontal(centre).with_y(height), (to - from + 1).as_vec2(), color);
        };
        let map = Mesh::new(|mesh| {
            for (ends, color) in rows().flat_map(|row| runs(row, IVec2::X, extent, &color)) {
                band(mesh, ends, DEPTH, color);
            }
        });
        let stripes = Mesh::new(|mesh| {
            mesh.finished(Finish::Unlit, |mesh| {
                for (ends, _) in rows().flat_map(|row| runs(row, IVec2::X, extent, &warning)) {
                    band(mesh, ends, 0.01, INK.alpha(0.6));
                }
                let edge = rows().chain((1..extent.x).map(|x| ivec2(x, 0)));
                for (ends, color) in
                    edge.flat_map(|first| runs(first, IVec2::ONE, extent, &warning))
                {
                    stripe(mesh, ends.map(|end| (corner + end).as_vec2()), color);
                }
            });
        });
        Self { cells, map, stripes }
    }
}

/// The stretches of one colour along a line of a sheet's cells, but for those that are clear.
fn runs(
    first: IVec2,
    step: IVec2,
    extent: IVec2,
    color: &dyn Fn(IVec2) -> Color,
) -> Vec<([IVec2; 2], Color)> {
    let mut runs: Vec<([IVec2; 2], Color)> = Vec::new();
    for cell in (0..).map(|steps| first + step * steps).take_while(|cell| cell.cmplt(extent).all())
    {
        match (runs.last_mut(), color(cell)) {
            (Some(([_, end], its)), color) if *its == color => *end = cell,
            (_, color) => runs.push(([cell; 2], color)),
        }
    }
    runs.retain(|(_, color)| *color != Color::CLEAR);
    runs
}

/// A diagonal band from the far corner of one cell to the near corner of another.
fn stripe(mesh: &mut MeshBuilder, [from, to]: [Vec2; 2], color: Color) {
    const HALF_WIDTH: f32 = 0.2;
    let (from, to) = (from - 0.5, to + 0.5);
    let [down, across] = [vec2(0.0, HALF_WIDTH), vec2(HALF_WIDTH, 0.0)];
    let corners = [from, from + down, to - across, to, to - down, from + across];
    mesh.face(&corners.map(|corner| horizontal(corner).with_y(0.01)), color);
}
