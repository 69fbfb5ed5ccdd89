//! What each theme scatters over its land, and how thickly.

use norimono_race::circuit::{Season, Theme};
use norimono_render::{Color, Mesh, Quality};

use super::look::Look;
use super::piece::Detail;
use super::species::Species;

/// A model for each level of detail.
pub struct Plant([Mesh; 4]);

impl Plant {
    pub fn model(&self, detail: Detail) -> &Mesh {
        &self.0[detail as usize]
    }

    /// What casts its shadow: the next plainer model.
    pub fn stand_in(&self, detail: Detail) -> &Mesh {
        self.model(if detail == Detail::Near { Detail::Middle } else { Detail::Far })
    }
}

pub struct Flora {
    /// Those in the middle of the list are the most common.
    plants: Vec<Plant>,
    /// Plants in a square metre beside the road.
    pub density: f32,
    /// Nothing stands nearer a barrier than this, in metres.
    pub berth: f32,
    pub has_houses: bool,
    pub house: Plant,
}

impl Flora {
    pub fn new(look: &Look, quality: Quality) -> Self {
        use Species::*;
        let (square_metres_each, kinds): (f32, &[_]) = match look.theme {
            Theme::Parkland if look.season == Season::Summer => (
                260.0,
                &[
                    (Cypress, 0x2c7448),
                    (Cypress, 0x3c8a48),
                    (Broadleaf, 0x2f8444),
                    (Broadleaf, 0x54a444),
                    (Shrub, 0x4a9a48),
                    (Broadleaf, 0x84bc48),
                    (Conifer, 0x28704c),
                ],
            ),
            Theme::Parkland if look.season == Season::Autumn => (
                260.0,
                &[
                    (Conifer, 0x34704c),
                    (Broadleaf, 0x8ca844),
                    (Broadleaf, 0xf4c43c),
                    (Cypress, 0xe8b838),
                    (Shrub, 0xb8642c),
                    (Broadleaf, 0xec8c30),
                    (Broadleaf, 0xcc5430),
                ],
            ),
            Theme::Parkland => (
                260.0,
                &[
                    (Conifer, 0x2f7a54),
                    (Conifer, 0x3a8a52),
                    (Broadleaf, 0x4a9e46),
                    (Broadleaf, 0x78ba48),
                    (Shrub, 0x58a648),
                    (Broadleaf, 0xffbcd2),
                    (Broadleaf, 0xffd6e2),
                    (Broadleaf, 0xf8a4c4),
                ],
            ),
            Theme::Coast => (
                330.0,
                &[
                    (Boulder, 0xc49680),
                    (Cypress, 0x3c7458),
                    (Shrub, 0x6c9450),
                    (Palm, 0x3f9660),
                    (Palm, 0x62a854),
                    (Shrub, 0xe0609a),
                    (Boulder, 0xd2a68c),
                ],
            ),
            Theme::Mountain => (
                210.0,
                &[
                    (Boulder, 0x9a99a4),
                    (Conifer, 0x24584c),
                    (Conifer, 0x2f6a50),
                    (Conifer, 0x3c7450),
                    (Broadleaf, 0xf0b434),
                    (Broadleaf, 0xe87a2a),
                    (Broadleaf, 0xd2402c),
                    (Boulder, 0x8c8b98),
                ],
            ),
            Theme::Desert => (
                620.0,
                &[
                    (Hoodoo, 0xc8703e),
                    (Boulder, 0xc88858),
                    (Cactus, 0x4c9450),
                    (Cactus, 0x68a458),
                    (Shrub, 0xa8a058),
                    (Boulder, 0xb86c44),
                    (Hoodoo, 0xd88c50),
                ],
            ),
            Theme::Snow => (
                250.0,
                &[
                    (Boulder, 0x8890a4),
                    (LadenFir, 0x1e5050),
                    (LadenFir, 0x28604c),
                    (LadenFir, 0x34685c),
                    (Shrub, 0xf0f4fc),
                ],
            ),
            Theme::Forest => (
                95.0,
                &[
                    (Boulder, 0x788470),
                    (Broadleaf, 0x5ca040),
                    (Cedar, 0x24603c),
                    (Cedar, 0x347444),
                    (Shrub, 0x6cb044),
                    (Cedar, 0x1c5440),
                    (Conifer, 0x48883c),
                ],
            ),
            Theme::Harbour => (
                620.0,
                &[
                    (Shed, 0x3c7c9c),
                    (Containers, 0xd8442c),
                    (Containers, 0xf0a828),
                    (Containers, 0x2c9c6c),
                    (Containers, 0xe06c24),
                    (Shed, 0xb04838),
                ],
            ),
            Theme::City if !look.is_night() => {
                (1400.0, &[(Broadleaf, 0x4a9e46), (Broadleaf, 0xffbcd2)])
            }
            Theme::City => (1400.0, &[(Broadleaf, 0x1f5a58), (Broadleaf, 0xb8609c)]),
        };
        let grow = |&(species, leaves): &(Species, u32)| {
            Plant(Detail::ALL.map(|detail| {
                Mesh::new(|mesh| species.grow(mesh, detail, look, Color::hex(leaves)))
            }))
        };
        let lushness = if quality == Quality::High { 2.2 } else { 1.0 };
        let roof = match look.theme {
            Theme::Coast => 0xd8603c,
            Theme::Snow => 0xf4f6fc,
            _ => 0xa8483c,
        };
        let house = grow(&(Species::House, roof));
        Self {
            house,
            has_houses: matches!(
                look.theme,
                Theme::Parkland | Theme::Coast | Theme::Mountain | Theme::Snow
            ),
            berth: match look.theme {
                Theme::Harbour => 10.0,
                Theme::Forest => 3.0,
                _ => 4.5,
            },
            plants: kinds.iter().map(grow).collect(),
            density: lushness / square_metres_each,
        }
    }

    /// The plant that is a `share` of the way down the list.
    pub fn plant(&self, share: f32) -> &Plant {
        let spread = (share - 0.15) / 0.7 * self.plants.len() as f32;
        &self.plants[(spread as usize).min(self.plants.len() - 1)]
    }
}
