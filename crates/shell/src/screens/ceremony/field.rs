//! Who is in a cup, each with their vehicle.

use norimono_cabinet::hud::{self, MUTED};
use norimono_cabinet::livery::Owner;
use norimono_net::Client;
use norimono_render::{Color, Mesh};
use norimono_sim::Look;
use norimono_tour::Cup;

use crate::session::Catalogue;

#[derive(Clone)]
pub(in crate::screens) struct Competitor {
    pub name: String,
    /// Whether they play at this machine.
    pub is_own: bool,
    pub model: Mesh,
    pub color: Color,
}

/// A cup's competitors, in the order that its standings number them.
#[derive(Clone)]
pub(in crate::screens) struct Field {
    pub cup: &'static Cup,
    pub competitors: Vec<Competitor>,
}

impl Field {
    /// The people at this machine, in their looks, and the cup's rivals.
    pub fn here(cup: &'static Cup, looks: &[Look], catalogue: &Catalogue) -> Self {
        let people = looks.iter().enumerate().map(|(seat, &look)| {
            let name = if looks.len() == 1 {
                hud::YOU.to_string()
            } else {
                hud::PLAYER.with(&[&(seat + 1)])
            };
            (name, Owner::Player(seat, look), true)
        });
        let rivals = cup.rivals.iter().map(|name| (name.clone(), Owner::Rival(name), false));
        Self::of(cup, &mut people.chain(rivals), catalogue)
    }

    /// Those in a room's table, if this arcade has its cup.
    pub fn in_room(client: &Client, catalogue: &Catalogue) -> Option<Self> {
        let (table, me) = (client.lobby().cup.as_ref()?, client.me().map(|me| me.id));
        let mut all = table.competitors.iter().enumerate().map(|(row, it)| match it.member {
            Some(member) => (it.name.to_string(), Owner::Player(row, it.look), Some(member) == me),
            None => (it.name.to_string(), Owner::Rival(&it.name), false),
        });
        Some(Self::of(catalogue.cup(&table.name)?, &mut all, catalogue))
    }

    fn of(
        cup: &'static Cup,
        all: &mut dyn Iterator<Item = (String, Owner, bool)>,
        catalogue: &Catalogue,
    ) -> Self {
        let competitor = |(name, owner, is_own)| {
            let built = catalogue.vehicle_of(cup).map(|vehicle| (vehicle.build)(owner));
            let (model, color) =
                built.map_or((Mesh::default(), MUTED), |(model, paint)| (model, paint.body));
            Competitor { name, is_own, model, color }
        };
        Self { cup, competitors: all.map(competitor).collect() }
    }
}
