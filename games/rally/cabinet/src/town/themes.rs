//! The four looks: a garden town in spring, a summer harbour, autumn farms and a winter dusk.

use glam::{Vec3, vec3};
use norimono_rally::Scenery;
use norimono_render::{Atmosphere, Color};

use super::buildings::{Paint, barn, fountain, gabled_house, lamp, windmill, winged_house};
use super::harbour::{buoy, containers, crate_of, lighthouse, parasol, trawler, villa, yacht};
use super::nature::{
    SNOW, broadleaf, bush, crop, ducks, fir, flowers, fruit_tree, hay_bale, lily, palm, pumpkin,
    ripple, scratches, sheep, skater, snowman,
};
use super::prop::Prop;
use super::theme::{Ground, Layout, Plot, Theme, mound, wall, waterside};
use super::weather::Weather;

const fn hex(rgb: u32) -> Color {
    Color::hex(rgb)
}

pub(super) fn of(scenery: Scenery) -> Theme {
    match scenery {
        Scenery::Garden => garden(),
        Scenery::Harbour => harbour(),
        Scenery::Orchard => orchard(),
        Scenery::Snow => snow(),
    }
}

/// Behind everything is the road's colour, which hides any crack between two tiles.
fn light(sun: Vec3, sunlight: u32, shade: u32, road: Color) -> Atmosphere {
    let mut atmosphere = Atmosphere::plain(road);
    (atmosphere.sun, atmosphere.sunlight, atmosphere.shade) = (sun, hex(sunlight), hex(shade));
    (atmosphere.bounce, atmosphere.shadow_range) = (hex(shade).scaled(0.85), 60.0);
    atmosphere
}

fn houses(paints: &[Paint]) -> Vec<Prop> {
    paints.iter().flat_map(|&paint| [gabled_house(paint), winged_house(paint)]).collect()
}

fn pond(rim: u32, shallow: u32, deep: u32) -> Plot {
    let glint = ripple(hex(deep).mix(Color::WHITE, 0.35));
    let lilies = [lily(None), lily(Some(hex(0xffc4de))), glint.clone(), glint.clone()];
    Plot {
        border: waterside(hex(rim), hex(rim).scaled(0.72), hex(shallow), hex(deep)),
        ground: Ground::Plain(hex(deep)),
        layouts: vec![
            Layout::scatter(&lilies, 0.7, 0.6),
            Layout { features: vec![ducks()], ..Layout::scatter(&[glint], 0.7, 0.4) },
        ],
    }
}

fn garden() -> Theme {
    const ROAD: Color = hex(0xe2c08a);
    let hedged = |lawn, layouts| Plot {
        border: mound(hex(0xf3e3bd), hex(0x1f6238), hex(0x45a049)),
        ground: Ground::Striped(hex(lawn)),
        layouts,
    };
    let homes = houses(&[
        Paint::by_day(0xfff3d8, 0xd9814e),
        Paint::by_day(0xffffff, 0x74809f),
        Paint::by_day(0xffe9b8, 0x9a6a8c),
    ]);
    let blooms = [0xffffff, 0xffb0d0, 0xc9a8ff].map(|petals| flowers(hex(petals)));
    let trim = [&blooms[..], &[bush(hex(0x4fae52)), bush(hex(0x68bd58))]].concat();
    let trees = [0x4aa64c, 0x6cbd50, 0x37924f].map(|crown| broadleaf(hex(crown)));
    let cherries = [0xffb7d2, 0xffd0e0].map(|crown| broadleaf(hex(crown)));
    let (home, grove) = (Layout::around(&homes, &trim), Layout::scatter(&trees, 1.0, 0.85));
    let blossom = Layout::scatter(&cherries, 1.0, 0.85);
    let ornaments = Layout::around(&[fountain(hex(0x5cc4e6)), windmill(hex(0x74809f))], &blooms);

    let street = hedged(0x92d05e, vec![home.clone(), home.clone(), home.clone(), grove.clone()]);
    let park = hedged(
        0xa2d868,
        vec![blossom.clone(), blossom.clone(), ornaments, Layout::rows(&blooms, 0.5)],
    );
    let green =
        hedged(0x92d05e, vec![home.clone(), home, blossom, Layout::scatter(&[sheep()], 0.8, 0.55)]);
    let woods = [&trees[..], &[fir(hex(0x2c7a4b), hex(0x3f9655))]].concat();
    let country = Plot {
        ground: Ground::Plain(hex(0x74b955)),
        ..hedged(0, vec![Layout::scatter(&woods, 1.1, 0.8)])
    };
    Theme {
        atmosphere: light(vec3(-0.6, 0.8, 0.28), 0x75643f, 0xa8b2cc, ROAD),
        road: ROAD,
        paint: hex(0xf8e9c6),
        plots: vec![
            country,
            street.clone(),
            park,
            street,
            pond(0xe9e4d4, 0x7fdce0, 0x45b1dc),
            green,
        ],
        weather: Some(Weather {
            colors: [hex(0xffd3e4), hex(0xfff0f5)],
            size: 0.06,
            spacing: 3.5,
            flutter: 0.5,
        }),
    }
}

