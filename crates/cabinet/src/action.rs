//! What a control hint can be about.

/// Something that a player can do in a game, for a hint to name the keys of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The whole move stick.
    Move,
    /// The move stick's left and right.
    Steer,
    /// The move stick's up, or a pad's throttle.
    Accelerate,
    /// The move stick's down, or a pad's brake.
    Brake,
    /// The aim stick.
    Aim,
    /// The fire button.
    Fire,
    /// The special button.
    Special,
    /// Changing the camera.
    View,
    /// Looking behind.
    LookBack,
    /// Taking a practice run back.
    Rewind,
    /// Starting again.
    Retry,
}
