//! The day's challenges, with the streak and the past week.

use std::sync::Arc;

use chrono::{Datelike, Days, Timelike, Utc};
use glam::{Vec2, vec2};
use norimono_cabinet::Phrase;
use norimono_cabinet::hud::{BAD, GOLD, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::SetupError;
use norimono_store::Task;
use norimono_tour::{Date, Event, daily_name};

use super::card::{self, GAP};
use crate::screens::event_words::{DAILY, STREAK};
use crate::screens::page::Page;
use crate::screens::{Go, Screen, Shell};
use crate::session::{find_event, today};
use crate::ui::Ui;

const COLUMNS: usize = 2;
/// The share of the page that the week takes.
const WEEK_SHARE: f32 = 0.27;
const WEEKDAYS: [Phrase; 7] = [
    Phrase::new("Mon", "月"),
    Phrase::new("Tue", "火"),
    Phrase::new("Wed", "水"),
    Phrase::new("Thu", "木"),
    Phrase::new("Fri", "金"),
    Phrase::new("Sat", "土"),
    Phrase::new("Sun", "日"),
];

norimono_cabinet::phrases! {
    NO_STREAK = "A medal starts a streak", "メダルで連続記録が始まります";
    NEW_IN = "New ones in {} h {} min", "次の挑戦まで {}時間{}分";
}

type Made = Result<Arc<Event>, SetupError>;

#[derive(Default)]
pub(in crate::screens) struct DailyScreen {
    focus: usize,
    date: Date,
    /// The challenges of that date, which are made one at a time.
    made: Vec<Made>,
    making: Option<Task<Made>>,
}

impl DailyScreen {
    fn make_challenges(&mut self, shell: &Shell) {
        if self.date != today() {
            *self = Self { focus: self.focus, date: today(), ..Self::default() };
        }
        if let Some(made) = self.making.as_mut().and_then(Task::poll) {
            self.made.push(made);
            self.making = None;
        } else if let (None, Some(game)) =
            (&self.making, shell.catalogue.tour().daily_games().nth(self.made.len()))
        {
            let (catalogue, name) = (shell.catalogue.clone(), daily_name(self.date, game));
            self.making = Some(Task::spawn(move || find_event(&catalogue, &name)));
        }
    }

    /// The streak, over a line for each of the last seven days with a medal for each game.
    fn draw_week(&self, ui: &mut Ui, area: Rect, shell: &Shell) {
        ui.overlay.panel(area, 10.0, Color::WHITE.alpha(0.07));
        let (room, games) = (area.inset(18.0), shell.catalogue.tour().daily_games());
        let (words, color) = match shell.laurels.streak(&shell.catalogue) {
            0 => (NO_STREAK.to_string(), MUTED),
            days => (STREAK.with(&[&days]), GOLD),
        };
        let style =
            TextStyle::display(24.0).flat().color(color).anchor(Anchor::CENTER).fit(room.size().x);
        ui.overlay.text(room.at(Anchor::TOP) + Vec2::Y * 14.0, style, words);
        let minutes = 24 * 60 - Utc::now().num_seconds_from_midnight() / 60;
        let small = TextStyle::body(11.5).flat().color(MUTED);
        ui.overlay.text(
            room.at(Anchor::BOTTOM),
            small.anchor(Anchor::BOTTOM).fit(room.size().x),
            NEW_IN.with(&[&(minutes / 60), &(minutes % 60)]),
        );

        let pitch =
            vec2((room.size().x - 72.0) / games.len() as f32, (room.size().y - 100.0) / 7.0);
        let column = |place: usize| room.min.x + 72.0 + pitch.x * (place as f32 + 0.5);
        for (place, game) in
            games.clone().filter_map(|game| shell.catalogue.game(game).ok()).enumerate()
        {
            let style =
                TextStyle::display(9.0).flat().color(game.info.accent).anchor(Anchor::CENTER);
            ui.overlay.text(
                vec2(column(place), room.min.y + 60.0),
                style.fit(pitch.x - 4.0),
                game.info.title,
            );
        }
        for ago in 0..7 {
            let (day, y) =
                (self.date - Days::new(ago), room.min.y + 72.0 + pitch.y * (ago as f32 + 0.5));
            let name = format_args!(
                "{} {}",
                WEEKDAYS[day.weekday().num_days_from_monday() as usize],
                day.day()
            );
            let style = TextStyle::display(12.0).flat().anchor(Anchor::LEFT).fit(68.0);
            ui.overlay.text(
                vec2(room.min.x, y),
                style.color(if ago == 0 { Color::WHITE } else { MUTED.alpha(0.7) }),
                name,
            );
            for (place, game) in games.clone().enumerate() {
                match shell.laurels.medal(&daily_name(day, game)) {
                    Some(medal) => {
                        ui.medal(vec2(column(place), y), 0.36 * pitch.min_element(), medal)
                    }
                    None => ui.overlay.circle(vec2(column(place), y), 4.0, Color::WHITE.alpha(0.2)),
                }
            }
        }
    }
}

impl Screen for DailyScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        if ui.goes_back() {
            return Go::Back;
        }
        self.make_challenges(shell);
        let (page, count) =
            (Page::begin(ui, DAILY, self.date), shell.catalogue.tour().daily_games().len());
        let week = page.room.place(Anchor::RIGHT, page.room.size() * vec2(WEEK_SHARE, 1.0));
        let room = Rect { max: week.at(Anchor::BOTTOM_LEFT) - Vec2::X * 2.0 * GAP, ..page.room };
        let places =
            Vec::from_iter(card::places(room, COLUMNS, count.div_ceil(COLUMNS)).take(count));
        let lowest = places.last().map_or(week.max.y, |place| place.max.y).max(week.min.y + 400.0);
        let drop = Vec2::Y * (week.max.y - lowest) / 2.0;
        self.draw_week(ui, Rect { max: week.max.with_y(lowest), ..week }.shifted(drop), shell);

        ui.steer(&mut self.focus, count, COLUMNS);
        let mut is_chosen = false;
        for (index, area) in places.into_iter().map(|place| place.shifted(drop)).enumerate() {
            is_chosen |= ui.grid_card(&mut self.focus, index, area);
            match self.made.get(index) {
                Some(Ok(event)) => card::draw(ui, area, event, index == self.focus, shell),
                _ => card::draw_blank(ui, area, index == self.focus),
            }
        }
        shell.posters.want(self.made.iter().flatten(), &shell.catalogue);
        match self.made.get(self.focus) {
            Some(Ok(event)) => return card::offer(&page, event, is_chosen, ui, shell),
            Some(Err(cause)) => {
                let style = TextStyle::body(14.0).flat().color(BAD).anchor(Anchor::LEFT);
                ui.overlay.text(page.caption().at(Anchor::LEFT), style, cause);
            }
            None => {}
        }
        page.hints(ui, shell, &[]);
        Go::Stay
    }

    fn is_still(&self) -> bool {
        false
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn accent(&self) -> Option<Color> {
        Some(GOLD)
    }
}
