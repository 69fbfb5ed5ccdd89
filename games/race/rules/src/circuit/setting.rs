//! What surrounds a road: its scenery, light, weather and landmarks. Only rain changes the rules.

use norimono_sim::SetupError;
use serde::{Deserialize, Serialize};

use super::Side;
use crate::Class;

/// The most landmarks that a level places.
pub const MOST_LANDMARKS: usize = 32;

/// The scenery around a circuit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Fields and trees.
    #[default]
    Parkland,
    /// A shore. The sea lies west of the circuit, just below height zero.
    Coast,
    /// Rock and pines.
    Mountain,
    /// Streets between tall blocks.
    City,
    /// Dunes, cacti and mesas.
    Desert,
    /// Deep snow and laden firs.
    Snow,
    /// Tall trees, close to the road.
    Forest,
    /// Quays, sheds and containers, with the sea where a coast has it.
    #[serde(alias = "harbor")]
    Harbour,
}

impl Theme {
    /// Whether the sea lies to its west.
    pub fn has_sea(self) -> bool {
        matches!(self, Self::Coast | Self::Harbour)
    }

    /// The time of day that suits it.
    pub fn light(self) -> Light {
        match self {
            Self::Coast => Light::Dusk,
            Self::City => Light::Night,
            _ => Light::Day,
        }
    }
}

/// The time of year, which shows in parkland.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Season {
    /// Cherry trees are in blossom.
    #[default]
    Spring,
    /// All is green.
    Summer,
    /// The leaves have turned.
    #[serde(alias = "fall")]
    Autumn,
}

/// The time of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Light {
    /// The sun is high.
    Day,
    /// The sun is setting.
    Dusk,
    /// Lamps and headlights are on.
    Night,
}

/// What falls from the sky.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weather {
    /// Nothing.
    #[default]
    Clear,
    /// Rain, which takes grip from every road that has no roof.
    Rain,
    /// Snow, which doesn't settle on the road.
    Snow,
}

/// Something to remember a level by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Landmark {
    /// A hot-air balloon on its ropes.
    Balloon,
    /// A fairground wheel.
    #[serde(alias = "big wheel")]
    BigWheel,
    /// A keep of five storeys.
    Castle,
    /// A beckoning cat as tall as a house.
    Cat,
    /// A giant tree with a rope round it.
    Cedar,
    /// A container crane.
    Crane,

    /// An oil derrick with its flare.
    Derrick,
    /// A skeleton.
    Dinosaur,
    /// A radio telescope.
    Dish,
    /// Snow huts, lit from within.
    Igloo,
    /// A lighthouse and its cottage.
    Lighthouse,
    /// A pagoda.
    Pagoda,
    /// A pyramid.
    Pyramid,
    /// A floodlit lattice mast.
    #[serde(alias = "radio tower")]
    RadioTower,
    /// An arch of bare rock.
    #[serde(alias = "rock arch")]
    RockArch,
    /// A rocket on its pad.
    Rocket,
    /// A ship on the slipway.
    Ship,
    /// A ski jump.
    #[serde(alias = "ski jump")]
    SkiJump,
    /// A giant snowman.
    Snowman,
    /// A clump of giant toadstools.
    Toadstool,
    /// A shrine's gate.
    Torii,
    /// A wind turbine.
    Turbine,
    /// A crag with a fall.
    Waterfall,
    /// A windmill.
    Windmill,
}

/// A landmark beside the road.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sight {
    /// What it is.
    pub landmark: Landmark,
    /// The station that it stands nearest to.
    pub station: u32,
    /// On which side.
    pub side: Side,
}

/// What a level says of itself besides its road and its theme.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Setting {
    /// The time of year, if it isn't left to the road's length.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub season: Option<Season>,
    /// The time of day, if it isn't the theme's own.
    pub light: Option<Light>,
    /// The weather.
    pub weather: Weather,
    /// The class that it is meant for.
    pub class: Option<Class>,
    /// Its landmarks. With none, the theme's own stands at some of the corners.
    pub sights: Vec<Sight>,
}

impl Setting {
    pub(super) fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn check(&self, stations: usize) -> Result<(), SetupError> {
        SetupError::within("the number of landmarks", self.sights.len(), 0..=MOST_LANDMARKS)?;
        let place = |sight: &Sight| {
            SetupError::within("a landmark's station", sight.station as usize, 0..=stations - 1)
        };
        self.sights.iter().try_for_each(place)
    }
}
