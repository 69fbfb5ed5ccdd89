//! What the menus and `norimono levels` say of a level.

use glam::UVec2;
use norimono_cabinet::Cabinet;
use norimono_render::Picture;
use norimono_sim::{Game, Mode, Options, Setup};
use norimono_store::Table;
use serde_json::{Map, Value};

pub(crate) struct LevelCard {
    pub map: Option<Picture>,
    /// The game's own keys.
    pub figures: Map<String, Value>,
    /// The table of the setup as it was asked for.
    pub own_table: Table,
    /// The table and mode whose medals go on the card.
    pub table: Table,
    pub mode: &'static Mode,
    /// The results that win medals there, from bronze to platinum.
    pub targets: Option<[i64; 4]>,
}

impl LevelCard {
    /// Where the setup's own mode has no medals, the card shows those of the first that has some at
    /// the same pace.
    pub(super) fn of<C: Cabinet>(setup: &Setup<C::Game>, map_size: UVec2) -> Self {
        let in_mode = |mode: &Mode| {
            let mut options = Options::mode(mode.name).with_level(&setup.options.level);
            let paces = mode.extras.iter().filter(|extra| extra.sets_pace);
            options.extras.extend(paces.filter_map(|extra| {
                Some((extra.name.into(), setup.options.extras.get(extra.name)?.clone()))
            }));
            if setup.imported {
                Setup::on_level(options, setup.level.clone())
            } else {
                Setup::new(options)
            }
            .ok()
        };
        let mut setups =
            std::iter::once(setup.clone()).chain(C::Game::MODES.iter().filter_map(in_mode));
        let (judged, targets) = match setups.find_map(|setup| Some((C::targets(&setup)?, setup))) {
            Some((targets, setup)) => (setup, Some(targets)),
            None => (setup.clone(), None),
        };
        Self {
            map: C::map(&setup.level, map_size),
            figures: C::describe(&setup.level),
            own_table: Table::of(setup),
            table: Table::of(&judged),
            mode: judged.mode(),
            targets,
        }
    }
}
