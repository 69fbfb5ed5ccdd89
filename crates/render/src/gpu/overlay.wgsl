// Draws the overlay. Colours leave multiplied by their opacity.

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

struct Point {
    @builtin(position) clip: vec4f,
    // zw, for text: the pixels that the texture's range spans, and the pixels of outline.
    @location(0) place: vec4f,
    @location(1) color: vec4f,
    @location(2) outline: vec4f,
}

@vertex
fn corner(
    @location(0) position: vec2f,
    @location(1) place: vec4f,
    @location(2) color: vec4f,
    @location(3) outline: vec4f,
) -> Point {
    return Point(vec4f(position, 0.0, 1.0), place, premultiplied(color), premultiplied(outline));
}

fn premultiplied(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}

@fragment
fn plain(in: Point) -> @location(0) vec4f {
    return in.color;
}

@fragment
fn text(in: Point) -> @location(0) vec4f {
    let distance = textureSampleLevel(image, bilinear, in.place.xy, 0.0).r;
    let inside = (distance - 0.5) * in.place.z + 0.5;
    // Tiny text has less than a pixel of distances round it, which must still fade to nothing.
    let outline = in.outline * saturate(min(inside + in.place.w, distance * in.place.z));
    return mix(outline, in.color, saturate(inside));
}

@fragment
fn picture(in: Point) -> @location(0) vec4f {
    return premultiplied(textureSampleLevel(image, bilinear, in.place.xy, 0.0)) * in.color;
}
