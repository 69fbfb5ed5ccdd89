//! The settings, on three pages, each with a card that explains it or tries it out.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::controls::ControlsScreen;
use super::title::FULL_SCREEN;
use super::{Go, Screen};
use crate::app::Shell;
use crate::audio::sounds::menu::MOVE;
use crate::audio::{Tune, tunes};
use crate::cabinet::hud::{self, GOOD, INK, MUTED};
use crate::input::{Command, Context};
use crate::language::Phrase;
use crate::settings::{self, Language, Quality, SpeedUnit};
use crate::ui::{self, Menu, Rows, Ui, command_hints, cycled};

crate::phrases! {
    GENERAL = "General", "全般";
    PICTURE = "Picture", "画面";
    pub(super) CONTROLS = "Controls", "操作";
    CHANGE = "Change", "変更";
    AUTO = "Auto", "自動";
    ENGLISH = "English", "英語 English";
    JAPANESE = "Japanese", "日本語";
    KILOMETRES = "km/h", "km/h";
    MILES = "mph", "mph";
    LOW = "Low", "低";
    HIGH = "High", "高";

    MASTER = "Volume", "音量";
    MASTER_LINE = "How loud everything is.", "すべての音の大きさです。";
    MUSIC = "Music", "音楽";
    MUSIC_LINE = "The tunes of the menu and the games.", "メニューとゲームの曲の大きさです。";
    EFFECTS = "Effects", "効果音";
    EFFECTS_LINE = "Engines, shots, crashes and the menus' own sounds.", "エンジン、射撃、衝突、メニューの音の大きさです。";
    LANGUAGE = "Language", "言語 Language";
    LANGUAGE_LINE = "Auto follows your system. Japanese needs a Japanese font installed.", "「自動」はシステムの言語に合わせます。日本語には日本語フォントが必要です。";
    UNITS = "Speed unit", "速度の単位";
    UNITS_LINE = "The unit of the speedometer, and of distances.", "スピードメーターと距離の単位です。";
    FULL_SCREEN_LINE = "F11 does the same at any time.", "F11キーでいつでも切り替えられます。";
    VSYNC = "Vsync", "垂直同期";
    VSYNC_LINE = "Waits for the screen, so that the picture doesn't tear. The games run at the same speed either way.", "画面の更新を待ち、表示のずれを防ぎます。ゲームの速さは変わりません。";
    QUALITY = "Quality", "画質";
    QUALITY_LINE = "High adds sun shadows, glow, smooth edges and more scenery. Auto picks what this machine can keep smooth.", "「高」は影、光、なめらかな輪郭、景色を加えます。「自動」は快適に動く画質を選びます。";
    CALM = "Less shake and flashing", "揺れと点滅を抑える";
    CALM_LINE = "Steadies the camera and softens flashes. Records count all the same.", "カメラの揺れと強い光を抑えます。記録には影響しません。";
    HUD_SIZE = "HUD size", "HUDの大きさ";
    HUD_SIZE_LINE = "The size of scores, gauges and maps in play.", "プレイ中のスコア、ゲージ、マップの大きさです。";
    BINDINGS = "Keys and buttons", "キーとボタン";
    BINDINGS_LINE = "Choose the keys for one player or two, and the buttons of a pad.", "1人用と2人用のキー、パッドのボタンを割り当てます。";
    DEAD_ZONE = "Dead zone", "デッドゾーン";
    DEAD_ZONE_LINE = "A stick does nothing inside the dark circle. Widen it if you drift with your hands off.", "暗い円の中ではスティックは反応しません。手を離しても動くときは広げてください。";
    RUMBLE = "Rumble", "振動";
    RUMBLE_LINE = "How hard a pad shakes at a crash or a hit.", "衝突や被弾でパッドが振動する強さです。";
    MOUSE_SPEED = "Mouse speed", "マウス感度";
    MOUSE_SPEED_LINE = "How quickly the mouse aims.", "マウスで照準を動かす速さです。";
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Master,
    Music,
    Effects,
    Language,
    Units,
    FullScreen,
    Vsync,
    Quality,
    Calm,
    HudSize,
    Bindings,
    DeadZone,
    Rumble,
    MouseSpeed,
}

const PAGE_NAMES: [Phrase; 3] = [GENERAL, PICTURE, CONTROLS];
/// Each row with its label and its explanation.
const PAGES: [&[(Item, Phrase, Phrase)]; 3] = [
    &[
        (Item::Master, MASTER, MASTER_LINE),
        (Item::Music, MUSIC, MUSIC_LINE),
        (Item::Effects, EFFECTS, EFFECTS_LINE),
        (Item::Language, LANGUAGE, LANGUAGE_LINE),
        (Item::Units, UNITS, UNITS_LINE),
    ],
    &[
        (Item::FullScreen, FULL_SCREEN, FULL_SCREEN_LINE),
        (Item::Vsync, VSYNC, VSYNC_LINE),
        (Item::Quality, QUALITY, QUALITY_LINE),
        (Item::Calm, CALM, CALM_LINE),
        (Item::HudSize, HUD_SIZE, HUD_SIZE_LINE),
    ],
    &[
        (Item::Bindings, BINDINGS, BINDINGS_LINE),
        (Item::DeadZone, DEAD_ZONE, DEAD_ZONE_LINE),
        (Item::Rumble, RUMBLE, RUMBLE_LINE),
        (Item::MouseSpeed, MOUSE_SPEED, MOUSE_SPEED_LINE),
    ],
];

