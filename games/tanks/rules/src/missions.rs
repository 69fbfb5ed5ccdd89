//! The campaign's twelve missions. Each brings in one new thing, alone at first.
//!
//! Places are in metres east and south of the middle of a field that reaches 112 each way.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;
use norimono_sim::seconds;

use crate::Kind::{self, *};
use crate::block::Block;
use crate::mission::Mound;
use crate::{CoverKind, Goal, Hour, Level, Mission, Objective, Spot, direction, landscape};

/// In the order of [`landscape::theatres`].
const MEADOW: u8 = 0;
const DUNES: u8 = 1;
const HEATH: u8 = 2;
const TUNDRA: u8 = 3;

/// Metres east and south.
type At = (i8, i8);

pub(crate) fn campaign() -> Level {
    let [meadow, others @ ..] = landscape::theatres();
    let acts = [first_act(), second_act(), third_act()];
    Level { missions: acts.concat(), other_arenas: others.into(), ..meadow }
}

fn first_act() -> [Mission; 4] {
    let first_light = mission(
        "first-light",
        MEADOW,
        Hour::Day,
        (0, 70),
        [
            rout().raid(&[Scout], 4, 2, 3.0),
            hold((0, 0), 20.0).raid(&[Line], 3, 2, 5.0),
            hold((45, -45), 25.0).raid(&[Scout, Line], 5, 2, 5.0),
            rout().raid(&[Line, Scout, Scout], 9, 3, 4.0),
        ],
    );
    let windmill_hill = mission(
        "windmill-hill",
        MEADOW,
        Hour::Dusk,
        (-70, 60),
        [
            hold((-35, 0), 50.0).raid(&[Line, Scout, Line], 14, 3, 4.0),
            hold((40, -50), 55.0).raid(&[Howitzer, Line, Scout, Line], 15, 3, 4.0),
        ],
    );
    let the_ridge = mission(
        "the-ridge",
        DUNES,
        Hour::Day,
        (0, 60),
        [
            destroy(&[(Battery, (0, -30))]),
            destroy(&[(Battery, (-88, -70)), (Battery, (-70, -88))]).raid(
                &[Scout, Line],
                14,
                2,
                5.0,
            ),
            hold((-80, -80), 35.0).raid(&[Line, Howitzer, Scout], 9, 3, 4.0),
            destroy(&[(Battery, (92, 50)), (Battery, (76, 76)), (Battery, (50, 92))]).raid(
                &[Line, Scout],
                16,
                2,
                5.0,
            ),
            rout().raid(&[Scout, Line], 6, 3, 3.0),
        ],
    );
    let mammoth = mission(
        "mammoth",
        DUNES,
        Hour::Dusk,
        (0, 75),
        [
            rout().raid(&[Heavy, Scout, Line, Scout], 10, 2, 4.5),
            destroy(&[(Mammoth, (0, -20))]).raid(&[Scout], 10, 1, 14.0),
        ],
    );
    [
        first_light,
        windmill_hill.shaped([hill((-35, 0)), hill((40, -50))]),
        the_ridge.shaped([
            ridge((0, -10), 90, 60),
            site((0, -34), 18, 0),
            ridge((-64, -64), 45, 50),
            site((-84, -84), 24, 0),
            ridge((58, 58), 45, 56),
            site((80, 80), 26, 0),
        ]),
        mammoth.shaped([site((0, 0), 95, 0)]),
    ]
}

