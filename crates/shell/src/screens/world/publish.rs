//! The row that puts one of the player's levels in a server's gallery.

use std::sync::{Arc, OnceLock};

use norimono_store::Task;

use super::front::WorldScreen;
use crate::boards::{Member, explained};
use crate::screens::{Go, Shell};
use crate::ui::Rows;
use crate::ui::sounds::REFUSE;

norimono_cabinet::phrases! {
    PUBLISH = "Publish", "公開する";
    ONCE_MORE = "Once more to make it public", "もう一度押すと全員に公開";
    PUBLISHED = "{} is in the gallery at {}", "{} を {} のギャラリーに公開しました";
    COPY_PAGE = "Published: copy its page's link", "公開済み: ページのリンクをコピー";
}

#[derive(Default)]
pub(in crate::screens) struct Publisher {
    is_about_to: bool,
    /// The code that was sent last, and the address of its page once the server has taken it.
    sent: Option<(String, Arc<OnceLock<String>>)>,
}

impl Publisher {
    /// `code` is the level's, if it has one. A player with no name there is sent to get one.
    pub fn offer(&mut self, rows: &mut Rows, code: Option<&str>, shell: &mut Shell) -> Option<Go> {
        let unchanged = self.sent.as_ref().filter(|(sent, _)| Some(sent.as_str()) == code);
        if let Some(page) = unchanged.and_then(|(_, page)| page.get()) {
            if rows.button(COPY_PAGE) {
                shell.copy(page);
            }
            return None;
        }
        let is_chosen = rows.button(if self.is_about_to { ONCE_MORE } else { PUBLISH });
        self.is_about_to &= rows.is_focused();
        match (is_chosen.then_some(&shell.member)?, code) {
            (_, None) => rows.ui.sound = Some(&REFUSE),
            (None, _) => return Some(Go::Into(Box::new(WorldScreen::only_to_join(shell)))),
            (Some(_), _) if !self.is_about_to => self.is_about_to = true,
            (Some(member), Some(code)) => {
                let errand = self.send(code.into(), member);
                shell.tell_later(errand);
            }
        }
        None
    }

    /// Gives what to tell the player, who may have left the screen by then.
    fn send(&mut self, code: String, member: &Member) -> Task<Option<String>> {
        let page = Arc::new(OnceLock::new());
        *self = Self { is_about_to: false, sent: Some((code.clone(), page.clone())) };
        let wake = member.waker();
        member.api.ask(async move |api| {
            Some(match api.publish(code).await {
                Ok(level) => {
                    wake();
                    page.get_or_init(|| format!("{}levels/{}", api.server, level.key));
                    PUBLISHED.with(&[&level.board.level_title, &api.server])
                }
                Err(refusal) => explained(&refusal),
            })
        })
    }
}
