// What the other renderers do, for llvmpipe. The benchmark puts PROJECTION, LIGHT and IS_LIT first.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) brightness: f32,
}

@vertex
fn place(@location(0) position: vec3f, @location(1) uv: vec2f, @location(2) normal: vec3f) -> Varyings {
    let brightness = LIGHT.w + (1.0 - LIGHT.w) * max(dot(normal, LIGHT.xyz), 0.0);
    return Varyings(PROJECTION * vec4f(position, 1.0), uv, brightness);
}

@fragment
fn shade(in: Varyings) -> @location(0) vec4f {
    let texel = textureSample(picture, nearest, in.uv);
    return select(texel, vec4f(texel.rgb * in.brightness, texel.a), IS_LIT);
}
