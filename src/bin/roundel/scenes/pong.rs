//! Pong, for none, one or two players.

use roundel::{
    Align, Canvas, Color, Error, Frame, Game, Key, Result, Rng, Scene, Smooth, Text, Tick, Trace,
    Vec2,
};

use crate::values::{between, pair};

pub const WORLD: Vec2 = Vec2::new(800.0, 600.0);
pub const PADDLE_WIDTH: f64 = 15.0;
/// Each player's paddle's left edge, up key and down key.
pub const SIDES: [(f64, Key, Key); 2] = [(30.0, Key::W, Key::S), (755.0, Key::Up, Key::Down)];
/// Nothing moves further than this between two looks for a collision, so nothing can tunnel.
const LONGEST_STEP: f64 = 2.0;
const SERVE_PAUSE: f64 = 0.8;
const REMATCH_PAUSE: f64 = 4.0;

#[derive(clap::Args, Clone, Copy)]
#[command(allow_negative_numbers = true)]
pub struct Flags {
    /// Leave each paddle still until its keys are pressed
    #[arg(long)]
    no_computer: bool,
    /// The first serve, in units a second
    #[arg(long, value_name = "X,Y", default_value = "300,200", allow_hyphen_values = true)]
    #[arg(value_parser = pair)]
    velocity: Vec2,
    /// How much each return speeds the ball up, until it is three times as fast as a serve
    #[arg(long, value_name = "FACTOR", default_value = "1.06", value_parser = between(1.0, 3.0))]
    speed_up: f64,
    /// The ball's radius
    #[arg(long, value_name = "R", default_value = "8", value_parser = between(1.0, 50.0))]
    pub radius: f64,
    /// The paddles' height
    #[arg(long, value_name = "H", default_value = "100", value_parser = between(10.0, 400.0))]
    pub paddle_height: f64,
    /// The paddles' speed, in units a second
    #[arg(long, value_name = "V", default_value = "400", value_parser = between(0.0, 1e5))]
    paddle_speed: f64,
    /// The score that wins
    #[arg(long, value_name = "N", default_value = "11")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    first_to: u32,
    /// The colour of the paddles, the ball and the score
    #[arg(long, value_name = "C", default_value = "white")]
    color: Color,
    /// The court's colour
    #[arg(long, value_name = "C", default_value = "black")]
    background: Color,
}

pub fn scene(flags: Flags) -> Result<Scene> {
    if flags.velocity.x.abs() < 1.0 || flags.velocity.abs().max_element() > 1e6 {
        return Err(Error::invalid(
            "--velocity must cross the court; give at least 1 sideways, and at most 1000000 each way",
        ));
    }
    let paddle = Paddle {
        top: Smooth::new((WORLD.y - flags.paddle_height) / 2.0),
        human: flags.no_computer,
        aim: 0.0,
    };
    let start = move |_: &mut _| Pong {
        flags,
        paddles: [paddle; 2],
        ball: Smooth::new(WORLD / 2.0),
        velocity: flags.velocity,
        score: [0; 2],
        pause: 0.0,
    };
    let scene = Scene::new("pong", (WORLD.x as u32, WORLD.y as u32), start);
    Ok(scene.pixel_size(2).help("W S: left paddle\nUp Down: right paddle\nSpace: rematch"))
}

pub struct Pong {
    pub flags: Flags,
    pub paddles: [Paddle; 2],
    /// The ball's centre.
    pub ball: Smooth<Vec2>,
    pub velocity: Vec2,
    pub score: [u32; 2],
    /// Seconds until the ball moves again.
    pub pause: f64,
}

#[derive(Clone, Copy)]
pub struct Paddle {
    pub top: Smooth<f64>,
    human: bool,
    /// How far off its middle the computer will meet the ball. Past the paddle's end, it misses.
    aim: f64,
}

impl Pong {
    fn winner(&self) -> Option<usize> {
        self.score.iter().position(|&points| points >= self.flags.first_to)
    }

    fn move_paddle(&mut self, player: usize, tick: &Tick, seconds: f64) {
        let (paddle, (x, up, down)) = (&mut self.paddles[player], SIDES[player]);
        let (ball, height, reach) =
            (self.ball.get(), self.flags.paddle_height, self.flags.paddle_speed * seconds);
        paddle.human |= tick.input.held(up) || tick.input.held(down);
        let shift = if paddle.human {
            tick.input.axis(up, down) * reach
        } else {
            // The computer follows a ball that is coming, and does not foresee its bounces.
            let coming = self.pause <= 0.0
                && (x - ball.x) * self.velocity.x > 0.0
                && (x - ball.x).abs() < 450.0;
            let target = if coming { ball.y + paddle.aim } else { WORLD.y / 2.0 };
            (target - height / 2.0 - paddle.top.get()).clamp(-reach, reach)
        };
        paddle.top.set(tick, (paddle.top.get() + shift).clamp(0.0, WORLD.y - height));
    }

