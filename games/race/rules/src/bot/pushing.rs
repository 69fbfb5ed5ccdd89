//! A driver who races as people do, for measuring how hard a race is to win.

use super::Driver;

impl Driver {
    /// This driver without its manners. It still steers round the car ahead, but it doesn't lift for it,
    /// so it leans on a slow rival where it would otherwise queue.
    #[must_use]
    pub fn pushing(mut self) -> Self {
        self.style.is_watchful = false;
        self
    }
}
