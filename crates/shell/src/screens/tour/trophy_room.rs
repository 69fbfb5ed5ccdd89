//! The trophy room: shelves of medals and bests, each with its replay one key away.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{GOLD, INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::{Mode, Round};

use super::trophies::{self, Case, CupPrize, Trophy};
use crate::input::Command;
use crate::screens::ceremony::{PODIUM, ordinal};
use crate::screens::cups::CupScreen;
use crate::screens::event_words::{TROPHIES, medal_name};
use crate::screens::page::Page;
use crate::screens::{Go, Load, Purpose, Screen, Shell};
use crate::session::GameListing;
use crate::ui::sounds::REFUSE;
use crate::ui::{self, Ui};

const COLUMNS: usize = 12;
const SHELVES: usize = 5;
const WOOD: Color = Color::hex(0x7a5238);

norimono_cabinet::phrases! {
    WON = "{} of {} won", "獲得 {}/{}";
    NOT_YET = "Not won yet", "未獲得";
    BARE = "Nothing here yet", "まだ何もありません";
    MORE = "More shelves", "次の棚";
}

pub(in crate::screens) struct TrophyRoom {
    with_medals: Vec<(GameListing, &'static Mode)>,
    cases: Vec<Case>,
    /// The revision of the records that they were filled from.
    revision: Option<u32>,
    shown: usize,
    focus: usize,
}

impl TrophyRoom {
    /// It takes a moment to find out which modes have medals.
    pub fn load() -> Load {
        Load::screen(|catalogue, _, _| {
            let with_medals = trophies::modes_with_medals(catalogue);
            Ok(Box::new(Self {
                with_medals,
                cases: Vec::new(),
                revision: None,
                shown: 0,
                focus: 0,
            }))
        })
    }
}

impl Screen for TrophyRoom {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        const PER_PAGE: usize = COLUMNS * SHELVES;
        if ui.goes_back() {
            return Go::Back;
        }
        if self.revision.replace(shell.records.revision()) != Some(shell.records.revision()) {
            self.cases = trophies::cases(&self.with_medals, shell);
        }
        let places = self.cases[self.shown].trophies.iter().filter(|trophy| trophy.is_for_medal);
        let won = places.clone().filter(|trophy| trophy.medal.is_some()).count();
        let tally = Some(places.count()).filter(|&all| all > 0).map(|all| WON.with(&[&won, &all]));
        let mut page = Page::begin(ui, TROPHIES, tally.unwrap_or_default());
        let titles = Vec::from_iter(self.cases.iter().map(|case| &case.title));
        if ui.tabs(&mut page.room, &shell.input, &titles, &mut self.shown) {
            self.focus = 0;
        }
        let trophies = &self.cases[self.shown].trophies;
        let has_cups = trophies.iter().any(|trophy| trophy.cup.is_some());
        let columns = if has_cups { 1 + Round::COUNT } else { COLUMNS };
        ui.steer(&mut self.focus, trophies.len(), columns);
        let first = self.focus / PER_PAGE * PER_PAGE;
        if ui.takes(Command::BeatThisRun) {
            self.focus = Some(first + PER_PAGE).filter(|&next| next < trophies.len()).unwrap_or(0);
        }

        let pitch = page.room.size() / vec2(columns as f32, SHELVES as f32);
        for shelf in 1..=SHELVES {
            let board = Rect::new(
                page.room.min + Vec2::Y * (pitch.y * shelf as f32 - 21.0),
                vec2(page.room.size().x, 19.0),
            );
            ui.overlay.panel(board, 3.0, WOOD.mix(INK, 0.45));
            ui.overlay.rect(board.place(Anchor::TOP, vec2(board.size().x, 2.0)), WOOD);
        }
        let watches = ui.takes(Command::Watch);
        let mut is_chosen = watches;
        for (place, trophy) in trophies.iter().skip(first).take(PER_PAGE).enumerate() {
            let area = Rect::new(
                page.room.min + pitch * vec2((place % columns) as f32, (place / columns) as f32),
                pitch - 2.0,
            );
            is_chosen |= ui.grid_card(&mut self.focus, first + place, area);
            draw(ui, area, trophy, self.focus == first + place);
        }

