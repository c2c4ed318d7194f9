// A handheld's screen: cells with thin gaps, each casting a faint shadow on the backing.

// How much of this screen pixel is gap, on each axis. Measuring by area keeps the grid even
// at any scale.
fn gap(position: vec2f) -> vec2f {
    let start = screen_pixel(position);
    let end = (floor((start + 0.001) / frame.scale) + 1.0) * frame.scale;
    let in_this_cell = 1.0 - abs(end - 1.0 - start);
    return clamp(in_this_cell, vec2f(0.0), vec2f(1.0)) * step(vec2f(2.0), frame.scale);
}

fn effect(position: vec2f) -> vec3f {
    let cell = sharp(position);
    let behind = texel(vec2i(floor(position - 0.4)));
    let color = mix(cell, min(cell, behind), 0.18);
    // Small cells get fainter gaps, or the gaps would be most of the picture.
    let depth = mix(0.25, 0.55, smoothstep(2.0, 5.0, frame.scale.y));
    let lit = 1.0 - depth * gap(position);
    let mean = 1.0 - depth * step(vec2f(2.0), frame.scale) / frame.scale;
    // The backlight keeps black from being quite black.
    return (color + 0.003) * lit.x * lit.y / (mean.x * mean.y);
}
