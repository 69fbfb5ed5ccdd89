//! What a finger sees of itself in play: the stick that it holds.

use norimono_cabinet::hud::INK;
use norimono_render::Color;

use crate::input::Input;
use crate::ui::Ui;

pub(super) fn draw_stick(ui: &mut Ui, input: &Input) {
    let Some((middle, reach, lean)) = input.finger_stick() else { return };
    let (middle, reach) =
        (ui.overlay.to_units(middle), ui.overlay.to_units(glam::Vec2::X * reach).x);
    ui.overlay.circle(middle, reach, INK.alpha(0.25));
    ui.overlay.arc(middle, reach, 0.0..std::f32::consts::TAU, 3.0, Color::WHITE.alpha(0.6));
    ui.overlay.circle(
        middle + lean.clamp_length_max(1.0) * reach,
        0.4 * reach,
        Color::WHITE.alpha(0.7),
    );
}
