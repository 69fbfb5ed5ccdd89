// Lights and draws meshes. Without a GPU each instruction per pixel counts, so low quality does
// all its work per vertex; high quality adds one thing per pixel, the sun's shadow.

struct View {
    world_to_clip: mat4x4f,
    world_to_sun: mat4x4f,
    eye: vec4f,
    // w: the width of a texel of the shadow map in the world, or zero with no map.
    sun: vec4f,
    sunlight: vec4f,
    shade: vec4f,
    bounce: vec4f,
    haze: vec4f,
    // The distance at which haze begins, and the reciprocal of its depth.
    haze_range: vec4f,
    shadow_tint: vec4f,
    // The corner and the size of this view's part of the shadow map, and the size of a texel.
    shadow_area: vec4f,
}

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;

struct Vertex {
    @location(0) position: vec3f,
    // w: 0 when lit, 0.5 when unlit, 1 for a lamp.
    @location(1) normal: vec4f,
    @location(2) color: vec4f,
    @location(3) row_x: vec4f,
    @location(4) row_y: vec4f,
    @location(5) row_z: vec4f,
    @location(6) tint: vec4f,
    @location(7) flash: vec4f,
    // Each 0 or 1: lies on a surface, is part of the backdrop, is added light.
    @location(8) manner: vec4f,
}

// How far a decal is drawn above its surface, in world units.
const DECAL_LIFT = 0.035;
// The least share of its distance that a decal slides toward the eye.
const DECAL_SLIDE = 0.0004;
// How far before the far plane a backdrop is, as a share of the depth range.
const BACKDROP_NEARNESS = 2e-6;

fn in_world(vertex: Vertex, point: vec4f) -> vec3f {
    return vec3f(dot(vertex.row_x, point), dot(vertex.row_y, point), dot(vertex.row_z, point));
}

fn in_clip(vertex: Vertex, world: vec3f) -> vec4f {
    // Sliding toward the eye lifts a decal without moving it in the picture.
    let to_eye = view.eye.xyz - world;
    let slide = vertex.manner.x * (DECAL_LIFT / max(abs(to_eye.y), 1.0) + DECAL_SLIDE);
    let clip = view.world_to_clip * vec4f(world + to_eye * slide, 1.0);
    return vec4f(clip.xy, mix(clip.z, clip.w * (1.0 - BACKDROP_NEARNESS), vertex.manner.y), clip.w);
}

fn haze_at(world: vec3f) -> f32 {
    let depth = saturate((distance(world, view.eye.xyz) - view.haze_range.x) * view.haze_range.y);
    return depth * (2.0 - depth);
}

struct Lighting {
    // The colour in shadow, and the opacity.
    shaded: vec4f,
    // What the sun adds, and how much it blooms.
    sunlit: vec4f,
    normal: vec3f,
}

fn light(vertex: Vertex, world: vec3f) -> Lighting {
    let normal = normalize(in_world(vertex, vec4f(vertex.normal.xyz, 0.0)));
    let color = vertex.color * vertex.tint;
    let unlit = saturate(vertex.normal.w * 2.02);
    let lamp = saturate(vertex.normal.w * 2.0 - 1.0);
    let haze = haze_at(world) * (1.0 - vertex.manner.y) * (1.0 - 0.6 * lamp);
    let ambient = mix(view.bounce.rgb, view.shade.rgb, normal.y * 0.5 + 0.5);
    let own = mix(color.rgb * mix(ambient, vec3f(1.0), unlit), vertex.flash.rgb, vertex.flash.a);
    let shaded = mix(own, view.haze.rgb * (1.0 - vertex.manner.z), haze);
    let sun = max(dot(normal, view.sun.xyz), 0.0) * (1.0 - unlit) * (1.0 - vertex.flash.a);
    let sunlit = color.rgb * view.sunlight.rgb * sun * (1.0 - haze);
    return Lighting(vec4f(shaded, color.a), vec4f(sunlit, lamp), normal);
}

struct Plain {
    @builtin(position) clip: vec4f,
    @location(0) color: vec4f,
}

@vertex
fn low(vertex: Vertex) -> Plain {
    let world = in_world(vertex, vec4f(vertex.position, 1.0));
    let lighting = light(vertex, world);
    return Plain(in_clip(vertex, world), lighting.shaded + vec4f(lighting.sunlit.rgb, 0.0));
}

@vertex
fn flat_shadow(vertex: Vertex) -> Plain {
    let world = in_world(vertex, vec4f(vertex.position, 1.0));
    let mapped = coverage((view.world_to_sun * vec4f(world, 1.0)).xyz);
    let strength = vertex.tint.a * (1.0 - haze_at(world)) * (1.0 - mapped);
    return Plain(in_clip(vertex, world), mix(vec4f(1.0), view.shadow_tint, strength));
}

@fragment
fn plain(in: Plain) -> @location(0) vec4f {
    return in.color;
}

@vertex
fn caster(vertex: Vertex) -> @builtin(position) vec4f {
    return view.world_to_sun * vec4f(in_world(vertex, vec4f(vertex.position, 1.0)), 1.0);
}

// 1 inside the shadow map, fading to 0 at its edge.
fn coverage(from_sun: vec3f) -> f32 {
    let edge = max(max(abs(from_sun.x), abs(from_sun.y)), abs(from_sun.z * 2.0 - 1.0));
    return saturate((1.0 - edge) * 8.0) * sign(view.sun.w);
}

struct Shadowed {
    @builtin(position) clip: vec4f,
    @location(0) shaded: vec4f,
    @location(1) sunlit: vec4f,
    @location(2) from_sun: vec3f,
}

@vertex
fn high(vertex: Vertex) -> Shadowed {
    let world = in_world(vertex, vec4f(vertex.position, 1.0));
    let lighting = light(vertex, world);
    // Looking the shadow up a little way off the surface keeps it from shading itself.
    let clear = world + (lighting.normal * 2.0 + view.sun.xyz) * view.sun.w;
    let from_sun = (view.world_to_sun * vec4f(clear, 1.0)).xyz;
    return Shadowed(in_clip(vertex, world), lighting.shaded, lighting.sunlit, from_sun);
}

fn sunlit_color(in: Shadowed) -> vec3f {
    let place = view.shadow_area.xy + (in.from_sun.xy * vec2f(0.5, -0.5) + 0.5) * view.shadow_area.z;
    var sun = 0.0;
    for (var tap = 0; tap < 4; tap++) {
        let offset = (vec2f(f32(tap % 2), f32(tap / 2)) - 0.5) * view.shadow_area.w;
        sun += textureSampleCompareLevel(shadow_map, shadow_sampler, place + offset, in.from_sun.z);
    }
    return in.shaded.rgb + in.sunlit.rgb * mix(1.0, sun / 4.0, coverage(in.from_sun));
}

// In high quality, the picture's alpha says how much each pixel blooms.
@fragment
fn high_solid(in: Shadowed) -> @location(0) vec4f {
    return vec4f(sunlit_color(in), in.sunlit.a);
}

@fragment
fn high_blended(in: Shadowed) -> @location(0) vec4f {
    return vec4f(sunlit_color(in), in.shaded.a);
}
