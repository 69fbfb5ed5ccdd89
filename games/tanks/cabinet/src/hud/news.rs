//! The banners of the campaign and of flags.

use norimono_cabinet::Frame;
use norimono_cabinet::hud::{BAD, Banner, GOLD, GOOD, grouped};
use norimono_render::Color;
use norimono_tanks::{Event, FlagNews, Tanks};

use crate::briefing::{self, MISSION};
use crate::livery::{team_color, team_name};
use crate::names::call_sign;

norimono_cabinet::phrases! {
    pub(super) BONUS = "Bonus {}", "ボーナス {}";
    OBJECTIVE_MET = "Objective met", "目標達成";
    MISSION_WON = "Mission won", "ミッション成功";
    CONVOY_LOST = "Convoy lost", "輸送隊が全滅";
    ANOTHER_CONVOY = "That costs a life. Another convoy sets out", "残機が1減ります。次の輸送隊が出発します";
    ENRAGED = "It changes tack", "形態変化";
    TEAM_SCORES = "{} scores!", "{}チームの得点！";
    YOU_HAVE_IT = "You have the flag!", "旗を奪った！";
    HAS_OURS = "{} has your flag", "{}に旗を奪われた";
    HAS_THEIRS = "{} has their flag", "{}が敵の旗を奪った";
    OURS_DROPPED = "Your flag is down", "味方の旗が落ちた";
    THEIRS_DROPPED = "Their flag is down", "敵の旗が落ちた";
    OURS_HOME = "Your flag is home", "味方の旗が戻った";
    THEIRS_HOME = "Their flag is home", "敵の旗が戻された";
}

pub(super) fn open_mission(banner: &mut Banner, game: &Tanks) {
    if let Some(progress) = game.progress() {
        banner.show(
            briefing::title(game),
            format_args!("{MISSION} {}", progress.mission + 1),
            GOLD,
            3.0,
        );
    }
}

pub(super) fn announce(banner: &mut Banner, frame: &Frame<Tanks>, own: usize, event: &Event) {
    let game = frame.game;
    match *event {
        Event::MissionBegan => open_mission(banner, game),
        Event::ObjectiveMet => {
            let next = game.objective().map(|it| briefing::order(&it.goal).text());
            banner.show(OBJECTIVE_MET, next.unwrap_or_default(), GOOD, 2.6);
        }
        Event::MissionWon { bonus } => {
            banner.show(MISSION_WON, BONUS.with(&[&grouped(bonus)]), GOOD, 3.0)
        }
        Event::ConvoyLost => banner.show(CONVOY_LOST, ANOTHER_CONVOY, BAD, 3.5),
        Event::PhaseBegan { seat } => {
            let advice = game
                .phase(&game.tanks()[usize::from(seat)])
                .map(|it| briefing::weakness(it.weak).text());
            banner.show(ENRAGED, advice.unwrap_or_default(), BAD, 2.6);
        }
        Event::Flag { team, news } => {
            let is_ours = team == game.tanks()[own].team;
            let either = |ours, theirs| if is_ours { ours } else { theirs };
            match news {
                FlagNews::Captured(seat) => {
                    let color = team_color(1 - team).mix(Color::WHITE, 0.2);
                    banner.show(
                        TEAM_SCORES.with(&[&team_name(1 - team)]),
                        call_sign(frame, seat.into()),
                        color,
                        2.8,
                    );
                }
                FlagNews::Taken(seat) if usize::from(seat) == own => {
                    banner.show(YOU_HAVE_IT, "", GOOD, 1.6)
                }
                FlagNews::Taken(seat) => banner.show(
                    "",
                    either(HAS_OURS, HAS_THEIRS).with(&[&call_sign(frame, seat.into())]),
                    GOLD,
                    2.2,
                ),
                // A carrier is being told why they were destroyed.
                FlagNews::Dropped(seat) if usize::from(seat) == own => {}
                FlagNews::Dropped(_) => {
                    banner.show("", either(OURS_DROPPED, THEIRS_DROPPED), GOLD, 1.8)
                }
                FlagNews::Returned(_) => banner.show("", either(OURS_HOME, THEIRS_HOME), GOLD, 1.8),
            }
        }
        _ => {}
    }
}