const SWITCH: &[(bool, Phrase)] = &[(false, ui::OFF), (true, ui::ON)];
const LANGUAGES: &[(Language, Phrase)] =
    &[(Language::Auto, AUTO), (Language::English, ENGLISH), (Language::Japanese, JAPANESE)];
const SPEED_UNITS: &[(SpeedUnit, Phrase)] =
    &[(SpeedUnit::KilometresPerHour, KILOMETRES), (SpeedUnit::MilesPerHour, MILES)];
const QUALITIES: &[(Quality, Phrase)] =
    &[(Quality::Auto, AUTO), (Quality::Low, LOW), (Quality::High, HIGH)];

#[derive(Default)]
pub(super) struct SettingsScreen {
    menu: Menu,
    page: usize,
    /// The mouse has hold of the focused slider.
    is_sliding: bool,
}

impl Screen for SettingsScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        if ui.goes_back() {
            return Go::Back;
        }
        let mut area = ui.sidebar(ui::SETTINGS);
        let hints = [(Command::Right, CHANGE), (Command::Back, ui::BACK)];
        ui.footer(&command_hints(&shell.input, Context::Menu, &hints));
        self.is_sliding &= shell.input.is_dragging();
        if self.is_sliding {
            // Nothing moves the focus off a slider that is being dragged.
            ui.command = None;
        }
        if ui.tabs(&mut area, &shell.input, &PAGE_NAMES, &mut self.page) {
            self.menu = Menu::default();
        }
        self.run_on_to_another_page(ui);

        let mut rows = self.menu.rows(ui, area);
        for &(item, label, _) in PAGES[self.page] {
            if item != Item::Bindings {
                adjust(&mut rows, item, label, shell, &mut self.is_sliding);
            } else if rows.link(label, CHANGE) {
                return Go::Into(Box::new(ControlsScreen::new(shell)));
            }
        }
        drop(rows);
        explain(ui, self.focused(), shell);
        Go::Stay
    }

    fn is_still(&self) -> bool {
        self.focused().0 != Item::DeadZone
    }

    /// Even over a paused game, so that its volume can be heard.
    fn tune(&self) -> Option<Option<&'static Tune>> {
        Some(Some(&tunes::MENU))
    }
}

impl SettingsScreen {
    fn focused(&self) -> (Item, Phrase, Phrase) {
        PAGES[self.page][self.menu.focus]
    }

    /// The pages are one long list, so the arrows or the wheel alone reach every setting.
    fn run_on_to_another_page(&mut self, ui: &mut Ui) {
        let last = PAGES[self.page].len() - 1;
        for (command, end, step) in [(Command::Up, 0, -1), (Command::Down, last, 1)] {
            if self.menu.focus == end && ui.takes(command) {
                self.page = cycled(self.page, step, PAGES.len());
                self.menu = Menu::default();
                self.menu.focus = if step > 0 { 0 } else { PAGES[self.page].len() - 1 };
                ui.sound = Some(&MOVE);
            }
        }
    }
}

/// The row for one setting.
fn adjust(rows: &mut Rows, item: Item, label: Phrase, shell: &mut Shell, is_sliding: &mut bool) {
    let chosen = &mut shell.settings;
    let (value, steps) = match item {
        Item::Language => return rows.pick(label, &mut chosen.language, LANGUAGES),
        Item::Units => return rows.pick(label, &mut chosen.speed_unit, SPEED_UNITS),
        Item::FullScreen => return rows.pick(label, &mut chosen.full_screen, SWITCH),
        Item::Vsync => return rows.pick(label, &mut chosen.vsync, SWITCH),
        Item::Quality => return rows.pick(label, &mut chosen.quality, QUALITIES),
        Item::Calm => return rows.pick(label, &mut chosen.less_shake_and_flashing, SWITCH),
        Item::Bindings => return,
        Item::Master => (&mut chosen.master_volume, (settings::VOLUME, 5)),
        Item::Music => (&mut chosen.music_volume, (settings::VOLUME, 5)),
        Item::Effects => (&mut chosen.effects_volume, (settings::VOLUME, 5)),
        Item::HudSize => (&mut chosen.hud_size, (settings::HUD_SIZE, 5)),
        Item::DeadZone => (&mut chosen.dead_zone, (settings::DEAD_ZONE, 1)),
        Item::Rumble => (&mut chosen.rumble, (settings::RUMBLE, 10)),
        Item::MouseSpeed => (&mut chosen.mouse_speed, (settings::MOUSE_SPEED, 10)),
    };
    if rows.slider(label, value, steps, is_sliding) && item == Item::Rumble {
        shell.input.configure(&shell.settings);
        shell.input.rumble(0, 1.0, 0.2);
    }
}

