// The overlay of F1, F3 and F4. Its transparent pixels leave the picture as it is.
fn effect(position: vec2f) -> vec3f {
    let color = textureLoad(roundel_framebuffer, vec2i(position), 0);
    if color.a == 0.0 {
        discard;
    }
    return color.rgb;
}
