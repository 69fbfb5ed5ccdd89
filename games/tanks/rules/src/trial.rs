//! Trying a player's own arena: the bot's proof and its par, and the maker's test drive.

use std::sync::Arc;

use glam::Vec2;
use norimono_sim::{Entrant, Game, Options, Setup, SetupError, Skill, Ticks, World, seconds};

use crate::arena::Fallen;
use crate::{Arena, Blueprint, Inspection, ItemKind, Level, Spot, Tanks};

/// The play that sets a par, and in which a proof must be done.
const PLAY_TIME: Ticks = seconds(4.0 * 60.0);
/// The waves that prove an arena, and how many seeds are tried.
const PROOF_WAVES: u32 = 2;
const PROOF_SEEDS: u64 = 4;
/// How many seeds a test drive tries. Each start is the first for one seed in 64 at least.
const DRIVE_SEEDS: u64 = 600;

/// How an own arena is played for its medals.
pub fn options() -> Options {
    Options::mode("waves")
}

/// The expert's game, once it is over, its time is up or it has cleared some waves.
fn play(level: &Arc<Level>, seed: u64, waves: u32) -> Option<Tanks> {
    let setup = Setup::<Tanks>::on_level(options().with_seed(seed), level.clone()).ok()?;
    let (mut world, mut events) = (World::new(&setup, &[Entrant::bot(Skill::Expert)]), Vec::new());
    while world.tick() < PLAY_TIME
        && world.game().outcome.is_none()
        && world.game().wave.cleared < waves
    {
        world.step(&[], &mut events);
        events.clear();
    }
    Some(world.game().clone())
}

/// What the expert bot scores in its first four minutes. An arena with a flaw has no par: the bots
/// would spend long there on searching for ways that don't exist.
pub fn par(level: &Arc<Level>) -> Option<i64> {
    let flaws = Inspection::of(&Blueprint::from(&**level), &Arena::new(level.clone())).flaws;
    flaws.is_empty().then(|| play(level, 1, u32::MAX))?.map(|game| game.score())
}

/// Has the expert bot clear two waves, in any of a few games. If it can't, this gives the place of
/// an enemy that it left standing in the last, if there was one.
pub fn prove(level: &Arc<Level>) -> Result<(), Option<Vec2>> {
    let mut survivor = None;
    for game in (1..=PROOF_SEEDS).filter_map(|seed| play(level, seed, PROOF_WAVES)) {
        if game.wave.cleared >= PROOF_WAVES {
            return Ok(());
        }
        survivor = game.foes(0).next().map(|(_, foe)| foe.place());
    }
    Err(survivor)
}

/// A game in which the player begins on the open ground that is nearest to a place.
///
/// The nearest start is moved there. The rules pick the first start by lot, so the seed is one that
/// picks it, and no rule needs to know of test drives.
pub fn test_drive(level: Arc<Level>, from: Option<Vec2>) -> Result<Setup<Tanks>, SetupError> {
    let mut setup = Setup::on_level(options(), level)?;
    let Some(place) = from.and_then(|from| open_ground(&setup.level, from)) else {
        return Ok(setup);
    };
    let distance = |spot: &Spot| spot.place().distance(place);
    let starts = Arc::make_mut(&mut setup.level).starts.iter_mut();
    if let Some(nearest) = starts.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        *nearest = Spot::nearest(place);
    }
    while setup.options.seed < DRIVE_SEEDS
        && Tanks::new(&setup).tanks[0].place().distance(place) > 1.0
    {
        setup.options.seed += 1;
    }
    Ok(setup)
}

fn open_ground(level: &Arc<Level>, near: Vec2) -> Option<Vec2> {
    let arena = Arena::new(level.clone());
    let mut open = Inspection::of(&Blueprint::from(&**level), &arena).open;
    open.retain(|&place| arena.has_room(place, ItemKind::Start.room(), &Fallen::default()));
    open.into_iter().min_by(|a, b| a.distance(near).total_cmp(&b.distance(near)))
}
