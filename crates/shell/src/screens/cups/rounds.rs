//! One cup, between its rounds. It keeps no standings: it reads them from the records each time.

use glam::{Vec2, vec2};
use norimono_cabinet::MAX_VIEWERS;
use norimono_cabinet::hud::{self, GOLD, MUTED};
use norimono_render::{Color, Rect, Scene, TextStyle};
use norimono_sim::{Look, Round, Skill, Standings};
use norimono_store::{Record, RunId};
use norimono_tour::Cup;

use crate::input::{Command, Context};
use crate::screens::ceremony::{
    self, Field, PODIUM, Podium, SETTLED, ordinal, round_name, venue_name,
};
use crate::screens::event_words::said;
use crate::screens::game::HandsOff;
use crate::screens::garage::GarageScreen;
use crate::screens::setup::aid_switches;
use crate::screens::showcase::Showcase;
use crate::screens::{Go, Load, Purpose, Screen, Shell};
use crate::session::{RunRequest, fresh_seed};
use crate::ui::{self, Menu, Ui, command_hints, cycled};

norimono_cabinet::phrases! {
    START = "Start", "スタート";
    NEXT = "Next", "次へ";
    PLAYERS = "Players", "人数";
    AGAIN = "Start the cup again", "最初からやり直す";
    WATCH_LAST = "Watch the last round", "前のレースを見る";
    NEXT_CUP = "Next: {}", "次へ: {}";
    OLD_TRY_WAITS = "Your earlier try is kept until you finish a round of this one", "新しい挑戦で1戦を終えるまで、前の挑戦は残ります";
    TRY_AGAIN = "Try again", "もう一度挑戦";
    GAINED = "+{} pt", "+{}点";
}

pub(in crate::screens) struct CupScreen {
    cup: &'static Cup,
    players: u8,
    /// That of the try in hand.
    seed: u64,
    /// The rounds that it had at the last look, and the seconds since that rose.
    rounds: usize,
    age: f32,
    /// Whether a round has been finished since this screen was opened.
    has_raced: bool,
    hands_off: HandsOff,
    /// With the looks and the language that it was made for.
    field: Option<(Vec<Look>, &'static str, Field)>,
    podium: Option<Box<Podium>>,
    /// The next round, playing itself. The menus' own is put away under a page of cards.
    showcase: Showcase,
    menu: Menu,
}

/// How the try in hand stands.
struct Position {
    standings: Standings,
    /// Its latest round's run, and the best time in that.
    last: Option<(RunId, Option<i64>)>,
}

impl CupScreen {
    /// Takes up the try at a cup that some people left, or else begins a new one.
    pub fn open(cup: &'static Cup, players: u8, shell: &Shell) -> Self {
        let left = shell.records.left_cup(&cup.name, Some(players));
        let fresh = Self::afresh(cup, players, shell);
        match left {
            Some(left) => Self { seed: left.seed, rounds: left.runs.len(), ..fresh },
            None => fresh,
        }
    }

    /// Goes back to the podium of the try that a round was part of.
    pub fn looking_back(run: &Record, shell: &Shell) -> Option<Self> {
        let round = run.round.as_ref()?;
        let fresh = Self::afresh(shell.catalogue.cup(&round.cup)?, run.table.players, shell);
        let mut screen = Self { seed: round.seed, rounds: Round::COUNT, ..fresh };
        screen.podium =
            Some(Box::new(Podium::new(&screen.field(shell), &screen.position(shell).standings)));
        Some(screen)
    }

    /// Turns to another try at the same cup, with no break in the picture.
    fn switch_to(&mut self, other: Self) {
        *self = Self { showcase: std::mem::take(&mut self.showcase), ..other };
    }

    fn afresh(cup: &'static Cup, players: u8, shell: &Shell) -> Self {
        let attempts = shell.records.attempts();
        let is_new = |seed: &u64| attempts.iter().all(|attempt| attempt.seed != *seed);
        Self {
            cup,
            players: players.clamp(1, MAX_VIEWERS as u8),
            seed: (fresh_seed()..).find(is_new).unwrap_or_default(),
            rounds: 0,
            age: SETTLED,
            has_raced: false,
            hands_off: HandsOff::new(false),
            field: None,
            podium: None,
            showcase: Showcase::default(),
            menu: Menu::default(),
        }
    }

