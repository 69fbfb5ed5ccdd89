//! What can be done with an event from any screen: watch the bot, and copy the result.

use std::sync::Arc;

use norimono_cabinet::Feedback;
use norimono_sim::Skill;
use norimono_tour::Event;

use super::Shell;
use super::event_words::{STREAK, event_title, medal_name};
use crate::session::{Catalogue, RunRequest};

/// The replay of the expert's run, which wins gold at least.
pub(super) fn demonstration(event: Arc<Event>, catalogue: &Catalogue) -> anyhow::Result<Vec<u8>> {
    let mut session =
        catalogue.start(&RunRequest { bot: Some(Skill::Expert), ..catalogue.enter(event)? })?;
    while !session.is_settled() {
        session.step(&[], &mut Feedback::default());
    }
    Ok(session.packer(None).finish())
}

/// Copies the player's best in an event as a line of text, with a link that plays it.
pub(super) fn copy_result(event: &Event, shell: &mut Shell) {
    let Some(best) = shell.laurels.bests.get(&event.name) else { return };
    let game = shell.catalogue.game(&event.game).map_or("", |game| game.info.title.text());
    let streak = Some(shell.laurels.streak(&shell.catalogue))
        .filter(|&days| days > 1 && event.tier.is_none());
    let mut words = vec![
        format!("Norimono {}", event_title(&event.name, &shell.catalogue)),
        game.into(),
        shell.score(best.measure, best.result),
    ];
    words.extend(best.medal.map(|medal| medal_name(medal).to_string()));
    words.extend(streak.map(|days| STREAK.with(&[&days])));
    words.push(match shell.usual_server() {
        Ok(Some(server)) => format!("{server}?event={}", event.name),
        _ => format!("norimono play --event {}", event.name),
    });
    shell.copy(&words.join(" · "));
}
