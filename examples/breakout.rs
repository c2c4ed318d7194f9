//! Breakout: sprites made in code, a tile map of bricks, and a test that replays a recording.

use roundel::{Align, Canvas, Color, Frame, Game, Image, Key, Pattern, Point, Rect, Result};
use roundel::{Scene, Sheet, Smooth, Text, Tick, TileMap, Vec2};

const FIELD: Rect = Rect::new(10, 20, 300, 220);
const BRICK: Point = Point::new(20, 10);
const BRICKS_AT: Point = Point::new(30, 50);
const BRICK_COLORS: [u32; 5] = [0x29adff, 0x00e436, 0xffec27, 0xffa300, 0xff004d];
const LEVEL: [&str; 5] =
    [" rrr rrr rrr", "ooooooooooooo", "yyy yyyyy yyy", " ggggg ggggg", "  bbb   bbb"];
const BALL: [&str; 5] = [".###.", "#####", "####+", "###++", ".+++."];
const HEART: [&str; 6] = [".rr.rr.", "r#rrrrr", "rrrrrrr", ".rrrrr.", "..rrr..", "...r..."];
const PADDLE_TOP: f64 = 222.0;
const PADDLE_HALF_WIDTH: f64 = 22.0;
const PADDLE_SPEED: f64 = 280.0;
const BALL_RADIUS: f64 = 2.0;
const SERVE_SPEED: f64 = 150.0;
const TOP_SPEED: f64 = 260.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Serving,
    Playing,
    Won,
    Lost,
}

struct Breakout {
    ball_image: Image,
    heart_image: Image,
    brick_sheet: Sheet,
    bricks: TileMap,
    phase: Phase,
    paddle_x: Smooth<f64>,
    ball: Smooth<Vec2>,
    velocity: Vec2,
    /// Where each brick broke, and how many seconds ago.
    bursts: Vec<(Vec2, f64)>,
    score: u32,
    lives: i32,
}

impl Breakout {
    fn new() -> Result<Self> {
        let mut strip = Image::new(BRICK.x as u32 * BRICK_COLORS.len() as u32, BRICK.y as u32)?;
        for (left, color) in (0..).step_by(BRICK.x as usize).zip(BRICK_COLORS) {
            strip.canvas().fill_rounded_rect(Rect::at((left, 0), BRICK - 1), 1, Color::hex(color));
            strip.canvas().line((left + 2, 1), (left + 16, 1), Color::WHITE.with_alpha(150));
            strip.canvas().fill_rect(Rect::new(left + 1, 7, 17, 2), Color::BLACK.with_alpha(70));
        }
        let inks = [('#', Color::WHITE), ('+', Color::GRAY), ('r', Color::hex(0xff004d))];
        let cells = [('b', 0), ('g', 1), ('y', 2), ('o', 3), ('r', 4)];
        Ok(Self {
            ball_image: Image::from_rows(&BALL, &inks)?,
            heart_image: Image::from_rows(&HEART, &inks)?,
            brick_sheet: Sheet::new(strip, BRICK)?,
            bricks: TileMap::from_rows(&LEVEL, &cells)?,
            phase: Phase::Serving,
            paddle_x: Smooth::new(160.0),
            ball: Smooth::new(Vec2::new(160.0, PADDLE_TOP - BALL_RADIUS - 1.0)),
            velocity: Vec2::ZERO,
            bursts: Vec::new(),
            score: 0,
            lives: 3,
        })
    }

    /// Moves the ball a pixel or less, one axis at a time, so that a hit tells which way to bounce.
    fn step_ball(&mut self, tick: &Tick, seconds: f64) {
        let mut ball = self.ball.get();
        for axis in [Vec2::X, Vec2::Y] {
            let next = ball + self.velocity * axis * seconds;
            // The leading edge is what hits things, not the center.
            let nose = next + self.velocity.signum() * axis * BALL_RADIUS;
            // The field is open at the bottom, where the ball is lost.
            let in_wall = !FIELD.contains(nose) && nose.y < PADDLE_TOP + 10.0;
            if in_wall || self.break_brick(nose) {
                self.velocity = self.velocity.reflect(axis);
            } else {
                ball = next;
            }
        }
        let off_center = (ball.x - self.paddle_x.get()) / (PADDLE_HALF_WIDTH + BALL_RADIUS);
        let level_with_paddle = (0.0..6.0).contains(&(ball.y + BALL_RADIUS - PADDLE_TOP));
        if self.velocity.y > 0.0 && level_with_paddle && off_center.abs() <= 1.0 {
            // The nearer the paddle's end, the flatter the bounce: this is how the player aims.
            self.velocity = Vec2::new(off_center * 1.6, -1.0).normalize() * self.velocity.length();
        }
        self.ball.set(tick, ball);
        if self.bricks.is_empty() {
            self.phase = Phase::Won;
        } else if ball.y > f64::from(FIELD.bottom()) + BALL_RADIUS {
            self.lives -= 1;
            self.phase = if self.lives > 0 { Phase::Serving } else { Phase::Lost };
        }
    }

    /// Breaks the brick at `point`, and says whether there was one.
    fn break_brick(&mut self, point: Vec2) -> bool {
        let place = self.brick_sheet.tile_at(point - BRICKS_AT.as_dvec2());
        let Some(cell) = place.and_then(|place| self.bricks.set(place, None)) else { return false };
        self.score += 10 * (cell + 1);
        self.velocity = (self.velocity * 1.02).clamp_length_max(TOP_SPEED);
        self.bursts.push((point, 0.0));
        true
    }
}

