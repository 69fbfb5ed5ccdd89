//! The cups as cards, each with its picture and the player's trophy, over the four rounds of the one in hand.

use glam::{UVec2, Vec2, vec2};
use norimono_cabinet::hud::{GOLD, INK, MUTED};
use norimono_net::protocol::Order;
use norimono_render::{Anchor, Color, Picture, Rect, TextStyle};
use norimono_sim::{Round, Standings};
use norimono_store::{Attempt, Task};
use norimono_tour::Cup;

use super::rounds::CupScreen;
use crate::input::Command;
use crate::screens::ceremony::{POINTS, class_name, cup_color, ordinal, round_name, venue_name};
use crate::screens::event_words::said;
use crate::screens::page::Page;
use crate::screens::{Go, Screen, Shell, posters};
use crate::session::{Catalogue, RunRequest};
use crate::ui::{self, Ui, columns};

const POSTER: UVec2 = UVec2::new(460, 420);
const MAP: UVec2 = UVec2::new(456, 244);
/// The room for the words under a picture.
const CAPTION: f32 = 56.0;

norimono_cabinet::phrases! {
    WON = "{} of {} won", "優勝 {}/{}";
    ENTER = "Take part", "出場する";
    LEFT_AT = "Left at: {}", "中断中: {}";
    BEST = "Your best: {}, {}", "自己ベスト: {}、{}";
}

/// A cup's poster, and a map of each round.
type Pictures = (Option<Picture>, [Option<Picture>; Round::COUNT]);

#[derive(Default)]
pub(in crate::screens) struct CupsScreen {
    focus: usize,
    /// Whether it chooses an online room's programme, rather than starting a cup here.
    is_for_room: bool,
    /// They are made one cup at a time, in the background.
    pictures: Vec<Pictures>,
    making: Option<Task<Pictures>>,
    accent: Option<Color>,
}

impl CupsScreen {
    /// It opens on a cup that was left, or else on the first that has not been won.
    pub fn new(shell: &Shell) -> Self {
        let (cups, records) = (shell.catalogue.cups(), &shell.records);
        let left = cups.iter().position(|cup| records.left_cup(&cup.name, None).is_some());
        let unwon =
            || cups.iter().position(|cup| place_of(records.trophy(&cup.name).as_ref()) != Some(1));
        Self { focus: left.or_else(unwon).unwrap_or(0), ..Self::default() }
    }

    pub fn for_room() -> Self {
        Self { is_for_room: true, ..Self::default() }
    }

    fn make_pictures(&mut self, catalogue: &Catalogue) {
        if let Some(made) = self.making.as_mut().and_then(Task::poll) {
            self.pictures.push(made);
            self.making = None;
        } else if let (None, Some(cup)) = (&self.making, catalogue.cups().get(self.pictures.len()))
        {
            let catalogue = catalogue.clone();
            self.making = Some(Task::spawn(move || paint(cup, &catalogue).unwrap_or_default()));
        }
    }

    fn draw_card(&self, ui: &mut Ui, area: Rect, index: usize, shell: &Shell) {
        let (cup, is_focused) = (&shell.catalogue.cups()[index], index == self.focus);
        if is_focused {
            ui.overlay.panel(area.inset(-5.0), 8.0, Color::WHITE);
        }
        let ground = if is_focused { cup_color(cup) } else { INK.mix(cup_color(cup), 0.22) };
        ui.overlay.panel(area, 4.0, ground);
        let picture = Rect { max: area.max - Vec2::Y * CAPTION, ..area };
        if let Some((Some(poster), _)) = self.pictures.get(index) {
            ui.overlay.picture(picture, poster);
        }
        let ink = if is_focused { INK } else { Color::WHITE };
        let (at, width) =
            (picture.at(Anchor::BOTTOM_LEFT) + vec2(12.0, 10.0), area.size().x - 24.0);
        ui.overlay.text(
            at,
            TextStyle::display(18.0).flat().color(ink).fit(width),
            said(&cup.title),
        );
        let small = TextStyle::body(11.5).flat().color(ink).fit(width - 62.0);
        ui.overlay.text(at + Vec2::Y * 26.0, small, class_name(cup, &shell.catalogue));
        for pip in 0..shell.catalogue.cups().len() {
            let foot = area.max - vec2(60.0 - 10.0 * pip as f32, 9.0);
            let bar = Rect::anchored(Anchor::BOTTOM, foot, vec2(6.0, 5.0 + 2.5 * pip as f32));
            ui.overlay.rect(bar, ink.alpha(if pip <= index { 1.0 } else { 0.2 }));
        }
        if let Some(place) =
            place_of(shell.records.trophy(&cup.name).as_ref()).filter(|_| !self.is_for_room)
        {
            let centre = picture.at(Anchor::TOP_RIGHT) + vec2(-42.0, 42.0);
            ui.overlay.circle(centre, 35.0, INK.alpha(0.9));
            ui.trophy(centre + Vec2::Y, 23.0, Some(place));
        }
    }

