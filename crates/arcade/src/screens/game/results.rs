//! The results, over the game playing itself out.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::{Measure, Report, Ticks, seconds};

use super::paused::LEAVE;
use super::playing::{Playing, TARGET};
use super::show::Show;
use super::{Next, Phase, STAY};
use crate::app::Shell;
use crate::audio::sounds::jingles;
use crate::cabinet::Results;
use crate::cabinet::hud::{self, BAD, GOLD, GOOD, INK, MUTED};
use crate::input::{Command, Context};
use crate::screens::initials::{INITIALS, InitialsEntry};
use crate::screens::loading::Purpose;
use crate::screens::{Go, Loading};
use crate::session::Packer;
use crate::ui::{self, Menu, Ui, command_hints};

/// A player who is still hammering the fire button chooses nothing for this long, in seconds.
const DEAF_SECONDS: f32 = 0.6;
/// Smoke clears for this long after the game has settled, and then the picture rests.
const LINGER: Ticks = seconds(12.0);
const REFRESH: Ticks = seconds(0.25);

crate::phrases! {
    RUN_ENDED = "Run ended", "走行終了";
    DISTANCE = "Distance", "距離";
    NEW_RECORD = "New record!", "新記録!";
    PLACE = "No. {} in the top ten", "トップ10の{}位";
    BEATEN = "{}: beaten!", "{} 達成!";
    MISSED = "{}: not this time", "{} 届かず";
    UNRANKED = "Practice: not ranked", "練習のため記録対象外";
    pub(crate) WATCH = "Watch replay", "リプレイを見る";
    pub(crate) BEAT = "Beat this run", "この記録に挑む";
    pub(crate) EXPORT = "Save replay", "リプレイを保存";
}

pub(super) struct Over {
    menu: Menu,
    age: f32,
    report: Report,
    results: Results,
    /// A line on how the result compares, and its colour.
    verdict: Option<(String, Color)>,
    /// The tick at which the game stops playing itself out, and that of the last refresh.
    rests_at: Ticks,
    refreshed_at: Ticks,
    is_resting: bool,
    is_placed: bool,
    /// It stands in for the menu while a run in the top ten is being signed.
    entry: Option<InitialsEntry>,
}

impl Over {
    pub fn begin(show: &mut Show, shell: &mut Shell) -> Next {
        show.save(shell);
        let (report, tick) = (show.session.report(), show.session.tick());
        // A score of nothing is stored like any other, but calls for no fanfare or initials.
        let scored = show.saved.as_ref().filter(|_| report.result != Some(0));
        let place = scored.and_then(|id| shell.records.place(id));
        if place == Some(1) {
            shell.play(&jingles::RECORD);
        }
        Next::Phase(Phase::Over(Box::new(Self {
            menu: Menu::default(),
            age: 0.0,
            results: show.session.results(),
            verdict: verdict(show, &report, place, shell),
            // A run that was given up has nothing to play out.
            rests_at: if report.finished { tick + LINGER } else { tick },
            refreshed_at: tick,
            is_resting: false,
            is_placed: place.is_some(),
            entry: place.and_then(|_| entry(show, shell)),
            report,
        })))
    }

    pub fn context(&self) -> Context {
        if self.entry.is_some() { Context::Typing } else { Context::Menu }
    }

    pub fn is_still(&self) -> bool {
        self.is_resting
    }

    pub fn run(&mut self, show: &mut Show, ui: &mut Ui, shell: &mut Shell) -> Next {
        self.age += ui.seconds;
        if self.age < DEAF_SECONDS {
            let meant = [Command::Retry, Command::Backspace, Command::Back];
            ui.command.take_if(|command| !meant.contains(command));
        }
        self.play_out(show, ui.seconds, shell);
        let is_given_up = !self.report.finished && self.report.result.is_none();
        let area = ui.sidebar(if is_given_up { RUN_ENDED.text() } else { &self.results.headline });
        let menu_top = self.draw_summary(show, ui, area, shell);
        self.draw_tables(ui);
        let area = Rect { min: vec2(area.min.x, menu_top), ..area };
        if let Some(entry) = &mut self.entry {
            match entry.run_in(area, (Command::Retry, ui::RETRY), ui, shell) {
                Some(Command::Retry) => return Playing::retry(show, shell),
                Some(_) => self.entry = None,
                None => {}
            }
            return STAY;
        }
        let hints =
            [(Command::Retry, ui::RETRY), (Command::Watch, WATCH), (Command::Back, ui::BACK)];
        ui.footer(&command_hints(&shell.input, Context::Menu, &hints));

        let goes_back = ui.goes_back();
        let [retries, watches, beats, exports, signs] = [
            Command::Retry,
            Command::Watch,
            Command::BeatThisRun,
            Command::Export,
            Command::Initials,
        ]
        .map(|command| ui.takes(command));
        let open = |packer: Packer, purpose, shell: &Shell| {
            Box::new(Loading::replay(packer, purpose, shell))
        };
        let mut rows = self.menu.rows(ui, area);
        if rows.tall_button(ui::RETRY, "") || retries {
            return Playing::retry(show, shell);
        }
        if rows.button(WATCH) || watches {
            return Next::Screen(Go::Into(open(show.session.packer(), Purpose::Watch, shell)));
        }
        if rows.button(BEAT) || beats {
            return Next::Screen(Go::Instead(open(show.session.packer(), Purpose::Beat, shell)));
        }
        if rows.button(EXPORT) || exports {
            show.export(shell);
        }
        if self.is_placed && (rows.button(INITIALS) || signs) {
            self.entry = entry(show, shell);
        }
        if rows.button(LEAVE) || goes_back { Next::Screen(Go::Back) } else { STAY }
    }

