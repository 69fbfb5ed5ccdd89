//! One viewer's HUD, and the news that it flashes up.

mod campaign;
mod flags;
pub(crate) mod icons;
mod markers;
mod news;
mod pane;
mod panels;
mod radar;
mod teacher;

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_cabinet::hud::{
    BAD, Banner, Floaters, GOLD, GOOD, MUTED, RAPID_FIRE, WAVE_NUMBER, grouped,
};
use norimono_cabinet::{Frame, Phrase};
use norimono_render::{Color, Overlay};
use norimono_sim::DT;
use norimono_tanks::{AimAid, Contest, Event, Face, Kind, Supply, Surface, Tanks, Weapon};

use self::markers::{BLOW_SHOWS, Blow};
use self::news::BONUS;
pub(crate) use self::pane::{Pane, is_quartered};
pub(crate) use self::panels::LOW_ARMOUR;
use self::teacher::Teacher;
use crate::names::{call_sign, kind_name};

norimono_cabinet::phrases! {
    ENEMIES = "{} enemies", "敵 {}台";
    CLEARED = "Wave cleared", "ウェーブクリア";

    BATTLE = "Battle!", "戦闘開始！";
    FIRST_TO = "First to {} kills", "{}台撃破で勝利";
    DESTROYED = "Destroyed", "撃破された";
    CAUSE = "{}: {}", "{}：{}";
    DIRECT_HIT = "Direct hit", "直撃";
    FRONT_HIT = "Front hit", "正面に命中";
    SIDE_HIT = "Side hit", "側面に命中";
    REAR_HIT = "Rear hit", "背面に命中";
    SPLASH = "Splash", "爆風";
    RICOCHET = "Ricochet", "跳弾";
    LONG_SHOT = "Long shot", "遠距離撃破";
    REPAIRED = "Repaired", "修理完了";
    BOMB = "Bomb", "爆弾";
    MINE = "Mine", "地雷";
    RAMMED = "Rammed", "体当たり";
    PLATED = "Plated", "装甲に阻まれた";
    WEAK_POINT = "Weak point", "弱点に命中";
    SCREENED = "Screened", "シールド";
    FIRST_TO_CAPTURES = "First to {} captures", "旗を{}回持ち帰れば勝利";

    AID_AIMS = "Aim aid: it aims for you", "アシスト：自動で狙います";
    AID_RANGES = "Aim aid: you turn, it sets the range", "アシスト：距離だけ合わせます";
    AID_IS_OFF = "Aim aid off: you aim", "アシストなし：自分で狙います";
}

pub(super) struct Hud {
    seat: usize,
    banner: Banner,
    floaters: Floaters,
    teacher: Teacher,
    /// Each with its age in seconds.
    blows: Vec<(Blow, f32)>,
}

impl Hud {
    pub fn new(seat: usize) -> Self {
        Self {
            seat,
            banner: Banner::default(),
            floaters: Floaters::default(),
            teacher: Teacher::default(),
            blows: Vec::new(),
        }
    }

    pub fn tick(&mut self, frame: &Frame<Tanks>, events: &[Event]) {
        let game = frame.game;
        self.banner.advance();
        self.floaters.advance();
        self.blows.retain_mut(|(_, age)| {
            *age += DT;
            *age < BLOW_SHOWS
        });
        match (game.tick(), game.rules().contest) {
            (1, Contest::Match(rules)) => {
                self.banner.show(BATTLE, FIRST_TO.with(&[&rules.kills]), GOLD, 1.8)
            }
            (1, Contest::Flags(rules)) => {
                self.banner.show(BATTLE, FIRST_TO_CAPTURES.with(&[&rules.captures]), GOLD, 1.8)
            }
            (1, _) => news::open_mission(&mut self.banner, game),
            _ => {}
        }
        self.teacher.tick(game, self.seat, events);
        for event in events {
            self.announce(frame, event);
            self.mark(game, event);
        }
    }

    /// Says what the player's new choice of aid does.
    pub fn explain(&mut self, aid: Option<AimAid>) {
        let words =
            aid.map_or(AID_IS_OFF, |aid| if aid == AimAid::Full { AID_AIMS } else { AID_RANGES });
        self.banner.show("", words, GOLD, 2.0);
    }

