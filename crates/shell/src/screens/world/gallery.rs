//! The gallery: published levels as cards, each of which plays at once and has a board.

use std::collections::BTreeMap;
use std::io::Cursor;

use glam::{UVec2, Vec2, vec2};
use image::{ImageFormat, ImageReader, Limits};
use norimono_boards::api::{Level, ListQuery, Sort};
use norimono_cabinet::hud::{self, GOLD, INK, MUTED};
use norimono_render::{Anchor, Color, Picture, Rect, TextStyle};
use norimono_store::Task;

use super::board::BoardScreen;
use super::loads;
use super::paged::Paged;
use super::words::{BOARD, DELETE, MINE, ONCE_MORE};
use crate::boards::{Answer, Api, explained};
use crate::input::Command;
use crate::screens::page::Page;
use crate::screens::run_words::SetupWords;
use crate::screens::{Go, Screen, Shell};
use crate::ui::{self, Ui};

/// The least size of a card, the gap between two, and the room for the words under a map.
const CARD: Vec2 = vec2(222.0, 166.0);
const GAP: f32 = 12.0;
const CAPTION: f32 = 46.0;
/// Maps that are being fetched at once, and the longest side of one.
const MAPS_AT_ONCE: usize = 4;
const LARGEST_MAP: u32 = 1024;

norimono_cabinet::phrases! {
    NEW = "New", "新着";
    POPULAR = "Popular", "人気";
    BY = "by {}", "作者: {}";
    PLAYS = "Plays: {}", "{}回プレイ";
    RESULTS = "Results: {}", "記録 {}件";
    NOTHING = "No levels here yet. Make one under Build, and publish it.", "まだステージがありません。「作る」で作って公開しましょう。";
    WITH_BOARD = "Its board goes with it, and everyone's results there.", "ランキングと、そこにある全員の記録も消えます。";
}

enum Map {
    Asked(Task<Option<Picture>>),
    Got(Option<Picture>),
}

pub(super) struct GalleryScreen {
    api: Api,
    tab: usize,
    list: Paged<Level>,
    focus: usize,
    /// Those of the cards on show, by their levels' keys.
    maps: BTreeMap<String, Map>,
    /// The card that one more press deletes, and a deletion that is under way.
    doomed: Option<usize>,
    deleting: Option<Task<Answer<()>>>,
}

impl GalleryScreen {
    pub fn new(api: Api) -> Self {
        let (tab, list, focus, maps, doomed, deleting) = Default::default();
        Self { api, tab, list, focus, maps, doomed, deleting }
    }

    fn keep_up(&mut self, player: Option<i64>, shell: &mut Shell) {
        match self.deleting.as_mut().and_then(Task::poll) {
            Some(Ok(())) => self.list = Paged::default(),
            Some(Err(refusal)) => shell.tell(explained(&refusal)),
            None => {}
        }
        let sort = Some(if self.tab == 1 { Sort::Popular } else { Sort::New });
        self.list.update(self.focus, |skip| {
            let query = ListQuery {
                sort,
                maker: player.filter(|_| self.tab == 2),
                skip: Some(skip),
                ..ListQuery::default()
            };
            self.api.ask(async move |api| api.levels(&query).await)
        });
    }

    fn fetch_maps(&mut self, on_show: std::ops::Range<usize>) {
        let levels = &self.list.items[on_show];
        self.maps.retain(|key, _| levels.iter().any(|level| level.key == *key));
        for map in self.maps.values_mut() {
            if let Map::Asked(task) = map
                && let Some(picture) = task.poll()
            {
                *map = Map::Got(picture);
            }
        }
        let room =
            MAPS_AT_ONCE - self.maps.values().filter(|map| matches!(map, Map::Asked(_))).count();
        let missing = levels.iter().filter(|level| !self.maps.contains_key(&level.key)).take(room);
        for key in Vec::from_iter(missing.map(|level| level.key.clone())) {
            let asked = key.clone();
            let task =
                self.api.ask(async move |api| decode(&api.level_file(&asked, "map").await.ok()?));
            self.maps.insert(key, Map::Asked(task));
        }
    }

    /// Lays out the page of cards that has the focus, and says whether that one was chosen.
    fn cards(&mut self, ui: &mut Ui, room: Rect, shell: &Shell) -> bool {
        let shape = ((room.size() + GAP) / (CARD + GAP)).as_uvec2().max(UVec2::ONE);
        let (columns, per_page, count) =
            (shape.x as usize, shape.element_product() as usize, self.list.items.len());
        self.focus = self.focus.min(count - 1);
        ui.steer(&mut self.focus, count, columns);
        let first = self.focus / per_page * per_page;
        let last = count.min(first + per_page);
        self.fetch_maps(first..last);
        let (pitch, mut is_chosen) = ((room.size() + GAP) / shape.as_vec2(), false);
        for (place, index) in (first..last).enumerate() {
            let area = Rect::new(
                room.min + pitch * vec2((place % columns) as f32, (place / columns) as f32),
                pitch - GAP,
            );
            is_chosen |= ui.grid_card(&mut self.focus, index, area);
            self.draw_card(ui, area, index, shell);
        }
        for (anchor, way, to) in [
            (Anchor::LEFT, -1.0, first.checked_sub(1)),
            (Anchor::RIGHT, 1.0, (last < count).then_some(last)),
        ] {
            let Some(to) = to else { continue };
            let arrow = Rect::anchored(
                Anchor::CENTER,
                room.at(anchor) + Vec2::X * 22.0 * way,
                vec2(40.0, 120.0),
            );
            hud::pointer(ui.overlay, arrow.center(), Vec2::X * way, 22.0, Color::WHITE);
            if ui.is_clicked(arrow) {
                (self.focus, ui.click_repeats) = (to, true);
            }
        }
        is_chosen
    }

