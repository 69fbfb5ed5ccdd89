//! A link as a QR code, for a phone's camera.

use glam::{Vec2, vec2};
use norimono_render::{Color, Rect};
use qrcode::QrCode;

use super::Ui;

/// The white border that a camera needs, in modules.
const QUIET_ZONE: usize = 3;

impl Ui<'_> {
    pub fn qr_code(&mut self, square: Rect, code: &QrCode) {
        // Modules that are whole pixels have no grey seams.
        let pixel = self.overlay.to_units(Vec2::ONE).x;
        let exact = square.size().x / (code.width() + 2 * QUIET_ZONE) as f32;
        let module = (exact / pixel).floor().max(1.0) * pixel;
        let corner =
            ((square.center() - module * code.width() as f32 / 2.0) / pixel).round() * pixel;
        self.overlay.panel(square, 6.0, Color::WHITE);
        for (index, _) in
            code.to_colors().into_iter().enumerate().filter(|(_, it)| *it == qrcode::Color::Dark)
        {
            let place = vec2((index % code.width()) as f32, (index / code.width()) as f32);
            self.overlay
                .rect(Rect::new(corner + place * module, Vec2::splat(module)), Color::BLACK);
        }
    }
}
