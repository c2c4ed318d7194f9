// The integer scaler, and what every effect can use. An effect is one function:
//
//     fn effect(position: vec2f) -> vec3f
//
// It is called for the middle of each screen pixel of the picture. `position` is
// in framebuffer pixels from the top left. Colours are linear light, from 0 to 1.

struct Frame {
    // The framebuffer's width and height, in its own pixels.
    size: vec2f,
    // Screen pixels per framebuffer pixel. `y` is whole, and so is `x` if pixels are square.
    scale: vec2f,
    // The screen pixel at the picture's top left.
    origin: vec2f,
    // Seconds of play since the scene started.
    time: f32,
    _padding: f32,
}

// Whether `frame.scale.x` is known to be whole. It is fixed when the shader is built, because
// a software GPU runs both sides of a branch, and would take twice as long.
override roundel_whole_scale: bool;

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var roundel_framebuffer: texture_2d<f32>;

// One framebuffer pixel. Outside the frame, the nearest one.
fn texel(pixel: vec2i) -> vec3f {
    return textureLoad(roundel_framebuffer, clamp(pixel, vec2i(0), vec2i(frame.size) - 1), 0).rgb;
}

// The screen pixel at `position`, counted from the picture's top left.
fn screen_pixel(position: vec2f) -> vec2f {
    return floor(position * frame.scale);
}

// The picture with no effect.
fn sharp(position: vec2f) -> vec3f {
    // At a whole scale the middle of a screen pixel is never near an edge, so rounding cannot
    // move it.
    if roundel_whole_scale {
        return texel(vec2i(position));
    }
    let frame_size = vec2i(frame.size);
    let shown_size = vec2i(round(frame.size * frame.scale));
    let start = vec2i(screen_pixel(position)) * frame_size;
    let pixel = start / shown_size;
    // Pixels that are not square may end inside a screen pixel, which then mixes both sides.
    let spill = start.x % shown_size.x + frame_size.x - shown_size.x;
    if spill <= 0 {
        return texel(pixel);
    }
    return mix(texel(pixel), texel(pixel + vec2i(1, 0)), f32(spill) / frame.size.x);
}

// From -1 in the last screen row of each framebuffer row to 1 in its middle. It
// averages 0 and repeats exactly, so it neither dims nor beats against the screen.
fn scanline(position: vec2f) -> f32 {
    let row = screen_pixel(position).y % frame.scale.y;
    return select(0.0, -cos(6.2831853 * (row + 1.0) / frame.scale.y), frame.scale.y >= 2.0);
}

// The strongest channel.
fn brightness(color: vec3f) -> f32 {
    return max(color.r, max(color.g, color.b));
}

// One triangle that covers the screen.
@vertex
fn roundel_vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn roundel_fragment(@builtin(position) screen: vec4f) -> @location(0) vec4f {
    let position = (screen.xy - frame.origin) / frame.scale;
    let color: vec3f = effect(position);
    let in_bars = any(position < vec2f(0.0)) || any(position > frame.size);
    return vec4f(select(color, vec3f(0.0), in_bars), 1.0);
}
