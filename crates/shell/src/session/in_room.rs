//! One frame of a game in an online room: where a follower meets a cabinet.

use norimono_cabinet::{Cabinet, Feedback, Presenter, ViewOptions};
use norimono_net::{Client, Follower, Hands};

/// Plays the ticks that are due, and gives how far to draw between the last two.
pub(super) fn follow<C: Cabinet>(
    follower: &mut Follower<C::Game>,
    client: &mut Client,
    hands: &mut dyn FnMut() -> Hands,
    mut presenter: Option<&mut Presenter<C>>,
    (options, out): (&ViewOptions, &mut Feedback),
) -> f32 {
    let due = follower.begin_frame(client);
    if let (true, Some(presenter)) = (due.has_skipped, &mut presenter) {
        presenter.jump((follower.shown(), follower.tick()), options);
    }
    for _ in 0..due.ticks {
        follower.step(match (hands(), follower.seat(), &mut presenter) {
            (Hands::Pressing(pressed), Some(seat), Some(presenter)) => {
                Hands::Pressing(presenter.assist(seat, pressed, options))
            }
            (hands, ..) => hands,
        });
        if let Some(presenter) = &mut presenter {
            presenter.after_tick(
                (follower.shown(), follower.tick()),
                follower.events(),
                options,
                out,
            );
        }
    }
    follower.end_frame(client);
    due.blend
}
