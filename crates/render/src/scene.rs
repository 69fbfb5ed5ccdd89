//! One frame's list of what to draw, and from where.

use glam::{Mat4, UVec2, Vec2, Vec3};

use crate::camera::Frustum;
use crate::{Atmosphere, Camera, Color, Finish, Mesh, MeshBuilder, Quality, Rect};

/// How something is mixed into the picture. Layers are drawn in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Layer {
    /// Opaque, and seen from the front only. It hides what is behind it.
    Solid,
    /// Behind every solid however near, and free of haze: mountains, clouds, stars. Its origin
    /// follows the camera, and later things cover earlier ones.
    Backdrop,
    /// Lying on a solid without flicker, and see-through by its opacity: paint, skid marks.
    Decal,
    /// The shade that something throws on the ground. Overlaps are no darker. Near the camera,
    /// high quality casts true shadows in its place.
    Shadow,
    /// See-through by its opacity: smoke, ghosts.
    Blend,
    /// Added to the picture, as light is: fire, lasers.
    Add,
}

impl Layer {
    pub(crate) const ALL: [Self; 6] =
        [Self::Solid, Self::Backdrop, Self::Decal, Self::Shadow, Self::Blend, Self::Add];

    fn default_finish(self) -> Finish {
        match self {
            Self::Solid | Self::Decal | Self::Shadow => Finish::Lit,
            Self::Backdrop | Self::Blend => Finish::Unlit,
            Self::Add => Finish::Lamp,
        }
    }
}

/// One appearance of a mesh in a view.
#[derive(Clone, Debug)]
pub struct Instance {
    pub(crate) mesh: Mesh,
    pub(crate) transform: Mat4,
    pub(crate) layer: Layer,
    pub(crate) tint: Color,
    pub(crate) flash: Color,
}

impl Instance {
    /// Draws it in another layer than [`Layer::Solid`].
    pub fn layer(&mut self, layer: Layer) -> &mut Self {
        self.layer = layer;
        self
    }

    /// Multiplies its colours and opacity.
    pub fn tint(&mut self, tint: Color) -> &mut Self {
        self.tint = tint;
        self
    }

    /// Washes it toward a colour, by that colour's opacity, whatever the light.
    pub fn flash(&mut self, flash: Color) -> &mut Self {
        self.flash = flash;
        self
    }

    /// Its bounding box's centre and three half edges, in the world.
    pub(crate) fn bounds(&self) -> (Vec3, [Vec3; 3]) {
        let half = self.mesh.half_size();
        let edges = [0, 1, 2].map(|axis| self.transform.col(axis).truncate() * half[axis]);
        (self.transform.transform_point3(self.mesh.center()), edges)
    }
}

/// What one camera sees, in one part of the window.
#[derive(Debug)]
pub struct View {
    pub(crate) shares: Rect,
    pub(crate) camera: Camera,
    pub(crate) atmosphere: Atmosphere,
    pub(crate) world_to_clip: Mat4,
    pub(crate) frustum: Frustum,
    pub(crate) instances: Vec<Instance>,
    pub(crate) sky: MeshBuilder,
    pub(crate) sketches: [MeshBuilder; Layer::ALL.len()],
}

impl View {
    fn empty() -> Self {
        Self {
            shares: Rect::WHOLE,
            camera: Camera::default(),
            atmosphere: Atmosphere::DAY,
            world_to_clip: Mat4::IDENTITY,
            frustum: Frustum::default(),
            instances: Vec::new(),
            sky: MeshBuilder::with_finish(Finish::Unlit),
            sketches: Layer::ALL.map(|layer| MeshBuilder::with_finish(layer.default_finish())),
        }
    }

    /// Its camera.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Whether any of a sphere may be in sight. Meshes are culled anyway; this saves the work
    /// of posing something that nobody sees.
    pub fn sees(&self, center: Vec3, radius: f32) -> bool {
        self.frustum.touches_sphere(center, radius)
    }

