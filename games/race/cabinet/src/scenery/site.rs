//! What is worked out about a circuit before any mesh is built.

use std::sync::Arc;

use norimono_race::Guide;
use norimono_race::circuit::Circuit;
use norimono_render::Quality;

use super::flora::Flora;
use super::land::Land;
use super::look::Look;
use super::piece::Vantage;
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

impl Site {
    pub fn new(
        circuit: &Arc<Circuit>,
        guide: Guide,
        look: &Look,
        quality: Quality,
        vantage: Vantage,
    ) -> Self {
        let survey = Survey::new(circuit);
        let relief = Relief::new(&survey);
        let land = Land::new(&survey, &relief, vantage);
        let (plots, flora) = (Plots::new(&survey, &land), Flora::new(look, quality));
        Self { survey, relief, land, plots, flora, guide }
    }
}
