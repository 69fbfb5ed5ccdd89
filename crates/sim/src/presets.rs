//! A game's modes, each declared together with its tuning.

use crate::{Mode, Options, SetupError};

/// Makes a mode's tuning from options that have every default filled in.
pub type Preset<T> = fn(&Options) -> Result<T, SetupError>;

/// The one table behind a game's `MODES` and `tuning`, so that the two can't disagree.
///
/// ```
/// # use norimono_sim::{Measure, Mode, Options, Presets};
/// const SPEEDS: Presets<f32, 2> = Presets::new([
///     (Mode::new("stroll", Measure::Points, &[]), |_| Ok(1.5)),
///     (Mode::new("sprint", Measure::Time, &[]), |_| Ok(9.0)),
/// ]);
/// assert_eq!(SPEEDS.tuning(&Options::mode("sprint")), Ok(9.0));
/// ```
///
/// A mode without a preset doesn't compile:
///
/// ```compile_fail,E0308
/// # use norimono_sim::{Measure, Mode, Presets};
/// const SPEEDS: Presets<f32, 1> = Presets::new([Mode::new("stroll", Measure::Points, &[])]);
/// ```
pub struct Presets<T, const N: usize> {
    /// The modes, the default first.
    pub modes: [Mode; N],
    table: [(Mode, Preset<T>); N],
}

impl<T, const N: usize> Presets<T, N> {
    /// The modes of this table, the default first.
    pub const fn new(table: [(Mode, Preset<T>); N]) -> Self {
        let mut modes = [table[0].0; N];
        let mut index = 1;
        while index < N {
            modes[index] = table[index].0;
            index += 1;
        }
        Self { modes, table }
    }

    /// The tuning that the options call for.
    pub fn tuning(&self, options: &Options) -> Result<T, SetupError> {
        let options = options.clone().completed(&self.modes)?;
        let row = self.table.iter().find(|(mode, _)| mode.name == options.mode);
        row.expect("completed options name one of the modes").1(&options)
    }
}
