//! The range of every tunable, inside which the rules stay finite and quick.

use norimono_sim::{SetupError, seconds, within};

use super::ranges::{
    Checked, DELAY, DISTANCE, DURATION, FORCE, MASS, POINTS, RADIUS, RELOAD, SHARE, SHOT_LIFE,
    SPEED,
};
use super::{
    Flight, Gun, Lives, PickUps, Rocks, Saucers, Schedule, Scoring, Shield, Tuning, Waves, Wells,
};

impl Tuning {
    pub(crate) fn check(&self) -> Checked {
        check_ship(self.ship)?;
        check_lives(self.lives)?;
        check_gun(self.gun)?;
        check_rocks(self.rocks)?;
        check_waves(self.waves)?;
        self.shield.map_or(Ok(()), check_shield)?;
        self.saucers.map_or(Ok(()), check_saucers)?;
        self.wells.map_or(Ok(()), check_wells)?;
        self.pick_ups.map_or(Ok(()), check_pick_ups)?;
        self.scoring.map_or(Ok(()), check_scoring)
    }
}

fn check_ship(ship: Flight) -> Checked {
    within!(
        ship.radius => RADIUS,
        ship.mass => MASS,
        ship.thrust => FORCE,
        ship.reverse_thrust => FORCE,
        ship.turn_rate => 0.1..=30.0,
        ship.turn_ramp => DURATION,
        ship.drag => 0.0..=10.0,
        ship.braking => FORCE,
    );
    ship.speed_cap.map_or(Ok(()), |cap| SetupError::within("ship.speed_cap", cap, SPEED))
}

fn check_lives(lives: Lives) -> Checked {
    within!(
        lives.most_ships => 1..=99,
        lives.absence => DURATION,
        lives.patience => DELAY,
        lives.clearing => DISTANCE,
        lives.protection => DELAY,
    );
    SetupError::within("lives.ships", lives.ships.unwrap_or(1), 1..=lives.most_ships)
}

fn check_gun(gun: Gun) -> Checked {
    within!(
        gun.reload => RELOAD,
        gun.speed => 1.0..=*SPEED.end(),
        gun.radius => RADIUS,
        gun.mass => MASS,
        gun.life => SHOT_LIFE,
    );
    Ok(())
}

fn check_rocks(rocks: Rocks) -> Checked {
    for radius in rocks.radii {
        SetupError::within("rocks.radii", radius, RADIUS)?;
    }
    for speed in rocks.speed {
        SetupError::within("rocks.speed", speed, SPEED)?;
    }
    within!(rocks.mass => MASS, rocks.steel_mass => MASS, rocks.speed_cap => SPEED);
    SetupError::within("rocks.split_speed", rocks.split_speed.unwrap_or_default(), SPEED)?;
    SetupError::within("rocks.restitution", rocks.restitution.unwrap_or_default(), SHARE)
}

fn check_waves(waves: Waves) -> Checked {
    within!(
        waves.most => 1..=200,
        waves.first => 1..=waves.most,
        waves.more => 0..=200,
        waves.speed_up => SHARE,
        waves.clearance => DISTANCE,
    );
    // With no pause, steel could grind out a whole new wave every few ticks.
    let pause = seconds(1.0)..=*DURATION.end();
    waves.lull.map_or(Ok(()), |lull| SetupError::within("waves.lull", lull, pause))?;
    waves.steel.map_or(Ok(()), check_schedule)
}

fn check_schedule(schedule: Schedule) -> Checked {
    within!(schedule.from_wave => 1..=1000, schedule.every => 1..=1000, schedule.most => 0..=8);
    Ok(())
}

fn check_shield(shield: Shield) -> Checked {
    within!(
        shield.radius => RADIUS,
        shield.charge => DURATION,
        shield.jump => DURATION,
        shield.jump_risk => SHARE,
    );
    Ok(())
}

fn check_saucers(saucers: Saucers) -> Checked {
    for saucer in [saucers.large, saucers.small] {
        within!(saucer.radius => RADIUS, saucer.speed => 10.0..=1000.0, saucer.reload => RELOAD);
    }
    for (interval, chance) in saucers.interval.into_iter().zip(saucers.small_chance) {
        SetupError::within("saucers.interval", interval, DURATION)?;
        SetupError::within("saucers.small_chance", chance, SHARE)?;
    }
    within!(
        saucers.veteran_score => 1..=10_000_000,
        saucers.aim_error => 0.0..=3.2,
        saucers.veer => DURATION,
        saucers.shot_speed => 1.0..=*SPEED.end(),
        saucers.shot_life => SHOT_LIFE,
        saucers.lurk_rocks => 0..=1000,
        saucers.lurk_time => DURATION,
        saucers.overdue_per_rock => DURATION,
        saucers.overdue_interval => DURATION,
    );
    Ok(())
}

fn check_wells(wells: Wells) -> Checked {
    within!(wells.strength => 0.0..=1e8, wells.core => 10.0..=320.0, wells.reach => DISTANCE);
    check_schedule(wells.schedule)
}

fn check_pick_ups(pick_ups: PickUps) -> Checked {
    within!(
        pick_ups.chance => SHARE,
        pick_ups.radius => RADIUS,
        pick_ups.speed => SPEED,
        pick_ups.life => DURATION,
        pick_ups.duration => DURATION,
        pick_ups.spread_angle => 0.0..=3.2,
        pick_ups.rapid_reload => RELOAD,
        pick_ups.long_life => SHOT_LIFE,
    );
    Ok(())
}

fn check_scoring(scoring: Scoring) -> Checked {
    for points in scoring.rocks.into_iter().chain(scoring.saucers) {
        SetupError::within("scoring.rocks or scoring.saucers", points, POINTS)?;
    }
    within!(
        scoring.extra_life => 1..=10_000_000,
        scoring.chain_window => DURATION,
        scoring.chain_step => 1..=1000,
        scoring.max_multiplier => 1..=100,
        scoring.bonus_per_rock => POINTS,
        scoring.bonus_decay => POINTS,
    );
    Ok(())
}
