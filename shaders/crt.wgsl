// A flat tube, so that the mouse stays exact: beam, aperture mask, glow and vignette.

// The beam as it sweeps along a row: soft from side to side.
fn beam(position: vec2f) -> vec3f {
    let x = position.x - 0.5;
    let left = vec2i(vec2f(floor(x), position.y));
    return mix(texel(left), texel(left + vec2i(1, 0)), smoothstep(0.15, 0.85, fract(x)));
}

// Light that scatters in the glass.
fn glow(position: vec2f) -> vec3f {
    var sum = vec4f(0.0);
    for (var y = -2; y <= 2; y++) {
        for (var x = -2; x <= 2; x++) {
            let pixel = vec2i(position) + vec2i(x, y);
            let offset = vec2f(pixel) + 0.5 - position;
            let weight = max(1.0 - dot(offset, offset) / 6.25, 0.0);
            sum += vec4f(texel(pixel), 1.0) * weight * weight;
        }
    }
    return sum.rgb / sum.a;
}

// Red, green and blue stripes that average 0. A whole number of them fits each pixel, so
// there is no moiré.
fn aperture(position: vec2f) -> vec3f {
    let period = round(frame.scale.x);
    let triads = max(floor(period / 3.0), 1.0);
    let phase = triads * (screen_pixel(position).x % period) / period;
    let offsets = select(vec3f(0.0, 1.0, 2.0) / 3.0, vec3f(0.0, 0.5, 0.0), period == 2.0);
    return cos(6.2831853 * (phase - offsets)) * f32(period >= 2.0);
}

fn effect(position: vec2f) -> vec3f {
    let color = beam(position);
    // A bright beam is wider, and leaves less of a gap.
    let lines = 1.0 + mix(0.8, 0.42, brightness(color)) * scanline(position);
    let mask = 1.0 + 0.22 * aperture(position);
    let from_centre = position / frame.size - 0.5;
    let vignette = 1.06 - 0.6 * dot(from_centre, from_centre);
    return (0.94 * color * lines * mask + 0.12 * glow(position)) * vignette;
}
