//! How far the scenery reaches, and the tiles that it is cut into.

/// How far anything is drawn, in metres. The haze has all but hidden it by then.
pub const SIGHT: f32 = 850.0;
/// The side of a tile of land, in metres.
pub const TILE: f32 = 64.0;