        let focused = trophies.get(self.focus);
        let run = focused.and_then(|trophy| trophy.best.as_ref()).map(|(_, run)| run.clone());
        describe(ui, page.caption(), focused);
        let more = (trophies.len() > PER_PAGE).then_some((Command::BeatThisRun, MORE));
        let is_cup =
            focused.is_some_and(|trophy| matches!(trophy.cup, Some(CupPrize::Trophy(Some(_)))));
        let watch = run
            .as_ref()
            .map(|_| (if is_cup { Command::Watch } else { Command::Confirm }, ui::WATCH));
        page.hints(ui, shell, &[is_cup.then_some((Command::Confirm, PODIUM)), watch, more]);
        let last_round = run
            .as_ref()
            .filter(|_| is_cup && is_chosen && !watches)
            .and_then(|id| shell.records.get(id));
        if let Some(podium) = last_round.and_then(|run| CupScreen::looking_back(run, shell)) {
            return Go::Into(Box::new(podium));
        }
        match run {
            Some(run) if is_chosen => return Go::Load(Load::Record(run, Purpose::Watch)),
            None if is_chosen => ui.sound = Some(&REFUSE),
            _ => {}
        }
        Go::Stay
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn accent(&self) -> Option<Color> {
        Some(GOLD)
    }
}

/// A medal, or a star for a best, over its figure and the name on the shelf's edge.
fn draw(ui: &mut Ui, area: Rect, trophy: &Trophy, is_focused: bool) {
    if is_focused {
        ui.overlay.panel(area, 6.0, Color::WHITE.alpha(0.14));
        ui.overlay.frame(area, 6.0, 2.5, Color::WHITE);
    }
    let centre = area.at(Anchor::TOP) + Vec2::Y * 37.0;
    if let Some(CupPrize::Trophy(place)) = trophy.cup {
        ui.trophy(centre - Vec2::Y * 7.0, 25.0, place);
    } else if let Some(CupPrize::Round(place)) = trophy.cup {
        let plaque = Rect::anchored(Anchor::CENTER, centre, vec2(84.0, 34.0));
        ui.overlay.slab(plaque, place.map_or(INK.mix(Color::WHITE, 0.16), |_| trophy.ribbon));
        let style = TextStyle::display(17.0).flat().color(INK).anchor(Anchor::CENTER);
        ui.overlay.text(centre, style, place.map(ordinal).unwrap_or_default());
    } else if trophy.is_for_medal {
        ui.hanging_medal(centre, 18.0, trophy.medal, trophy.ribbon);
    } else {
        let point = |index: u8| {
            Vec2::from_angle(TAU * f32::from(index) / 10.0).rotate(Vec2::NEG_Y)
                * if index.is_multiple_of(2) { 22.0 } else { 10.0 }
        };
        ui.overlay
            .polygon((0..10).map(|index| centre - Vec2::Y * 4.0 + point(index)), trophy.ribbon);
    }
    let (foot, width) = (area.at(Anchor::BOTTOM), area.size().x - 8.0);
    let style = TextStyle::body(10.0).flat().anchor(Anchor::CENTER);
    let (figure, color) =
        trophy.best.as_ref().map_or((trophy.mode, MUTED.alpha(0.4)), |(figure, _)| (figure, GOLD));
    ui.overlay.text(foot - Vec2::Y * 28.0, style.color(color).fit(width), figure);
    let ink = if trophy.best.is_some() { Color::WHITE } else { MUTED.alpha(0.65) };
    ui.overlay.text(foot - Vec2::Y * 9.0, style.color(ink).elide(width), &trophy.title);
}

fn describe(ui: &mut Ui, line: Rect, trophy: Option<&Trophy>) {
    let style = TextStyle::display(16.0).flat();
    let Some(trophy) = trophy else {
        ui.overlay.text(line.at(Anchor::LEFT), style.color(MUTED).anchor(Anchor::LEFT), BARE);
        return;
    };
    let (words, color) = match (&trophy.best, trophy.medal) {
        (Some((figure, _)), Some(medal)) => {
            (format!("{}  {figure}", medal_name(medal)), ui::metal(medal))
        }
        (Some((figure, _)), None) => (format!("{}  {figure}", ui::BEST), GOLD),
        (None, _) => (NOT_YET.to_string(), MUTED),
    };
    let figure =
        ui.overlay.text(line.at(Anchor::RIGHT), style.color(color).anchor(Anchor::RIGHT), words);
    let title = ui.overlay.text(
        line.at(Anchor::LEFT),
        style.anchor(Anchor::LEFT).elide(0.35 * line.size().x),
        &trophy.title,
    );
    let style = TextStyle::body(13.0)
        .flat()
        .color(MUTED)
        .anchor(Anchor::LEFT)
        .elide(figure.min.x - title.max.x - 40.0);
    ui.overlay.text(title.at(Anchor::RIGHT) + Vec2::X * 18.0, style, &trophy.about);
}
