//! The modes, each a set of numbers.

use norimono_sim::{Extra, Measure, Mode, Options, Presets, SetupError, seconds, within};

use crate::car::CELL;
use crate::tuning::contests::{Rush, Timed, Versus};
use crate::tuning::streets::{Express, Roadworks};
use crate::tuning::{Hunt, Reds};
use crate::{Feature, MAX_PLAYERS, MAX_SEATS, Tuning, level};

/// Seats in a match besides the players'. `auto` gives a lone player three rivals.
const BOTS: Extra = Extra::new("bots", "auto", &["auto", "1", "2", "3", "4", "5", "6", "7"]);

/// Each mode, the default first, with its tuning.
pub(crate) const PRESETS: Presets<Tuning, 4> = Presets::new([
    (Mode::new("arcade", Measure::Points, level::ALL).players(MAX_PLAYERS as u8), |options| {
        Ok(Tuning::arcade(options.difficulty))
    }),
    (Mode::new("rush", Measure::Points, level::VARIED).players(MAX_PLAYERS as u8), rush),
    (
        Mode::new("versus", Measure::Points, level::ALL).players(MAX_SEATS as u8).extras(&[BOTS]),
        versus,
    ),
    (Mode::new("classic", Measure::Points, level::DRAWN).without_difficulty(), |_| {
        Ok(Tuning::CLASSIC)
    }),
]);

/// The arcade's cars, with none of what makes its rounds.
fn against_the_clock(options: &Options) -> Tuning {
    Tuning {
        extra_lives: None,
        bonus_flags: false,
        fuel: None,
        rocks: None,
        challenges: None,
        ..Tuning::arcade(options.difficulty)
    }
}

fn rush(options: &Options) -> Result<Tuning, SetupError> {
    let (base, difficulty) = (against_the_clock(options), options.difficulty);
    Ok(Tuning {
        ready_pause: seconds(2.5),
        reds: Reds { speed_gain: 0, ..base.reds },
        hunt: base.hunt.map(|hunt| Hunt { press_gain: 0, ..hunt }),
        timed: Some(Timed {
            limit: seconds(300.0),
            down_time: seconds(1.5),
            grace: seconds(2.5),
            red_down_time: seconds(7.0),
            return_distance: 20,
            flag_spacing: 8,
            charges: 3,
            recharge: seconds(5.0),
        }),
        streets: Some(Roadworks::USUAL),
        rush: Some(Rush {
            link_speed: difficulty.pick([2, 3, 4, 5]),
            link_points: 10,
            most_links: 40,
            chain_time: seconds(10.0),
            fray_time: seconds(0.5),
            chain_kept: 50,
            clear_points: 1000,
            sleepers: 7,
            followers: 20,
            head_gap: 2 * CELL,
            gap: CELL * 11 / 10,
            catch_up: 140,
            pile_up_points: 100,
            pile_up_time: seconds(2.0),
            hunters: difficulty.pick([2, 3, 4, 5]),
            hunter_times: [seconds(15.0), seconds(difficulty.pick([120.0, 80.0, 55.0, 40.0]))],
            hunter_pace: 70,
            debut_times: [seconds(20.0), seconds(50.0)],
            truce: seconds(10.0),
            theme: None,
        }),
        ..base
    })
}

fn versus(options: &Options) -> Result<Tuning, SetupError> {
    let (base, players) = (against_the_clock(options), options.players);
    let bots = match options.extras[BOTS.name].as_str() {
        "auto" if players == 1 => 3,
        "auto" => 0,
        _ => options.extra::<u8>(BOTS.name)?.unwrap_or_default(),
    };
    within!(bots => u8::from(players == 1)..=MAX_SEATS as u8 - 1);
    // A room fills up after its bots are chosen, and then people come first.
    let seats = (players + bots).min(MAX_SEATS as u8);
    // The red cars are the players' own, so the difficulty changes only the bots that drive.
    let speed = if seats <= 5 { 354 } else { 330 };
    Ok(Tuning {
        ready_pause: seconds(3.5),
        pause: seconds(3.5),
        flag_points: 300,
        reds: Reds {
            wait: seconds(1.0),
            stagger: 0,
            speed,
            speed_gain: 0,
            top_speed: speed,
            corner_speed: 240,
            ..base.reds
        },
        hunt: Some(Hunt { press: seconds(60.0), press_gain: 0, ease: 0, lead: 40, sight: 7 }),
        timed: Some(Timed {
            limit: seconds(40.0),
            down_time: seconds(1.5),
            grace: seconds(2.0),
            red_down_time: seconds(2.0),
            return_distance: 14,
            flag_spacing: 18,
            charges: 3,
            recharge: seconds(4.0),
        }),
        streets: Some(Roadworks {
            alone: 8,
            leap_points: 0,
            express: Express { shave_points: 100, ..Roadworks::USUAL.express },
            ..Roadworks::USUAL
        }),
        versus: Some(Versus {
            seats,
            // Enough for a plain turn, and then one with each new thing.
            turns_each: (Feature::ALL.len() as u8 + 1).div_ceil(seats),
            least_reds: 3,
            catch_points: 1000,
            assist_points: 300,
            assist_range: 6,
            spin_points: 100,
            second_points: 50,
            dash_speed: 150,
            dash_time: seconds(0.7),
            dash_recharge: seconds(5.0),
            far_range: 20,
            far_speed: 130,
        }),
        ..base
    })
}
