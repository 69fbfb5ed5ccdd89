//! The results of an event: its medal, how far off the next one is, and the next event.

use std::sync::Arc;

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{self, GOLD, GOOD, INK, MUTED};
use norimono_cabinet::{Results, jingles};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::Measure;
use norimono_tour::{Event, Medal, daily_name, parse_daily_name};

use super::hands_off::HandsOff;
use super::next::{Next, STAY};
use super::results::{NO_TIME, UNRANKED, challenge_verdict};
use super::show::Show;
use super::standings;
use super::target::open_tiers;
use crate::input::{Command, Context};
use crate::screens::event_actions::copy_result;
use crate::screens::event_words::{
    COPY_RESULT, DAILY, WATCH_BOT, event_title, figure_name, gap, medal_name, said, tier_name,
};
use crate::screens::world::RankPanel;
use crate::screens::{Go, Load, Shell};
use crate::ui::{self, Menu, Ui, command_hints, metal};

/// The game plays itself out behind them for this many seconds.
const LINGER: f32 = 8.0;
const ROW: f32 = 38.0;

norimono_cabinet::phrases! {
    NEXT = "Next", "次へ";
    MEDAL_WON = "{}!", "{}!";
    NO_MEDAL = "No medal", "メダルなし";
    SHORT_OF = "{} short of {}", "{1}まであと {0}";
    NEEDS = "{} needs {}", "{}の目標は {}";
    ALL_WON = "Every medal here is yours", "全メダルを獲得しました";
    NEW_BEST = "A new best!", "自己ベスト更新!";
    TIER_OPENS = "The {} tier is open!", "ランク「{}」が開きました!";
    CHASE = "Chase the ghost of {}", "{}のゴーストに挑む";
    THIS_RUN = "Just won", "今回獲得";
}

pub(super) struct EventOver {
    menu: Menu,
    hands_off: HandsOff,
    event: Arc<Event>,
    result: Option<i64>,
    medal: Option<Medal>,
    is_finished: bool,
    /// Seconds for which they have been up.
    age: f32,
    rank: RankPanel,
}

impl EventOver {
    /// Those of the run in hand, if it is of an event.
    pub fn begin(show: &mut Show, is_from_play: bool, shell: &mut Shell) -> Option<Self> {
        let (event, standing) = show.session.event().map(|(event, it)| (event.clone(), it))?;
        show.finish(shell);
        shell.read_laurels();
        let medal = show.session.event_medal();
        if medal > show.target.held() {
            shell.play(&jingles::RECORD);
        }
        log::info!("{} has won the medal {}", event.name, medal.unwrap_or(0));
        Some(Self {
            menu: Menu::default(),
            hands_off: HandsOff::new(is_from_play),
            event,
            result: show.session.result(),
            medal,
            is_finished: standing.outcome.is_some(),
            age: 0.0,
            rank: RankPanel::new(&*show.session, shell),
        })
    }

    pub fn is_still(&self) -> bool {
        self.age > LINGER && self.hands_off.is_over() && self.rank.is_still()
    }

    pub fn run(&mut self, show: &mut Show, ui: &mut Ui, shell: &mut Shell) -> Next {
        self.age += ui.seconds;
        if self.is_finished && self.age < LINGER {
            show.advance(ui.seconds, 1.0, shell);
            shell.feedback.clear_jolts();
        }
        self.hands_off.update(ui.seconds, &shell.input);

        let headline =
            self.medal.map_or(NO_MEDAL.to_string(), |it| MEDAL_WON.with(&[&medal_name(it)]));
        let mut area = ui.sidebar(headline);
        area.min.y = self.draw_summary(show, ui, area, shell);
        self.draw_ladder(show, ui, shell);
        // The order of a field that was left, or taken over, is no result.
        if self.result.is_some() {
            let mut field = Results::default();
            field.standings = show.session.results().standings;
            standings::draw(&field, &*show.session, ui);
        }
        if let Some(go) = self.rank.run(show.saved(), self.hands_off.is_over(), ui, shell) {
            return Next::Go(go);
        }

        let hints =
            [(Command::Retry, ui::RETRY), (Command::Watch, ui::WATCH), (Command::Back, ui::BACK)];
        ui.footer(&command_hints(&shell.input, Context::Menu, &hints));
        if ui.takes(Command::Retry) {
            return Next::Retry;
        } else if ui.goes_back() {
            return Next::Go(Go::Back);
        }
        if self.hands_off.is_over() { self.offer(show, area, ui, shell) } else { STAY }
    }

