//! Random numbers. `tests/portable.rs` checks that other platforms get the same ones.

use roundel::Rng;

#[test]
fn the_random_sequence_is_the_one_that_replays_were_made_with() {
    let mut rng = Rng::with_seed(1);
    assert_eq!(
        (rng.u64(..), rng.u32(..1000), rng.bool(), rng.f64()),
        (12120239713417281201, 666, true, 0.7788676298927721)
    );
}

#[test]
#[cfg(target_pointer_width = "64")]
fn every_replaced_method_gives_what_fastrand_gives_on_64_bits() {
    macro_rules! draws {
        ($rng:expr) => {{
            let (mut rng, mut items) = ($rng, Vec::from_iter(0..30));
            rng.shuffle(&mut items);
            let numbers =
                (rng.usize(..), rng.usize(3..), rng.usize(5..=9), rng.isize(..), rng.isize(-4..4));
            let letters = [rng.lowercase(), rng.uppercase(), rng.alphabetic(), rng.alphanumeric()];
            let chosen = [0, 4, 99].map(|amount| rng.choose_multiple(0..20, amount));
            (
                items,
                numbers,
                letters,
                chosen,
                rng.choice(0..0),
                rng.choice(0..7),
                rng.fork().u64(..),
            )
        }};
    }
    for seed in 0..200 {
        assert_eq!(draws!(Rng::with_seed(seed)), draws!(fastrand::Rng::with_seed(seed)));
    }
}

#[test]
fn a_range_of_any_type_is_filled_and_never_left() {
    let mut rng = roundel::Rng::with_seed(1);
    let floats = Vec::from_iter((0..1000).map(|_| rng.range(-2.0..3.0)));
    assert!(floats.iter().all(|value| (-2.0..3.0).contains(value)));
    assert!(floats.iter().any(|&value| value < -1.9) && floats.iter().any(|&value| value > 2.9));
    assert!((0..100).all(|_| rng.range(1.0..1.0_f32.next_up()) == 1.0));
    assert_eq!(rng.clone().range(3..=900_usize), rng.usize(3..=900));
}
