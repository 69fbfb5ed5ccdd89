//! Why a drawing is no maze, in the player's language.

use norimono_cabinet::editing::Fault;
use norimono_cabinet::horizontal;
use norimono_rally::{Cell, MazeError};

use super::tools;

norimono_cabinet::phrases! {
    NO_ROOM = "Ten flags need ten free cells of road, and there are {}", "旗10本には道が10マス必要です（いまは{}マス）";
    TOO_MANY = "{}: a maze has {} at most", "{}は{}個までです";
    UNREACHABLE = "{}: no road leads here from the start", "{}：スタートから道がつながっていません";
    BEHIND_ROCKS = "{}: rocks block every way here", "{}：どの道も岩にふさがれています";
}

pub(super) fn of(error: &MazeError, cell: Option<Cell>) -> Fault {
    let name = |mark| tools::for_mark(mark).title;
    let reason = match *error {
        MazeError::NoRoom(free) => NO_ROOM.with(&[&free]),
        MazeError::TooMany(mark, most) => TOO_MANY.with(&[&name(mark), &most]),
        MazeError::Unreachable(mark, _) => UNREACHABLE.with(&[&name(mark)]),
        MazeError::BehindRocks(mark, _) => BEHIND_ROCKS.with(&[&name(mark)]),
        // A drawing is within the limits, and has one tile to a cell, so it has no other error.
        _ => error.to_string(),
    };
    Fault { place: cell.map(|cell| horizontal(cell.centre())), reason }
}