fn harbour() -> Theme {
    const ROAD: Color = hex(0xd8b888);
    let water = |deep: u32, layouts| Plot {
        border: waterside(hex(0xfaf3e2), hex(0xa8977c), hex(0x62dcd4), hex(deep)),
        ground: Ground::Plain(hex(deep)),
        layouts,
    };
    let walled = |ground, layouts| Plot {
        border: wall(hex(0xb9a07c), hex(0xf0ebe0), hex(0xffffff), 0.0),
        ground,
        layouts,
    };
    let boats = [
        yacht(hex(0x27466b), hex(0xffb347)),
        yacht(hex(0xffffff), hex(0xff8fb0)),
        trawler(hex(0x2f9e6e)),
        trawler(hex(0xf29a4a)),
    ];
    let glints = vec![ripple(hex(0x7adbe6)); 9];
    let open_water = Layout::scatter(&[&glints[..], &[buoy()]].concat(), 0.9, 0.5);
    let afloat = |features: &[Prop]| Layout { features: features.into(), ..open_water.clone() };
    let (teal, navy) = (hex(0x1fa3b8), hex(0x35609c));
    let villas =
        [villa(teal, true), villa(navy, true), villa(hex(0xf29a4a), false), villa(teal, false)];
    let home =
        Layout::around(&villas, &[bush(hex(0x4fae52)), bush(hex(0xe85fa8)), bush(hex(0x68bd58))]);
    let pastels = houses(&[Paint::by_day(0xffe08a, 0xd9814e), Paint::by_day(0xa8dcec, 0xe39a62)]);
    let cottage = Layout { features: pastels, ..home.clone() };
    let palms = Layout::scatter(&[palm()], 1.0, 0.9);
    let parasols = [0xffc247, 0x1fa3b8, 0xff8fb0].map(|color| parasol(hex(color)));
    let stacks = [
        [0x35609c, 0xf29a4a, 0x2f9e8e],
        [0x2f9e8e, 0xf3ead8, 0xc9764f],
        [0xf29a4a, 0x5f7fae, 0xf3ead8],
    ];
    let cargo = Layout::around(
        &stacks.map(containers),
        &[crate_of(hex(0xff9d3c)), crate_of(hex(0x9fd0dc))],
    );

    let basin = water(0x22b0cc, vec![afloat(&boats), afloat(&boats), open_water.clone()]);
    let village = walled(
        Ground::Chequered(hex(0xd98f68)),
        vec![home.clone(), home, palms.clone(), Layout::scatter(&parasols, 0.9, 0.7)],
    );
    let beach = walled(
        Ground::Plain(hex(0x8fcb6a)),
        vec![
            palms,
            cottage.clone(),
            cottage,
            Layout::scatter(&parasols, 0.85, 0.85),
            Layout::around(&[fountain(hex(0x62dcd4))], &[flowers(hex(0xff8fb0))]),
        ],
    );
    let dock = walled(Ground::Chequered(hex(0x93a0b0)), vec![cargo]);
    let mut offshore = vec![open_water.clone(); 7];
    offshore.extend([afloat(&boats), afloat(&boats), afloat(&boats), afloat(&[lighthouse()])]);
    Theme {
        atmosphere: light(vec3(-0.5, 0.85, 0.3), 0x6a5e3c, 0xaab6d2, ROAD),
        road: ROAD,
        paint: hex(0xf8eed8),
        plots: vec![
            water(0x1c9cc8, offshore),
            village.clone(),
            basin.clone(),
            beach,
            village,
            basin,
            dock,
        ],
        weather: None,
    }
}

