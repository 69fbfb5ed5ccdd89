//! The banner: what each mode announces as waves, sectors and rounds begin and end.

use norimono_asteroids::tuning::Sector;
use norimono_asteroids::{Asteroids, Event};
use norimono_cabinet::Frame;
use norimono_cabinet::hud::{self, Banner};
use norimono_sim::Game;

use super::{cards, palette, route, words};

norimono_cabinet::phrases! {
    WARNING = "Warning", "警告";
    SECTOR_CLEAR = "Sector clear", "宙域クリア";
    ROUND_NUMBER = "Round {}", "ラウンド{}";
    LAST_SHIP = "A kill pays 100, a boulder kill 200, and the last ship flying 100", "撃墜100点、岩で撃墜200点、最後の1機に100点";
    MATCH_POINT = "{} is close to winning", "{}が勝利目前";
    YOUR_MATCH_POINT = "You are close to winning", "勝利目前";
    TAKES_ROUND = "{} takes the round", "{}が生き残った";
    YOU_TAKE_ROUND = "You take the round", "生き残った";
    NO_SURVIVOR = "Nobody takes the round", "勝者なし";
    SUN_SWELLS = "The sun swells", "太陽が膨らむ";
    SUN_SWELLS_LINE = "Make for a corner", "隅へ逃げろ";
}

pub(super) fn answer(frame: &Frame<Asteroids>, event: &Event, banner: &mut Banner) {
    let (game, is_duel) = (frame.game, frame.game.rules().duel.is_some());
    match *event {
        Event::Warped if game.outcome().is_some() => banner.show(words::HOME, "", hud::GOLD, 3.0),
        _ if game.outcome().is_some() => {}
        Event::WaveBegan => announce_wave(frame, banner),
        // Whoever has just been destroyed is reading why.
        Event::WaveOverdue
            if is_duel && !frame.viewers().iter().any(|it| game.ships()[it.seat].is_flying()) => {}
        Event::WaveOverdue if is_duel => banner.show(SUN_SWELLS, SUN_SWELLS_LINE, hud::BAD, 1.5),
        Event::WaveOverdue => banner.show(words::HURRY, words::HURRY_LINE, hud::BAD, 2.2),
        Event::WaveCleared { .. } if game.is_boss_wave() => {
            banner.show(SECTOR_CLEAR, words::EXTRA_SHIP, hud::GOLD, 2.8)
        }
        Event::WaveCleared { bonus } => {
            let detail = (bonus > 0).then(|| format!("{} {}", words::BONUS, hud::grouped(bonus)));
            banner.show(words::WAVE_CLEAR, detail.unwrap_or_default(), hud::GOLD, 2.4);
        }
        Event::Fitted { seat, upgrade }
            if !frame.is_split() && frame.viewer_of(seat.into()).is_some() =>
        {
            let card = cards::card(upgrade);
            banner.show(card.title, "", card.color, 2.0);
        }
        Event::RoundBegan => banner.show(hud::GO, "", hud::GOOD, 0.6),
        Event::RoundEnded { survivor: None } => banner.show(NO_SURVIVOR, "", hud::MUTED, 2.6),
        Event::RoundEnded { survivor: Some(seat) } => {
            let words = if frame.is_you(seat.into()) { YOU_TAKE_ROUND } else { TAKES_ROUND };
            banner.show(
                words.with(&[&frame.name(seat.into())]),
                "",
                palette::player(frame, seat),
                2.6,
            );
        }
        _ => {}
    }
}

/// Names the wave, and explains whatever is new in it.
pub(super) fn announce_wave(frame: &Frame<Asteroids>, banner: &mut Banner) {
    let (game, color) = (frame.game, palette::WAVE_BANNER);
    let (number, rules) = (game.wave().number, game.rules());
    if let Some(duel) = &rules.duel {
        let is_close = |points| points + i64::from(duel.kill + duel.survival) >= duel.target.into();
        let leader =
            game.ships().iter().max_by_key(|ship| ship.points).filter(|it| is_close(it.points));
        let detail = match leader.map(|ship| usize::from(ship.seat)) {
            Some(seat) if frame.is_you(seat) => YOUR_MATCH_POINT.to_string(),
            Some(seat) => MATCH_POINT.with(&[&frame.name(seat)]),
            None if number == 1 => LAST_SHIP.to_string(),
            None => String::new(),
        };
        banner.show(ROUND_NUMBER.with(&[&number]), detail, color, 2.0);
    } else if game.is_boss_wave() {
        banner.show(WARNING, "", hud::BAD, 2.0);
    } else if rules.voyage.is_some() && number % Sector::WAVES == 1 {
        let (sector, name) = route::sector(game);
        banner.show(name, sector, color, 2.6);
    } else if rules.hazards.is_none() && rules.waves.lull.is_some() {
        let (news, seconds) = if rules.waves.steel.is_some_and(|steel| steel.from_wave == number) {
            (words::STEEL_NEWS.text(), 3.0)
        } else if rules.wells.is_some_and(|wells| wells.schedule.from_wave == number) {
            (words::WELL_NEWS.text(), 3.0)
        } else {
            ("", 1.3)
        };
        banner.show(hud::WAVE_NUMBER.with(&[&number]), news, color, seconds);
    }
}