    fn announce(&mut self, frame: &Frame<Tanks>, event: &Event) {
        let game = frame.game;
        let is_own = |seat: u8| usize::from(seat) == self.seat;
        match *event {
            Event::WaveBegan { number } => {
                let enemies = game.wave().map_or(0, |wave| wave.to_come);
                self.banner.show(
                    WAVE_NUMBER.with(&[&number]),
                    ENEMIES.with(&[&enemies]),
                    GOLD,
                    1.6,
                );
            }
            Event::WaveCleared { bonus, .. } if frame.is_player(self.seat) => {
                self.banner.show(CLEARED, BONUS.with(&[&grouped(bonus)]), GOOD, 2.4)
            }
            Event::Destroyed { seat, by, face, weapon, .. } if is_own(seat) && by != seat => {
                let cause = match weapon {
                    Weapon::Mine => MINE.to_string(),
                    _ => CAUSE.with(&[&call_sign(frame, by.into()), &how(weapon, face)]),
                };
                self.banner.show(DESTROYED, cause, BAD, 2.6);
            }
            Event::CrateTaken { seat, taken } if is_own(seat) => match taken.supply {
                Supply::Repair => self.banner.show("", REPAIRED, GOOD, 1.2),
                _ => self.banner.show("", RAPID_FIRE, GOLD, 1.2),
            },
            _ => news::announce(&mut self.banner, frame, self.seat, event),
        }
    }

    fn mark(&mut self, game: &Tanks, event: &Event) {
        let is_own = |seat: u8| usize::from(seat) == self.seat;
        let blow = match *event {
            Event::Damaged { seat, from, .. } if is_own(seat) => Blow::Taken { from: from.xz() },
            Event::Damaged { seat, by, face, weapon, .. }
                if is_own(by)
                    && !matches!(weapon, Weapon::Bullet | Weapon::Bomblet)
                    && game.tanks()[usize::from(seat)].is_alive() =>
            {
                let tank = &game.tanks()[usize::from(seat)];
                let (word, color) = match game.phase(tank) {
                    Some(phase) if face == Some(phase.weak) => (WEAK_POINT, GOLD),
                    Some(_) => (PLATED, MUTED),
                    None => (
                        how(weapon, face),
                        if face == Some(Face::Rear) { GOLD } else { Color::WHITE },
                    ),
                };
                Blow::Dealt { at: tank.centre(), word, color, kills: false }
            }
            Event::ShellLanded { by, impact, .. }
                if is_own(by) && matches!(impact.surface, Surface::Screen(_)) =>
            {
                Blow::Dealt { at: impact.at, word: SCREENED, color: MUTED, kills: false }
            }
            Event::Ricochet { by, at, .. } if is_own(by) => {
                Blow::Dealt { at, word: RICOCHET, color: Color::WHITE, kills: false }
            }
            Event::Destroyed { seat, wreck, by, face, weapon, points, long_shot }
                if is_own(by) && by != seat =>
            {
                if points > 0 {
                    self.floaters.add(wreck.pivot() + Vec3::Y * 3.0, points, 1, GOLD);
                }
                let plain = if wreck.kind == Kind::Battle {
                    how(weapon, face)
                } else {
                    kind_name(wreck.kind)
                };
                Blow::Dealt {
                    at: wreck.centre(),
                    word: if long_shot { LONG_SHOT } else { plain },
                    color: GOLD,
                    kills: true,
                }
            }
            _ => return,
        };
        if matches!(blow, Blow::Dealt { .. }) {
            // Only the latest is shown, so that words never pile up.
            self.blows.retain(|(blow, _)| matches!(blow, Blow::Taken { .. }));
        }
        self.blows.push((blow, 0.0));
    }

    pub fn draw(&self, overlay: &mut Overlay, pane: &Pane) {
        if !pane.frame.game.is_refitting() {
            self.draw_battle(overlay, pane);
        }
        if let Some(progress) = pane.frame.game.progress() {
            campaign::interlude(overlay, pane, progress);
        }
    }

    fn draw_battle(&self, overlay: &mut Overlay, pane: &Pane) {
        if pane.own().is_alive() {
            markers::tanks_and_crates(overlay, pane);
            markers::sight(overlay, pane);
        }
        for &(blow, age) in &self.blows {
            markers::blow(overlay, pane, blow, age);
        }
        self.floaters.draw(overlay, pane.camera, pane.area, 22.0);
        panels::standing(overlay, pane);
        panels::condition(overlay, pane);
        if !pane.is_in_reserve() {
            radar::draw(overlay, pane);
        }
        self.teacher.draw(overlay, pane);
        // Where the corners leave room, news is kept above the horizon and off the fight, but under an objective.
        let lift = match (pane.area.size().x > 1000.0, pane.frame.game.rules().has_lobs()) {
            (true, false) => 0.13,
            (true, true) => 0.1,
            (false, false) => 0.0,
            (false, true) => -0.02,
        };
        self.banner.draw(overlay, pane.area.shifted(Vec2::NEG_Y * pane.area.size().y * lift));
    }
}

fn how(weapon: Weapon, face: Option<Face>) -> Phrase {
    match face {
        _ if weapon == Weapon::Ram => RAMMED,
        _ if weapon == Weapon::Mine => MINE,
        _ if weapon == Weapon::Lob => BOMB,
        None => SPLASH,
        Some(Face::Front) => FRONT_HIT,
        Some(Face::Side) => SIDE_HIT,
        Some(Face::Rear) => REAR_HIT,
        Some(_) => DIRECT_HIT,
    }
}
