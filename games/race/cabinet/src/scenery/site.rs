//! What is worked out about a circuit before any mesh is built.

use norimono_race::Guide;

use super::flora::Flora;
use super::land::Land;
use super::plots::Plots;
use super::relief::Relief;
use super::survey::Survey;

/// All that the builders need to know.
pub struct Site {
    pub survey: Survey,
    pub relief: Relief,
    pub land: Land,
    pub plots: Plots,
    pub flora: Flora,
    pub guide: Guide,
}
