//! The results, over the game playing itself out.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{self, BAD, GOLD, GOOD, MUTED};
use norimono_cabinet::{Results, jingles};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::{Measure, Ticks, seconds};

use super::hands_off::HandsOff;
use super::next::{Next, STAY};
use super::show::Show;
use super::standings;
use crate::input::{Command, Context};
use crate::screens::event_words::measure_name;
use crate::screens::initials::InitialsEntry;
use crate::screens::world::RankPanel;
use crate::screens::{Go, Load, Shell};
use crate::ui::{self, Menu, Ui, command_hints};

/// Smoke clears for this long after the game has settled, and then the picture rests.
const LINGER: Ticks = seconds(12.0);
const REFRESH: Ticks = seconds(0.25);

norimono_cabinet::phrases! {
    RUN_ENDED = "Run ended", "プレイ終了";

    pub(super) NO_TIME = "No time", "記録なし";
    NEW_RECORD = "New record!", "新記録!";
    OWN_RECORD = "Your new best!", "自己ベスト!";
    PLACE = "No. {} in the top ten", "トップ10の{}位";
    BEATEN = "{}'s {}: beaten!", "{}の {} を更新!";
    MISSED = "{}'s {}: not this time", "{}の {} には届かず";
    pub(super) UNRANKED = "Practice: not ranked", "練習のため記録対象外";
}

pub(super) struct Over {
    menu: Menu,
    hands_off: HandsOff,
    is_finished: bool,
    /// The figure that the run earned, and else its score as it ended.
    result: Option<i64>,
    score: i64,
    results: Results,
    /// Its place in the top ten, if any; not known until other copies' runs have been looked for.
    place: Option<Option<usize>>,
    /// The tick at which the game stops playing itself out, and that of the last refresh.
    rests_at: Ticks,
    refreshed_at: Ticks,
    is_resting: bool,
    /// It stands in for the menu while a run in the top ten is being signed.
    entry: Option<InitialsEntry>,
    rank: RankPanel,
}

impl Over {
    /// `is_from_play` says that the player's hands are still on the controls.
    pub fn begin(show: &mut Show, is_from_play: bool, shell: &mut Shell) -> Self {
        show.finish(shell);
        let (session, tick) = (&show.session, show.session.tick());
        let is_finished = session.outcome().is_some();
        Self {
            menu: Menu::default(),
            hands_off: HandsOff::new(is_from_play),
            is_finished,
            result: session.result(),
            score: session.score(),
            results: session.results(),
            place: None,
            // A run that was given up has nothing to play out.
            rests_at: if is_finished { tick + LINGER } else { tick },
            refreshed_at: tick,
            is_resting: false,
            entry: None,
            rank: RankPanel::new(&**session, shell),
        }
    }

    pub fn context(&self) -> Context {
        if self.entry.is_some() { Context::Typing } else { Context::Menu }
    }

    pub fn is_still(&self) -> bool {
        self.is_resting && self.is_listening() && self.rank.is_still()
    }

    fn is_listening(&self) -> bool {
        self.hands_off.is_over() && self.place.is_some()
    }

    pub fn run(&mut self, show: &mut Show, ui: &mut Ui, shell: &mut Shell) -> Next {
        self.play_out(show, ui.seconds, shell);
        self.find_place(show, shell);
        self.hands_off.update(ui.seconds, &shell.input);

        // A best lap is all that a run against the clock is for, so to stop is to finish it.
        let has_time = self.result.is_some() && show.session.mode().measure == Measure::Time;
        let is_given_up = !self.is_finished && !has_time;
        let area = ui.sidebar(if is_given_up { RUN_ENDED.text() } else { &self.results.headline });
        let menu_top = self.draw_summary(show, ui, area, shell);
        standings::draw(&self.results, &*show.session, ui);
        // While initials are typed its keys are letters, but it can still be clicked.
        let is_listening =
            self.is_listening() && (self.entry.is_none() || ui.command == Some(Command::Click));
        if let Some(go) = self.rank.run(show.saved(), is_listening, ui, shell) {
            return Next::Go(go);
        }
        let area = Rect { min: vec2(area.min.x, menu_top), ..area };
        if !self.is_listening() {
            let hints = [(Command::Retry, ui::RETRY), (Command::Back, ui::BACK)];
            ui.footer(&command_hints(&shell.input, Context::Menu, &hints));
            return match ui.command.take() {
                Some(Command::Retry | Command::Backspace) => Next::Retry,
                Some(Command::Back) => Next::Go(Go::Back),
                _ => STAY,
            };
        }
        let Some(entry) = &mut self.entry else { return self.offer(show, area, ui, shell) };
        match entry.run_in(area, (Command::Retry, ui::RETRY), ui, shell) {
            Some(Command::Retry) => return Next::Retry,
            Some(_) => self.entry = None,
            None => {}
        }
        STAY
    }

