//! The setup of a run that follows from another: a retry, or a chase of other players' runs.

use norimono_cabinet::Opponent;
use norimono_sim::{Game, Replay, ReplayError, Setup};
use norimono_store::Table;

use super::{Rival, fresh_seed};

/// The same with a fresh seed, from which a built-in level is made again. `table` is the setup's own.
pub(super) fn reseeded<G: Game>(mut setup: Setup<G>, table: &Table) -> Setup<G> {
    // With another seed, a cup's round is an ordinary run.
    (setup.options.seed, setup.options.round) = (fresh_seed(), None);
    if setup.imported || table.changed_tuning {
        return setup;
    }
    Setup::new(setup.options.clone()).unwrap_or(setup)
}

/// A rival's setup for one player, with as many tries as its mode allows: they may have had company, or only one.
pub(super) fn alone<G: Game>(setup: Setup<G>) -> Result<Setup<G>, ReplayError> {
    let (mode, mut options) = (setup.mode(), setup.options.clone().with_players(1));
    for extra in mode.extras.iter().filter(|it| mode.is_best_try && !it.sets_pace) {
        options.extras.remove(extra.name);
    }
    Ok(if setup.imported { Setup::on_level(options, setup.level) } else { Setup::new(options) }?)
}

/// Those of the rivals that can run as ghosts in a setup.
pub(super) fn opponents<G: Game>(
    rivals: &[Rival],
    setup: &Setup<G>,
) -> Result<Vec<Opponent<G>>, ReplayError> {
    let mut opponents = Vec::new();
    for Rival { challenge, replay, seat } in rivals {
        let replay = Replay::<G>::from_bytes(replay)?;
        // Only the first has been verified, but with a preset on this level the others can't be costly.
        let is_fit = replay.setup().level == setup.level
            && (replay.setup().tuning == setup.tuning || replay.setup().is_standard());
        if is_fit && *seat < replay.entrants().len() {
            opponents.push(Opponent { name: challenge.name.clone(), replay, seat: *seat });
        }
    }
    Ok(opponents)
}