/// A card on the focused setting.
fn explain(ui: &mut Ui, (item, label, line): (Item, Phrase, Phrase), shell: &Shell) {
    let (room, prose) = (ui.beside_sidebar(), TextStyle::body(14.0).flat());
    let sample = match item {
        Item::HudSize => vec2(220.0, 90.0),
        Item::DeadZone => vec2(150.0, 130.0),
        _ => Vec2::ZERO,
    };
    let width = room.size().x.min(640.0);
    let measure = width - 44.0 - sample.x;
    let height = sample.y.max(26.0 + ui.overlay.paragraph_height(measure, prose, line));
    let room = ui.card(room.place(Anchor::BOTTOM_RIGHT, vec2(width, height + 44.0)));
    ui.overlay.text(room.min, TextStyle::display(18.0).color(ui.accent).flat().fit(measure), label);
    ui.overlay.paragraph(room.min + Vec2::Y * 36.0, measure, prose, line);
    match item {
        Item::HudSize => {
            let zoom = shell.settings.hud_size.factor();
            ui.overlay.set_zoom(zoom);
            let at = room.at(Anchor::RIGHT) / zoom;
            hud::figure(ui.overlay, at, Anchor::RIGHT, 32.0, hud::SCORE, hud::grouped(1980));
            ui.overlay.set_zoom(1.0);
        }
        Item::DeadZone => draw_stick(ui, room.place(Anchor::RIGHT, Vec2::splat(sample.y)), shell),
        _ => {}
    }
}

/// Where the stick really is, over the dead zone.
fn draw_stick(ui: &mut Ui, area: Rect, shell: &Shell) {
    let (center, radius) = (area.center(), area.size().x / 2.0);
    let (stick, dead_zone) = (shell.input.stick(), shell.settings.dead_zone.factor());
    ui.overlay.circle(center, radius, ui.accent);
    ui.overlay.circle(center, radius - 3.0, ui.accent.mix(INK, 0.55));
    ui.overlay.circle(center, radius * dead_zone, Color::BLACK);
    let tip = center + stick.clamp_length_max(1.0) * vec2(radius, -radius);
    ui.overlay.line([center, tip], 2.0, Color::WHITE);
    ui.overlay.circle(tip, 5.0, if stick.length() > dead_zone { GOOD } else { MUTED });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Event;
    use crate::input::PadInput::{DPadDown, DPadLeft, DPadUp, East, South};
    use crate::screens::rig::Rig;
    use crate::settings::{Percent, Settings};

    fn opened() -> Rig {
        let mut rig = Rig::new();
        rig.open(SettingsScreen::default());
        rig
    }

    #[test]
    fn a_d_pad_alone_reaches_and_changes_every_setting() {
        let mut rig = opened();
        let before = rig.shell.settings.clone();
        rig.buttons(&[DPadLeft, DPadDown].repeat(14));
        let after = Settings {
            master_volume: Percent(75),
            music_volume: Percent(65),
            effects_volume: Percent(95),
            language: Language::Japanese,
            speed_unit: SpeedUnit::MilesPerHour,
            full_screen: true,
            vsync: false,
            quality: Quality::High,
            less_shake_and_flashing: true,
            hud_size: Percent(95),
            dead_zone: Percent(14),
            rumble: Percent(90),
            mouse_speed: Percent(90),
            ..before
        };
        assert_eq!(rig.shell.settings, after);
        rig.buttons(&[DPadUp, DPadUp, DPadUp, DPadUp, South]);
        assert_eq!(rig.screens.len(), 2);
        rig.buttons(&[East, East]);
        assert_eq!(rig.screens.len(), 0);
    }

    #[test]
    fn a_dragged_slider_keeps_hold_of_the_pointer_and_stops_at_its_ends() {
        let mut rig = opened();
        let volumes =
            |rig: &Rig| [rig.shell.settings.master_volume.0, rig.shell.settings.music_volume.0];
        rig.feed([Event::Pointer(vec2(240.0, 232.0)), Event::LeftButton(true)]);
        assert_eq!(volumes(&rig), [50, 70]);
        rig.feed([Event::Pointer(vec2(450.0, 320.0))]);
        assert_eq!(volumes(&rig), [100, 70]);
        rig.feed([Event::LeftButton(false), Event::Pointer(vec2(60.0, 320.0))]);
        assert_eq!(volumes(&rig), [100, 70]);
        rig.click(380.0, 496.0);
        assert_eq!(rig.shell.settings.language, Language::Japanese);
    }
}
