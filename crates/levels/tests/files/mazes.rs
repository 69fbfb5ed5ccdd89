//! Mazes drawn in text.

use norimono_rally::Cell;

use crate::samples::*;

const MAZE: &str = "\
#######
#S..F.#
#.#.#.#
#R..O.#
#.#.#.#
#.....#
#######
";

fn from_a_spreadsheet(maze: &str) -> String {
    let row = |line: &str| Vec::from_iter(line.chars().map(String::from)).join("\t") + "\r\n";
    String::from_iter(maze.lines().map(row)).replace('.', "")
}

#[test]
fn letters_mark_the_start_red_cars_flags_and_rocks() {
    let maze = maze("a.txt", MAZE);
    assert_eq!((maze.width(), maze.height(), maze.road_cells()), (7, 7, 21));
    let marks = maze.marks();
    assert_eq!(marks.start, Some(Cell::new(1, 1)));
    let cells = [&marks.red_cars, &marks.flags, &marks.rocks].map(Vec::as_slice);
    assert_eq!(cells, [[Cell::new(1, 3)], [Cell::new(4, 1)], [Cell::new(4, 3)]]);
}

#[test]
fn every_way_of_saving_a_maze_gives_the_same_maze() {
    let variants = [
        MAZE.replace('\n', "\r\n").into_bytes(),
        MAZE.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{MAZE}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        MAZE.replace('\n', "  \n\n").into_bytes(),
        MAZE.replace('.', " ").to_lowercase().into_bytes(),
        format!("\u{feff}# My first maze\n\n{MAZE}\n\n").into_bytes(),
        [b"Caf\xe9\n", MAZE.as_bytes()].concat(),
        utf16(MAZE),
        utf16(&format!("Maze\t\t\r\n{}", from_a_spreadsheet(MAZE))),
    ];
    for (index, bytes) in variants.into_iter().enumerate() {
        assert_eq!(maze("b.TXT", bytes), maze("a.txt", MAZE), "variant {index}");
    }
}

#[test]
fn roads_that_lost_their_trailing_spaces_are_still_roads() {
    let drawn = "S  ###\n ##   \n      \n #### \n";
    let trimmed = "S  ###\n ##\n\n ####\n";
    assert_eq!(maze("a.txt", trimmed), maze("a.txt", drawn));
    assert_eq!(maze("a.txt", trimmed), maze("a.txt", drawn.replace(' ', ".")));
}

#[test]
fn a_road_that_is_cut_off_becomes_wall_with_a_warning() {
    let text = format!("{MAZE}#..####\n");
    assert_eq!(maze("a.txt", &text).road_cells(), 21);
    assert_warned("a.txt", text, "2 road cells can't be reached");
}

#[test]
fn faults_are_refused_with_their_lines() {
    assert_refused("a.txt", MAZE.replace('O', "x"), Some(4), "'x' in column 5");
    assert_refused("a.txt", MAZE.replace('O', "\t"), Some(4), "'\\t' in column 5");
    assert_refused("a.txt", MAZE.replace('O', "S"), Some(4), "a second start");
    assert_refused("a.txt", format!("Title\n{MAZE}#F#####\n"), Some(9), "can't be reached");
    assert_refused("a.txt", "#####\n#S..#\n#####\n", None, "no room for ten flags");
    assert_refused("a.txt", "Dear diary,\n", None, "there is no maze");
}

#[test]
fn a_maze_is_at_most_512_cells_each_way() {
    let room = |width: usize, height: usize| (".".repeat(width) + "\n").repeat(height);
    assert_eq!(maze("a.txt", room(512, 512)).road_cells(), 512 * 512);
    assert_refused("a.txt", room(513, 4), Some(1), "513×4");
    assert_refused("a.txt", room(4, 600), None, "4×600");
}
