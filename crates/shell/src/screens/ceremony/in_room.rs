//! The podium of an online room's cup.

use norimono_net::Client;
use norimono_render::{Color, Scene};

use super::field::Field;
use super::podium::Podium;
use super::words::{TO_ROOM, cup_color};
use crate::screens::{Go, Screen, Shell};
use crate::session::Catalogue;
use crate::ui::{Menu, Ui};

pub(in crate::screens) struct RoomPodium {
    podium: Podium,
    accent: Color,
    menu: Menu,
}

impl RoomPodium {
    /// Goes to it, if the room has a cup.
    pub fn open(client: &Client, catalogue: &Catalogue) -> Go {
        let (Some(table), Some(field)) = (&client.lobby().cup, Field::in_room(client, catalogue))
        else {
            return Go::Stay;
        };
        let (podium, accent) = (Podium::new(&field, &table.standings), cup_color(field.cup));
        Go::Into(Box::new(Self { podium, accent, menu: Default::default() }))
    }
}

impl Screen for RoomPodium {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let (goes_back, area) = (ui.goes_back(), self.podium.run(1, ui, shell));
        let is_chosen =
            |area| self.menu.rows(ui, area).button_of_height(Podium::ROW, TO_ROOM, None);
        if area.is_some_and(is_chosen) || goes_back { Go::Back } else { Go::Stay }
    }

    fn is_still(&self) -> bool {
        false
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw_scene(&mut self, scene: &mut Scene) {
        self.podium.draw(scene);
    }

    fn accent(&self) -> Option<Color> {
        Some(self.accent)
    }
}
