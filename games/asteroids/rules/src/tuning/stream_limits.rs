//! The ranges of the tunables of hazards, voyages, blitzes and duels.

use std::ops::RangeInclusive;

use norimono_sim::{SetupError, seconds, within};

use super::ranges::{
    Checked, DELAY, DISTANCE, DURATION, FORCE, POINTS, RADIUS, RELOAD, SHARE, SHOT_LIFE, SPEED,
};
use super::{Blitz, BossModel, Duel, Hazards, Sector, Stream, TowLine, Tuning, Upgrades, Voyage};
use crate::{MAX_SHIPS, Stuff};

const LOAD: RangeInclusive<u32> = 0..=80;
const HEALTH: RangeInclusive<u32> = 1..=10_000;
const TURN_RATE: RangeInclusive<f32> = 0.0..=30.0;

impl Tuning {
    pub(crate) fn check_streams(&self, players: u8) -> Checked {
        let modes = [self.voyage.is_some(), self.blitz.is_some(), self.duel.is_some()];
        let modes = modes.into_iter().filter(|&is_set| is_set).count();
        if modes != usize::from(self.hazards.is_some()) {
            return Err(SetupError::new("hazards go with just one of voyage, blitz and duel"));
        }
        self.hazards.as_ref().map_or(Ok(()), check_hazards)?;
        self.voyage.as_ref().map_or(Ok(()), check_voyage)?;
        self.blitz.as_ref().map_or(Ok(()), check_blitz)?;
        self.duel.as_ref().map_or(Ok(()), |duel| check_duel(duel, players))
    }
}

fn check_hazards(hazards: &Hazards) -> Checked {
    within!(
        hazards.grace => DELAY,
        hazards.load_per_player => 0.0..=0.5,
        hazards.shards => 2..=8,
        hazards.shard_radius => RADIUS,
        hazards.shard_speed => SPEED,
        hazards.shard_life => SHOT_LIFE,
        hazards.blast_radius => DISTANCE,
        hazards.blast_time => 1..=seconds(1.0),
        hazards.string => 1..=6,
        hazards.string_gap => DISTANCE,
        hazards.magnet_reach => DISTANCE,
        hazards.magnet_pull => FORCE,
        hazards.magnet_speed => SPEED,
        hazards.mine_reach => DISTANCE,
        hazards.mine_fuse => DURATION,
        hazards.brood => 2..=4,
        hazards.gold_life => DURATION,
        hazards.gold_points => POINTS,
        hazards.comet_warning => DURATION,
        hazards.comet_speed => 200.0..=*SPEED.end(),
        hazards.comet_points => POINTS,
        hazards.ring_radius => DISTANCE,
        hazards.wind_period => DURATION,
    );
    Ok(())
}

fn check_stream(stream: &Stream) -> Checked {
    if stream.mix.iter().any(|stuff| matches!(stuff, Stuff::Comet | Stuff::Boulder)) {
        return Err(SetupError::new("stream.mix can't hold a comet or a boulder"));
    }
    within!(
        stream.duration => DELAY,
        stream.load[0] => LOAD,
        stream.load[1] => LOAD,
        stream.gap => 6..=*DURATION.end(),
        stream.pace => 0.0..=10.0,
        stream.steel => 0..=8,
        stream.wells => 0..=2,
        stream.ring => 0..=24,
        stream.wind => 0.0..=1000.0,
    );
    let pause = seconds(1.0)..=*DURATION.end();
    stream.comets.map_or(Ok(()), |comets| SetupError::within("stream.comets", comets, pause))
}

