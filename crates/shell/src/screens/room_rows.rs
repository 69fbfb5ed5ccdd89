//! The row that leads to a room's next game, which the lobby and the results both start with.

use norimono_cabinet::Phrase;
use norimono_net::Change;
use norimono_net::protocol::Order;

use crate::online::Visit;
use crate::ui::Rows;

norimono_cabinet::phrases! {
    READY = "I'm ready", "準備OK";
    IS_READY = "Ready!", "準備完了!";
    COUNT = "{} of {}", "{}/{}";
    GUESTS_READY = "guests ready", "準備完了";
    HOST = "Host", "ホスト";
    STARTS = "starts the game", "の開始待ち";
}

/// For the host it starts the game, under the label `start`. For a guest it says that they are ready.
pub(super) fn next_game(rows: &mut Rows, visit: &mut Visit, start: Phrase) {
    let lobby = visit.client.lobby();
    if visit.client.is_host() {
        let guests = || lobby.players().filter(|member| member.id != lobby.host);
        let count =
            COUNT.with(&[&guests().filter(|guest| guest.is_ready).count(), &guests().count()]);
        if rows.tall_button(start, guests().next().map(|_| [&*count, GUESTS_READY.text()])) {
            visit.order(Order::Start);
        }
    } else {
        let is_ready = visit.client.me().is_some_and(|me| me.is_ready);
        let note = [lobby.member(lobby.host).map_or(HOST.text(), |host| &host.name), STARTS.text()];
        if rows.tall_button(if is_ready { IS_READY } else { READY }, is_ready.then_some(note)) {
            visit.client.change(Change::Ready(!is_ready));
        }
    }
}
