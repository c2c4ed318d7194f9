use roundel::{Headless, Key, Rng};

use super::{RATES, start};
use crate::parse_scene_flags as flags;
use crate::scenes::gravity::{Falling, scene};

fn tick(run: &mut Headless) -> (f64, f64) {
    let game = run.run(1).unwrap().game::<Falling>().unwrap();
    (game.y.get(), game.vy)
}

/// The height of the drop, then the greatest height that any tick shows in each bounce.
fn peaks(options: &str, rate: u32, bounces: usize) -> Vec<f64> {
    let mut run = start(scene(flags(options)), rate);
    let (mut peaks, mut recent) = (vec![530.0], [0.0; 2]);
    while peaks.len() <= bounces {
        let height = 580.0 - tick(&mut run).0;
        if run.ticks() > 2 && recent[1] > recent[0] && recent[1] >= height {
            peaks.push(recent[1]);
        }
        recent = [recent[1], height];
        assert!(run.ticks() < 200 * u64::from(rate), "only {peaks:?}");
    }
    peaks
}

#[test]
fn velocity_comes_first_at_its_own_default_rate_and_space_drops_it_again() {
    let mut run = Headless::new(scene(flags("")).unwrap()).unwrap();
    for _ in 0..2 {
        assert_eq!([0; 3].map(|_| tick(&mut run)), [(50.5, 50.0), (51.5, 100.0), (53.0, 150.0)]);
        run.run(600).unwrap().tap(Key::Space);
    }
}

#[test]
fn each_bounce_is_0_64_of_the_one_before() {
    for rate in 30..=1000 {
        let peaks = peaks("", rate, 5);
        assert!(
            peaks.windows(2).all(|pair| (pair[1] / pair[0] - 0.64).abs() <= 0.01),
            "{peaks:?} at {rate} Hz"
        );
    }
}

#[test]
fn a_perfect_ball_keeps_its_height() {
    for rate in [30, 31, 60, 100, 144, 1000] {
        assert!(
            peaks("--restitution 1", rate, 100)
                .iter()
                .all(|peak| (peak / 530.0 - 1.0).abs() < 0.01),
            "at {rate} Hz"
        );
    }
}

#[test]
fn within_five_seconds_it_is_truly_at_rest() {
    for rate in RATES {
        let mut run = start(scene(flags("")), rate);
        run.run(5 * u64::from(rate) - 1).unwrap();
        (0..50).for_each(|_| assert_eq!(tick(&mut run), (580.0, 0.0), "at {rate} Hz"));
    }
}

#[test]
fn it_stays_in_the_world_whatever_the_flags_and_however_the_rate_changes() {
    let mut rng = Rng::with_seed(1);
    for options in [
        "",
        "--restitution 1",
        "--restitution 0",
        "--gravity 0",
        "--gravity 1e6 --restitution 1",
        "--radius 300",
        "--radius 80",
    ] {
        let mut run = start(scene(flags(options)), 1);
        for _ in 0..2000 {
            let (y, vy) = tick(run.set_tick_rate(rng.choice(RATES).unwrap()).unwrap());
            assert!((49.9..=580.0).contains(&y) && vy.is_finite(), "y = {y} with {options:?}");
        }
    }
}