fn check_voyage(voyage: &Voyage) -> Checked {
    for sector in &voyage.sectors {
        sector.waves.iter().try_for_each(check_stream)?;
        SetupError::within("sector.planet", sector.planet.unwrap_or(1.0), RADIUS)?;
        check_boss(&sector.boss)?;
    }
    within!(
        voyage.boss_arrival => DURATION,
        voyage.health_per_player => SHARE,
        voyage.rage => 0.0..=0.3,
        voyage.boss_load => LOAD,
        voyage.blast_damage => HEALTH,
        voyage.hit_points => POINTS,
        voyage.ship_points => POINTS,
        voyage.pick_time => DURATION,
        voyage.warp => DURATION,
    );
    let waves = voyage.sectors.len() as u32 * Sector::WAVES;
    SetupError::within("voyage.first_wave", voyage.first_wave.unwrap_or(1), 1..=waves)?;
    check_upgrades(&voyage.upgrades)
}

fn check_boss(boss: &BossModel) -> Checked {
    within!(
        boss.radius => RADIUS,
        boss.health => HEALTH,
        boss.speed => 0.0..=1000.0,
        boss.guards => 0..=16,
        boss.guard_radius => RADIUS,
        boss.guard_gap => 0.0..=120.0,
        boss.turn_rate => TURN_RATE,
        boss.reload => seconds(0.5)..=*DURATION.end(),
        boss.shots => 1..=16,
        boss.shot_speed => 1.0..=*SPEED.end(),
        boss.shot_life => SHOT_LIFE,
        boss.pull => 0.0..=1000.0,
        boss.points => POINTS,
    );
    SetupError::within("boss.guard_health", boss.guard_health.unwrap_or(1), HEALTH)
}

fn check_upgrades(upgrades: &Upgrades) -> Checked {
    within!(
        upgrades.twin_gap => DISTANCE,
        upgrades.pierces => 0..=8,
        upgrades.seek_rate => TURN_RATE,
        upgrades.seek_reach => DISTANCE,
        upgrades.tail_angle => 0.0..=3.2,
        upgrades.ram_refund => DELAY,
        upgrades.ram_damage => HEALTH,
        upgrades.dynamo => DURATION,
        upgrades.drone_reload => RELOAD,
        upgrades.drone_orbit => DISTANCE,
        upgrades.nova_radius => DISTANCE,
        upgrades.nova_cost => DURATION,
    );
    check_tow(&upgrades.tow)
}

fn check_tow(tow: &TowLine) -> Checked {
    within!(
        tow.reach => DISTANCE,
        tow.length => DISTANCE,
        tow.swing_speed => SPEED,
        tow.winch => FORCE,
        tow.tug => SHARE,
        tow.throw_speed => SPEED,
        tow.throw_range => 0.0..=1000.0,
        tow.flight => SHOT_LIFE,tow.rewind => DELAY,
        tow.blows => 1..=99,
        tow.damage => HEALTH,
    );
    Ok(())
}

fn check_blitz(blitz: &Blitz) -> Checked {
    within!(
        blitz.range => 1.0..=*DISTANCE.end(),
        blitz.gain => 0.0..=100.0,
        blitz.full_speed => 1.0..=*SPEED.end(),
        blitz.resting_share => SHARE,
        blitz.drain => SHARE,
        blitz.near_miss => DISTANCE,
        blitz.near_miss_gain => 0.0..=100.0,
        blitz.near_miss_points => POINTS,
        blitz.max_multiplier => 1..=100,
    );
    blitz.waves.iter().try_for_each(check_stream)
}

fn check_duel(duel: &Duel, players: u8) -> Checked {
    let ships = usize::from(players) + usize::from(duel.bots);
    within!(
        ships => 2..=MAX_SHIPS,
        duel.sun => RADIUS,
        duel.orbit => DISTANCE,
        duel.places => 2..=24,
        duel.countdown => DURATION,
        duel.calm => DELAY,
        duel.swell[0] => 0.0..=200.0,
        duel.swell[1] => 0.0..=200.0,
        duel.round_limit => DURATION,
        duel.hot => DURATION,
        duel.boulder_speed => SPEED,
        duel.kill => POINTS,
        duel.boulder_kill => POINTS,
        duel.survival => POINTS,
        duel.target => 1..=*POINTS.end(),
        duel.most_rounds => 1..=1000,
    );
    duel.rounds.iter().try_for_each(check_stream)
}
