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

        "slipstream" "tiptoe" "rammers" "close-shave"
        "sand-slides" "leapfrog" "one-shot" "the-glacier"
        "rush-hour" "black-ice" "convoy" "saucer-alley"

        "drawbridge" "no-smoke" "the-mammoth" "wrecking-ball"
        "serpent" "level-crossing" "flag-run" "no-gun"
        "ski-jump" "turnabout" "minefield" "dogfight"

        "thin-ice" "underground" "chain-reaction" "the-forge"
        "clean-sheet" "last-drop" "shield-wall" "eclipse"
        "afterburner" "long-train" "the-fort" "comet-storm"

        "midnight" "rockfall" "hunters" "the-serpent"
        "from-the-back" "the-pack" "air-raid" "iron-deep"
        "one-minute" "full-tilt" "the-leviathan" "the-warden"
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
