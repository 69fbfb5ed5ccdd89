//! The card that asks others in: the room's code, its link, and that link as a QR code.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{GOLD, MUTED};
use norimono_render::{Anchor, Rect, TextStyle};
use qrcode::{EcLevel, QrCode};

use crate::online::Invitation;
use crate::ui::Ui;

const HEIGHT: f32 = 168.0;

norimono_cabinet::phrases! {
    CODE = "Room code", "ルームコード";
    LOCKED = "Room code · locked", "ルームコード・ロック中";
    ONLY_HERE = "This link works only on this machine. A click copies it.", "このリンクはこのマシンでだけ使えます。クリックでコピーします。";
    HOW = "Send the link, or let a friend scan it. A click copies it.", "リンクを送るか、QRコードを読んでもらいましょう。クリックでコピーします。";
}

#[derive(Default)]
pub(super) struct InviteCard {
    /// The link, and its code.
    made: Option<(String, Option<QrCode>)>,
}

impl InviteCard {
    /// Draws it along the top of `room`, and gives its area.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        invitation: &Invitation,
        is_locked: bool,
    ) -> Rect {
        let link = invitation.to_string();
        self.made.take_if(|(made_for, _)| *made_for != link);
        let (link, code) = self.made.get_or_insert_with(|| {
            let code = QrCode::with_error_correction_level(&link, EcLevel::L).ok();
            (link, code)
        });
        let card = room.place(Anchor::TOP, vec2(room.size().x, HEIGHT));
        let inside = ui.card(card);
        let square = card.inset(10.0).place(Anchor::RIGHT, Vec2::splat(HEIGHT - 20.0));
        code.iter().for_each(|code| ui.qr_code(square, code));

        let width = square.min.x - inside.min.x - 16.0;
        ui.overlay.text(
            inside.min,
            TextStyle::display(13.0).color(GOLD).flat().fit(width),
            if is_locked { LOCKED } else { CODE },
        );
        ui.overlay.text(
            inside.min + Vec2::Y * 24.0,
            TextStyle::display(38.0).flat().fit(width),
            invitation.code,
        );
        ui.overlay.text(
            inside.min + Vec2::Y * 82.0,
            TextStyle::body(15.0).flat().fit(width),
            &*link,
        );
        ui.overlay.text(
            inside.min + Vec2::Y * 112.0,
            TextStyle::body(11.5).color(MUTED).flat().fit(width),
            if invitation.server.is_this_machine() { ONLY_HERE } else { HOW },
        );
        card
    }
}
