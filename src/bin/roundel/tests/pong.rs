use roundel::{Headless, Key, Options, Rng, Vec2};

use super::{RATES, start};
use crate::parse_scene_flags as flags;
use crate::scenes::pong::{PADDLE_WIDTH, Pong, SIDES, WORLD, scene};

fn pong(run: &Headless) -> &Pong {
    run.game().unwrap()
}

#[test]
fn ball_and_paddles_move_at_their_speeds() {
    for rate in RATES {
        let mut run = start(scene(flags("--no-computer --velocity 300,200")), rate);
        let game = pong(run.press(Key::W).press(Key::Down).run(rate.into()).unwrap());
        assert!(game.ball.get().distance(Vec2::new(700.0, 500.0)) < 1e-6);
        assert_eq!(game.paddles.map(|paddle| paddle.top.get()), [0.0, 500.0]);
    }
    for rate in [10, 60, 1000] {
        let mut run = start(scene(flags("--no-computer")), rate);
        let game = pong(run.press(Key::S).press(Key::Up).run(u64::from(rate) / 2).unwrap());
        assert!(
            Vec2::from(game.paddles.map(|paddle| paddle.top.get()))
                .distance(Vec2::new(450.0, 50.0))
                < 1e-6
        );
    }
}

#[test]
fn a_miss_is_a_point_then_a_pause_and_a_serve_toward_the_scorer() {
    for (direction, score, line) in
        [(-1.0, [0, 1], "Point for player 2"), (1.0, [1, 0], "Point for player 1")]
    {
        let mut run =
            start(scene(flags(&format!("--no-computer --velocity {},200", 300.0 * direction))), 60);
        let game = pong(run.run(100).unwrap());
        assert_eq!(
            (game.score, game.ball.get(), game.velocity.x),
            (score, WORLD / 2.0, -300.0 * direction)
        );
        assert_eq!(run.log(), [line]);
        assert!((pong(run.run(60).unwrap()).ball.get().x - 400.0) * direction < -100.0);
    }
}

#[test]
fn the_return_is_faster_and_steeper_toward_a_paddles_end() {
    let returned = |offset: f64| {
        let mut run = start(scene(flags("--no-computer --velocity 300,0")), 60);
        run.game_mut::<Pong>().unwrap().ball.jump(Vec2::new(700.0, 300.0 + offset));
        pong(run.run(30).unwrap()).velocity
    };
    let [top, middle, lower, bottom] = [-50.0, 0.0, 20.0, 50.0].map(returned);
    assert!(top.y == -bottom.y && middle.y.abs() < lower.y && lower.y < bottom.y);
    assert!(
        [top, middle, bottom]
            .iter()
            .all(|velocity| velocity.x < 0.0 && (velocity.length() - 318.0).abs() < 1e-6)
    );
}

#[test]
fn the_first_to_11_wins_and_space_starts_a_rematch() {
    let mut run = start(scene(flags("--no-computer")), 10);
    let finished = pong(run.run(3000).unwrap()).score;
    assert!(finished.contains(&11) && pong(run.run(300).unwrap()).score == finished);
    assert_eq!(pong(run.tap(Key::Space).run(1).unwrap()).score, [0, 0]);
}

#[test]
fn the_computer_returns_balls_gives_way_to_a_player_and_can_be_beaten() {
    let mut run = start(scene(flags("")), 60);
    let (mut returns, mut heading) = (0, 1.0);
    while !pong(&run).score.contains(&11) {
        // A player who keeps the paddle's middle on the ball.
        let game = pong(&run);
        let gap = game.ball.get().y + game.velocity.y / 8.0 - game.paddles[0].top.get() - 50.0;
        returns += u32::from(
            std::mem::replace(&mut heading, game.velocity.x) > 0.0
                && game.velocity.x < 0.0
                && game.pause == 0.0,
        );
        run.tap(if gap < 0.0 { Key::W } else { Key::S }).run(1).unwrap();
    }
    assert!(
        pong(&run).score[0] == 11 && returns > 20,
        "{:?} after {returns} returns",
        pong(&run).score
    );
    let top = pong(&run).paddles[0].top.get();
    assert_eq!(pong(run.run(120).unwrap()).paddles[0].top.get(), top);
}

