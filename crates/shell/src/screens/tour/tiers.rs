//! The tour: a page of cards for each tier.

use glam::vec2;
use norimono_cabinet::hud::GOLD;
use norimono_render::{Anchor, Color, TextStyle};
use norimono_store::RunId;

use super::card;
use super::front::{medal_tally, next_event};
use crate::input::Command;
use crate::screens::cups::CupsScreen;
use crate::screens::event_words::{TOUR, tier_name};
use crate::screens::garage::GarageScreen;
use crate::screens::page::Page;
use crate::screens::{Go, Screen, Shell};
use crate::ui::sounds::REFUSE;
use crate::ui::{self, Ui};

const COLUMNS: usize = 4;

norimono_cabinet::phrases! {
    TO_OPEN = "{} opens with a medal in {} more of the {} events, from any of the games.",
        "「{2}」であと{1}個のイベントのメダルを取ると、「{0}」が開きます。どのゲームでも構いません。";
    LOCKED = "{} (locked)", "{} (未開放)";
}

#[derive(Default)]
pub(in crate::screens) struct TourScreen {
    /// A place among all of the tour's events.
    focus: usize,
    /// The latest run as of the last look, once there has been one.
    latest: Option<Option<RunId>>,
    accent: Option<Color>,
}

impl TourScreen {
    /// At first and after each run, the focus goes to the event that is next to be won.
    fn follow_play(&mut self, shell: &Shell) {
        let recent = shell.records.recent();
        let latest = recent.first().map(|run| run.id.clone());
        if self.latest.replace(latest.clone()) != Some(latest) {
            let next = next_event(shell);
            let events = shell.catalogue.tour().events();
            self.focus = next
                .and_then(|next| events.iter().position(|it| it.name == next.name))
                .unwrap_or(0);
        }
    }
}

impl Screen for TourScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let events = shell.catalogue.tour().events().to_vec();
        if ui.goes_back() || events.is_empty() {
            return Go::Back;
        }
        self.follow_play(shell);
        let mut page = Page::begin(ui, TOUR, medal_tally(shell));
        if let Some(go) = offer_annexes(&page, ui, shell) {
            return go;
        }
        let progress = &shell.laurels.progress;
        let tab = |tier| match progress.is_open(tier) {
            true => {
                let won = progress.tier(tier).filter(|(_, medal)| medal.is_some()).count();
                format!("{}  {won}/{}", tier_name(tier), progress.tier(tier).count())
            }
            false => LOCKED.with(&[&tier_name(tier)]),
        };
        let tabs = Vec::from_iter((1..=shell.catalogue.tour().tiers()).map(tab));
        ui.steer(&mut self.focus, events.len(), COLUMNS);
        let mut shown = usize::from(events[self.focus].tier.unwrap_or(1)) - 1;
        let has_turned = ui.tabs(&mut page.room, &shell.input, &tabs, &mut shown);
        let tier = shown as u8 + 1;
        let first = events.partition_point(|event| event.tier < Some(tier));
        let on_page = &events[first..first + progress.tier(tier).count()];
        if has_turned {
            self.focus = first;
        }

        let (is_open, mut is_chosen) = (progress.is_open(tier), false);
        let places = card::places(page.room, COLUMNS, on_page.len().div_ceil(COLUMNS));
        for ((event, area), index) in on_page.iter().zip(places).zip(first..) {
            is_chosen |= ui.grid_card(&mut self.focus, index, area);
            card::draw(ui, area, event, index == self.focus, shell);
            if !is_open {
                card::lock(ui, area);
            }
        }
        let (event, closed) =
            (&events[self.focus], (1..=tier).find(|&tier| !progress.is_open(tier)));
        let needed = closed.map(|tier| (tier, progress.medals_to_open(tier)));
        self.accent = shell.catalogue.game(&event.game).ok().map(|game| game.info.accent);
        shell.posters.want(on_page, &shell.catalogue);
        let Some((closed, needed)) = needed else {
            return card::offer(&page, event, is_chosen, ui, shell);
        };

        let style =
            TextStyle::body(14.0).flat().color(GOLD).anchor(Anchor::LEFT).fit(page.room.size().x);
        let words = TO_OPEN.with(&[&tier_name(closed), &needed, &tier_name(closed - 1)]);
        ui.overlay.text(page.caption().at(Anchor::LEFT), style, words);
        page.hints(ui, shell, &[]);
        if is_chosen {
            ui.sound = Some(&REFUSE);
        }
        Go::Stay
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

/// The buttons beside the title, which lead to the cups and the garage.
fn offer_annexes(page: &Page, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
    let cups = page.room.place(Anchor::TOP, vec2(190.0, 38.0)).shifted(vec2(-100.0, -68.0));
    let garage = cups.shifted(vec2(200.0, 0.0));
    if !shell.catalogue.cups().is_empty()
        && ui.command_button(cups, &shell.input, Command::Cups, ui::CUPS)
    {
        return Some(Go::Into(Box::new(CupsScreen::new(shell))));
    }
    let is_chosen = !shell.catalogue.vehicles().is_empty()
        && ui.command_button(garage, &shell.input, Command::Garage, ui::GARAGE);
    if GarageScreen::has_news(shell) {
        ui.overlay.circle(garage.at(Anchor::RIGHT) - vec2(18.0, 0.0), 6.0, GOLD);
    }
    is_chosen.then(|| Go::Into(Box::new(GarageScreen::new([].iter(), shell))))
}