fn second_act() -> [Mission; 4] {
    let night_convoy = mission(
        "night-convoy",
        DUNES,
        Hour::Night,
        (-72, 92),
        [
            rout().raid(&[Rammer], 6, 1, 2.0),
            escort(&[(-85, 70), (-70, 10), (-20, 25), (30, 55), (75, 20), (45, -30), (70, -85)])
                .raid(&[Scout, Rammer, Line, Rammer, Line, Heavy], 40, 5, 2.4),
        ],
    );
    let minefield = mission(
        "minefield",
        HEATH,
        Hour::Day,
        (0, 85),
        [
            hold((0, 15), 25.0).mined((0, 15), 30.0, 18).raid(&[MineLayer, Line], 6, 2, 5.0),
            rout().raid(&[MineLayer, Line, Howitzer, MineLayer, Heavy, Scout], 15, 4, 3.0),
            hold((-55, -60), 35.0).mined((-55, -60), 28.0, 18).raid(
                &[MineLayer, Heavy, Line, Rammer],
                16,
                4,
                3.0,
            ),
        ],
    );
    let the_fort = mission(
        "the-fort",
        HEATH,
        Hour::Dusk,
        (10, 95),
        [
            destroy(&[(Bunker, (-24, 28)), (Bunker, (24, 28))]).raid(&[Scout], 6, 1, 6.0),
            destroy(&[(Battery, (-88, -30)), (Battery, (88, -30))]).raid(
                &[Line, Rammer, Heavy],
                16,
                3,
                4.0,
            ),
            destroy(&fort_guns((0, -55))).raid(&[Line, Heavy, MineLayer], 20, 3, 4.5),
            hold((0, -55), 40.0).raid(&[Rammer, Line, Howitzer, Heavy], 14, 4, 3.0),
        ],
    );
    let tortoise = mission(
        "tortoise",
        HEATH,
        Hour::Night,
        (-60, 60),
        [
            rout().raid(&[Howitzer, Rammer, Rammer, Heavy, Line], 20, 4, 2.5),
            destroy(&[(Tortoise, (15, -15))]).raid(&[Line, Rammer, MineLayer], 20, 2, 7.0),
        ],
    );
    [
        night_convoy,
        minefield.shaped([hill((0, 15)), hill((-55, -60))]),
        Mission {
            works: fort((0, -55)),
            ..the_fort.shaped([
                site((0, -55), 62, 2),
                ridge((-68, -30), 0, 34),
                ridge((68, -30), 0, 34),
            ])
        },
        tortoise.shaped([site((0, 0), 70, 0)]),
    ]
}

fn third_act() -> [Mission; 4] {
    let shield_wall = mission(
        "shield-wall",
        TUNDRA,
        Hour::Day,
        (85, 70),
        [
            rout().raid(&[ShieldBearer], 2, 1, 2.0),
            rout().raid(&[ShieldBearer, Howitzer], 6, 4, 3.0),
            escort(&[(70, 85), (15, 60), (30, 0), (-30, -10), (-75, -35), (-50, -88)]).raid(
                &[ShieldBearer, Line, Rammer, Heavy, Scout, MineLayer],
                40,
                6,
                2.3,
            ),
        ],
    );
    let hunters = mission(
        "hunters",
        TUNDRA,
        Hour::Dusk,
        (0, 90),
        [
            destroy(&[(Hunter, (-50, 0)), (Hunter, (50, 0))]),
            hold((0, 0), 55.0).raid(
                &[Hunter, ShieldBearer, Rammer, Line, Hunter, Heavy],
                26,
                5,
                2.5,
            ),
            rout().raid(&[Hunter, Scout, Heavy, Howitzer, Rammer], 15, 6, 2.0),
        ],
    );
    let air_raid = mission(
        "air-raid",
        TUNDRA,
        Hour::Night,
        (-80, 80),
        [
            rout().raid(&[Airship], 2, 1, 2.0),
            hold((-40, 35), 60.0).raid(&[Airship, Rammer, Line, Airship, Hunter], 24, 5, 2.5),
            destroy(&fort_guns((45, -50))).raid(
                &[Airship, ShieldBearer, Heavy, Rammer],
                28,
                4,
                3.0,
            ),
        ],
    );
    let leviathan = mission(
        "leviathan",
        MEADOW,
        Hour::Night,
        (0, 80),
        [
            rout().raid(
                &[Airship, Heavy, Hunter, Rammer, ShieldBearer, MineLayer, Howitzer],
                14,
                6,
                2.0,
            ),
            destroy(&[(Leviathan, (0, -30))]).raid(&[Rammer, Line, Scout, Hunter], 30, 3, 5.0),
        ],
    );
    [
        shield_wall,
        hunters.shaped([hill((0, 0))]),
        Mission {
            works: fort((45, -50)),
            ..air_raid.shaped([hill((-40, 35)), site((45, -50), 62, 2)])
        },
        leviathan,
    ]
}

