// Dark lines between the rows. The light that they lose goes to the rows' middles.
fn effect(position: vec2f) -> vec3f {
    let color = sharp(position);
    // A bright colour has no room to get brighter, so its lines are shallower.
    let depth = mix(0.75, 0.4, brightness(color));
    return color * (1.0 + depth * scanline(position));
}
