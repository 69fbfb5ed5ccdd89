//! The host's page for keeping order: locking the room, and removing someone.

use glam::Vec2;
use norimono_cabinet::colors;
use norimono_net::MemberId;
use norimono_net::protocol::Order;
use norimono_render::{Anchor, TextStyle};

use crate::input::{Command, Context};
use crate::screens::{Go, Screen, Shell};
use crate::ui::{self, Menu, Ui, command_hints};

norimono_cabinet::phrases! {
    pub(super) PEOPLE = "Lock or remove", "ロックと退出";
    LOCK = "Locked", "ロック";
    REMOVE = "Remove", "退出させる";
    REALLY = "Once more", "もう一度";
    ABOUT_LOCK = "A locked room lets nobody new in. Those who drop out can still come back.",
        "ロック中は新しい人が入れません。切断した人は戻れます。";
    ABOUT_REMOVE = "Someone who is removed could come back as a stranger, so lock the room too.",
        "退出させた人が別人として戻らないよう、ロックもしてください。";
}

#[derive(Default)]
pub(super) struct PeopleScreen {
    menu: Menu,
    /// The member whose removal has been asked for once.
    about_to_remove: Option<MemberId>,
}

impl Screen for PeopleScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let area = ui.sidebar(PEOPLE);
        ui.footer(&command_hints(
            &shell.input,
            Context::Menu,
            &[(Command::Confirm, ui::CHOOSE), (Command::Back, ui::BACK)],
        ));
        let is_in_charge = |visit: &&mut crate::online::Visit| {
            visit.client.is_host() && visit.farewell().is_none()
        };
        let (Some(visit), false) = (shell.visit.as_mut().filter(is_in_charge), ui.goes_back())
        else {
            return Go::Back;
        };
        let mut lobby = visit.client.lobby().clone();
        let mut rows = self.menu.rows(ui, area);
        rows.switch(LOCK, &mut lobby.is_locked);
        if lobby.is_locked != visit.client.lobby().is_locked {
            visit.order(Order::Lock(lobby.is_locked));
        }
        rows.gap(12.0);
        for member in lobby.members.iter().filter(|member| member.id != lobby.host) {
            let (row, is_asked) = (rows.row(40.0), self.about_to_remove == Some(member.id));
            if let Some(area) = row.area {
                let (left, style) =
                    (area.at(Anchor::LEFT), TextStyle::display(15.0).color(row.ink).flat());
                rows.ui.overlay.circle(left + Vec2::X * 26.0, 9.0, colors::color(member.color));
                rows.ui.overlay.text(
                    left + Vec2::X * 46.0,
                    style.anchor(Anchor::LEFT).fit(230.0),
                    &member.name,
                );
                let action = TextStyle::body(13.0).color(row.ink).flat().anchor(Anchor::RIGHT);
                rows.ui.overlay.text(
                    area.at(Anchor::RIGHT) - Vec2::X * 18.0,
                    action,
                    if is_asked { REALLY } else { REMOVE },
                );
            }
            if row.is_chosen && is_asked {
                visit.order(Order::Remove(member.id));
            } else if row.is_chosen || (is_asked && !row.is_focused) {
                self.about_to_remove = row.is_chosen.then_some(member.id);
            }
        }
        drop(rows);
        ui.explain(if self.menu.focus == 0 { ABOUT_LOCK } else { ABOUT_REMOVE });
        Go::Stay
    }
}
