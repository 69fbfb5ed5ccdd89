//! The classes of car, and the numbers of each.

use std::str::FromStr;

use norimono_sim::{SetupError, seconds};
use serde::{Deserialize, Serialize};

use crate::{Drift, Ground, Handling, Springs, Terrain};

/// A kind of car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Class {
    /// A saloon that leans, squeals and forgives.
    #[default]
    Touring,
    /// A single-seater whose wings give more grip the faster it goes.
    Formula,
    /// A light sports car that is made to drift.
    Coupe,
    /// An open frame on long springs, for dirt and jumps.
    Buggy,
}

impl Class {
    /// Every class, the default first.
    pub const ALL: [Self; 4] = [Self::Touring, Self::Formula, Self::Coupe, Self::Buggy];

    /// Its name, as in `--class`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Touring => "touring",
            Self::Formula => "formula",
            Self::Coupe => "coupe",
            Self::Buggy => "buggy",
        }
    }

    /// Its car.
    pub const fn handling(self) -> Handling {
        match self {
            Self::Touring => TOURING,
            Self::Formula => FORMULA,
            Self::Coupe => COUPE,
            Self::Buggy => BUGGY,
        }
    }
}

impl FromStr for Class {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Self, SetupError> {
        let class = Self::ALL.into_iter().find(|class| class.name() == name);
        class.ok_or_else(|| SetupError::unknown("class", name, Self::ALL.map(Self::name)))
    }
}

const ROAD_SPRINGS: Springs = Springs {
    travel: 0.12,
    frequency: 2.2,
    air_steering: 0.5,
    hard_landing: 10.5,
    crash_landing: 19.0,
    straight_landing: 0.25,
    crash_angle: 1.15,
    crooked_cost: 0.45,
};

const ROAD_TYRES: Terrain = Terrain {
    gravel: Ground { grip: 0.62, drag: 0.02 },
    snow: Ground { grip: 0.52, drag: 0.02 },
    ice: Ground { grip: 0.38, drag: 0.0 },
    wet_grip: 0.78,
    boost: 11.0,
    boost_ticks: seconds(0.9),
};

const TOURING: Handling = Handling {
    length: 4.4,
    width: 1.85,
    wheelbase: 2.6,
    wheel_radius: 0.33,
    mass_height: 0.32,
    grip: 1.28,
    rear_grip: 1.2,
    peak_slip: 0.11,
    sliding_grip: 0.88,
    downforce: 0.0002,
    drag: 0.0004,
    slipstream: 0.6,
    slipstream_reach: 40.0,
    power: 270.0,
    traction: 0.55,
    engine_braking: 0.9,
    gears: [17.0, 27.0, 37.0, 47.0, 58.0, 78.0],
    reverse_speed: 10.0,
    shift_ticks: 5,
    lock: 0.6,
    steering_ramp: [0.16, 0.36],
    steering_return: 0.1,
    steadiness: 6.0,
    countersteer: 2.0,
    kerb: Ground { grip: 0.94, drag: 0.01 },
    paved: Ground { grip: 0.63, drag: 0.24 },
    grass: Ground { grip: 0.58, drag: 0.2 },
    gravel: Ground { grip: 0.52, drag: 0.33 },
    springs: Some(ROAD_SPRINGS),
    terrain: Some(ROAD_TYRES),
    drift: None,
};

const FORMULA: Handling = Handling {
    length: 4.9,
    width: 1.9,
    wheelbase: 3.0,
    mass_height: 0.25,
    grip: 1.7,
    peak_slip: 0.075,
    downforce: 0.0038,
    drag: 0.001,
    slipstream: 0.35,
    power: 590.0,
    engine_braking: 1.2,
    gears: [25.0, 36.0, 47.0, 58.0, 70.0, 88.0],
    shift_ticks: 2,
    lock: 0.55,
    steering_ramp: [0.14, 0.4],
    steadiness: 8.0,
    grass: Ground { grip: 0.45, drag: 0.3 },
    gravel: Ground { grip: 0.42, drag: 0.45 },
    paved: Ground { grip: 0.5, drag: 0.36 },
    springs: Some(Springs { frequency: 3.2, hard_landing: 8.0, ..ROAD_SPRINGS }),
    terrain: Some(Terrain {
        gravel: Ground { grip: 0.4, drag: 0.03 },
        snow: Ground { grip: 0.34, drag: 0.03 },
        ice: Ground { grip: 0.26, drag: 0.0 },
        ..ROAD_TYRES
    }),
    ..TOURING
};

const COUPE: Handling = Handling {
    length: 4.3,
    width: 1.75,
    wheelbase: 2.5,
    grip: 1.2,
    downforce: 0.0001,
    drag: 0.0005,
    power: 230.0,
    traction: 0.6,
    gears: [15.0, 23.0, 31.0, 40.0, 50.0, 64.0],
    terrain: Some(Terrain {
        gravel: Ground { grip: 0.66, drag: 0.02 },
        snow: Ground { grip: 0.58, drag: 0.02 },
        ice: Ground { grip: 0.44, drag: 0.0 },
        ..ROAD_TYRES
    }),
    drift: Some(Drift {
        angle: 0.75,
        swing_rate: 2.4,
        self_steering: 0.45,
        paved_grip: 0.95,
        loose_grip: 1.35,
        scrub: 0.16,
    }),
    ..TOURING
};

const BUGGY: Handling = Handling {
    length: 3.7,
    width: 2.0,
    wheelbase: 2.5,
    wheel_radius: 0.42,
    mass_height: 0.36,
    grip: 1.1,
    peak_slip: 0.13,
    downforce: 0.0,
    drag: 0.0011,
    slipstream: 0.4,
    power: 220.0,
    traction: 0.7,
    gears: [12.0, 19.0, 26.0, 33.0, 41.0, 52.0],
    steering_ramp: [0.14, 0.3],
    paved: Ground { grip: 0.8, drag: 0.2 },
    grass: Ground { grip: 0.8, drag: 0.18 },
    gravel: Ground { grip: 0.75, drag: 0.25 },
    springs: Some(Springs {
        travel: 0.25,
        frequency: 1.5,
        hard_landing: 14.0,
        crash_landing: 25.0,
        straight_landing: 0.4,
        crash_angle: 1.3,
        crooked_cost: 0.35,
        ..ROAD_SPRINGS
    }),
    terrain: Some(Terrain {
        gravel: Ground { grip: 0.85, drag: 0.0 },
        snow: Ground { grip: 0.72, drag: 0.0 },
        ice: Ground { grip: 0.5, drag: 0.0 },
        wet_grip: 0.85,
        ..ROAD_TYRES
    }),
    drift: Some(Drift {
        angle: 0.58,
        swing_rate: 2.6,
        self_steering: 0.4,
        paved_grip: 0.9,
        loose_grip: 1.3,
        scrub: 0.14,
    }),
    ..TOURING
};