    /// The menu of what to do next.
    fn offer(&mut self, show: &mut Show, area: Rect, ui: &mut Ui, shell: &mut Shell) -> Next {
        let (watches, exports) = (ui.takes(Command::Watch), ui.takes(Command::Export));
        let next = self.next_event(shell);
        let to_win = self.event.goal.next(shell.laurels.medal(&self.event.name));
        let mut rows = self.menu.rows(ui, area);
        if let Some((name, title, game)) = next
            && rows.tall_button(NEXT, Some([&title, game]))
        {
            return Next::Go(Go::LoadInstead(Load::Event(name)));
        }
        let mut button = |label: &dyn std::fmt::Display| rows.button_of_height(ROW, label, None);
        if button(&ui::RETRY) {
            return Next::Retry;
        }
        if let Some((medal, _)) = to_win.filter(|_| self.event.ghost && !show.target.wants_ghost)
            && button(&CHASE.with(&[&medal_name(medal)]))
        {
            show.target.wants_ghost = true;
            return Next::Retry;
        }
        if button(&WATCH_BOT) {
            return Next::Go(Go::Load(Load::Demonstration(self.event.clone())));
        }
        if button(&ui::WATCH) || watches {
            return Next::Go(Go::Load(Load::Replay(
                show.session.packer(None).into(),
                shell.settings.initials,
            )));
        }
        if button(&ui::SAVE_REPLAY) || exports {
            show.export(shell);
        }
        if self.event.tier.is_none()
            && shell.laurels.bests.contains_key(&self.event.name)
            && button(&COPY_RESULT)
        {
            copy_result(&self.event, shell);
        }
        if button(&ui::LEAVE) { Next::Go(Go::Back) } else { STAY }
    }

    /// The name, title and game of what follows: after a daily challenge another of that day's that
    /// has no medal yet, and otherwise the tour's next event.
    fn next_event(&self, shell: &Shell) -> Option<(String, String, &'static str)> {
        let (laurels, catalogue) = (&shell.laurels, &shell.catalogue);
        let daily = parse_daily_name(&self.event.name).and_then(|(date, played)| {
            let games = catalogue.tour().daily_games();
            let later = games
                .clone()
                .chain(games)
                .skip_while(|&game| game != played)
                .filter(|&game| game != played);
            later
                .map(|game| (daily_name(date, game), game))
                .find(|(name, _)| laurels.medal(name).is_none())
        });
        let in_tour = laurels.progress.next(Some(&self.event.name));
        let (name, game) =
            daily.or(in_tour.map(|event| (event.name.clone(), event.game.as_str())))?;
        let game = catalogue.game(game).ok()?.info.title.text();
        let title = event_title(&name, catalogue);
        Some(if parse_daily_name(&name).is_some() {
            (name, game.into(), DAILY.text())
        } else {
            (name, title, game)
        })
    }

    /// Draws the figure, the medal and the way to the next, and gives the height at which the menu starts.
    fn draw_summary(&self, show: &Show, ui: &mut Ui, area: Rect, shell: &Shell) -> f32 {
        let (goal, at) = (&self.event.goal, area.min + vec2(18.0, -8.0));
        let result = self.result.or((goal.measure != Measure::Time).then_some(0));
        let value = result.map_or(NO_TIME.to_string(), |result| shell.score(goal.measure, result));
        let figure =
            hud::figure(ui.overlay, at, Anchor::TOP_LEFT, 42.0, figure_name(&self.event), value);
        let spring = 1.0 + 0.6 * (-self.age * 7.0).exp() * (self.age * 16.0).cos();
        let radius = 32.0
            * if self.medal.is_some() && !shell.settings.less_shake_and_flashing {
                spring
            } else {
                1.0
            };
        ui.hanging_medal(
            vec2(area.max.x - 40.0, figure.center().y + 12.0),
            radius,
            self.medal,
            ui.accent,
        );

        let next = goal.next(self.medal.max(show.target.held()));
        let (words, color) = match (next, result) {
            _ if show.session.marks().practice => (UNRANKED.to_string(), MUTED),
            (Some((medal, target)), Some(result)) => {
                let gap = gap(goal.measure, (target - result).abs(), shell.shows_miles());
                (SHORT_OF.with(&[&gap, &medal_name(medal)]), metal(medal))
            }
            (Some((medal, target)), None) => (
                NEEDS.with(&[&medal_name(medal), &shell.score(goal.measure, target)]),
                metal(medal),
            ),
            (None, _) => (ALL_WON.to_string(), metal(4)),
        };
        let style = TextStyle::display(17.0).color(color).flat().fit(area.size().x - 30.0);
        ui.overlay.text(vec2(at.x, figure.max.y + 24.0), style, words);
        figure.max.y + 62.0
    }

