//! How far the scenery reaches, and the tiles that it is cut into.

/// How far anything is drawn, in metres. The haze has all but hidden it by then.
pub const SIGHT: f32 = 850.0;
/// The side of a tile of land, in metres.
pub const TILE: f32 = 64.0;
/// How far towers, shadows and the land's largest triangles reach out of their lots, in metres.
pub const OVERHANG: f32 = 110.0;
/// From the air, the land melts into mist between these distances from the road, in metres.
pub const MIST: [f32; 2] = [430.0, 740.0];
