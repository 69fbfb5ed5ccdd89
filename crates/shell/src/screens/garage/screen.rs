//! Trying things on, with the vehicle turning beside them.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{self, GOLD, GOOD, MUTED};
use norimono_cabinet::livery::{Owner, Paint, Vehicle};
use norimono_cabinet::{MAX_VIEWERS, jingles};
use norimono_render::{Anchor, Color, Mesh, Picture, Rect, Scene, TextStyle};
use norimono_sim::Look;

use super::racks::{Rack, TILE, Tile};
use super::studio::Studio;
use crate::input::{Command, Context};
use crate::screens::{Go, Screen, Shell, portrait};
use crate::session::wardrobe::{self, Reward};
use crate::ui::sounds::{MOVE, REFUSE};
use crate::ui::{self, Face, Ui, columns, command_hints, cycled};

/// The keys that a page of records gives to these have no other use here.
const NEXT_VEHICLE: Command = Command::BeatThisRun;
const NEXT_PLAYER: Command = Command::Watch;
/// The table's turn for each unit that the pointer is dragged, in radians.
const DRAG: f32 = 0.012;

norimono_cabinet::phrases! {
    WEAR = "Put on", "決定";
    VEHICLE = "Vehicle", "乗り物";
    PLAYER = "Player", "プレイヤー";
    MEDALS = "Medals: {}", "メダル {}個";
    WORN = "On all of your vehicles, in replays and online.", "すべての乗り物につき、リプレイやオンラインでも見えます。";
    FREE = "Yours to put on. Paint changes nothing but the look.", "いつでも使えます。変わるのは見た目だけです。";
    PRICE = "Locked until you have {} medals in the tour: {} to go. A gold counts as three.", "ツアーのメダル{}個で手に入ります。あと{}個。ゴールドは3個ぶんです。";
}

/// What a model is made from: the vehicle, the player and the look.
type Subject = (usize, usize, Look);

pub(in crate::screens) struct GarageScreen {
    studio: Studio,
    rack: usize,
    focus: usize,
    vehicle: usize,
    player: usize,
    /// The medals that the player had at their last visit.
    seen: usize,
    /// The vehicle on the turntable.
    shown: Option<(Subject, Mesh, Paint)>,
    /// The liveries' pictures, which are taken one a frame.
    pictures: Vec<(Subject, Option<Picture>)>,
    /// The share of the window that is beside the sidebar.
    pane: Rect,
    /// Where the pointer was, while it is turning the table.
    grip: Option<f32>,
}

