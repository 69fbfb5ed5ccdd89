//! Pictures of levels.

use crate::examples::EXAMPLES;
use crate::samples::*;

/// Whether a pixel is nearer to green than to red or blue, as land and hedges are.
fn is_green(map: &[u8], width: usize, [x, y]: [usize; 2]) -> bool {
    let pixel = &map[4 * (y * width + x)..];
    pixel[1] > pixel[0] && pixel[1] > pixel[2]
}

#[test]
fn a_map_is_opaque_and_of_the_size_asked_for() {
    for (name, text) in EXAMPLES {
        let level = loaded(name, text).level;
        for (width, height) in [(1, 1), (0, 9), (3, 200), (160, 120)] {
            let map = level.map(width, height);
            assert_eq!(map.len() as u32, 4 * width * height, "{name}");
            assert!(map.chunks(4).all(|pixel| pixel[3] == 255), "{name}");
        }
    }
}

#[test]
fn a_round_circuit_is_drawn_as_a_ring_that_fills_the_map() {
    let map = loaded("a.csv", csv(&circle(600.0))).level.map(200, 200);
    let pixels = [[100, 100], [100, 29], [100, 171], [2, 2]];
    assert_eq!(pixels.map(|pixel| is_green(&map, 200, pixel)), [true, false, false, true]);
}

#[test]
fn a_maze_is_drawn_the_right_way_up() {
    let map = loaded("a.txt", "#...\n....\n....\n....\n").level.map(100, 100);
    let pixels = [[17, 14], [83, 17], [17, 83]];
    assert_eq!(pixels.map(|pixel| is_green(&map, 100, pixel)), [true, false, false]);
}