fn place((east, south): At) -> Vec2 {
    Vec2::new(east.into(), south.into())
}

fn spot(at: At) -> Spot {
    Spot::nearest(place(at))
}

fn mission(
    name: &str,
    arena: u8,
    hour: Hour,
    start: At,
    objectives: impl Into<Vec<Objective>>,
) -> Mission {
    let (mounds, works) = Default::default();
    Mission {
        name: name.into(),
        hour,
        objectives: objectives.into(),
        arena,
        start: spot(start),
        mounds,
        works,
    }
}

impl Mission {
    fn shaped(self, mounds: impl Into<Vec<Mound>>) -> Self {
        Self { mounds: mounds.into(), ..self }
    }
}

fn hill(at: At) -> Mound {
    Mound { at: spot(at), bearing: 0, half: [42, 42], height: 5, plateau: 12 }
}

/// A bank that no flat shot clears, which runs along a bearing in degrees.
fn ridge(at: At, bearing: i16, half_length: u8) -> Mound {
    Mound { at: spot(at), bearing, half: [half_length, 19], height: 9, plateau: 5 }
}

/// Level ground.
fn site(at: At, radius: u8, height: u8) -> Mound {
    Mound { at: spot(at), bearing: 0, half: [radius; 2], height, plateau: 55 }
}

fn objective(goal: Goal) -> Objective {
    let (garrison, raiders, mines) = Default::default();
    Objective { goal, garrison, raiders, reserves: 0, at_once: 1, spacing: seconds(1.0), mines }
}

fn rout() -> Objective {
    objective(Goal::Rout)
}

fn hold(at: At, time: f32) -> Objective {
    objective(Goal::Hold(spot(at), seconds(time)))
}

fn escort(route: &[At]) -> Objective {
    objective(Goal::Escort(route.iter().copied().map(spot).collect()))
}

fn destroy(garrison: &[(Kind, At)]) -> Objective {
    Objective {
        garrison: garrison.iter().map(|&(kind, at)| (kind, spot(at))).collect(),
        ..objective(Goal::Destroy)
    }
}

impl Objective {
    /// With so many raiders in all and at once, who come some seconds apart.
    fn raid(self, kinds: &[Kind], reserves: u8, at_once: u8, spacing: f32) -> Self {
        Self { raiders: kinds.into(), reserves, at_once, spacing: seconds(spacing), ..self }
    }

    /// With a zigzag ring of mines round a place.
    fn mined(self, at: At, radius: f32, count: u8) -> Self {
        let mine = |index: u8| {
            let out = radius + f32::from(index % 2) * 7.0;
            Spot::nearest(place(at) + direction(f32::from(index) * TAU / f32::from(count)) * out)
        };
        Self { mines: (0..count).map(mine).collect(), ..self }
    }
}

/// A keep, and a bunker outside each corner of its walls.
fn fort_guns((east, south): At) -> [(Kind, At); 5] {
    let [a, b, c, d] =
        [(-25, 25), (25, 25), (-25, -25), (25, -25)].map(|(x, y)| (Bunker, (east + x, south + y)));
    [a, b, c, d, (Keep, (east, south))]
}

/// A square of walls with a tower at each corner, and a gate to the north.
fn fort(at: At) -> Vec<Block> {
    const HALF: f32 = 16.0;
    const WALL: [f32; 3] = [1.4, 5.0, 4.0];
    const TOWER: [f32; 3] = [4.0, 9.0, 4.0];
    let mut works = Vec::new();
    for side in 0..4_u8 {
        let facing = f32::from(side) * FRAC_PI_2;
        let on_side = |along: f32| {
            place(at) + direction(facing) * HALF + direction(facing + FRAC_PI_2) * along
        };
        works.push(Block::new(CoverKind::Tower, on_side(HALF), facing, TOWER));
        for length in (-3..=3_i8).filter(|length| side != 0 || length.abs() > 1) {
            works.push(Block::new(
                CoverKind::Wall,
                on_side(f32::from(length) * WALL[2]),
                facing + FRAC_PI_2,
                WALL,
            ));
        }
    }
    works
}