    /// Lets the rest of the field finish, and the smoke clear.
    fn play_out(&mut self, show: &mut Show, seconds: f32, shell: &mut Shell) {
        let tick = show.session.tick();
        if self.report.finished && !show.session.is_settled() {
            self.rests_at = tick + LINGER;
        }
        self.is_resting = tick >= self.rests_at;
        if !self.is_resting {
            show.advance(seconds, 1.0, shell);
            shell.feedback.jolts = [0.0; 2];
        }
        if tick >= self.refreshed_at + REFRESH {
            (self.results, self.refreshed_at) = (show.session.results(), tick);
        }
    }

    /// Draws the score and the verdict, and gives the height at which the menu starts.
    fn draw_summary(&self, show: &Show, ui: &mut Ui, area: Rect, shell: &Shell) -> f32 {
        let (at, measure) = (area.min + vec2(18.0, -8.0), show.session.measure());
        let label = match measure {
            Measure::Time => hud::TIME,
            Measure::Distance => DISTANCE,
            _ => hud::SCORE,
        };
        let score = ui::score(
            measure,
            self.report.result.unwrap_or(self.report.score),
            shell.shows_miles(),
        );
        let figure = hud::figure(ui.overlay, at, Anchor::TOP_LEFT, 42.0, label, score);
        if let Some(medal) = self.results.medal {
            ui.medal(vec2(area.max.x - 36.0, figure.center().y), 32.0, medal);
        }
        if let Some((words, color)) = &self.verdict {
            let style = TextStyle::display(17.0).color(*color).flat().fit(area.size().x - 30.0);
            ui.overlay.text(vec2(at.x, figure.max.y + 22.0), style, words);
        }
        figure.max.y + 66.0
    }

    fn draw_tables(&self, ui: &mut Ui) {
        const LINE: f32 = 31.0;
        const GAP: f32 = 14.0;
        let Results { lines, standings, .. } = &self.results;
        if lines.is_empty() && standings.is_empty() {
            return;
        }
        let room = ui.beside_sidebar();
        let gap = if lines.is_empty() || standings.is_empty() { 0.0 } else { GAP };
        let count = (lines.len() + standings.len()) as f32;
        let pitch = LINE.min((room.size().y - 44.0 - gap) / count);
        let size = vec2(room.size().x.min(430.0), count * pitch + gap + 36.0);
        let room = ui.card(room.place(Anchor::BOTTOM_RIGHT, size));
        let mut row = Rect::new(room.min - Vec2::Y * 4.0, vec2(room.size().x, pitch));
        let style = TextStyle::display(pitch * 0.47).flat();
        let (left, right) = (
            style.anchor(Anchor::LEFT).fit(room.size().x * 0.52),
            style.anchor(Anchor::RIGHT).fit(room.size().x * 0.44),
        );
        for (standing, place) in standings.iter().zip(1..) {
            let ink = if standing.is_player { INK } else { Color::WHITE };
            if standing.is_player {
                ui.overlay.slab(
                    Rect { min: row.min - Vec2::X * 10.0, max: row.max + Vec2::X * 10.0 },
                    ui.accent,
                );
            }
            let number = right.color(if standing.is_player { INK } else { MUTED });
            ui.overlay.text(row.at(Anchor::LEFT) + Vec2::X * 26.0, number, place);
            ui.overlay.text(row.at(Anchor::LEFT) + Vec2::X * 42.0, left.color(ink), &standing.name);
            ui.overlay.text(row.at(Anchor::RIGHT), right.color(ink), &standing.figure);
            row = row.shifted(Vec2::Y * pitch);
        }
        row = row.shifted(Vec2::Y * gap);
        for (label, figure) in lines {
            ui.overlay.text(row.at(Anchor::LEFT), left.color(MUTED), label);
            ui.overlay.text(row.at(Anchor::RIGHT), right.color(GOLD), figure);
            row = row.shifted(Vec2::Y * pitch);
        }
    }
}

fn entry(show: &Show, shell: &Shell) -> Option<InitialsEntry> {
    Some(InitialsEntry::new(shell.records.get(show.saved.as_ref()?)?, shell))
}

/// How a result compares with its target, or else with the records.
fn verdict(
    show: &Show,
    report: &Report,
    place: Option<usize>,
    shell: &Shell,
) -> Option<(String, Color)> {
    let measure = show.session.measure();
    if show.session.marks().practice {
        return Some((UNRANKED.to_string(), MUTED));
    }
    if let Some(target) = show.session.target() {
        let is_beaten =
            report.result.is_some_and(|result| measure.rank(result) < measure.rank(target));
        let target = TARGET.with(&[&ui::score(measure, target, shell.shows_miles())]);
        return Some(if is_beaten {
            (BEATEN.with(&[&target]), GOOD)
        } else {
            (MISSED.with(&[&target]), BAD)
        });
    }
    place.map(|place| {
        if place == 1 { (NEW_RECORD.to_string(), GOLD) } else { (PLACE.with(&[&place]), GOOD) }
    })
}
