//! GIF recordings, decoded as a viewer would.

use std::path::Path;

use roundel::{Canvas, Color, Frame, Headless, Image, Options, Rect, Scene};

use crate::drawing;

/// What a viewer shows in each frame, for how many hundredths, and the frame's own area.
pub fn view(path: &Path) -> Vec<(Image, u64, Rect)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(std::fs::File::open(path).unwrap()).unwrap();
    let mut shown = Image::new(decoder.width(), decoder.height()).unwrap();
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let patch = Image::from_rgba(&frame.buffer, frame.width, frame.height).unwrap();
        let area = Rect::at((i32::from(frame.left), i32::from(frame.top)), patch.size());
        shown.canvas().sprite(area.top_left(), &patch);
        frames.push((shown.clone(), frame.delay.into(), area));
    }
    frames
}

/// The GIF of a run, and the run's own frame after each tick.
fn record(scene: Scene, ticks: u64, scale: Option<u16>) -> (Vec<(Image, u64, Rect)>, Vec<Image>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut run = Headless::with_options(
        scene,
        Options { gif: Some(file.path().into()), scale, ..Options::default() },
    )
    .unwrap();
    let drawn = (0..ticks).map(|_| run.run(1).unwrap().frame()).collect();
    run.finish().unwrap();
    (view(file.path()), drawn)
}

fn counter(canvas: &mut Canvas, frame: Frame) {
    canvas.clear(Color::BLUE);
    canvas.set_pixel((5, 3), Color::hex(frame.tick as u32));
}

#[test]
fn it_plays_at_the_true_speed_and_ends_on_the_last_frame() {
    for rate in [1_u32, 7, 30, 50, 60, 99, 100, 144, 1000] {
        for ticks in
            [1, 2, 3, 20, 21, 22, 23, 301].into_iter().filter(|ticks| 50 * ticks >= u64::from(rate))
        {
            let (frames, drawn) = record(drawing((8, 8), counter).tick_rate(rate), ticks, None);
            let mut elapsed = 0;
            for (picture, delay, _) in &frames {
                assert!(*delay >= 2, "{ticks} ticks at {rate} Hz");
                let began = drawn.iter().position(|frame| frame == picture).unwrap() as f64 * 100.0
                    / f64::from(rate);
                assert!((began - elapsed as f64).abs() <= 4.5, "{ticks} ticks at {rate} Hz");
                elapsed += delay;
            }
            assert!(
                (elapsed as f64 - 100.0 * ticks as f64 / f64::from(rate)).abs() <= 0.5,
                "{ticks} ticks at {rate} Hz"
            );
            assert_eq!(
                frames.last().unwrap().0,
                *drawn.last().unwrap(),
                "{ticks} ticks at {rate} Hz"
            );
        }
    }
}

#[test]
fn only_what_changed_is_stored_at_any_scale() {
    let (frames, _) = record(drawing((8, 8), counter).tick_rate(10), 3, Some(3));
    assert_eq!(
        Vec::from_iter(frames.iter().map(|frame| frame.2)),
        [Rect::new(0, 0, 24, 24), Rect::new(15, 9, 3, 3), Rect::new(15, 9, 3, 3)]
    );
}

#[test]
fn a_still_picture_can_outlast_the_longest_delay() {
    let (frames, _) = record(drawing((2, 2), |_, _| {}).tick_rate(1), 700, None);
    assert_eq!(Vec::from_iter(frames.iter().map(|frame| frame.1)), [60_000, 10_000]);
}

#[test]
fn frames_of_up_to_256_colours_are_exact_even_after_one_that_has_more() {
    let noise = |canvas: &mut Canvas, frame: Frame| {
        let colors = [256, 255, 900, 256, 900, 900, 3, 256][frame.tick as usize % 8];
        // The lower half never changes, so its errors would last.
        canvas.fill_rect(Rect::new(0, 30, 30, 30), Color::hex(0x010305));
        for index in 0..900 {
            let shade = 1 + index % colors;
            let rgb = if shade == 1 { 0x010305 } else { shade * 0x010305 + frame.tick as u32 };
            canvas.set_pixel((index as i32 % 30, index as i32 / 30), Color::hex(rgb));
        }
    };
    let (frames, drawn) = record(drawing((30, 60), noise).tick_rate(10), 16, None);
    assert_eq!(frames.len(), 16);
    for ((shown, ..), drawn) in frames.iter().zip(&drawn) {
        assert_eq!(
            shown == drawn,
            std::collections::BTreeSet::from_iter(drawn.colors()).len() <= 256
        );
    }
}

#[test]
fn an_unfinished_recording_leaves_the_older_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.gif");
    std::fs::write(&path, "older").unwrap();
    let mut run = Headless::with_options(
        drawing((8, 8), counter),
        Options { gif: Some(path.clone()), ..Options::default() },
    )
    .unwrap();
    run.run(500).unwrap();
    drop(run);
    assert_eq!(std::fs::read(&path).unwrap(), b"older");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_change_of_frame_size_ends_the_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let scenes = [drawing((8, 8), counter), drawing((9, 9), counter)];
    let mut run = Headless::with_options(
        scenes,
        Options { gif: Some(file.path().into()), ..Options::default() },
    )
    .unwrap();
    run.run(30).unwrap().next_scene().unwrap().run(30).unwrap();
    assert_eq!(view(file.path()).iter().map(|frame| frame.1).sum::<u64>(), 50);
}

#[test]
fn a_small_patch_of_many_colours_is_quantised_well() {
    for side in [18, 40, 150] {
        let scene = drawing((160, 160), move |canvas, frame| {
            let gradient = |x, y| Color::rgb((x * 255 / side) as u8, (y * 255 / side) as u8, 128);
            canvas.translated((frame.tick, 0)).fill_rect(Rect::new(0, 0, side, side), gradient);
        });
        let (frames, drawn) = record(scene.tick_rate(10), 3, None);
        let errors = frames[2]
            .0
            .bytes()
            .iter()
            .zip(drawn[2].bytes())
            .map(|(a, b)| f64::from(a.abs_diff(*b)));
        let mean = errors.sum::<f64>() / f64::from(3 * side * side);
        assert!(mean < 3.5, "{mean} at {side}");
    }
}
