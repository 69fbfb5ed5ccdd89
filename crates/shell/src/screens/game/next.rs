//! What one phase of a game on screen can ask for.

use crate::screens::Go;

pub(super) enum Next {
    /// Play the run that has just been set up.
    Start,
    /// Play on, after a short count.
    Resume,
    Retry,
    Pause,
    /// End the run, if it isn't over, and show how it went.
    Results,
    /// Leave the run, and open its level in the editor.
    Edit,
    Go(Go),
}

pub(super) const STAY: Next = Next::Go(Go::Stay);