impl Game for Breakout {
    fn update(&mut self, tick: &mut Tick) {
        let wanted_x = match tick.input.moved_mouse() {
            Some(mouse) => mouse.x.into(),
            None => self.paddle_x.get() + tick.input.arrows().x * PADDLE_SPEED * tick.dt,
        };
        let margin = f64::from(FIELD.x) + PADDLE_HALF_WIDTH;
        self.paddle_x.set(tick, wanted_x.clamp(margin, 320.0 - margin));

        let fire = tick.input.pressed(Key::Space) || tick.input.pressed(Key::MouseLeft);
        match self.phase {
            Phase::Serving if fire => {
                self.velocity = Vec2::new(tick.rng.f64() - 0.5, -1.0).normalize() * SERVE_SPEED;
                self.phase = Phase::Playing;
            }
            Phase::Won | Phase::Lost if fire => tick.restart(),
            _ => {}
        }
        // A slow tick is cut into steps of a pixel at most, so the ball cannot jump over anything.
        let steps = (TOP_SPEED * tick.dt).ceil();
        for _ in 0..steps as u32 {
            if self.phase == Phase::Playing {
                self.step_ball(tick, tick.dt / steps);
            }
        }
        if self.phase == Phase::Serving {
            self.ball.jump(Vec2::new(self.paddle_x.get(), PADDLE_TOP - BALL_RADIUS - 1.0));
        }
        self.bursts.iter_mut().for_each(|(_, age)| *age += tick.dt);
        self.bursts.retain(|&(_, age)| age < 0.3);
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.clear(Color::hex(0x1d2b53));
        canvas.text((FIELD.x, 6), format!("SCORE {:04}", self.score), Color::WHITE);
        for life in 0..self.lives {
            canvas.sprite((303 - 10 * life, 7), &self.heart_image);
        }
        canvas.outline_rect(FIELD.inset(-1), Color::hex(0x83769c));
        canvas.fill_rect(FIELD, Pattern::dither(4, Color::hex(0x1d2b53), Color::hex(0x0a0c1c)));
        canvas.tile_map(BRICKS_AT, &self.bricks, &self.brick_sheet);
        for &(center, age) in &self.bursts {
            let fading = Color::WHITE.with_alpha((255.0 - age * 850.0) as u8);
            canvas.outline_circle(center, (age * 60.0) as i32, fading);
        }
        let paddle_x = self.paddle_x.at(frame);
        let paddle_size = (2 * PADDLE_HALF_WIDTH as i32, 7);
        let paddle = Rect::at((paddle_x - PADDLE_HALF_WIDTH, PADDLE_TOP), paddle_size);
        canvas.fill_rounded_rect(paddle, 3, Color::hex(0x29adff));
        canvas.fill_rounded_rect(paddle.inset(2), 1, Color::WHITE);
        // Before a serve the ball rides the paddle as it is drawn, not a tick ahead of it.
        let ball = self.ball.at(frame);
        let ball = if self.phase == Phase::Serving { ball.with_x(paddle_x) } else { ball };
        canvas.sprite(ball - BALL_RADIUS, &self.ball_image);

        let title = match self.phase {
            Phase::Playing => return,
            Phase::Serving => "READY",
            Phase::Won => "YOU WIN!",
            Phase::Lost => "GAME OVER",
        };
        canvas.fill_rounded_rect(Rect::new(44, 120, 232, 62), 5, Color::BLACK.with_alpha(190));
        canvas.text((160, 130), Text::new(title).scale(3).align(Align::Center), Color::YELLOW);
        let prompt = Text::new("Space or click to play").align(Align::Center);
        canvas.text((160, 164), prompt, Color::WHITE);
    }
}

fn scene() -> Scene {
    Scene::try_new("Breakout", (320, 240), |_| Breakout::new())
        .help("Arrows or mouse: move\nSpace or click: serve")
}

fn main() -> std::process::ExitCode {
    roundel::run(scene())
}

#[cfg(test)]
#[test]
fn a_recorded_win_replays_as_a_win() -> Result<()> {
    use roundel::{Headless, Options};
    let path = std::env::temp_dir().join(format!("breakout-{}.jsonl", std::process::id()));
    let options = Options { record: Some(path.clone()), ..Options::default() };
    let mut run = Headless::with_options(scene(), options)?;
    run.tap(Key::Space);
    // Follow the ball with the mouse, a little off center so that the bounces vary.
    while let Some(game) = run.game::<Breakout>().filter(|game| game.phase != Phase::Won) {
        let x = game.ball.get().x as i32 + (run.ticks() % 31) as i32 - 15;
        assert!(run.move_mouse((x, 200)).run(1)?.ticks() < 30_000, "the script never won");
    }
    run.finish()?;

    let replay = Headless::replay(scene(), &path)?; // This fails if any checked frame differs.
    std::fs::remove_file(path).expect("the recording exists");
    let game = replay.game::<Breakout>().expect("the scene is Breakout");
    assert_eq!((game.phase, game.score, game.lives), (Phase::Won, 1560, 3));
    Ok(())
}
