//! Mazes drawn in Tiled.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};

use crate::samples::*;

pub const TEXT: &str = "#....\n.S#..\n..#F.\n....#\n";

/// The walls of [`TEXT`], one of them flipped and one from no tile set at all.
pub const TILES: [u32; 20] =
    [7, 0, 0, 0, 0, 0, 0, 0x8000_0001, 0, 0, 0, 0, 999, 0, 0, 0, 0, 0, 0, 1];

const MARKS: &str = r#"<objectgroup name="flags">
<object name="Start" x="16" y="16" width="16" height="16"/>
<object gid="2" x="48" y="48" width="16" height="16"/></objectgroup>"#;

pub fn map(layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="5" height="4" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="missing.tsx"/>
{layers}</map>"#
    )
}

pub fn layer(name: &str, tiles: &[u32]) -> String {
    let tiles = Vec::from_iter(tiles.iter().map(u32::to_string)).join(",");
    format!(r#"<layer name="{name}"><data encoding="csv">{tiles}</data></layer>"#)
}

fn packed(compression: &str, tiles: &[u32]) -> String {
    let bytes = Vec::from_iter(tiles.iter().flat_map(|tile| tile.to_le_bytes()));
    let mut packer: Box<dyn Read> = match compression {
        "zlib" => Box::new(ZlibEncoder::new(&bytes[..], Compression::fast())),
        "gzip" => Box::new(GzEncoder::new(&bytes[..], Compression::fast())),
        "zstd" => Box::new(zstd::stream::read::Encoder::new(&bytes[..], 1).unwrap()),
        _ => Box::new(&bytes[..]),
    };
    let mut data = Vec::new();
    packer.read_to_end(&mut data).unwrap();
    let data = BASE64_STANDARD.encode(data);
    format!(r#"<layer><data encoding="base64" compression="{compression}">{data}</data></layer>"#)
}

fn infinite(chunks: &[(i32, i32)]) -> String {
    let tiles = Vec::from_iter(TILES.map(|tile| tile.to_string())).join(",");
    let chunk =
        |(x, y): &_| format!(r#"<chunk x="{x}" y="{y}" width="5" height="4">{tiles}</chunk>"#);
    let chunks = String::from_iter(chunks.iter().map(chunk));
    let marks = MARKS.replace("<objectgroup", r#"<objectgroup offsetx="-32" offsety="-16""#);
    map(&format!(r#"<layer><data encoding="csv">{chunks}</data></layer>{marks}"#))
        .replace("<map", r#"<map infinite="1""#)
}

#[test]
fn marks_are_where_tiled_shows_them_when_groups_and_layers_are_moved() {
    let moved = |inside: &str| format!(r#"<group offsetx="32" offsety="16">{inside}</group>"#);
    let walls = layer("walls", &TILES);
    let set_back = MARKS.replace("<objectgroup", r#"<objectgroup offsetx="-32" offsety="-16""#);
    for layers in [
        moved(&format!("{walls}{MARKS}")),
        format!("{}{walls}", moved(&set_back)),
        walls.replace("<layer", r#"<layer offsetx="-32" offsety="-16""#) + &set_back,
    ] {
        assert_eq!(maze("a.tmx", map(&layers)), maze("a.txt", TEXT));
    }
}

#[test]
fn every_encoding_gives_the_maze_that_text_does_without_its_tile_set() {
    let packings = ["", "zlib", "gzip", "zstd"].map(|compression| packed(compression, &TILES));
    let elements = TILES.map(|tile| format!(r#"<tile gid="{tile}"/>"#)).concat();
    let listed = format!("<layer><data>{}</data></layer>", elements.replace(r#" gid="0""#, ""));
    for layer in packings.into_iter().chain([layer("Tile Layer 1", &TILES), listed]) {
        assert_eq!(maze("a.tmx", map(&(layer + MARKS))), maze("a.txt", TEXT));
    }
}

#[test]
fn the_layer_named_walls_wins_even_inside_a_group() {
    let layers =
        format!("{}<group>{}{MARKS}</group>", layer("floor", &[1; 20]), layer("Walls", &TILES));
    assert_eq!(maze("a.tmx", map(&layers)), maze("a.txt", TEXT));
    assert_refused(
        "a.tmx",
        map(&(layer("floor", &[1; 20]) + "\n" + MARKS)),
        Some(5),
        "layer \"floor\"",
    );
}

#[test]
fn an_infinite_map_is_as_large_as_its_walls() {
    assert_eq!(maze("a.tmx", infinite(&[(-2, -1)])), maze("a.txt", TEXT));
    assert_refused("a.tmx", infinite(&[(0, 0), (600, 0)]), None, "605×4");
}

#[test]
fn a_class_or_a_template_names_a_mark_too() {
    for naming in [r#"type="start""#, r#"class="Player""#, r#"template="../start.tx""#] {
        let layers = layer("walls", &TILES) + &MARKS.replace(r#"name="Start""#, naming);
        assert_eq!(maze("a.tmx", map(&layers)), maze("a.txt", TEXT), "{naming}");
    }
}

#[test]
fn objects_that_are_unknown_or_misplaced_are_reported_with_their_lines() {
    let with = |from, to| map(&(layer("walls", &TILES) + &MARKS.replace(from, to)));
    assert_warned("a.tmx", with("flags", "things"), "line 5: left out 1 object");
    assert_refused("a.tmx", with(r#"x="48""#, r#"x="32""#), Some(5), "not on a road");
    assert_refused("a.tmx", with(r#"x="48""#, r#"x="-48""#), Some(5), "outside the map");
}

#[test]
fn a_layer_of_the_wrong_size_is_refused_before_it_is_unpacked() {
    assert_refused("a.tmx", map(&layer("walls", &TILES[..19])), Some(3), "only 19");
    for compression in ["zlib", "gzip", "zstd"] {
        assert_refused("a.tmx", map(&packed(compression, &[0; 3])), Some(3), "only 3");
        assert_refused("a.tmx", map(&packed(compression, &[0; 50_000])), Some(3), "has more");
    }
    let wide = map(&layer("walls", &TILES)).replace(r#"width="5""#, r#"width="513""#);
    assert_refused("a.tmx", wide, Some(1), "513×4");
}

#[test]
fn flip_flags_alone_are_no_tile() {
    let flipped = TILES.map(|tile| tile | 0xe000_0000);
    let marks = MARKS.replace(r#"name="Start""#, r#"name="Start" gid="2147483648""#);
    for layer in [layer("walls", &flipped), packed("zlib", &flipped)] {
        assert_eq!(maze("a.tmx", map(&(layer + &marks))), maze("a.txt", TEXT));
    }
}

#[test]
fn a_later_chunk_covers_an_earlier_one() {
    let solid = r#"<chunk x="-1" y="-1" width="2" height="1">1,1</chunk><chunk"#;
    assert_eq!(maze("a.tmx", infinite(&[(-2, -1)]).replace("<chunk", solid)), maze("a.txt", TEXT));
}

#[test]
fn a_fault_in_a_layer_that_is_not_the_walls_does_no_harm() {
    let layers = [layer("floor", &[1; 3]), layer("walls", &TILES), layer("walls", &[])].concat();
    assert_eq!(maze("a.tmx", map(&(layers + MARKS))), maze("a.txt", TEXT));
}

#[test]
fn beside_a_template_a_type_names_a_mark_and_a_class_does_not() {
    let with = |naming: &str| {
        let naming = format!(r#"template="start.tx" {naming}="rock""#);
        maze("a.tmx", map(&(layer("walls", &TILES) + &MARKS.replace(r#"name="Start""#, &naming))))
    };
    assert_eq!(with("type"), maze("a.txt", TEXT.replace('S', "O")));
    assert_eq!(with("class"), maze("a.txt", TEXT));
}

#[test]
fn a_damaged_number_is_refused_with_its_line() {
    let whole = map(&(layer("walls", &TILES) + MARKS));
    assert_refused("a.tmx", whole.replace("999", "-9"), Some(3), "\"-9\" is not a tile");
    assert_refused("a.tmx", whole.replace(r#"x="48""#, r#"x="4x""#), Some(5), "its x is \"4x\"");
}

#[test]
fn a_map_has_at_most_2000_chunks_and_5000_objects() {
    assert_eq!(maze("a.tmx", infinite(&[(-2, -1); 2_000])), maze("a.txt", TEXT));
    assert_refused("a.tmx", infinite(&[(-2, -1); 2_001]), Some(3), "over the limit");
    let with = |objects| map(&(layer("walls", &TILES) + &"<object/>".repeat(objects)));
    assert_warned("a.tmx", with(5_000), "left out 5000 objects");
    assert_refused("a.tmx", with(5_001), None, "over 5000 objects");
}

#[test]
fn floors_and_decoration_are_not_taken_for_the_walls() {
    let mut scattered = [0; 20];
    scattered[1] = 3;
    for (others, walls) in [
        (layer("Background", &scattered), "Collision"),
        (layer("Floor", &[1; 20]), "Obstacles"),
        (layer("Wall shadows", &scattered), "Outer wall"),
        (layer("Tile Layer 1", &[1; 20]), "Tile Layer 2"),
        (layer("Collision", &[0; 20]) + &layer("Decor", &scattered), "Level"),
    ] {
        let layers = others + &layer(walls, &TILES) + MARKS;
        assert_eq!(maze("a.tmx", map(&layers)), maze("a.txt", TEXT), "{walls}");
    }
}

#[test]
fn thick_decoration_does_not_oust_sparse_walls() {
    let layers = layer("Tile Layer 1", &TILES) + &layer("Decoration", &[0, 1].repeat(10)) + MARKS;
    assert_eq!(maze("a.tmx", map(&layers)), maze("a.txt", TEXT));
}

#[test]
fn of_layers_with_no_telling_name_the_first_that_looks_like_walls_is_taken() {
    let text = "#####\n#....\n#....\n#....\n#....\n";
    let drawn = Vec::from_iter(text.bytes().filter(|&b| b != b'\n').map(|b| u32::from(b == b'#')));
    let (mut walls, mut scattered) = (drawn.clone(), [0; 25]);
    (walls[24], scattered[7]) = (1, 1);
    let layers = [layer("a", &scattered), layer("b", &walls), layer("c", &drawn)].concat();
    let file = map(&layers).replace(r#"height="4""#, r#"height="5""#);
    assert_eq!(maze("a.tmx", &file).road_cells(), 15);
    assert_warned("a.tmx", file, "\"b\" was taken");
}

fn json_map(header: &str, data: &str) -> String {
    format!(
        r#"{{"type": "map", "orientation": "orthogonal", "width": 5, "height": 4, {header}
        "tilewidth": 16, "tileheight": 16, "tilesets": [{{"firstgid": 1, "source": "a.tsj"}}],
        "layers": [{{"type": "imagelayer"}}, {{"type": "group", "offsetx": 8.5, "layers": [
        {{"type": "tilelayer", "name": "walls", {data}}},
        {{"type": "objectgroup", "name": "flags", "objects": [
        {{"name": "Start", "type": "", "x": 16, "y": 16, "width": 16, "height": 16}},
        {{"gid": 2, "x": 48, "y": 48, "width": 16, "height": 16, "rotation": 0}}]}}]}}]}}"#
    )
}

#[test]
fn json_gives_the_maze_that_xml_does() {
    let bytes = Vec::from_iter(TILES.iter().flat_map(|tile| (tile | 0xe000_0000).to_le_bytes()));
    let escaped = BASE64_STANDARD.encode(bytes).replace('A', "\\u0041");
    let chunk =
        format!(r#""chunks": [{{"x": 0, "y": 0, "width": 5, "height": 4, "data": {TILES:?}}}]"#);
    for text in [
        json_map(r#""infinite": false,"#, &format!(r#""data": {TILES:?}"#)),
        json_map("", &format!(r#""encoding": "base64", "compression": "", "data": "{escaped}""#)),
        json_map(r#""infinite": true,"#, &chunk),
    ] {
        assert_eq!(maze("a.tmj", &text), maze("a.txt", TEXT));
        assert_eq!(maze("a.json", utf16(&text)), maze("a.txt", TEXT));
    }
}

#[test]
fn faults_in_json_are_refused_with_their_lines() {
    let text = json_map("", &format!(r#""data": {TILES:?}"#));
    assert_refused("a.tmj", text.replace("999,", ""), Some(4), "only 19");
    assert_refused("a.json", text.replace("999", "9x9"), Some(4), "the JSON is damaged");
    assert_refused("a.json", text.replace(r#""x": 48"#, r#""x": 32"#), Some(7), "not on a road");
    assert_refused("a.json", text.replace("orthogonal", "isometric"), Some(1), "not orthogonal");
}
