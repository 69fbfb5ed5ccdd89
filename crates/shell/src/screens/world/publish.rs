//! The row that puts one of the player's levels in a server's gallery.

use super::front::WorldScreen;
use crate::boards::explained;
use crate::screens::{Go, Shell};
use crate::ui::Rows;
use crate::ui::sounds::REFUSE;

norimono_cabinet::phrases! {
    PUBLISH = "Publish", "公開する";
    ONCE_MORE = "Once more: anyone can play it", "もう一度押すと全員に公開";
    PUBLISHED = "{} is in the gallery at {}", "{} を {} のギャラリーに公開しました";
}

#[derive(Default)]
pub(in crate::screens) struct Publisher {
    is_about_to: bool,
}

impl Publisher {
    /// `code` is the level's, if it has one. A player with no name there is sent to get one.
    pub fn offer(&mut self, rows: &mut Rows, code: Option<&str>, shell: &mut Shell) -> Option<Go> {
        let is_chosen = rows.button(if self.is_about_to { ONCE_MORE } else { PUBLISH });
        self.is_about_to &= rows.is_focused();
        match (is_chosen.then_some(&shell.member)?, code) {
            (_, None) => rows.ui.sound = Some(&REFUSE),
            (None, _) => return Some(Go::Into(Box::new(WorldScreen::only_to_join(shell)))),
            (Some(_), _) if !self.is_about_to => self.is_about_to = true,
            (Some(member), Some(code)) => {
                let (code, wake) = (code.to_owned(), member.waker());
                let errand = member.api.ask(async move |api| {
                    let published = api.publish(code).await.inspect(|_| wake());
                    Some(published.map_or_else(
                        |it| explained(&it),
                        |level| PUBLISHED.with(&[&level.board.level_title, &api.server]),
                    ))
                });
                self.is_about_to = false;
                shell.tell_later(errand);
            }
        }
        None
    }
}
