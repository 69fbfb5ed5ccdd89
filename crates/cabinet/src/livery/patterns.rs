//! The liveries' patterns, as the holes of stencils.
//!
//! A vehicle is 2 wide, from x = -1 to 1, and its nose and tail are at y = -`end` and `end`. Its flanks
//! take the same stencil, with its middle at half their height. Patterns are coarse, as a vehicle may be
//! thirty pixels long, and they run to the tail, which is what a driver sees.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use norimono_sim::Rng;

use crate::Phrase;

/// Convex polygons.
pub type Holes = Vec<Vec<Vec2>>;

/// A livery's pattern.
pub struct Pattern {
    /// Its word in the settings file.
    pub key: &'static str,
    /// Its name.
    pub name: Phrase,
    /// Its holes for a vehicle that ends at ±y: those of the trim's coat, and then of a softer one.
    pub holes: fn(f32) -> [Holes; 2],
}

const fn pattern(key: &'static str, name: Phrase, holes: fn(f32) -> [Holes; 2]) -> Pattern {
    Pattern { key, name, holes }
}

/// Every pattern. Replays store a place in this list, so it only ever grows.
pub const PATTERNS: [Pattern; 12] = [
    pattern("standard", Phrase::new("Standard", "ノーマル"), |_| Default::default()),
    pattern("sash", Phrase::new("Sash", "たすき"), sash),
    pattern("chevrons", Phrase::new("Chevrons", "やまがた"), chevrons),
    pattern("dots", Phrase::new("Dots", "みずたま"), dots),
    pattern("checks", Phrase::new("Checks", "いちまつ"), checks),
    pattern("bolt", Phrase::new("Bolt", "いなずま"), bolt),
    pattern("scales", Phrase::new("Scales", "うろこ"), scales),
    pattern("tiger", Phrase::new("Tiger", "とら"), tiger),
    pattern("harlequin", Phrase::new("Harlequin", "ひしがた"), harlequin),
    pattern("camo", Phrase::new("Camo", "めいさい"), camo),
    pattern("stars", Phrase::new("Stars", "ほし"), stars),
    pattern("flames", Phrase::new("Flames", "ほのお"), flames),
];

/// Past the edge of any vehicle, its wings and fenders included.
const WIDE: f32 = 1.6;

/// A band across the vehicle between two places along it, which gains `slope` toward the right.
fn band([front, back]: [f32; 2], [left, right]: [f32; 2], slope: f32) -> Vec<Vec2> {
    let corners = [(left, front), (right, front), (right, back), (left, back)];
    corners.map(|(x, y)| vec2(x, y + slope * x)).into()
}

fn polygon(centre: Vec2, radii: Vec2, sides: u8, turn: f32) -> Vec<Vec2> {
    let way = |corner| Vec2::from_angle(turn + TAU * f32::from(corner) / f32::from(sides));
    (0..sides).map(|corner| centre + way(corner) * radii).collect()
}

/// Places a `pitch` apart from before the nose to past the tail, each with its number.
fn rows(end: f32, pitch: f32) -> impl Iterator<Item = (i32, f32)> {
    let count = (end / pitch) as i32 + 1;
    (-count..=count).map(move |row| (row, row as f32 * pitch))
}

/// The centres of a lattice in which every other row is shifted by half a step, as bricks are laid.
fn bricks(end: f32, pitch: Vec2) -> impl Iterator<Item = (i32, Vec2)> {
    rows(end, pitch.y).flat_map(move |(row, y)| {
        let shift = 0.5 * pitch.x * row.rem_euclid(2) as f32;
        rows(1.0, pitch.x).map(move |(_, x)| (row, vec2(x - shift, y)))
    })
}

fn sash(end: f32) -> [Holes; 2] {
    let across = |span: [f32; 2]| band(span.map(|share| share * end), [-WIDE, WIDE], 0.45 * end);
    [
        vec![across([-0.5, -0.05]), across([0.35, 0.8])],
        vec![across([-0.68, -0.58]), across([0.1, 0.2]), across([0.88, 0.98])],
    ]
}

fn chevrons(end: f32) -> [Holes; 2] {
    const PITCH: f32 = 1.0;
    let arms = |(_, y): (i32, f32)| {
        let span = [y - 0.42 * PITCH, y];
        [band(span, [-WIDE, 0.0], -0.8), band(span, [0.0, WIDE], 0.8)]
    };
    [rows(end + 0.5, PITCH).flat_map(arms).collect(), Vec::new()]
}

fn dots(end: f32) -> [Holes; 2] {
    let dot = |(_, centre)| polygon(centre, Vec2::splat(0.24), 10, 0.0);
    [bricks(end, vec2(0.9, 0.52)).map(dot).collect(), Vec::new()]
}

fn checks(end: f32) -> [Holes; 2] {
    const SIDE: f32 = 0.48;
    let square = |(_, Vec2 { x, y })| band([y, y + SIDE], [x, x + SIDE], 0.0);
    [bricks(end, vec2(2.0 * SIDE, SIDE)).map(square).collect(), Vec::new()]
}

