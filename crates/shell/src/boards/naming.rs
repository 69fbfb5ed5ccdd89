//! Getting a name on a server.

use norimono_boards::Reason;
use norimono_store::{Membership, Storage};

use super::{Answer, Api};
use crate::online::ServerUrl;

/// The names that the player holds on a server, the one that was chosen last first.
pub(crate) fn held(storage: &Storage, server: &ServerUrl) -> Vec<Membership> {
    let mut held = storage.memberships();
    held.retain(|it| it.server == server.to_string());
    held.sort_by_key(|it| std::cmp::Reverse((it.player.is_some(), it.chosen_ms)));
    held
}

/// Asks a server for a name, with the secret that has it already or else with a new one.
pub(crate) async fn claim(storage: &Storage, server: &ServerUrl, name: &str) -> Answer<Membership> {
    let held = held(storage, server);
    let has_it = |it: &&Membership| it.name.to_lowercase() == name.trim().to_lowercase();
    // A secret whose request had no answer may own a name all the same, so it is used again.
    let mut membership =
        match held.iter().find(has_it).or(held.iter().find(|it| it.player.is_none())) {
            Some(membership) => membership.clone(),
            None => {
                let mut secret = [0; 32];
                getrandom::fill(&mut secret).map_err(|cause| Reason::Failed.because(cause))?;
                let membership = Membership::new(&server.to_string(), secret);
                // A name whose secret was lost would be nobody's for ever.
                if !storage.keep_membership(&membership).await {
                    return Err(Reason::Failed
                        .because("no name was asked for, as its secret can't be saved"));
                }
                membership
            }
        };
    let player = Api::of(&membership)?.name(name).await?;
    if membership.player.replace(player.id) != Some(player.id) {
        // To the server this is a new player, who has sent nothing.
        (membership.sent, membership.refused) = Default::default();
    }
    membership.name = player.name;
    storage.keep_membership(&membership).await;
    Ok(membership)
}
