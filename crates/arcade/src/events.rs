//! The tour's events and the daily challenges' patterns, which are the files in `events/`.

use norimono_asteroids_cabinet::AsteroidsCabinet;
use norimono_cabinet::editing::{GameOf, Workshop};
use norimono_cabinet::{Cabinet, LevelOf};
use norimono_race_cabinet::RaceWorkshop;
use norimono_rally_cabinet::RallyWorkshop;
use norimono_tanks_cabinet::TanksWorkshop;
use norimono_tour::{Event, Tour};

/// The events in these files.
macro_rules! events {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../events/", $name, ".toml")))),*]
            .into_iter()
            .map(|(name, text)| Event::parse(name, text).expect("the tests read every event"))
            .collect()
    };
}

pub(crate) fn tour() -> Tour {
    // The games take turns, so that Next always brings a change.
    let events = events! {
        "first-lap" "first-rocks" "ten-flags" "target-practice"
        "first-drift" "fireworks" "smoke-screen" "over-the-ridge"
        "air-time" "gold-rush" "flag-chain" "king-of-the-hill"

        "slipstream" "close-shave" "tiptoe" "rammers"
        "sand-slides" "the-glacier" "leapfrog" "one-shot"
        "rush-hour" "saucer-alley" "black-ice" "convoy"

        "drawbridge" "wrecking-ball" "no-smoke" "the-mammoth"
        "serpent" "no-gun" "level-crossing" "flag-run"
        "ski-jump" "dogfight" "turnabout" "minefield"

        "thin-ice" "the-forge" "underground" "chain-reaction"
        "clean-sheet" "eclipse" "last-drop" "shield-wall"
        "afterburner" "comet-storm" "long-train" "the-fort"

        "midnight" "the-serpent" "rockfall" "hunters"
        "from-the-back" "iron-deep" "the-pack" "air-raid"
        "one-minute" "the-warden" "full-tilt" "the-leviathan"
    };
    Tour::new(events)
        .with_daily::<GameOf<RaceWorkshop>>(
            events!("daily/circuit"),
            Some(generated::<RaceWorkshop>),
        )
        .with_daily::<GameOf<RallyWorkshop>>(
            events!("daily/maze"),
            Some(generated::<RallyWorkshop>),
        )
        .with_daily::<GameOf<TanksWorkshop>>(
            events!("daily/arena"),
            Some(generated::<TanksWorkshop>),
        )
        .with_daily::<<AsteroidsCabinet as Cabinet>::Game>(
            events!("daily/ice" "daily/magma" "daily/iron"),
            None,
        )
}

/// The level that a game's editor would start from, if asked for a generated one.
fn generated<W: Workshop>(seed: u64) -> Result<LevelOf<W::Cabinet>, String> {
    let starter =
        W::STARTERS.iter().find(|starter| starter.is_generated).ok_or("it generates no level")?;
    Ok(W::build(&(starter.design)(seed))?.level)
}