    fn draw_card(&self, ui: &mut Ui, area: Rect, index: usize, shell: &Shell) {
        let (level, is_focused) = (&self.list.items[index], index == self.focus);
        let accent =
            shell.catalogue.game(&level.board.setup.game).map_or(GOLD, |game| game.info.accent);
        if is_focused {
            ui.overlay.panel(area.inset(-4.0), 8.0, accent);
        }
        ui.overlay.panel(area, 5.0, INK.mix(Color::WHITE, if is_focused { 0.2 } else { 0.09 }));
        let map = Rect { max: area.max - Vec2::Y * CAPTION, ..area };
        match self.maps.get(&level.key) {
            Some(Map::Got(Some(picture))) => ui.overlay.picture(map, picture),
            _ => ui.overlay.rect(map, accent.mix(INK, 0.85)),
        }
        let (left, width) = (map.at(Anchor::BOTTOM_LEFT) + vec2(10.0, 7.0), area.size().x - 20.0);
        ui.overlay.text(
            left,
            TextStyle::display(13.0).flat().elide(width),
            &level.board.level_title,
        );
        let (foot, small) = (
            area.at(Anchor::BOTTOM_LEFT) + vec2(10.0, -7.0),
            TextStyle::body(11.0).flat().color(MUTED),
        );
        ui.overlay.text(
            foot,
            small.anchor(Anchor::BOTTOM_LEFT).elide(0.6 * width),
            BY.with(&[&level.maker.name]),
        );
        let plays = PLAYS.with(&[&hud::grouped(level.plays)]);
        ui.overlay.text(
            foot + Vec2::X * width,
            small.anchor(Anchor::BOTTOM_RIGHT).fit(0.38 * width),
            plays,
        );
    }
}

fn decode(png: &[u8]) -> Option<Picture> {
    let (mut reader, mut limits) =
        (ImageReader::with_format(Cursor::new(png), ImageFormat::Png), Limits::default());
    (limits.max_image_width, limits.max_image_height) = (Some(LARGEST_MAP), Some(LARGEST_MAP));
    reader.limits(limits);
    let image = reader.decode().ok()?.into_rgba8();
    Picture::new(image.dimensions().into(), image.into_raw())
}

impl Screen for GalleryScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        if ui.goes_back() {
            return Go::Back;
        }
        let (page, player) =
            (Page::begin(ui, ui::GALLERY, ""), shell.member.as_ref().map(|member| member.player));
        let tabs = &[NEW, POPULAR, MINE][..2 + usize::from(player.is_some())];
        let mut strip = Rect { min: vec2(page.room.max.x - 520.0, 52.0), ..page.room };
        self.tab = self.tab.min(tabs.len() - 1);
        if ui.tabs(&mut strip, &shell.input, tabs, &mut self.tab) {
            (self.list, self.focus) = (Paged::default(), 0);
        }
        self.keep_up(player, shell);
        self.list.explain(ui, page.room, &shell.input, NOTHING);
        if self.list.items.is_empty() {
            page.hints(ui, shell, &[]);
            return Go::Stay;
        }
        let is_chosen = self.cards(ui, page.room, shell);
        let Level { key, maker, board, .. } = self.list.items[self.focus].clone();
        self.doomed.take_if(|doomed| *doomed != self.focus);

        let words = SetupWords::new(&board.setup, &board.level_title, &shell.catalogue);
        let about = [
            words.game,
            words.mode_and_level,
            words.details,
            RESULTS.with(&[&hud::grouped(board.entries)]),
        ];
        let about = Vec::from_iter(about.into_iter().filter(|it| !it.is_empty())).join(" · ");
        let style = TextStyle::body(14.0).flat().anchor(Anchor::LEFT).elide(page.room.size().x);
        ui.overlay.text(
            page.caption().at(Anchor::LEFT),
            style,
            self.doomed.map_or(about, |_| WITH_BOARD.to_string()),
        );
        let delete = (player == Some(maker.id))
            .then_some((Command::Erase, self.doomed.map_or(DELETE, |_| ONCE_MORE)));
        page.hints(
            ui,
            shell,
            &[Some((Command::Confirm, ui::PLAY)), Some((Command::WorldRecords, BOARD)), delete],
        );

        if is_chosen {
            return Go::Load(loads::play(&self.api, board));
        } else if ui.takes(Command::WorldRecords) {
            return Go::Into(Box::new(BoardScreen::new(self.api.clone(), board, shell)));
        } else if delete.is_some()
            && ui.takes(Command::Erase)
            && self.doomed.replace(self.focus).is_some()
        {
            self.doomed = None;
            self.deleting =
                Some(self.api.ask(async move |api| api.delete(&format!("levels/{key}")).await));
        }
        Go::Stay
    }

    fn is_still(&self) -> bool {
        false
    }

    fn uncover(&mut self) {
        // Its plays and results have changed. The most played would move from under the focus.
        if self.tab != 1 && self.focus < norimono_boards::limits::PAGE as usize {
            self.list = Paged::default();
        }
    }
}
