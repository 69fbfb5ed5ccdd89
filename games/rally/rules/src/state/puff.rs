//! A puff of smoke.

use norimono_sim::Lifetime;

use crate::Cell;

/// A cell full of smoke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puff {
    /// Where it hangs.
    pub cell: Cell,
    /// How long it has left.
    pub life: Lifetime,
}
