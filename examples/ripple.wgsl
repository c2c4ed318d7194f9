// The lower half of the screen is water, which mirrors the upper half.
fn effect(position: vec2f) -> vec3f {
    let depth = floor(position.y) - frame.size.y / 2.0;
    if depth < 0.0 {
        return sharp(position);
    }
    let sway = sin(depth * 0.5 - frame.time * 3.0) * depth * 0.06;
    return texel(vec2i(vec2f(position.x + sway, frame.size.y - position.y))) * vec3f(0.3, 0.45, 0.7);
}
