// Exact blocks of exact colours.
fn effect(position: vec2f) -> vec3f {
    return sharp(position);
}