    /// A card with every medal's target, and what this run has changed.
    fn draw_ladder(&self, show: &Show, ui: &mut Ui, shell: &Shell) {
        const PITCH: f32 = 36.0;
        let (goal, best) = (&self.event.goal, shell.laurels.bests.get(&self.event.name));
        let verdict = challenge_verdict(show, self.result, shell);
        let rows = 4.0 + f32::from(best.is_some()) + f32::from(verdict.is_some());
        let room = ui.beside_sidebar();
        let size = vec2(room.size().x.min(430.0), rows * PITCH + 72.0);
        let room = ui.card(room.place(Anchor::TOP_RIGHT, size));
        let style = TextStyle::display(15.0).flat();
        ui.overlay.text(
            room.min,
            TextStyle::display(19.0).flat().color(ui.accent).fit(room.size().x),
            said(&self.event.title),
        );
        let mut row = Rect::new(room.min + Vec2::Y * 34.0, vec2(room.size().x, PITCH));
        for (&target, medal) in goal.targets.iter().rev().zip([4, 3, 2, 1]) {
            let is_won = Some(medal) <= self.medal.max(best.and_then(|best| best.medal));
            let disc = row.at(Anchor::LEFT) + Vec2::X * 14.0;
            if Some(medal) == self.medal {
                ui.overlay.panel(
                    Rect { min: row.min - Vec2::X * 8.0, max: row.max + Vec2::X * 8.0 },
                    8.0,
                    Color::WHITE.alpha(0.13),
                );
                ui.overlay.text(
                    row.center() + Vec2::X * 30.0,
                    TextStyle::body(11.0).flat().color(MUTED).anchor(Anchor::CENTER),
                    THIS_RUN,
                );
            }
            if is_won {
                ui.medal(disc, 14.0, medal)
            } else {
                ui.medal_to_win(disc, 10.0, medal)
            }
            ui.overlay.text(
                disc + Vec2::X * 26.0,
                style.color(metal(medal)).anchor(Anchor::LEFT),
                medal_name(medal),
            );
            ui.overlay.text(
                row.at(Anchor::RIGHT),
                style.anchor(Anchor::RIGHT),
                shell.score(goal.measure, target),
            );
            row = row.shifted(Vec2::Y * PITCH);
        }
        if let Some(best) = best {
            let is_new = show.target.best.is_some() && show.saved() == Some(&best.run);
            let (words, color) = if is_new { (NEW_BEST, GOOD) } else { (ui::BEST, MUTED) };
            ui.overlay.text(row.at(Anchor::LEFT), style.color(color).anchor(Anchor::LEFT), words);
            ui.overlay.text(
                row.at(Anchor::RIGHT),
                style.color(GOLD).anchor(Anchor::RIGHT),
                shell.score(goal.measure, best.result),
            );
            row = row.shifted(Vec2::Y * PITCH);
        }
        if let Some((words, color)) = verdict {
            let style = style.color(color).anchor(Anchor::LEFT).fit(row.size().x);
            ui.overlay.text(row.at(Anchor::LEFT), style, words);
        }
        if open_tiers(shell) > show.target.open_tiers {
            let strip = Rect::new(
                vec2(room.min.x - 16.0, room.max.y + 34.0),
                vec2(room.size().x + 32.0, 44.0),
            );
            ui.overlay.slab(strip, GOLD);
            let style = TextStyle::display(19.0)
                .flat()
                .color(INK)
                .anchor(Anchor::CENTER)
                .fit(room.size().x);
            ui.overlay.text(
                strip.center(),
                style,
                TIER_OPENS.with(&[&tier_name(open_tiers(shell) as u8)]),
            );
        }
    }
}
