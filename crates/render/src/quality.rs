//! The two levels of picture.

/// How much work goes into a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quality {
    /// One pass, lit per vertex, with flat shadows: quick without a GPU.
    #[default]
    Low,
    /// Adds anti-aliasing, true sun shadows and bloom.
    High,
}
