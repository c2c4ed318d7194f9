//! Every effect, rendered offscreen.

use roundel::{Color, Image, Point};

use crate::screenshot;

fn light(color: Color) -> f64 {
    [color.r, color.g, color.b].map(|level| (f64::from(level) / 255.0).powf(2.2)).iter().sum()
}

fn total_light(image: &Image) -> f64 {
    image.colors().map(light).sum()
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn the_scaler_on_the_gpu_equals_the_one_on_the_processor() {
    let through_gpu = concat!("--shader ", env!("CARGO_MANIFEST_DIR"), "/shaders/none.wgsl");
    let scene = "--count 3000 --radius 9 --ticks 0 --size 642x482";
    assert_eq!(
        screenshot(&format!("{scene} --scale 3 {through_gpu}")),
        screenshot(&format!("{scene} --scale 3"))
    );
    for shape in ["--scale 3 --pixel-aspect 8:7", "--pixel-aspect 5:6"] {
        let [gpu, software] =
            [through_gpu, ""].map(|shader| screenshot(&format!("{scene} {shape} {shader}")));
        assert_eq!(gpu.size(), software.size());
        assert!(
            gpu.bytes().iter().zip(software.bytes()).all(|(a, b)| a.abs_diff(*b) <= 1),
            "{shape}"
        );
    }
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn no_effect_dims_the_picture_or_beats_against_the_screen() {
    for scale in 2..=8 {
        let scene = format!(
            "--size 64x64 --radius 1 --color 6080a0 --background 6080a0 --ticks 0 --scale {scale}"
        );
        let plain = screenshot(&scene);
        for shader in ["scanlines", "crt", "lcd"] {
            let shaded = screenshot(&format!("{scene} --shader {shader}"));
            assert_ne!(shaded, plain);
            let kept = total_light(&shaded) / total_light(&plain);
            assert!(
                (0.9..1.1).contains(&kept),
                "{shader} at scale {scale} keeps {kept} of the light"
            );
            // On a flat colour each framebuffer pixel looks like its neighbour, but for the
            // vignette.
            for index in 0..(31 * scale) * (31 * scale) {
                let at = Point::new(index % (31 * scale), index / (31 * scale));
                let [here, next] = [at, at + scale].map(|at| shaded.pixel(at).unwrap());
                assert!(here.g.abs_diff(next.g) <= 4, "{shader} at scale {scale}: {at}");
            }
        }
    }
}
