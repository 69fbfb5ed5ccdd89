//! What the pilot means to do until it next looks round.

use super::sight::ContactId;

#[derive(Clone, Copy, Debug)]
pub(super) enum Plan {
    Wait,
    Attack(ContactId),
    /// Point this way, in radians, and thrust: 1 ahead or -1 astern.
    Burn {
        heading: f32,
        throttle: f32,
    },
}
