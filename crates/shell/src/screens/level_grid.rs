//! Picking a level from a grid of cards, each with its map, its medal and the next target.

use glam::{UVec2, Vec2, vec2};
use norimono_cabinet::Phrase;
use norimono_cabinet::hud::{BAD, GOLD, INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::{Measure, printable};
use norimono_store::Task;
use norimono_store::levels::LevelFile;

use super::Shell;
use crate::input::{Command, Context};
use crate::session::{LevelCard, RunRequest};
use crate::ui::sounds::MOVE;
use crate::ui::{self, Icon, Ui, command_hints};

/// The least width of a card, its height and the gap between two.
const CARD: Vec2 = vec2(222.0, 170.0);
const GAP: f32 = 12.0;
/// The room for the words under a card's map, and above and below the grid.
const CAPTION: f32 = 48.0;
const HEAD: f32 = 92.0;
const FOOT: f32 = 92.0;
const MAP_SIZE: UVec2 = UVec2::new(456, 244);

norimono_cabinet::phrases! {
    pub(super) LEVELS = "Levels", "ステージ";
    PAGE = "Next page", "次のページ";
    PAGE_OF = "{} of {}", "{}/{}";
    BY = "by {}", "作者: {}";
    MAKERS = "The maker's result to beat: {}", "作者の記録: {}";
}

/// The request that picking a level would make, and its card; or why it can't be played.
type Made = Result<(RunRequest, LevelCard), String>;

pub(super) enum Pick {
    Level(usize),
    Nothing,
}

/// What a card of the grid is for.
#[derive(Clone, Copy)]
pub(super) enum Entry<'a> {
    /// A level, by its title.
    Level(&'a str),
    /// Something to do, with its title and a line that explains it.
    Action(Icon, Phrase, Phrase),
}

pub(super) struct LevelGrid {
    pub focus: usize,
    heading: Phrase,
    /// Whether the keys for pages turn its own.
    pub has_page_keys: bool,
    /// Each level's request and card, once they have been made.
    cards: Vec<Option<Made>>,
    making: Option<(usize, Task<Made>)>,
}

impl LevelGrid {
    pub fn new(heading: Phrase, focus: usize) -> Self {
        Self { focus, heading, has_page_keys: true, cards: Vec::new(), making: None }
    }

    /// `entries` are all the cards so far. `request` is asked for one level at a time.
    pub fn run(
        &mut self,
        entries: &[Entry],
        request: impl Fn(usize) -> Result<RunRequest, String>,
        ui: &mut Ui,
        shell: &Shell,
    ) -> Option<Pick> {
        if ui.goes_back() {
            return Some(Pick::Nothing);
        }
        self.focus = self.focus.min(entries.len() - 1);
        let window = ui.overlay.bounds();
        let room = Rect { min: vec2(40.0, HEAD), max: window.max - vec2(40.0, FOOT) };
        let shape = ((room.size() + GAP) / (CARD + GAP)).as_uvec2().max(UVec2::ONE);
        let (columns, per_page) = (shape.x as usize, shape.element_product() as usize);
        let page_number = window.place(Anchor::TOP_RIGHT, vec2(170.0, HEAD - GAP));
        if entries.len() > per_page && ui.is_clicked(page_number) {
            ui.command = Some(Command::NextPage);
        }
        self.turn_page(ui, entries.len(), per_page);
        ui.steer(&mut self.focus, entries.len(), columns);
        let first = self.focus / per_page * per_page;
        self.make_cards(entries, first, request, shell);

        ui.overlay.rect(window, INK.alpha(0.97));
        let style =
            TextStyle::display(36.0).graded(Color::WHITE, ui.accent.mix(Color::WHITE, 0.35)).flat();
        ui.overlay.text(vec2(40.0, 30.0), style, self.heading);
        let pitch = vec2((room.size().x + GAP) / shape.x as f32, CARD.y + GAP);
        let mut picked = false;
        for (place, index) in (first..entries.len()).take(per_page).enumerate() {
            let area = Rect::new(
                room.min + pitch * vec2((place % columns) as f32, (place / columns) as f32),
                pitch - GAP,
            );
            picked |= ui.grid_card(&mut self.focus, index, area);
            self.draw_card(ui, area, index, entries[index], shell);
        }
        self.draw_surround(
            ui,
            entries[self.focus],
            [first / per_page + 1, entries.len().div_ceil(per_page)],
            shell,
        );

        picked.then_some(Pick::Level(self.focus))
    }

    /// Goes round whole pages, as the arrows go round whole rows.
    fn turn_page(&mut self, ui: &mut Ui, count: usize, per_page: usize) {
        let step =
            isize::from(ui.takes(Command::NextPage)) - isize::from(ui.takes(Command::PreviousPage));
        if step != 0 && count > per_page {
            let ring = count.next_multiple_of(per_page);
            self.focus = ui::cycled(self.focus, step * per_page as isize, ring).min(count - 1);
            ui.sound = Some(&MOVE);
        }
    }

    /// Makes one card at a time in the background, from the first that is on show.
    fn make_cards(
        &mut self,
        entries: &[Entry],
        first: usize,
        request: impl Fn(usize) -> Result<RunRequest, String>,
        shell: &Shell,
    ) {
        let count = entries.len();
        self.cards.resize_with(count, || None);
        if let Some((index, card)) =
            self.making.as_mut().and_then(|(index, task)| Some((*index, task.poll()?)))
        {
            (self.cards[index], self.making) = (Some(card), None);
        }
        let is_missing = |&index: &usize| {
            matches!(entries[index], Entry::Level(_)) && self.cards[index].is_none()
        };
        let missing = (first..count).chain(0..first).find(is_missing);
        if let Some(index) = missing.filter(|_| self.making.is_none()) {
            let (request, catalogue) = (request(index), shell.catalogue.clone());
            let make = move || {
                let request = request?;
                let card = catalogue.card(&request, MAP_SIZE).map_err(|cause| cause.to_string())?;
                Ok((request, card))
            };
            self.making = Some((index, Task::spawn(make)));
        }
    }

    fn draw_card(&self, ui: &mut Ui, area: Rect, index: usize, entry: Entry, shell: &Shell) {
        let is_focused = index == self.focus;
        if is_focused {
            ui.overlay.panel(area.inset(-4.0), 8.0, ui.accent);
        }
        ui.overlay.panel(area, 5.0, INK.mix(Color::WHITE, if is_focused { 0.2 } else { 0.09 }));
        let map = Rect { max: area.max - Vec2::Y * CAPTION, ..area };
        let (left, width) = (map.at(Anchor::BOTTOM_LEFT) + vec2(10.0, 8.0), area.size().x - 20.0);
        let style = TextStyle::display(13.0).flat();
        match entry {
            Entry::Level(title) => ui.overlay.text(left, style.elide(width), title),
            Entry::Action(icon, title, _) => {
                let [light, dark] = [0.45, 0.78].map(|share| ui.accent.mix(INK, share));
                ui.overlay.gradient(map, [light, light.mix(dark, 0.5), dark, light.mix(dark, 0.5)]);
                icon.draw(ui.overlay, map.place(Anchor::CENTER, Vec2::splat(58.0)), Color::WHITE);
                ui.overlay.text(left + Vec2::Y * 9.0, style.fit(width), title)
            }
        };
        let small = TextStyle::body(11.0).flat().color(MUTED).anchor(Anchor::BOTTOM_LEFT);
        let foot = area.at(Anchor::BOTTOM_LEFT) + vec2(10.0, -7.0);
        let (request, card) = match &self.cards[index] {
            Some(Ok(made)) => made,
            Some(Err(_)) => {
                ui.overlay.text(
                    map.center(),
                    TextStyle::display(44.0).color(BAD).anchor(Anchor::CENTER),
                    '!',
                );
                return;
            }
            None => return,
        };
        if let Some(picture) = &card.map {
            ui.overlay.picture(map, picture);
        }

        let info = request.game.info;
        let paces = request
            .game
            .mode(&request.options.mode)
            .into_iter()
            .flat_map(|mode| mode.extras)
            .filter(|extra| extra.sets_pace);
        let values =
            paces.filter_map(|extra| request.options.extras.get(extra.name).map(String::as_str));
        let keys = values.chain(card.figures.get("kind").and_then(|kind| kind.as_str()));
        let words = Vec::from_iter(keys.filter_map(|key| Some(info.name(key)?.title.text())));
        let maker = own_file(request).map(|file| &file.maker).filter(|maker| !maker.is_empty());
        let words = maker.map_or_else(|| words.join(" · "), |maker| BY.with(&[maker]));
        ui.overlay.text(foot, small.elide(0.56 * width), words);

        let medal = shell.records.medal(&card.table, card.mode);
        if let Some(medal) = medal {
            let centre = map.at(Anchor::TOP_RIGHT) + vec2(-24.0, 24.0);
            ui.overlay.circle(centre, 20.0, INK);
            ui.medal(centre, 17.0, medal);
        }
        // The next medal's target, or else the result to beat.
        let next = card.targets.and_then(|targets| {
            Some((medal.unwrap_or(0) + 1, *targets.get(usize::from(medal.unwrap_or(0)))?))
        });
        if let Some(figure) = next.map(|(_, target)| target).or(best(card, shell)) {
            let style = small.anchor(Anchor::BOTTOM_RIGHT).color(Color::WHITE);
            let figure = ui.overlay.text(
                foot + Vec2::X * width,
                style,
                shell.score(card.mode.measure, figure),
            );
            if let Some((grade, _)) = next {
                ui.medal_to_win(figure.at(Anchor::LEFT) - Vec2::X * 11.0, 5.0, grade);
            }
        }
    }

    /// The page above the grid, and below it the focused level's idea, targets and record.
    fn draw_surround(&self, ui: &mut Ui, focused: Entry, [page, pages]: [usize; 2], shell: &Shell) {
        let window = ui.overlay.bounds().inset(40.0);
        let mut hints = command_hints(
            &shell.input,
            Context::Menu,
            &[(Command::Confirm, ui::CHOOSE), (Command::Back, ui::BACK)],
        );
        if pages > 1 {
            let style = TextStyle::display(17.0).flat().color(MUTED).anchor(Anchor::TOP_RIGHT);
            ui.overlay.text(
                window.at(Anchor::TOP_RIGHT) + Vec2::Y * 6.0,
                style,
                PAGE_OF.with(&[&page, &pages]),
            );
        }
        if pages > 1 && self.has_page_keys {
            hints.extend(command_hints(&shell.input, Context::Menu, &[(Command::NextPage, PAGE)]));
        }
        let foot = window.at(Anchor::BOTTOM_LEFT) + Vec2::Y * 12.0;
        ui.key_hints(foot, Anchor::LEFT, 0.36 * window.size().x, &hints);

        let (at, prose) = (
            foot - Vec2::Y * 36.0,
            TextStyle::body(14.0).flat().anchor(Anchor::LEFT).elide(window.size().x),
        );
        if let Entry::Action(.., line) = focused {
            ui.overlay.text(at, prose, line);
        }
        let (request, card) = match &self.cards[self.focus] {
            Some(Ok(made)) => made,
            Some(Err(fault)) => {
                ui.overlay.text(at, prose.color(BAD), printable(fault));
                return;
            }
            None => return,
        };
        let name =
            request.game.info.name(&request.options.level).filter(|_| request.level.is_none());
        if let Some(line) = name.and_then(|name| name.line) {
            ui.overlay.text(at, prose, line);
        } else if let Some(to_beat) = own_file(request).and_then(|file| file.to_beat.as_ref()) {
            ui.overlay.text(
                at,
                prose,
                MAKERS.with(&[&shell.score(card.mode.measure, to_beat.result)]),
            );
        }
        let (mut right, style) = (
            window.at(Anchor::BOTTOM_RIGHT) + Vec2::Y * 12.0,
            TextStyle::display(13.0).flat().anchor(Anchor::RIGHT),
        );
        let own_best = if card.mode.name == request.options.mode {
            best(card, shell).map(|best| (card.mode.measure, best))
        } else {
            let runs = shell.records.ranked(&card.own_table);
            runs.first().and_then(|run| Some((run.measure, run.result()?)))
        };
        if let Some((measure, best)) = own_best {
            let words = format!("{}  {}", ui::BEST, shell.score(measure, best));
            ui.overlay.text(right - Vec2::Y * 36.0, style.color(GOLD), words);
        }
        for (target, grade) in card.targets.into_iter().flatten().rev().zip([4, 3, 2, 1]) {
            let figure = ui.overlay.text(right, style, shell.score(card.mode.measure, target));
            ui.medal(figure.at(Anchor::LEFT) - Vec2::X * 15.0, 9.0, grade);
            right.x = figure.min.x - 42.0;
        }
        if card.targets.is_some() {
            ui.overlay.text(right, style.color(MUTED), request.game.info.word(card.mode.name));
        }
    }
}

/// The player's best at what a card's medals are for.
fn best(card: &LevelCard, shell: &Shell) -> Option<i64> {
    match card.mode.measure {
        Measure::Time if card.targets.is_some() => {
            Some(shell.records.best_lap(&card.table, card.mode)?.best_lap()?.0)
        }
        _ => shell.records.ranked(&card.table).first()?.result(),
    }
}

/// What is said of a level that came from the editor or from a code.
fn own_file(request: &RunRequest) -> Option<&LevelFile> {
    request.level.as_ref()?.file.as_deref()
}