impl GarageScreen {
    /// It opens on the newest thing that has been earned, and on a vehicle that has one of some names.
    pub fn new<'a>(vehicles: impl Iterator<Item = &'a String> + Clone, shell: &mut Shell) -> Self {
        let (newest, medals) = (newest(shell), shell.laurels.progress.medals().0);
        let seen = usize::from(std::mem::replace(&mut shell.settings.medals_seen.0, medals as u16));
        let (rack, focus) = match newest {
            Some(Reward::Color(color)) => (Rack::Color, 1 + usize::from(color)),
            Some(Reward::Pattern(pattern)) => (Rack::Livery, pattern.into()),
            None => (Rack::Livery, Rack::Livery.worn(shell.looks(1)[0])),
        };
        let mut studio = Studio::new();
        if newest.is_some() {
            studio.celebrate(GOLD);
            shell.play(&jingles::MEDAL);
        }
        let is_named = |vehicle: &Vehicle| vehicles.clone().any(|name| name == vehicle.name);
        Self {
            studio,
            rack: rack as usize,
            focus,
            vehicle: shell.catalogue.vehicles().iter().position(is_named).unwrap_or(0),
            player: 0,
            seen,
            shown: None,
            pictures: Vec::new(),
            pane: Rect::WHOLE,
            grip: None,
        }
    }

    /// Whether something has been earned since the last visit.
    pub fn has_news(shell: &Shell) -> bool {
        newest(shell).is_some()
    }

    /// The rows of vehicles and of players over the picture. Gives whether the player changed.
    fn choose_subject(&mut self, vehicles: &[Vehicle], ui: &mut Ui) -> bool {
        let room = ui.beside_sidebar();
        let strip = room.place(Anchor::TOP, vec2(room.size().x, 36.0));
        let titles = Vec::from_iter(vehicles.iter().map(|vehicle| vehicle.title.to_string()));
        choose(ui, strip, &titles, NEXT_VEHICLE, &mut self.vehicle);
        let strip = strip
            .shifted(Vec2::Y * 42.0)
            .place(Anchor::RIGHT, vec2(room.size().x.min(400.0), 30.0));
        let players = Vec::from_iter((1..=MAX_VIEWERS).map(|number| hud::PLAYER.with(&[&number])));
        choose(ui, strip, &players, NEXT_PLAYER, &mut self.player)
    }

    /// Takes the first picture that is missing or out of date.
    fn take_picture(&mut self, vehicle: &Vehicle, worn: Look) {
        let subject = |tile| (self.vehicle, self.player, Rack::Livery.put_on(tile, worn));
        let is_stale =
            |&tile: &usize| self.pictures.get(tile).is_none_or(|(of, _)| *of != subject(tile));
        let Some(tile) = (0..Rack::Livery.count()).find(is_stale) else { return };
        let (model, _) = (vehicle.build)(Owner::Player(self.player, subject(tile).2));
        let taken = (subject(tile), portrait::take(&model, TILE));
        match self.pictures.get_mut(tile) {
            Some(old) => *old = taken,
            None => self.pictures.push(taken),
        }
    }

    fn turn_table(&mut self, ui: &mut Ui, shell: &Shell) {
        if ui.is_clicked(ui.beside_sidebar()) {
            self.grip = Some(ui.pointer.x);
        }
        self.grip.take_if(|_| ui.command.is_none() && !shell.input.is_dragging());
        match &mut self.grip {
            Some(grip) => {
                self.studio.angle += DRAG * (ui.pointer.x - std::mem::replace(grip, ui.pointer.x))
            }
            None => self.studio.advance(ui.seconds),
        }
    }
}

impl Screen for GarageScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let vehicles = shell.catalogue.vehicles().to_vec();
        if ui.goes_back() || vehicles.is_empty() {
            return Go::Back;
        }
        let medals = shell.laurels.progress.medals().0;
        let mut room = ui.sidebar(ui::GARAGE);
        let tally = TextStyle::display(14.0).flat().color(GOLD).anchor(Anchor::TOP_RIGHT);
        ui.overlay.text(vec2(room.max.x + 10.0, 24.0), tally, MEDALS.with(&[&medals]));
        let hints = [
            (Command::Confirm, WEAR),
            (NEXT_VEHICLE, VEHICLE),
            (NEXT_PLAYER, PLAYER),
            (Command::Back, ui::BACK),
        ];
        ui.footer(&command_hints(&shell.input, Context::Menu, &hints));
        self.pane =
            Rect { min: vec2(room.max.x / ui.overlay.bounds().size().x, 0.0), max: Vec2::ONE };

        let is_another = self.choose_subject(&vehicles, ui);
        let worn = wardrobe::earned(shell.settings.looks[self.player], medals);
        let has_turned =
            ui.tabs(&mut room, &shell.input, &Rack::ALL.map(Rack::title), &mut self.rack);
        let rack = Rack::ALL[self.rack];
        if has_turned || is_another {
            self.focus = rack.worn(worn);
        }
        ui.steer(&mut self.focus, rack.count(), rack.columns());
        let mut is_chosen = false;
        for tile in 0..rack.count() {
            let area = rack.place(room, tile);
            is_chosen |= ui.grid_card(&mut self.focus, tile, area);
            let picture = self.pictures.get(tile).filter(|_| rack == Rack::Livery);
            let state = Tile {
                picture: picture.and_then(|(_, picture)| picture.as_ref()),
                is_focused: tile == self.focus,
                is_worn: tile == rack.worn(worn),
                is_locked: rack.price(tile) > medals,
                is_new: rack.price(tile) > self.seen,
            };
            rack.draw(ui, area, tile, state);
        }

        // Whatever has the focus is tried on, even before it is earned.
        let (vehicle, tried) = (&vehicles[self.vehicle], rack.put_on(self.focus, worn));
        let subject = (self.vehicle, self.player, tried);
        self.shown.take_if(|(of, ..)| *of != subject);
        let (.., paint) = self.shown.get_or_insert_with(|| {
            let (model, paint) = (vehicle.build)(Owner::Player(self.player, tried));
            (subject, model, paint)
        });
        if is_chosen && rack.price(self.focus) > medals {
            ui.sound = Some(&REFUSE);
        } else if is_chosen {
            self.studio.celebrate(paint.body);
            shell.settings.looks[self.player] = tried;
            if rack == Rack::Color && self.player == 0 {
                shell.settings.online_color.0 = tried.color.unwrap_or(0).into();
            }
        }
        describe(ui, rack, self.focus, tried == worn, medals);
        self.turn_table(ui, shell);
        if ui.seconds > 0.0 {
            self.take_picture(vehicle, worn);
        }
        Go::Stay
    }

    fn is_still(&self) -> bool {
        false
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw_scene(&mut self, scene: &mut Scene) {
        if let Some((_, model, paint)) = &self.shown {
            self.studio.draw(scene, self.pane, model, paint.body);
        }
    }

    fn accent(&self) -> Option<Color> {
        Some(GOLD)
    }
}