    /// The focused cup's rounds, with the places so far of a try that was left.
    fn draw_rounds(&self, ui: &mut Ui, room: Rect, left: Option<&Attempt>, shell: &Shell) {
        let cup = &shell.catalogue.cups()[self.focus];
        for (round, area) in columns(room, Round::COUNT).enumerate() {
            let area = area.inset(3.0);
            ui.overlay.panel(area, 4.0, INK.mix(Color::WHITE, 0.1));
            let map = Rect { max: area.max - Vec2::Y * 34.0, ..area };
            if let Some(picture) =
                self.pictures.get(self.focus).and_then(|(_, maps)| maps[round].as_ref())
            {
                ui.overlay.picture(map, picture);
            }
            let line = Rect { min: map.at(Anchor::BOTTOM_LEFT), ..area }.inset(10.0);
            let small = TextStyle::body(11.0).flat().color(MUTED).anchor(Anchor::RIGHT);
            let number = ui.overlay.text(line.at(Anchor::RIGHT), small, round_name(round));
            let style = TextStyle::display(13.5)
                .flat()
                .anchor(Anchor::LEFT)
                .fit(number.min.x - line.min.x - 8.0);
            ui.overlay.text(line.at(Anchor::LEFT), style, venue_name(cup, round, &shell.catalogue));

            if let Some(place) = left.and_then(|left| left.place_in(round)) {
                let tag = Rect::new(map.min + vec2(10.0, 8.0), vec2(62.0, 26.0));
                ui.overlay.slab(tag.inset(-2.0), INK);
                ui.overlay.slab(tag, GOLD);
                ui.overlay.text(
                    tag.center(),
                    style.color(INK).anchor(Anchor::CENTER),
                    ordinal(place),
                );
            }
        }
    }
}

fn place_of(attempt: Option<&Attempt>) -> Option<u8> {
    Some(attempt?.result()?.0)
}

fn paint(cup: &Cup, catalogue: &Catalogue) -> Option<Pictures> {
    let game = catalogue.game(&cup.game).ok()?;
    let mut options = cup.venue(usize::from(cup.picture.round) - 1);
    options.round = cup.round_after(&Standings::default(), options.seed, 1).round;
    let poster =
        posters::photograph(RunRequest::new(game, options), cup.picture.second, POSTER, catalogue);
    Some((
        poster,
        std::array::from_fn(|round| catalogue.map(&RunRequest::new(game, cup.venue(round)), MAP)),
    ))
}

impl Screen for CupsScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let cups = shell.catalogue.cups();
        if ui.goes_back() || cups.is_empty() {
            return Go::Back;
        }
        self.make_pictures(&shell.catalogue);
        let won =
            cups.iter().filter(|cup| place_of(shell.records.trophy(&cup.name).as_ref()) == Some(1));
        let tally =
            if self.is_for_room { String::new() } else { WON.with(&[&won.count(), &cups.len()]) };
        let page = Page::begin(ui, ui::CUPS, tally);

        // Both rows keep their pictures' shapes, and are as wide as the page's height allows.
        let [poster, map] = [POSTER, MAP].map(|size| size.y as f32 / size.x as f32);
        let slope = poster / cups.len() as f32 + map / Round::COUNT as f32;
        let width = page.room.size().x.min((page.room.size().y - CAPTION - 62.0) / slope);
        let room = page.room.place(Anchor::CENTER, vec2(width, width * slope + CAPTION + 62.0));
        let cards =
            room.place(Anchor::TOP, vec2(width, width * poster / cups.len() as f32 + CAPTION));
        ui.steer(&mut self.focus, cups.len(), 1);
        let mut is_chosen = false;
        for (index, area) in columns(cards, cups.len()).enumerate() {
            is_chosen |= ui.grid_card(&mut self.focus, index, area.inset(3.0));
            self.draw_card(ui, area.inset(3.0), index, shell);
        }

        let cup = &cups[self.focus];
        self.accent = Some(cup_color(cup));
        let left = shell.records.left_cup(&cup.name, None).filter(|_| !self.is_for_room);
        self.draw_rounds(
            ui,
            Rect { min: cards.at(Anchor::BOTTOM_LEFT) + Vec2::Y * 24.0, ..room },
            left.as_ref(),
            shell,
        );
        let best = shell
            .records
            .trophy(&cup.name)
            .and_then(|best| best.result())
            .filter(|_| !self.is_for_room);
        let note = left.as_ref().map(|left| LEFT_AT.with(&[&round_name(left.runs.len())]));
        let note =
            note.or(
                best.map(|(place, points)| BEST.with(&[&ordinal(place), &POINTS.with(&[&points])]))
            );
        let (line, style) =
            (page.caption(), TextStyle::display(14.0).flat().color(GOLD).anchor(Anchor::RIGHT));
        let note = ui.overlay.text(line.at(Anchor::RIGHT), style, note.unwrap_or_default());
        let style =
            TextStyle::body(14.0).flat().anchor(Anchor::LEFT).fit(note.min.x - line.min.x - 20.0);
        ui.overlay.text(line.at(Anchor::LEFT), style, said(&cup.line));
        let action = if self.is_for_room {
            ui::CHOOSE
        } else if left.is_some() {
            ui::CONTINUE
        } else {
            ENTER
        };
        page.hints(ui, shell, &[Some((Command::Confirm, action))]);

        let players = left.map_or(1, |left| left.players);
        match &mut shell.visit {
            _ if !is_chosen => Go::Stay,
            Some(visit) if self.is_for_room => {
                visit.order(Order::Cup(norimono_net::Text::new(&cup.name)));
                Go::Back
            }
            _ => Go::Into(Box::new(CupScreen::open(cup, players, shell))),
        }
    }

    fn is_still(&self) -> bool {
        false
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn accent(&self) -> Option<Color> {
        self.accent
    }
}
