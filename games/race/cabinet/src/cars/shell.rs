//! The bodywork of a car with a roof: a hull over ribs, a cabin and a floor.

use glam::{Vec2, Vec3, vec2, vec3};
use norimono_render::MeshBuilder;

use super::design::Design;
use super::livery::{Livery, Panel};
use super::parts::{CARBON, GLASS, TAIL_LIGHT, axle_block, hull};
use crate::scenery::lit_panel;

/// From the centre line to the inner and the outer edge of a racing stripe.
const STRIPE: [f32; 2] = [0.06, 0.27];
const PANELS: [Panel; 6] =
    [Panel::Sill, Panel::Side, Panel::Shoulder, Panel::Deck, Panel::Stripe, Panel::Spine];
/// The ribs that give its shape from afar.
const MAIN_RIBS: [usize; 5] = [0, 2, 5, 6, 11];

pub struct Shell {
    /// How far aft, half the width, the height of the sill and that of the deck. A high sill makes
    /// a wheel arch.
    pub ribs: [[f32; 4]; 12],
    /// How far aft, half the width at the waist and at the roof, and the roof's height.
    pub cabin: [[f32; 4]; 5],
}

impl Shell {
    pub fn build(&self, mesh: &mut MeshBuilder, livery: &Livery, is_near: bool) {
        let ribs = if is_near {
            self.ribs.map(rib).to_vec()
        } else {
            MAIN_RIBS.map(|index| rib(self.ribs[index])).to_vec()
        };
        let [nose, tail] = [0, 11].map(|index| self.ribs[index][0]);
        hull(mesh, &ribs, livery.paint(Panel::Deck, tail), |span, strip| {
            livery.paint(PANELS[strip], ribs[span].0.midpoint(ribs[span + 1].0))
        });
        self.cabin(mesh, livery);

        // The floor, which also closes the view through the arches.
        let section = |(aft, bottom): (f32, f32)| {
            [(-1.0, bottom), (1.0, bottom), (1.0, 0.56), (-1.0, 0.56)]
                .map(|(x, y)| vec3(x * 0.52, y, aft))
        };
        mesh.loft(
            &[(nose + 0.25, 0.15), (tail - 0.6, 0.15), (tail - 0.02, 0.36)].map(section),
            |_, _| CARBON,
        );
    }

    fn cabin(&self, mesh: &mut MeshBuilder, livery: &Livery) {
        let sill = self.cabin[0][3] - 0.04;
        let outline = |[aft, waist, roof, top]: [f32; 4]| {
            (
                aft,
                [
                    vec2(waist, sill),
                    vec2(roof + 0.05, top - 0.06),
                    vec2(roof - 0.03, top - 0.01),
                    vec2(STRIPE[1], top),
                    vec2(STRIPE[0], top),
                ],
            )
        };
        hull(mesh, &self.cabin.map(outline), livery.body, |span, strip| match (span, strip) {
            (0..=2, 0) => GLASS,
            (0 | 3, 2..) => GLASS.scaled(1.25),
            _ => livery.paint(PANELS[strip + 1], self.cabin[span][0]),
        });
    }

    /// The few blocks that it is from afar.
    pub fn blocks(&self, mesh: &mut MeshBuilder, livery: &Livery, design: &Design) {
        let (floor, waist, roof) = (0.3, self.ribs[6][3], vec2(1.1, 1.0));
        let glass = self.cabin[2][3] - waist - 0.06;
        mesh.block(
            Vec3::Y * floor,
            design.size - 0.05,
            design.size - vec2(0.15, 0.3),
            waist - floor,
            livery.body,
        );
        mesh.block(vec3(0.0, waist, 0.3), vec2(1.5, 2.6), roof, glass, GLASS);
        mesh.block(vec3(0.0, waist + glass - 0.02, 0.3), roof + 0.1, roof, 0.08, livery.body);
        design.axles.into_iter().for_each(|axle| axle_block(mesh, axle, 0.5));
        mesh.mirrored(|mesh| {
            lit_panel(mesh, design.tail_light, vec2(0.45, 0.2), TAIL_LIGHT.scaled(1.3))
        });
    }
}

fn rib([aft, half, sill, deck]: [f32; 4]) -> (f32, [Vec2; 6]) {
    let waist = (deck - 0.2).max(sill + 0.04);
    let side =
        [vec2(half - 0.02, sill), vec2(half, (sill + 0.13).min(waist - 0.01)), vec2(half, waist)];
    (
        aft,
        [
            side[0],
            side[1],
            side[2],
            vec2(half - 0.13, deck - 0.02),
            vec2(STRIPE[1], deck),
            vec2(STRIPE[0], deck),
        ],
    )
}