    /// The menu of what to do next.
    fn offer(&mut self, show: &mut Show, area: Rect, ui: &mut Ui, shell: &mut Shell) -> Next {
        let hints =
            [(Command::Retry, ui::RETRY), (Command::Watch, ui::WATCH), (Command::Back, ui::BACK)];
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
        let initials = shell.settings.initials;
        let mut rows = self.menu.rows(ui, area);
        let sequel = self.results.sequel.as_ref().filter(|_| self.is_finished);
        if let Some((label, options)) = sequel
            && rows.tall_button(label, None)
            && show.play_instead(options.clone(), shell)
        {
            return Next::Start;
        }
        let is_retried = if sequel.is_some() {
            rows.button(ui::RETRY)
        } else {
            rows.tall_button(ui::RETRY, None)
        };
        if is_retried || retries {
            return Next::Retry;
        }
        if rows.button(ui::WATCH) || watches {
            return Next::Go(Go::Load(Load::Replay(show.session.packer(None).into(), initials)));
        }
        if self.result.is_some()
            && (rows.button(ui::BEAT) || beats)
            && show.set_out_to_beat(Some(initials))
        {
            return Next::Start;
        }
        if rows.button(ui::SAVE_REPLAY) || exports {
            show.export(shell);
        }
        if self.place.flatten().is_some() && (rows.button(ui::INITIALS) || signs) {
            self.entry = entry(show, shell);
        }
        if rows.button(ui::LEAVE) || goes_back { Next::Go(Go::Back) } else { STAY }
    }

    fn find_place(&mut self, show: &Show, shell: &mut Shell) {
        if self.place.is_some() || !shell.records.is_current() {
            return;
        }
        // A score of nothing is stored like any other, but calls for no fanfare or initials.
        let scored = show.saved().filter(|_| self.result != Some(0));
        let place = scored.and_then(|id| shell.records.place(id));
        if place == Some(1) {
            shell.play(&jingles::RECORD);
        }
        (self.place, self.entry) = (Some(place), place.and_then(|_| entry(show, shell)));
    }

    /// Lets the rest of the field finish, and the smoke clear.
    fn play_out(&mut self, show: &mut Show, seconds: f32, shell: &mut Shell) {
        let tick = show.session.tick();
        if self.is_finished && !show.session.is_settled() {
            self.rests_at = tick + LINGER;
        }
        self.is_resting = tick >= self.rests_at;
        if !self.is_resting {
            show.advance(seconds, 1.0, shell);
            shell.feedback.clear_jolts();
        }
        if tick >= self.refreshed_at + REFRESH {
            (self.results, self.refreshed_at) = (show.session.results(), tick);
        }
    }

    /// Draws the score and the verdict, and gives the height at which the menu starts.
    fn draw_summary(&self, show: &Show, ui: &mut Ui, area: Rect, shell: &Shell) -> f32 {
        let (at, measure) = (area.min + vec2(18.0, -8.0), show.session.mode().measure);
        let figure = draw_score(
            ui,
            at,
            measure,
            self.result.or((measure != Measure::Time).then_some(self.score)),
            shell,
        );
        if let Some(medal) = self.results.medal.filter(|_| !show.session.marks().practice) {
            ui.medal(vec2(area.max.x - 36.0, figure.center().y), 32.0, medal);
        }
        if let Some((words, color)) = self.verdict(show, shell) {
            let style = TextStyle::display(17.0).color(color).flat().elide(area.size().x - 30.0);
            ui.overlay.text(vec2(at.x, figure.max.y + 22.0), style, words);
        }
        figure.max.y + 66.0
    }

    /// How the result compares with the run to beat, or else with the records.
    fn verdict(&self, show: &Show, shell: &Shell) -> Option<(String, Color)> {
        if show.session.marks().practice {
            return Some((UNRANKED.to_string(), MUTED));
        }
        if let Some(verdict) = challenge_verdict(show, self.result, shell) {
            return Some(verdict);
        }
        Some(match self.place?? {
            // Beside a rank in the world, a record would seem to be the world's.
            1 if shell.member.is_some() => (OWN_RECORD.to_string(), GOLD),
            1 => (NEW_RECORD.to_string(), GOLD),
            place => (PLACE.with(&[&place]), GOOD),
        })
    }
}

/// How a result compares with the run to beat, if there was one.
pub(super) fn challenge_verdict(
    show: &Show,
    result: Option<i64>,
    shell: &Shell,
) -> Option<(String, Color)> {
    let (challenge, measure) = (show.session.challenge()?, show.session.measure());
    let is_better = |result| measure.rank(result) < measure.rank(challenge.result);
    let (words, color) = if result.is_some_and(is_better) { (BEATEN, GOOD) } else { (MISSED, BAD) };
    Some((words.with(&[&challenge.name, &shell.score(measure, challenge.result)]), color))
}

/// Draws a score large, under the name of its measure. Only a time can be missing.
pub(super) fn draw_score(
    ui: &mut Ui,
    at: Vec2,
    measure: Measure,
    score: Option<i64>,
    shell: &Shell,
) -> Rect {
    let score = score.map_or(NO_TIME.to_string(), |score| shell.score(measure, score));
    hud::figure(ui.overlay, at, Anchor::TOP_LEFT, 42.0, measure_name(measure), score)
}

fn entry(show: &Show, shell: &Shell) -> Option<InitialsEntry> {
    Some(InitialsEntry::new(shell.records.get(show.saved()?)?, shell))
}
