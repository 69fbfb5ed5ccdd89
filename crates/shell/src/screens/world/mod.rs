//! The screens of world records: joining a server, its boards, and its gallery.

mod board;
mod boards;
mod front;
mod gallery;
mod line;
mod loads;
mod paged;
mod panel;
mod publish;
mod words;

pub(super) use front::{WorldScreen, open_board, open_gallery};
pub(crate) use loads::follow_link;
pub(super) use panel::RankPanel;
pub(super) use publish::Publisher;
