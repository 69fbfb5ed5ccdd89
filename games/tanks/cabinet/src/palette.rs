//! The colours and light of each arena.

use glam::vec3;
pub(super) use norimono_cabinet::hud::{GOLD, GOOD as REPAIR};
use norimono_render::{Atmosphere, Color};
use norimono_tanks::{Hour, Supply, Tanks, Theme};

/// The mark under a lobbed shell.
pub(super) const DANGER: Color = Color::hex(0xff4436);
pub(super) const SHIELD: Color = Color::hex(0x7fe3ff);
/// A boss's weak point, and the warning lamps of mines and rammers.
pub(super) const EMBER: Color = Color::hex(0xff9a1e);
pub(super) const STEEL: Color = Color::hex(0x4a4f5c);
pub(super) const SOOT: Color = Color::hex(0x22242c);
pub(super) const TIMBER: Color = Color::hex(0x7a5236);

/// An arena's look.
#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub theme: Theme,
    pub hour: Hour,
    pub atmosphere: Atmosphere,
    /// The ground in hollows, on the level and on hilltops.
    pub ground: [Color; 3],
    /// Patches of other ground: heather, gravel or ice.
    pub patch: Color,
    /// Bare earth: tracks, and what a shell throws up.
    pub earth: Color,
    pub dust: Color,
    pub rock: Color,
    /// What lies on top of rocks and walls: moss, sand or snow.
    pub crust: Color,
    pub masonry: Color,
    pub leaves: [Color; 3],
    pub grass: Color,
    pub flowers: [Color; 2],
    /// The foot and the top of the mountains, and their height in metres.
    pub mountains: (Color, Color, f32),
    pub cloud: Color,
    /// How much more than the sun does the ground shades its slopes, to be read from far above.
    pub relief: f32,
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        match theme {
            Theme::Desert => Self::desert(),
            Theme::Snow => Self::snow(),
            Theme::Autumn => Self::autumn(),
            _ => Self::meadow(),
        }
    }

    /// The look of the ground that a game is on just now.
    pub fn of_game(game: &Tanks) -> Self {
        let day = Self::of(game.arena().theme());
        match game.mission().map(|mission| mission.hour) {
            Some(Hour::Dusk) => day.at_dusk(),
            Some(Hour::Night) => day.at_night(),
            _ => day,
        }
    }

    /// A low sun ahead of the players, under a violet sky.
    fn at_dusk(self) -> Self {
        let mut atmosphere = self.atmosphere;
        atmosphere.sun = vec3(0.62, 0.2, -0.76);
        atmosphere.sunlight = Color::hex(0xffa458);
        atmosphere.shade = Color::hex(0xa484ac);
        atmosphere.bounce = Color::hex(0x745468);
        atmosphere.haze = Color::hex(0xf89868);
        atmosphere.haze_range = [50.0, 700.0];
        atmosphere.zenith = Some(Color::hex(0x342c78));
        atmosphere.sun_glow = Color::hex(0xffd070);
        let dust = self.dust.mix(atmosphere.haze, 0.4).scaled(0.8);
        Self { hour: Hour::Dusk, atmosphere, dust, cloud: Color::hex(0xd06888), ..self }
    }

    /// Moonlight that is bright enough to fight by.
    fn at_night(self) -> Self {
        let mut atmosphere = self.atmosphere;
        atmosphere.sun = vec3(-0.3, 0.2, -0.9);
        atmosphere.sunlight = Color::hex(0x6c88b8);
        atmosphere.shade = Color::hex(if self.theme == Theme::Snow { 0x44548c } else { 0x4c68b8 });
        atmosphere.bounce = Color::hex(0x404878);
        atmosphere.haze = Color::hex(0x283868);
        atmosphere.haze_range = [40.0, 620.0];
        atmosphere.zenith = Some(Color::hex(0x060820));
        atmosphere.sun_glow = Color::hex(0x6888c8).alpha(0.6);
        let dust = self.dust.mix(atmosphere.haze, 0.68);
        Self { hour: Hour::Night, atmosphere, dust, cloud: Color::hex(0x34447c), ..self }
    }

    fn meadow() -> Self {
        let mut atmosphere = Atmosphere::DAY;
        atmosphere.sun = vec3(-0.62, 0.66, 0.42);
        atmosphere.sunlight = Color::hex(0xa08c64);
        atmosphere.haze = Color::hex(0xc9e4f0);
        atmosphere.haze_range = [60.0, 900.0];
        Self {
            theme: Theme::Meadow,
            hour: Hour::Day,
            atmosphere,
            ground: [0x4c9a44, 0x74b548, 0xb0cc58].map(Color::hex),
            patch: Color::hex(0xa9bd4c),
            earth: Color::hex(0xb08a58),
            dust: Color::hex(0xd8c8a0),
            rock: Color::hex(0x9a9ca4),
            crust: Color::hex(0x86ac4c),
            masonry: Color::hex(0xd6ccb4),
            leaves: [0x3c8c44, 0x5aa63e, 0x2f7a4c].map(Color::hex),
            grass: Color::hex(0x5da23e),
            flowers: [0xfffbe8, 0xffd83c].map(Color::hex),
            mountains: (Color::hex(0x3c8450), Color::hex(0x5c7ca4), 85.0),
            cloud: Color::WHITE,
            relief: 0.0,
        }
    }

    fn desert() -> Self {
        let mut atmosphere = Self::meadow().atmosphere;
        atmosphere.sun = vec3(0.7, 0.58, 0.4);
        atmosphere.sunlight = Color::hex(0xac9468);
        atmosphere.shade = Color::hex(0xa49cbc);
        atmosphere.bounce = Color::hex(0x94746c);
        atmosphere.haze = Color::hex(0xfbe0b8);
        atmosphere.zenith = Some(Color::hex(0x2494c8));
        Self {
            theme: Theme::Desert,
            hour: Hour::Day,
            atmosphere,
            ground: [0xd49450, 0xe8b468, 0xf6d490].map(Color::hex),
            patch: Color::hex(0xcc8450),
            earth: Color::hex(0xb87848),
            dust: Color::hex(0xf6dcae),
            rock: Color::hex(0xbc5c3c),
            crust: Color::hex(0xe09460),
            masonry: Color::hex(0xf2dcb4),
            leaves: [0x3f9a58, 0x6cac48, 0x4c8c5c].map(Color::hex),
            grass: Color::hex(0xa89848),
            flowers: [0xf0608c, 0xfff0d0].map(Color::hex),
            mountains: (Color::hex(0xdc9c5c), Color::hex(0xf0c484), 26.0),
            cloud: Color::hex(0xfff6e6),
            relief: 0.0,
        }
    }

    fn snow() -> Self {
        let mut atmosphere = Self::meadow().atmosphere;
        atmosphere.sun = vec3(-0.5, 0.46, -0.72);
        atmosphere.sunlight = Color::hex(0xb48c58);
        atmosphere.shade = Color::hex(0xa4b4dc);
        atmosphere.bounce = Color::hex(0x9098b8);
        atmosphere.haze = Color::hex(0xe8dcec);
        atmosphere.zenith = Some(Color::hex(0x4c6cc4));
        atmosphere.sun_glow = Color::hex(0xffe0c8).alpha(0.8);
        Self {
            theme: Theme::Snow,
            hour: Hour::Day,
            atmosphere,
            ground: [0xcadcf0, 0xe8f0f8, 0xffffff].map(Color::hex),
            patch: Color::hex(0xa4d0e8),
            earth: Color::hex(0x98a4c0),
            dust: Color::hex(0xffffff),
            rock: Color::hex(0x646c84),
            crust: Color::hex(0xf8fbff),
            masonry: Color::hex(0xa8685c),
            leaves: [0x2a6660, 0x357868, 0x24545c].map(Color::hex),
            grass: Color::hex(0xb09c80),
            flowers: [0xd8404c, 0xffffff].map(Color::hex),
            mountains: (Color::hex(0x6c7ca0), Color::hex(0xffffff), 125.0),
            cloud: Color::hex(0xfff0f0),
            relief: 0.0,
        }
    }

    fn autumn() -> Self {
        let mut atmosphere = Self::meadow().atmosphere;
        atmosphere.sun = vec3(0.78, 0.42, -0.45);
        atmosphere.sunlight = Color::hex(0xdca058);
        atmosphere.shade = Color::hex(0xa8a8cc);
        atmosphere.bounce = Color::hex(0x84707c);
        atmosphere.haze = Color::hex(0xfcd0a4);
        atmosphere.zenith = Some(Color::hex(0x5c68bc));
        atmosphere.sun_glow = Color::hex(0xffe4a0).alpha(0.9);
        Self {
            theme: Theme::Autumn,
            atmosphere,
            ground: [0x7c9848, 0xacb054, 0xdcc868].map(Color::hex),
            patch: Color::hex(0xcc9448),
            earth: Color::hex(0x94684a),
            crust: Color::hex(0xb0a850),
            leaves: [0xe0702c, 0xecac34, 0xc04830].map(Color::hex),
            grass: Color::hex(0xc4a448),
            flowers: [0xb868c0, 0xf0e0f8].map(Color::hex),
            mountains: (Color::hex(0x98784c), Color::hex(0x806890), 70.0),
            cloud: Color::hex(0xffdcc4),
            ..Self::meadow()
        }
    }
}

pub(super) fn supply_color(supply: Supply) -> Color {
    if supply == Supply::Repair { REPAIR } else { GOLD }
}
