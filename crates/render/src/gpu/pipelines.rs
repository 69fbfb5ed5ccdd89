//! The pipelines that draw a scene's layers.

use wgpu::BlendFactor::{Dst, One, OneMinusSrcAlpha, SrcAlpha, Zero};

use super::parts::{Gpu, Recipe, blend};
use crate::Quality;
use crate::draw_list::{Placement, Technique};
use crate::mesh::Vertex;

pub(super) const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth24PlusStencil8;
pub(super) const SHADOW_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;

const BUFFERS: [Option<wgpu::VertexBufferLayout>; 2] = [
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Snorm8x4, 2 => Unorm8x4],
    }),
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Placement>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            3 => Float32x4, 4 => Float32x4, 5 => Float32x4,
            6 => Unorm8x4, 7 => Unorm8x4, 8 => Unorm8x4,
        ],
    }),
];

impl Technique {
    pub(super) const ALL: [Self; 7] = [
        Self::Opaque,
        Self::Sky,
        Self::Veil,
        Self::Blended,
        Self::Added,
        Self::FlatShadow,
        Self::Caster,
    ];

    /// `bindings` are the layouts of the view's uniforms and of the shadow map.
    pub(super) fn pipeline(
        self,
        gpu: &Gpu,
        shader: &wgpu::ShaderModule,
        bindings: [&wgpu::BindGroupLayout; 2],
        quality: Quality,
    ) -> wgpu::RenderPipeline {
        let (vertex, fragment) = match (self, quality) {
            (Self::Caster, _) => ("caster", None),
            (Self::FlatShadow, _) => ("flat_shadow", Some("plain")),
            (Self::Added, _) | (_, Quality::Low) => ("low", Some("plain")),
            (Self::Opaque | Self::Sky, Quality::High) => ("high", Some("high_solid")),
            (Self::Veil | Self::Blended, Quality::High) => ("high", Some("high_blended")),
        };
        // High quality keeps bloom in the alpha; a window's must stay opaque.
        let alpha = |high| if quality == Quality::High { high } else { [Zero, One] };
        let blend = match self {
            Self::Opaque | Self::Sky | Self::Caster => None,
            Self::Veil | Self::Blended => {
                blend([SrcAlpha, OneMinusSrcAlpha], alpha([Zero, OneMinusSrcAlpha]))
            }
            Self::Added => blend([SrcAlpha, One], alpha([One, One])),
            Self::FlatShadow => blend([Dst, Zero], [Zero, One]),
        };
        let is_in_picture_with_shadows = quality == Quality::High && self != Self::Caster;
        gpu.pipeline(Recipe {
            shader,
            bindings: &bindings.map(Some)[..if is_in_picture_with_shadows { 2 } else { 1 }],
            buffers: &BUFFERS,
            vertex,
            fragment,
            blend,
            depth: Some(self.depth()),
            front_only: self.is_front_only(),
            samples: if self == Self::Caster { 1 } else { quality.samples() },
        })
    }

    fn depth(self) -> wgpu::DepthStencilState {
        // The stencil marks each shaded pixel, so that a second shadow passes it by.
        let once = wgpu::StencilFaceState {
            compare: wgpu::CompareFunction::Equal,
            pass_op: wgpu::StencilOperation::IncrementClamp,
            ..wgpu::StencilFaceState::IGNORE
        };
        wgpu::DepthStencilState {
            format: if self == Self::Caster { SHADOW_FORMAT } else { DEPTH_FORMAT },
            depth_write_enabled: Some(matches!(self, Self::Opaque | Self::Caster)),
            depth_compare: Some(wgpu::CompareFunction::Less),
            stencil: match self {
                Self::FlatShadow => {
                    wgpu::StencilState { front: once, back: once, read_mask: 255, write_mask: 255 }
                }
                _ => wgpu::StencilState::default(),
            },
            bias: wgpu::DepthBiasState::default(),
        }
    }
}
