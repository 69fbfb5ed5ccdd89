//! Finding a graphics adapter.

use std::sync::Arc;

use wgpu::{Backends, InstanceDescriptor, InstanceFlags};

use super::surface::Surface;
use crate::painter::Window;

/// An adapter, and the window's surface if it is to draw on one.
pub(crate) struct Adapter {
    pub(super) adapter: wgpu::Adapter,
    pub(super) surface: Option<Surface>,
}

impl Adapter {
    /// OpenGL is loaded only if no other driver answers, which halves start-up where both are
    /// software. `WGPU_BACKEND` overrides this.
    pub async fn find(window: Option<&Arc<dyn Window>>) -> Option<Self> {
        let in_order = vec![Backends::PRIMARY, Backends::GL];
        for backends in Backends::from_env().map_or(in_order, |chosen| vec![chosen]) {
            if let Some(found) = Self::among(backends, window).await {
                return Some(found);
            }
        }
        None
    }

    async fn among(backends: Backends, window: Option<&Arc<dyn Window>>) -> Option<Self> {
        let descriptor = window
            .map_or_else(InstanceDescriptor::new_without_display_handle_from_env, |window| {
                InstanceDescriptor::new_with_display_handle_from_env(Box::new(window.clone()))
            });
        // Nothing is drawn indirectly, and wgpu's check of such calls fails to build on NVIDIA's OpenGL.
        let flags = descriptor.flags - InstanceFlags::VALIDATION_INDIRECT_CALL;
        let instance = wgpu::Instance::new(InstanceDescriptor { backends, flags, ..descriptor });
        let Some(window) = window else {
            let adapter = instance.request_adapter(&Default::default()).await.ok()?;
            return Some(Self { adapter, surface: None });
        };
        let surface = instance.create_surface(window.clone()).ok()?;
        let options = wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await.ok()?;
        let surface = Some(Surface::new(instance, window.clone(), surface, &adapter)?);
        Some(Self { adapter, surface })
    }

    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }
}
