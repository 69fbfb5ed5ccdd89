//! Tells which of a map's tile layers is the walls, and which are floors and decoration.

use super::layer::{LayerSource, TileLayer};
use crate::LevelError;
use crate::notes::Notes;

/// Parts of the names that people give to each kind of layer.
const SOLID: [&str; 11] = [
    "wall",
    "collision",
    "collid",
    "obstacle",
    "solid",
    "block",
    "barrier",
    "maze",
    "hedge",
    "impassable",
    "壁",
];
const FLOOR: [&str; 8] = ["floor", "ground", "grass", "road", "path", "terrain", "sky", "床"];
const DECORATION: [&str; 10] = [
    "deco",
    "detail",
    "shadow",
    "overlay",
    "background",
    "foreground",
    "backdrop",
    "ornament",
    "fringe",
    "roof",
];
/// How many of the likeliest layers are decoded.
const LAYERS_TRIED: usize = 8;

/// What a layer's name says that it is, the likeliest to be the walls first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Walls,
    Solid,
    Unsaid,
    Floor,
    Decoration,
}

impl Role {
    fn of(layer: &LayerSource<'_>) -> Self {
        let name = layer.name.trim().to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        match name.as_str() {
            "walls" => Self::Walls,
            _ if has(&DECORATION) => Self::Decoration,
            _ if has(&SOLID) => Self::Solid,
            _ if has(&FLOOR) => Self::Floor,
            _ => Self::Unsaid,
        }
    }
}

/// The layer that is named as walls, or else the likeliest that looks like them.
pub(super) fn choose(
    layers: &[LayerSource<'_>],
    decode: impl Fn(&LayerSource<'_>) -> Result<TileLayer, LevelError>,
    notes: &mut Notes,
) -> Result<TileLayer, LevelError> {
    let mut ranked = Vec::from_iter(layers.iter().map(Role::of).zip(0..));
    ranked.sort();
    let mut guesses = Vec::new();
    for (role, index) in ranked.into_iter().take(LAYERS_TRIED) {
        let layer = decode(&layers[index])?;
        let look = Look::of(&layer);
        if role == Role::Walls || (role == Role::Solid && look <= Look::Sparse) {
            return Ok(layer);
        }
        let doubt = doubt(role, look);
        guesses.push(((doubt, index), layer));
        if doubt == 0 {
            break;
        }
    }
    let best = guesses.into_iter().min_by_key(|&(rank, _)| rank);
    let (_, layer) = best.ok_or_else(|| LevelError::new("the map has no tile layer"))?;
    if layers.len() > 1 {
        notes.warn(format!("no layer is named walls, so {} was taken for them", layer.name));
    }
    Ok(layer)
}

/// How unlikely a layer is to be the walls. Of two that are alike, the first in the file is taken.
fn doubt(role: Role, look: Look) -> u8 {
    match (look, role == Role::Decoration) {
        (Look::Walls, false) => 0,
        (Look::Walls, true) | (Look::Sparse, false) => 1,
        (Look::Sparse, true) => 2,
        (Look::Full, _) => 3,
        (Look::Empty, _) => 4,
    }
}

/// How a layer's tiles lie, the likeliest to be the walls first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Walls,
    /// Too few to reach across the map and down it.
    Sparse,
    /// Nearly everywhere, as a floor's are.
    Full,
    Empty,
}

impl Look {
    fn of(layer: &TileLayer) -> Self {
        const FULL: f32 = 0.95;
        match layer.filled.iter().filter(|&&filled| filled).count() {
            0 => Self::Empty,
            tiles if tiles as f32 > FULL * layer.filled.len() as f32 => Self::Full,
            tiles if tiles < layer.size.element_sum() as usize => Self::Sparse,
            _ => Self::Walls,
        }
    }
}