/// A row of buttons, of which one is lit and a command lights the next. Gives whether that changed.
fn choose(ui: &mut Ui, strip: Rect, titles: &[String], next: Command, lit: &mut usize) -> bool {
    let before = *lit;
    *lit = cycled(before, ui.takes(next).into(), titles.len());
    for (index, (title, area)) in titles.iter().zip(columns(strip, titles.len())).enumerate() {
        let (is_clicked, ink) = ui.tile(area, if index == *lit { Face::Lit } else { Face::Plain });
        let style = TextStyle::display(11.5).flat().color(ink).anchor(Anchor::CENTER);
        ui.overlay.text(area.center(), style.fit(area.size().x - 14.0), title);
        *lit = if is_clicked { index } else { *lit };
    }
    if *lit != before {
        ui.sound = Some(&MOVE);
    }
    *lit != before
}

/// A card with a tile's name, and how far off it is.
fn describe(ui: &mut Ui, rack: Rack, tile: usize, is_worn: bool, medals: usize) {
    let (room, price) = (ui.beside_sidebar(), rack.price(tile));
    let room = ui.card(room.place(Anchor::BOTTOM, vec2(room.size().x, 94.0)));
    let name = ui.overlay.text(room.min, TextStyle::display(22.0).flat(), rack.name(tile));
    let (words, color) = match price.saturating_sub(medals) {
        0 if is_worn => (WORN.to_string(), GOOD),
        0 => (FREE.to_string(), MUTED),
        short => {
            let bar = Rect {
                min: vec2(name.max.x + 28.0, room.min.y + 4.0),
                max: vec2(room.max.x, room.min.y + 18.0),
            };
            hud::gauge(ui.overlay, bar, 20, medals as f32 / price as f32, GOLD);
            (PRICE.with(&[&price, &short]), GOLD)
        }
    };
    let style = TextStyle::body(13.0).flat().color(color).anchor(Anchor::BOTTOM_LEFT);
    ui.overlay.text(room.at(Anchor::BOTTOM_LEFT), style.fit(room.size().x), words);
}

/// The dearest thing that has been earned since the last visit.
fn newest(shell: &Shell) -> Option<Reward> {
    let since = usize::from(shell.settings.medals_seen.0) + 1..=shell.laurels.progress.medals().0;
    Reward::all().into_iter().rfind(|reward| since.contains(&reward.price()))
}