    fn position(&self, shell: &Shell) -> Position {
        let mut attempts = shell.records.attempts().into_iter();
        let own = attempts
            .find(|it| (it.cup, it.players, it.seed) == (&self.cup.name, self.players, self.seed));
        let attempt = own.unwrap_or_default();
        Position {
            last: attempt.runs.last().map(|run| (run.id.clone(), run.result())),
            standings: attempt.standings,
        }
    }

    fn field(&mut self, shell: &Shell) -> Field {
        let (looks, language) = (shell.looks(self.players.into()), START.text());
        self.field.take_if(|(old, spoken, _)| (&*old, *spoken) != (&looks, language));
        let made = || (looks.clone(), language, Field::here(self.cup, &looks, &shell.catalogue));
        self.field.get_or_insert_with(made).2.clone()
    }

    /// Says how the last round went, or before the first what the cup is. Gives the room that is left.
    fn describe(&self, position: &Position, area: Rect, ui: &mut Ui, shell: &Shell) -> Rect {
        let (at, width) = (area.min + vec2(18.0, -22.0), area.size().x - 30.0);
        let (standings, round) = (&position.standings, self.rounds.saturating_sub(1));
        let places = (0..self.players.into())
            .filter_map(|seat| Some((standings.place_in(round, seat)?, seat)));
        if let Some((place, seat)) = places.min() {
            let label = format!(
                "{} · {}",
                round_name(round),
                venue_name(self.cup, round, &shell.catalogue)
            );
            ui.overlay.text(at, TextStyle::display(13.0).flat().color(GOLD).fit(width), label);
            let figure = ui.overlay.text(
                at + Vec2::Y * 30.0,
                TextStyle::display(44.0).flat().fit(156.0),
                ordinal(place),
            );
            let (beside, style) =
                (vec2(at.x + 168.0, figure.min.y), TextStyle::display(17.0).flat());
            ui.overlay.text(
                beside,
                style.color(GOLD),
                GAINED.with(&[&standings.points_in(round, seat)]),
            );
            let who = (self.players > 1).then(|| hud::PLAYER.with(&[&(seat + 1)]));
            let time = position
                .last
                .as_ref()
                .and_then(|(_, time)| *time)
                .map(|ms| hud::clock(ms).to_string());
            let words = Vec::from_iter(who.into_iter().chain(time)).join(" · ");
            ui.overlay.text(
                beside + Vec2::Y * 28.0,
                TextStyle::body(14.0).flat().color(MUTED).fit(width - 168.0),
                words,
            );
        } else {
            let style = TextStyle::display(14.0).flat().color(ui.accent).fit(width);
            ui.overlay.text(at, style, ceremony::class_name(self.cup, &shell.catalogue));
            ui.overlay.paragraph(
                at + Vec2::Y * 28.0,
                width,
                TextStyle::body(14.0).flat(),
                said(&self.cup.line),
            );
        }
        Rect { min: area.min + Vec2::Y * 74.0, ..area }
    }

