//! Suiting the picture to the machine.

use anyhow::anyhow;
use norimono_render::{Quality, RenderError};

use crate::settings;

/// The quality that a setting insists on.
pub(crate) fn wanted_quality(setting: settings::Quality) -> Option<Quality> {
    match setting {
        settings::Quality::Auto => None,
        settings::Quality::Low => Some(Quality::Low),
        settings::Quality::High => Some(Quality::High),
    }
}

/// What is missing, and what works without it.
pub(crate) fn explain(error: RenderError) -> anyhow::Error {
    anyhow!(
        "{error}. High quality and WGPU_BACKEND need a Vulkan or OpenGL driver; with no GPU, \
         Mesa's will do (mesa-vulkan-drivers on Debian). Low quality, `sim`, `verify` and `check` \
         work without one"
    )
}