fn orchard() -> Theme {
    const ROAD: Color = hex(0xe2c898);
    let hedged = |ground, layouts| Plot {
        border: mound(hex(0xc9a26a), hex(0x55401f), hex(0xa87c30)),
        ground,
        layouts,
    };
    let walled = |ground, layouts| Plot {
        border: wall(hex(0xc9a26a), hex(0x938a88), hex(0xc6c2be), 0.7),
        ground,
        layouts,
    };
    let maples = [0xee9430, 0xf5c13a, 0xcf7c2e].map(|crown| broadleaf(hex(crown)));
    let wood = Layout::scatter(&maples, 1.0, 0.85);
    let fruit =
        [fruit_tree(hex(0x6f9c38), hex(0xff6a3c)), fruit_tree(hex(0x86a83c), hex(0xffb02e))];
    let barns = [barn(Paint::by_day(0x9c4a38, 0x6b6f80)), barn(Paint::by_day(0xb98552, 0x4f7a6c))];
    let farms =
        [&barns[..], &[windmill(hex(0x8a5a44))], &houses(&[Paint::by_day(0xfff0d0, 0x8a5a44)])]
            .concat();
    let farm = Layout::around(&farms, &[pumpkin(), bush(hex(0x8fa33c)), bush(hex(0xe0a030))]);
    let crops =
        [0xf2cc55, 0x7fae45].map(|leaves| Layout::rows(&[crop(hex(0x835a3a), hex(leaves))], 0.95));
    let [wheat, greens] = crops;

    let yard = walled(
        Ground::Striped(hex(0x9dba52)),
        vec![farm.clone(), farm, wood.clone(), Layout::scatter(&[sheep(), hay_bale()], 0.8, 0.6)],
    );
    let field = walled(
        Ground::Striped(hex(0xa2744a)),
        vec![wheat, greens, Layout::rows(&[pumpkin()], 0.52)],
    );
    let grove = hedged(Ground::Striped(hex(0xb4c25c)), vec![Layout::rows(&fruit, 1.0)]);
    let copse = hedged(
        Ground::Plain(hex(0xbcb84e)),
        vec![wood.clone(), wood, Layout::scatter(&[hay_bale()], 0.8, 0.6)],
    );
    let forest = [&maples[..], &[fir(hex(0x3f6b40), hex(0x5a8546))]].concat();
    let country = hedged(Ground::Plain(hex(0x9aa644)), vec![Layout::scatter(&forest, 1.1, 0.8)]);
    Theme {
        atmosphere: light(vec3(-0.75, 0.66, 0.3), 0x967444, 0xa6a6c0, ROAD),
        road: ROAD,
        paint: hex(0xfaeacb),
        plots: vec![
            country,
            yard.clone(),
            field.clone(),
            grove,
            yard,
            pond(0xb5a99a, 0x86d2c8, 0x48a6c0),
            copse,
        ],
        weather: Some(Weather {
            colors: [hex(0xe8702a), hex(0xf7b93a)],
            size: 0.09,
            spacing: 3.2,
            flutter: 0.6,
        }),
    }
}

fn snow() -> Theme {
    const ROAD: Color = hex(0xb59f88);
    const FIELD: Color = hex(0xe4eefb);
    let banked = |layouts| Plot {
        border: mound(hex(0xcdc6c4), hex(0xb4c8ec), SNOW),
        ground: Ground::Plain(FIELD),
        layouts,
    };
    let firs =
        [fir(hex(0x1f6a5c), SNOW), fir(hex(0x2a7d66), SNOW), fir(hex(0x1a5854), hex(0x2f8570))];
    let forest = Layout::scatter(&firs, 0.95, 0.85);
    let chalets = houses(&[
        Paint::lamplit(0x9a6038, 0xdfe9fa),
        Paint::lamplit(0xb87c48, 0x6d5a7c),
        Paint::lamplit(0xf0dcc0, 0x8a5040),
    ]);
    let trim = [lamp(FIELD), bush(hex(0x2a7d66)), bush(SNOW), bush(SNOW)];
    let home = Layout { density: 0.4, ..Layout::around(&chalets, &trim) };
    let playground = Layout::scatter(&[snowman(), lamp(FIELD), firs[0].clone()], 1.0, 0.75);

    let village = banked(vec![home.clone(), home.clone(), home, forest.clone()]);
    let ice = Layout::scatter(&[scratches(hex(0xcdeeff))], 0.7, 0.5);
    let skaters = [0xf29a4a, 0x8d55c8, 0x2f9e6e].map(|coat| skater(hex(coat)));
    let rink = Plot {
        layouts: vec![Layout { features: skaters.into(), ..ice.clone() }, ice],
        ..pond(0xf6faff, 0xbfe9fa, 0x82c8ee)
    };
    Theme {
        atmosphere: light(vec3(-0.75, 0.6, 0.35), 0x8c6438, 0x9facdc, ROAD),
        road: ROAD,
        paint: hex(0xd8cdc2),
        plots: vec![
            banked(vec![Layout { spacing: 1.2, ..forest.clone() }]),
            village.clone(),
            banked(vec![forest, playground]),
            village,
            rink,
        ],
        weather: Some(Weather {
            colors: [Color::WHITE; 2],
            size: 0.05,
            spacing: 1.5,
            flutter: 0.0,
        }),
    }
}