    fn move_ball(&mut self, tick: &mut Tick, seconds: f64) {
        let (before, radius) = (self.ball.get(), self.flags.radius);
        let mut ball = before + self.velocity * seconds;
        let inside = ball.y.clamp(radius, WORLD.y - radius);
        if inside != ball.y {
            (ball.y, self.velocity.y) = (2.0 * inside - ball.y, -self.velocity.y);
        }
        // Only the paddle that the ball is heading for can touch it.
        let (player, outward) = if self.velocity.x < 0.0 { (0, 1.0) } else { (1, -1.0) };
        let half = Vec2::new(PADDLE_WIDTH, self.flags.paddle_height) / 2.0;
        let middle = Vec2::new(SIDES[player].0, self.paddles[player].top.get()) + half;
        let (offset, touching) = (ball - middle, half + radius);
        if offset.abs().cmplt(touching).all() {
            let face = middle.x + outward * touching.x;
            if (before.x - face) * outward >= 0.0 {
                ball.x = 2.0 * face - ball.x;
                self.return_ball(tick.rng, outward, offset.y / touching.y);
            } else {
                // The paddle's end knocks the ball aside. If a wall is in the way, the paddle
                // gives.
                let away = touching.y.copysign(offset.y);
                ball.y = (middle.y + away).clamp(radius, WORLD.y - radius);
                self.paddles[player].top.set(tick, ball.y - away - half.y);
                self.velocity.y = self.velocity.y.abs().max(self.flags.paddle_speed).copysign(away);
            }
        }
        self.ball.set(tick, ball);
        if !(0.0..=WORLD.x).contains(&ball.x) {
            self.score_point(tick, 1 - player, outward);
        }
    }

    /// `hit` runs from -1 at the paddle's top to 1 at its bottom.
    fn return_ball(&mut self, rng: &mut Rng, outward: f64, hit: f64) {
        // Never quite level, or a rally could go on for ever.
        let slope = (1.3 * hit.abs()).max(0.08).copysign(hit);
        let speed =
            (self.velocity.length() * self.flags.speed_up).min(3.0 * self.flags.velocity.length());
        self.velocity = Vec2::new(outward, slope).normalize() * speed;
        let aim =
            (rng.f64() + rng.f64() - 1.0) * (0.7 * self.flags.paddle_height + self.flags.radius);
        self.paddles.iter_mut().for_each(|paddle| paddle.aim = aim);
    }

    fn score_point(&mut self, tick: &mut Tick, player: usize, direction: f64) {
        tick.log(format!("Point for player {}", player + 1));
        self.score[player] += 1;
        self.ball.jump(WORLD / 2.0);
        self.velocity = self.flags.velocity.abs()
            * Vec2::new(direction, if tick.rng.bool() { 1.0 } else { -1.0 });
        self.pause = if self.winner().is_some() { REMATCH_PAUSE } else { SERVE_PAUSE };
        self.paddles.iter_mut().for_each(|paddle| paddle.aim = 0.0);
    }
}

impl Game for Pong {
    fn update(&mut self, tick: &mut Tick) {
        let unattended = self.pause <= 0.0 && self.paddles.iter().all(|paddle| !paddle.human);
        if self.winner().is_some() && (tick.input.pressed(Key::Space) || unattended) {
            (self.score, self.pause) = ([0; 2], SERVE_PAUSE);
        }
        let mut left = tick.dt;
        while left > 0.0 {
            let playing = self.pause <= 0.0 && self.winner().is_none();
            let fastest =
                self.flags.paddle_speed.max(if playing { self.velocity.length() } else { 1.0 });
            let seconds = left.min(LONGEST_STEP / fastest);
            left -= seconds;
            (0..2).for_each(|player| self.move_paddle(player, tick, seconds));
            self.pause = (self.pause - seconds).max(0.0);
            if playing {
                self.move_ball(tick, seconds);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        let (Flags { color, radius, paddle_height, .. }, camera, screen) =
            (self.flags, frame.camera, canvas.bounds());
        let faint = color.with_alpha(color.a / 2);
        let write = |canvas: &mut Canvas, x: f64, y: f64, size: f64, string: &str, color: Color| {
            canvas.text(
                camera.point(Vec2::new(x, y)),
                Text::new(string).scale(camera.length(size)).align(Align::Center),
                color,
            );
        };
        canvas.fill_rect(screen, self.flags.background);
        for (player, paddle) in self.paddles.iter().enumerate() {
            let rect = camera.rect(
                Vec2::new(SIDES[player].0, paddle.top.at(frame)),
                Vec2::new(PADDLE_WIDTH, paddle_height),
            );
            canvas.fill_rect(rect.kept_inside(screen), color);
            let x = [280.0, 520.0][player];
            write(canvas, x, 32.0, 8.0, &self.score[player].to_string(), color);
            if !paddle.human {
                write(canvas, x, 564.0, 2.0, ["W/S: PLAY", "UP/DOWN: PLAY"][player], faint);
            }
        }
        if let Some(winner) = self.winner() {
            write(canvas, 400.0, 240.0, 6.0, ["PLAYER 1 WINS", "PLAYER 2 WINS"][winner], color);
            write(canvas, 400.0, 330.0, 2.0, "SPACE FOR A REMATCH", color);
            return;
        }
        for dash in 0..15 {
            canvas.fill_rect(
                camera.rect(Vec2::new(398.0, 10.0 + 40.0 * f64::from(dash)), Vec2::new(4.0, 20.0)),
                faint,
            );
        }
        canvas.fill_ellipse(
            camera.rect(self.ball.at(frame) - radius, Vec2::splat(2.0 * radius)),
            color,
        );
    }

    fn trace(&self, trace: &mut Trace) {
        trace.motion(self.ball.get(), self.velocity);
        trace.field("left_y", self.paddles[0].top.get());
        trace.field("right_y", self.paddles[1].top.get());
        trace.field("score", self.score);
    }
}