#[test]
fn in_many_thousands_of_rallies_no_ball_passes_through_a_paddle_or_sticks() {
    let mut rallies = 0;
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let (rate, speed) =
            (rng.choice(RATES).unwrap(), rng.choice([300.0, 1000.0, 5000.0, 60_000.0]).unwrap());
        let scene = scene(flags(&format!(
            "--no-computer --first-to 9999 --velocity {speed},{}",
            speed * rng.f64()
        )))
        .unwrap();
        let mut run = Headless::with_options(
            scene,
            Options { tick_rate: Some(rate.into()), seed: Some(seed), ..Options::default() },
        )
        .unwrap();
        let (dt, mut since_progress) = (1.0 / f64::from(rate), 0.0);
        while run.log().len() < 50 {
            if rng.f64() < 6.0 * dt {
                let key = rng.choice([Key::W, Key::S, Key::Up, Key::Down]).unwrap();
                if rng.bool() {
                    run.press(key)
                } else {
                    run.release(key)
                };
            }
            let before = pong(&run);
            let (from, velocity, score, tops) = (
                before.ball.get(),
                before.velocity,
                before.score,
                before.paddles.map(|paddle| paddle.top.get()),
            );
            let game = pong(run.run(1).unwrap());
            let ball = game.ball.get();
            assert!(
                ball.clamp(Vec2::new(0.0, 8.0), WORLD - Vec2::Y * 8.0) == ball,
                "seed {seed}: {ball} is outside"
            );

            for (player, (left, ..)) in SIDES.into_iter().enumerate() {
                let top = game.paddles[player].top.get();
                let nearest =
                    ball.clamp(Vec2::new(left, top), Vec2::new(left + PADDLE_WIDTH, top + 100.0));
                assert!(
                    nearest.distance(ball) > 8.0 - 1e-6 && (0.0..=500.0).contains(&top),
                    "seed {seed}: in a paddle"
                );

                // A ball that was due at the paddle's face in this tick, and there had the
                // paddle in its way, must have turned.
                let due = ([left + PADDLE_WIDTH + 8.0, left - 8.0][player] - from.x) / velocity.x;
                let y = from.y + velocity.y * due;
                let approaching = (velocity.x < 0.0) == (player == 0)
                    && (0.0..dt).contains(&due)
                    && from != WORLD / 2.0;
                if approaching
                    && (y - tops[player] - 50.0).abs() < 50.0 - 400.0 * due - 2.0
                    && (8.0..592.0).contains(&y)
                {
                    let crossed_back = dt * speed * 3.0 > 600.0;
                    assert!(
                        crossed_back || (game.velocity.x * velocity.x < 0.0 && game.score == score),
                        "seed {seed}: through a paddle"
                    );
                }
            }
            let progressed =
                game.score != score || game.velocity.x != velocity.x || ball.x != from.x;
            since_progress = if progressed { 0.0 } else { since_progress + dt };
            assert!(
                since_progress < 1.0 && game.velocity.x.abs() > 0.5 * speed,
                "seed {seed}: stuck"
            );
        }
        rallies += run.log().len();
    }
    assert!(rallies >= 10_000);
}

#[test]
fn the_fastest_ball_is_still_returned() {
    let mut run = start(scene(flags("--no-computer --speed-up 1 --velocity 1000000,0")), 1000);
    // In this one tick it crosses to the right paddle and most of the way back.
    let game = pong(run.run(1).unwrap());
    assert!(game.score == [0, 0] && game.velocity.x < 0.0 && game.ball.get().x < 120.0);
}