    /// Draws a mesh. The transform must not be a reflection.
    pub fn draw(&mut self, mesh: &Mesh, transform: Mat4) -> &mut Instance {
        let (mesh, layer) = (mesh.clone(), Layer::Solid);
        let (tint, flash) = (Color::WHITE, Color::CLEAR);
        self.instances.push_mut(Instance { mesh, transform, layer, tint, flash })
    }

    /// Draws the shadow that a mesh throws on the plane through `ground` with this `normal`.
    pub fn shadow(&mut self, mesh: &Mesh, transform: Mat4, ground: Vec3, normal: Vec3) {
        let sun = self.atmosphere.sun;
        // A sun that grazes the plane would stretch the shadow without end.
        let slide = sun / sun.dot(normal).max(0.2 * sun.length());
        let column = |axis: Vec3| (axis - slide * axis.dot(normal)).extend(0.0);
        let [x, y, z] = Vec3::AXES.map(column);
        let flatten = Mat4::from_cols(x, y, z, (slide * ground.dot(normal)).extend(1.0));
        self.draw(mesh, flatten * transform).layer(Layer::Shadow);
    }

    /// A builder for geometry that lasts this frame only, in world space. It is drawn after the
    /// layer's meshes, in the order that it is built, and is not culled. Outside `Solid` and
    /// `Shadow` its faces show from both sides; in `Backdrop`, `Blend` and `Add` they are unlit.
    pub fn sketch(&mut self, layer: Layer) -> &mut MeshBuilder {
        &mut self.sketches[layer as usize]
    }
}

/// Everything in 3D for one frame. Keep it between frames, and it allocates nothing.
#[derive(Debug, Default)]
pub struct Scene {
    size: UVec2,
    quality: Quality,
    views: Vec<View>,
    views_in_use: usize,
    background: Option<Color>,
}

impl Scene {
    /// The most views that are drawn.
    pub(crate) const MAX_VIEWS: usize = 4;

    /// Whether every mesh has a place. One whose transform holds a NaN silently goes missing.
    pub fn is_finite(&self) -> bool {
        self.views.iter().flat_map(|view| &view.instances).all(|it| it.transform.is_finite())
    }

    /// Empties it for a frame of `size` pixels.
    pub fn begin(&mut self, size: UVec2, quality: Quality) {
        self.views.iter_mut().for_each(|view| view.instances.clear());
        (self.size, self.quality) = (size.max(UVec2::ONE), quality);
        (self.views_in_use, self.background) = (0, None);
    }

    /// The frame's size in pixels.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The quality that it will be drawn at.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Sets the colour where nothing is drawn, which is otherwise the first view's haze.
    pub fn set_background(&mut self, color: Color) {
        self.background = Some(color);
    }

    /// Adds a view, of four at most, in the part of the frame that `shares` marks out.
    /// Views must not overlap.
    pub fn view(&mut self, shares: Rect, camera: Camera, atmosphere: &Atmosphere) -> &mut View {
        if self.views_in_use == self.views.len() {
            self.views.push(View::empty());
        }
        let view = &mut self.views[self.views_in_use];
        self.views_in_use += 1;
        let size = (shares.size() * self.size.as_vec2()).max(Vec2::ONE);
        (view.shares, view.camera, view.atmosphere) = (shares, camera, *atmosphere);
        view.world_to_clip = camera.matrix(size.x / size.y);
        view.frustum = Frustum::new(view.world_to_clip);
        view.sketches.iter_mut().for_each(MeshBuilder::clear);
        view.sky.clear();
        atmosphere.build_sky(&mut view.sky);
        view
    }

    pub(crate) fn views(&self) -> &[View] {
        &self.views[..self.views_in_use.min(Self::MAX_VIEWS)]
    }

    pub(crate) fn background(&self) -> Color {
        let haze = self.views().first().map(|view| view.atmosphere.haze);
        self.background.or(haze).unwrap_or(Color::BLACK)
    }
}
