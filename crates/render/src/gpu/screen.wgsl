// Passes over a whole picture: stretching it, and the steps of bloom.

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

struct Point {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
}

// One triangle that covers the target.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> Point {
    let place = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Point(vec4f(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0), place);
}

fn texel(place: vec2f, offset: vec2f) -> vec4f {
    return textureSampleLevel(image, bilinear, place + offset / vec2f(textureDimensions(image)), 0.0);
}

fn blurred(place: vec2f, reach: f32) -> vec4f {
    return (texel(place, vec2f(reach, reach)) + texel(place, vec2f(-reach, reach))
        + texel(place, vec2f(reach, -reach)) + texel(place, vec2f(-reach, -reach))) / 4.0;
}

@fragment
fn copy(in: Point) -> @location(0) vec4f {
    return vec4f(textureSampleLevel(image, bilinear, in.place, 0.0).rgb, 1.0);
}

// Keeps what the alpha marks as a source of light.
@fragment
fn lights(in: Point) -> @location(0) vec4f {
    let color = blurred(in.place, 0.5);
    return vec4f(color.rgb * color.a, 1.0);
}

@fragment
fn blur(in: Point) -> @location(0) vec4f {
    return vec4f(blurred(in.place, 1.0).rgb, 0.62);
}
