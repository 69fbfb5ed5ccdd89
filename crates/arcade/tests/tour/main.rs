//! The tour's events and the daily challenges: that they can be won, and are what they say.

mod dailies;
mod events;
mod progress;

use norimono::Arcade;
use norimono_sim::{Game, Replay};
use norimono_tour::{Event, Medal, Player, Standing, Tour};

/// Calls a generic function with an event's game.
macro_rules! in_its_game {
    ($event:expr, $function:ident($($argument:expr),*)) => {
        match $event.game.as_str() {
            "race" => $function::<norimono_race::Race>($($argument),*),
            "rally" => $function::<norimono_rally::Rally>($($argument),*),
            "tanks" => $function::<norimono_tanks::Tanks>($($argument),*),
            _ => $function::<norimono_asteroids::Asteroids>($($argument),*),
        }
    };
}
use in_its_game;

fn tour() -> Tour {
    Arcade::new().catalogue().tour().clone()
}

fn standing(event: &Event, player: Player) -> Standing {
    fn play<G: Game>(event: &Event, player: Player) -> Standing {
        event.goal.attempt::<G>(&event.setup().unwrap(), player).standing
    }
    in_its_game!(event, play(event, player))
}

fn medal(event: &Event, player: Player) -> Option<Medal> {
    event.goal.medal(standing(event, player).result?)
}

/// The event that a replay is of and how that went, as a server would find out.
fn judged<G: Game>(tour: &Tour, bytes: &[u8]) -> Option<(String, Standing)> {
    let replay = Replay::<G>::from_bytes(bytes).unwrap();
    let event = tour.event_of(replay.setup())?;
    Some((event.name.clone(), event.goal.verify(replay).unwrap()))
}
