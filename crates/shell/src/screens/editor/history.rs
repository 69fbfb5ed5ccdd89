//! Undo and redo, without limit: every design that a level has had, packed.

use norimono_store::levels::code::{deflate, inflate};

#[derive(Default)]
pub(super) struct History {
    now: String,
    /// In each, the nearest is last.
    past: Vec<Vec<u8>>,
    future: Vec<Vec<u8>>,
}

impl History {
    pub fn new(design: String) -> Self {
        Self { now: design, ..Self::default() }
    }

    pub fn now(&self) -> &str {
        &self.now
    }

    /// Makes a design the latest step, unless it is the same as the last. Gives whether it was new.
    pub fn record(&mut self, design: String) -> bool {
        let is_new = design != self.now;
        if is_new {
            self.past.push(deflate(&std::mem::replace(&mut self.now, design)));
            self.future.clear();
        }
        is_new
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Gives whether there was a step to take back.
    pub fn undo(&mut self) -> bool {
        step(&mut self.now, &mut self.past, &mut self.future)
    }

    pub fn redo(&mut self) -> bool {
        step(&mut self.now, &mut self.future, &mut self.past)
    }
}

fn step(now: &mut String, from: &mut Vec<Vec<u8>>, to: &mut Vec<Vec<u8>>) -> bool {
    let Some(design) = from.pop().and_then(|packed| String::from_utf8(inflate(&packed)?).ok())
    else {
        return false;
    };
    to.push(deflate(&std::mem::replace(now, design)));
    true
}