    fn offer(&mut self, position: &Position, area: Rect, ui: &mut Ui, shell: &mut Shell) -> Go {
        let Ok(game) = shell.catalogue.game(&self.cup.game) else { return Go::Back };
        let (is_over, field) = (self.rounds >= Round::COUNT, self.field(shell));
        let shown = self.rounds.min(Round::COUNT - 1);
        self.showcase.show(&RunRequest::new(game, self.cup.venue(shown)));
        self.showcase.advance(
            ui.seconds,
            &shell.catalogue,
            shell.quality,
            shell.settings.less_shake_and_flashing,
        );
        let watches = ui.takes(Command::Watch);

        let mut menu = std::mem::take(&mut self.menu);
        let (mut go, mut rows) = (Go::Stay, menu.rows(ui, area));
        let note = match is_over {
            true => [PODIUM.to_string(), String::new()],
            false => [venue_name(self.cup, self.rounds, &shell.catalogue), round_name(self.rounds)],
        };
        let label = if self.has_raced {
            NEXT
        } else if self.rounds > 0 {
            ui::CONTINUE
        } else {
            START
        };
        match rows.tall_button(label, Some([&note[0], &note[1]])) {
            true if is_over => {
                self.podium = Some(Box::new(Podium::new(&field, &position.standings)))
            }
            true => {
                let options = self.cup.round_after(&position.standings, self.seed, self.players);
                go = Go::Load(Load::Run(
                    Box::new(RunRequest { keeps_seed: true, ..RunRequest::new(game, options) }),
                    None,
                ));
            }
            false => {}
        }
        rows.gap(8.0);
        if !self.has_raced {
            let most = shell.input.most_players().min(MAX_VIEWERS).max(self.players.into());
            let step = rows.choice(PLAYERS, self.players);
            if step != 0 {
                self.switch_to(Self::open(
                    self.cup,
                    1 + cycled(usize::from(self.players) - 1, step, most) as u8,
                    shell,
                ));
            }
        }
        if let Some((run, _)) = &position.last
            && (rows.button(WATCH_LAST) || watches)
        {
            go = Go::Load(Load::Record(run.clone(), Purpose::Watch));
        }
        if rows.button(ui::GARAGE) {
            go = Go::Into(Box::new(GarageScreen::new(self.cup.extras.values(), shell)));
        }
        aid_switches(&mut rows, game.info.aids, self.cup.difficulty == Skill::Easy, shell);
        let starts_again = position.last.is_some() && rows.button(AGAIN);
        drop(rows);
        self.menu = menu;
        if starts_again {
            shell.tell(OLD_TRY_WAITS);
            self.switch_to(Self::afresh(self.cup, self.players, shell));
        }
        go
    }

    /// After the podium comes the next cup, for those who stood on it, or else this one again.
    fn offer_sequel(&mut self, area: Rect, has_trophy: bool, ui: &mut Ui, shell: &Shell) -> Go {
        let next = shell.catalogue.cup_after(self.cup).filter(|_| has_trophy);
        let label = next.map_or(TRY_AGAIN.to_string(), |cup| NEXT_CUP.with(&[&said(&cup.title)]));
        let mut rows = self.menu.rows(ui, area);
        let (goes_on, leaves) = (
            rows.button_of_height(Podium::ROW, label, None),
            rows.button_of_height(Podium::ROW, ui::LEAVE, None),
        );
        drop(rows);
        if goes_on {
            *self = Self::open(next.unwrap_or(self.cup), self.players, shell);
        }
        if leaves { Go::Back } else { Go::Stay }
    }
}

impl Screen for CupScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let position = self.position(shell);
        if std::mem::replace(&mut self.rounds, position.standings.rounds()) < self.rounds {
            self.showcase.clear();
            (self.age, self.has_raced, self.hands_off) = (0.0, true, HandsOff::new(true));
            self.menu = Menu::default();
        }
        self.age += ui.seconds.min(0.1);
        self.hands_off.update(ui.seconds, &shell.input);
        if ui.goes_back() {
            return Go::Back;
        }
        if !self.hands_off.is_over() {
            ui.command.take_if(|command| !matches!(command, Command::Click | Command::Point));
        }
        if let Some(podium) = &mut self.podium {
            let (area, has_trophy) = (podium.run(2, ui, shell), podium.has_trophy());
            let Some(area) = area else { return Go::Stay };
            return self.offer_sequel(area, has_trophy, ui, shell);
        }
        self.showcase.draw_veil(ui.overlay);
        let area = ui.sidebar(said(&self.cup.title));
        let hints = [(Command::Confirm, ui::CHOOSE), (Command::Back, ui::BACK)];
        ui.footer(&command_hints(&shell.input, Context::Menu, &hints));
        let area = self.describe(&position, area, ui, shell);
        ceremony::draw_table(
            ui,
            ui.beside_sidebar(),
            &self.field(shell),
            &position.standings,
            self.age,
        );
        self.offer(&position, area, ui, shell)
    }

    fn is_still(&self) -> bool {
        false
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw_scene(&mut self, scene: &mut Scene) {
        match &self.podium {
            Some(podium) => podium.draw(scene),
            None => self.showcase.draw(scene),
        }
    }

    fn accent(&self) -> Option<Color> {
        Some(ceremony::cup_color(self.cup))
    }
}
