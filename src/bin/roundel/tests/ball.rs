use roundel::{Camera, Color, Headless, Options, Rng, Vec2};

use super::{RATES, start};
use crate::parse_scene_flags as flags;
use crate::scenes::ball::{Balls, scene};

#[test]
fn after_ten_seconds_it_is_in_the_same_place_at_every_tick_rate() {
    for rate in 1..=1000 {
        let mut run = start(scene(flags("")), rate);
        let ball = run.run(10 * u64::from(rate)).unwrap().game::<Balls>().unwrap().first;
        assert!(
            ball.position.distance(Vec2::new(360.0, 560.0)) < 1e-6,
            "{} at {rate} Hz",
            ball.position
        );
        assert_eq!(ball.velocity, Vec2::new(300.0, 250.0));
    }
}

#[test]
fn no_speed_lets_a_ball_escape_or_slow_down() {
    for (rate, speed) in
        RATES.into_iter().flat_map(|rate| [1e-3, 760.0, 1e6, 1e300].map(|speed| (rate, speed)))
    {
        let mut run = start(scene(flags(&format!("--velocity {speed},-{speed} --count 20"))), rate);
        for _ in 0..200 {
            let game = run.run(1).unwrap().game::<Balls>().unwrap();
            assert_eq!(game.first.velocity.abs(), Vec2::splat(speed));
            for ball in game.crowd.balls.iter().chain([&game.first]) {
                let inside = ball
                    .position
                    .clamp(Vec2::splat(ball.radius), Vec2::new(800.0, 600.0) - ball.radius);
                assert!(
                    inside == ball.position && ball.radius <= 20.0,
                    "{} at {rate} Hz",
                    ball.position
                );
            }
        }
    }
}

#[test]
fn no_edge_cuts_it_at_any_pixel_size_or_moment() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..60 {
        let (width, height, radius) =
            (rng.u32(41..70), rng.u32(41..70), f64::from(rng.u32(1..=41)) / 2.0);
        let scene =
            scene(flags(&format!("--size {width}x{height} --radius {radius} --velocity 130,-70")))
                .unwrap();
        let mut run = Headless::with_options(
            scene,
            Options { pixel_size: Some(rng.u32(1..6)), ..Options::default() },
        )
        .unwrap();
        let area = |run: &Headless, between| {
            run.frame_between(between).colors().filter(|&color| color == Color::RED).count()
        };
        let whole = area(&run, 1.0);
        assert!(whole > 0);
        (0..100).for_each(|_| {
            assert_eq!(
                area(run.run(1).unwrap(), rng.f64()),
                whole,
                "radius {radius} in {width} by {height}"
            )
        });
    }
}

#[test]
fn between_slow_ticks_it_is_where_fast_ticks_put_it() {
    let (mut slow, mut fast) = (
        start(scene(flags("--position 400.3,300.3")), 5),
        start(scene(flags("--position 400.3,300.3")), 20),
    );
    for _ in 0..30 {
        slow.run(1).unwrap();
        for quarter in 1..=4 {
            assert_eq!(slow.frame_between(f64::from(quarter) / 4.0), fast.run(1).unwrap().frame());
        }
    }
}

#[test]
fn a_crowd_looks_as_if_every_ball_were_drawn_in_order_on_one_thread() {
    let mut rng = Rng::with_seed(1);
    for threads in (1..=3).cycle().take(30) {
        let (width, height, radius) = (rng.u32(60..200), rng.u32(60..200), rng.u32(6..=30));
        let text = format!("--size {width}x{height} --radius {radius} --count 20000 --color #f008");
        let (pixel_size, tick_rate) =
            (Some(rng.u32(1..6)), Some([3.0, 60.0, 500.0][rng.usize(..3)]));
        let options = Options { pixel_size, tick_rate, ..Options::default() };
        let mut run = Headless::with_options(scene(flags(&text)).unwrap(), options).unwrap();
        run.game_mut::<Balls>().unwrap().crowd.threads = threads;
        let between = rng.f64();
        let shown = run.run(3).unwrap().frame_between(between);

        let (game, mut expected) = (run.game::<Balls>().unwrap(), shown.clone());
        let (camera, lag) =
            (Camera::new(pixel_size.unwrap().into()), (1.0 - between) / tick_rate.unwrap());
        let mut canvas = expected.canvas();
        canvas.clear(Color::BLACK);
        for ball in game.crowd.balls.iter().chain([&game.first]) {
            let earlier = ball.after(-lag, Vec2::new(width.into(), height.into()));
            canvas.fill_ellipse(earlier.square(camera, canvas.bounds()), ball.color);
        }
        assert_eq!(shown, expected, "{text} on {threads} threads");
    }
}
