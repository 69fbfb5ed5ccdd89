//! Suiting the picture to the machine.

use norimono_render::{Quality, RenderError, Renderer};

use crate::settings;

/// The quality that a setting means on an adapter.
pub(crate) fn picture_quality(setting: settings::Quality, renderer: &Renderer) -> Quality {
    match setting {
        settings::Quality::Auto if renderer.is_software() => Quality::Low,
        settings::Quality::Low => Quality::Low,
        settings::Quality::Auto | settings::Quality::High => Quality::High,
    }
}

/// What is missing, and what works without it.
pub(crate) fn explain(error: &RenderError) -> String {
    format!(
        "{error}. Pictures need a Vulkan or OpenGL driver; with no GPU, Mesa's will do \
         (mesa-vulkan-drivers on Debian). `sim`, `verify` and `check` work without one"
    )
}