/// Three strokes from the tail to the nose, each with an echo.
fn bolt(end: f32) -> [Holes; 2] {
    const STROKES: [[(f32, f32); 3]; 3] = [
        [(-0.75, 1.1), (0.0, 1.1), (0.55, 0.1)],
        [(-0.55, 0.42), (0.3, 0.42), (0.45, -0.45)],
        [(-0.5, -0.2), (0.32, -0.2), (0.1, -1.05)],
    ];
    let stroke = |corners: [(f32, f32); 3]| Vec::from(corners.map(|(x, y)| vec2(x, y * end)));
    let echo = STROKES.map(|[_, heel, tip]| [heel, (heel.0 + 0.2, heel.1), tip]);
    [STROKES.map(stroke).into(), echo.map(stroke).into()]
}

fn scales(end: f32) -> [Holes; 2] {
    const SIZE: Vec2 = vec2(0.9, 0.8);
    let corners = [vec2(0.0, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)];
    let scale = |(_, centre): (i32, Vec2)| corners.map(|corner| centre + corner * SIZE).into();
    [bricks(end, SIZE).map(scale).collect(), Vec::new()]
}

/// Claws that come in from either side by turns, and cross the middle.
fn tiger(end: f32) -> [Holes; 2] {
    let claw = |(row, y): (i32, f32)| {
        let side = if row % 2 == 0 { 1.0 } else { -1.0 };
        let corners = [(WIDE, 0.15), (WIDE, 0.6), (0.4, 0.2), (-0.55, -0.14), (0.45, -0.06)];
        corners.map(|(x, aft)| vec2(side * x, y + aft)).into()
    };
    [rows(end, 0.36).map(claw).collect(), Vec::new()]
}

fn harlequin(end: f32) -> [Holes; 2] {
    const HALF: Vec2 = vec2(0.4, 0.62);
    let coat = |parity: i32| {
        let lattice = rows(end, 2.0 * HALF.y).flat_map(|(row, y)| {
            rows(1.0, 2.0 * HALF.x).map(move |(column, x)| ((row + column) & 1, vec2(x, y)))
        });
        let own = lattice.filter(|&(kind, _)| kind == parity);
        own.map(|(_, centre)| polygon(centre, HALF, 4, 0.0)).collect()
    };
    [coat(0), coat(1)]
}

/// Splinters of all sizes. Those of one coat may overlap, as they have one colour.
fn camo(end: f32) -> [Holes; 2] {
    [(3, 0.0), (4, 0.45)].map(|(seed, shift)| {
        let mut rng = Rng::new(seed, 0);
        let splinter = |(_, centre): (i32, Vec2)| {
            let stray = vec2(rng.range(-0.2, 0.2) + shift, rng.range(-0.2, 0.2) + shift);
            let radii = vec2(rng.range(0.3, 0.6), rng.range(0.2, 0.4));
            polygon(centre + stray, radii, 3 + rng.below(3) as u8, rng.angle())
        };
        bricks(end, vec2(1.2, 0.66)).map(splinter).collect()
    })
}

fn stars(end: f32) -> [Holes; 2] {
    let star = |(row, centre): (i32, Vec2)| {
        let radius = if row % 2 == 0 { 0.52 } else { 0.32 };
        (0..5_u8).map(move |point| {
            let way = Vec2::from_angle(TAU * (f32::from(point) / 5.0 - 0.25)) * radius;
            let kite = [Vec2::ZERO, vec2(0.36, -0.26), Vec2::X, vec2(0.36, 0.26)];
            kite.map(|corner| centre + way.rotate(corner)).into()
        })
    };
    [bricks(end, vec2(1.3, 0.62)).flat_map(star).collect(), Vec::new()]
}

/// Tongues that stream back from the nose, each a run of slices that sways and thins.
fn flames(end: f32) -> [Holes; 2] {
    const SLICES: u8 = 9;
    const TONGUES: [(f32, f32); 5] =
        [(-1.1, 0.8), (-0.55, 1.0), (0.0, 0.9), (0.55, 1.0), (1.1, 0.8)];
    [(0.33, 2.05), (0.2, 1.0)].map(|(width, reach)| {
        let tongue = move |(x, length): (f32, f32)| {
            let edge = move |slice: u8| {
                let share = f32::from(slice) / f32::from(SLICES);
                let sway = 0.2 * share.sqrt() * (share * 11.0 + 2.0 * x).sin();
                let middle = vec2(x + sway, end * (share * length * reach - 1.1));
                [-1.0, 1.0].map(|side| middle + Vec2::X * side * width * (1.0 - share))
            };
            (0..SLICES).map(move |slice| {
                let ([left, right], [next_left, next_right]) = (edge(slice), edge(slice + 1));
                vec![left, right, next_right, next_left]
            })
        };
        TONGUES.into_iter().flat_map(tongue).collect()
    })
}
