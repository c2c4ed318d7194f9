//! Running a game from a program or a test, with no display or GPU.

use std::any::Any;
use std::ops::Range;
use std::path::Path;

use super::{Change, Game, Hold, Key, Options, Run, Scene, Shader, enlarge};
use crate::draw::Image;
use crate::error::{Error, Result};
use crate::geometry::Point;

/// A game that moves on only when told to. It takes the same tick step as a window does.
///
/// ```
/// use roundel::{Canvas, Color, Frame, Game, Headless, Key, Scene, Tick};
///
/// struct Walker(f64);
///
/// impl Game for Walker {
///     fn update(&mut self, tick: &mut Tick) {
///         self.0 += tick.input.arrows().x;
///     }
///     fn draw(&self, canvas: &mut Canvas, _: Frame) {
///         canvas.set_pixel((self.0, 0.0), Color::RED);
///     }
/// }
///
/// let mut run = Headless::new(Scene::new("walker", (32, 8), |_| Walker(0.0)))?;
/// run.hold(Key::Right, 0..10).run(60)?;
/// assert_eq!(run.game::<Walker>().unwrap().0, 10.0);
/// assert_eq!(run.frame().pixel((10, 0)), Some(Color::RED));
/// # Ok::<(), roundel::Error>(())
/// ```
pub struct Headless {
    run: Run,
    log: Vec<String>,
}

impl Headless {
    /// Starts a scene with the default options.
    pub fn new(scene: Scene) -> Result<Self> {
        Self::with_options(scene, Options::default())
    }

    /// Starts a scene, or the first of several. Files that `options` names are complete after
    /// [`finish`](Self::finish).
    pub fn with_options(scenes: impl Into<Vec<Scene>>, options: Options) -> Result<Self> {
        if options.shader.as_ref().is_some_and(|shader| *shader != Shader::None) {
            return Err(Error::invalid(
                "`Headless` has no GPU for a shader; use `run_with` with `headless` set",
            ));
        }
        let mut run =
            Run::new(scenes.into(), Options { headless: true, ..options }, Default::default())?;
        run.begin()?;
        Ok(Self { run, log: Vec::new() })
    }

    /// Plays a file from `--record` to its end. It fails if a frame differs from the recording.
    pub fn replay(scenes: impl Into<Vec<Scene>>, path: impl AsRef<Path>) -> Result<Self> {
        let mut replay = Self::with_options(
            scenes,
            Options { replay: Some(path.as_ref().into()), ..Options::default() },
        )?;
        replay.run(u64::MAX)?.run.check_replay()?;
        Ok(replay)
    }

    /// Holds `key` once `ticks.start` ticks have run, and until `ticks.end` have.
    pub fn hold(&mut self, key: Key, ticks: Range<u64>) -> &mut Self {
        self.run.options.hold.push(Hold { key, ticks });
        self
    }

    /// Puts `key` down until it is released.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.run.latch.set(key, true);
        self
    }

    /// Lets `key` up.
    pub fn release(&mut self, key: Key) -> &mut Self {
        self.run.latch.set(key, false);
        self
    }

    /// Presses and releases `key`, which the next tick sees as pressed and held.
    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.press(key).release(key)
    }

    /// Moves the mouse to a framebuffer pixel.
    pub fn move_mouse(&mut self, to: impl Into<Point>) -> &mut Self {
        self.run.latch.move_mouse(to.into());
        self
    }

    /// Turns the mouse's wheel; away from the user is positive.
    pub fn turn_wheel(&mut self, notches: i32) -> &mut Self {
        self.run.latch.turn_wheel(notches.into());
        self
    }

    /// Starts the scene again, as F5 does.
    pub fn restart(&mut self) -> Result<&mut Self> {
        self.run.change(Change::Restart).map(|()| self)
    }

    /// Goes to the next scene, as Tab does.
    pub fn next_scene(&mut self) -> Result<&mut Self> {
        self.run.change(Change::NextScene).map(|()| self)
    }

    /// Changes the tick rate, as F8 and F9 do.
    pub fn set_tick_rate(&mut self, hertz: u32) -> Result<&mut Self> {
        self.run.change(Change::TickRate(hertz)).map(|()| self)
    }

    /// Runs `ticks` more ticks, or fewer if the run [is over](Self::is_over) first.
    pub fn run(&mut self, ticks: u64) -> Result<&mut Self> {
        let end = self.run.ticks.saturating_add(ticks);
        while self.run.ticks < end && !self.run.is_over() {
            self.run.tick()?;
            self.log.append(&mut self.run.take_log());
        }
        Ok(self)
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.run.ticks
    }

    /// Whether the game has quit, or `--ticks` or a replay has ended the run.
    pub fn is_over(&self) -> bool {
        self.run.is_over()
    }

    /// The game, if it is a `G`.
    pub fn game<G: Game>(&self) -> Option<&G> {
        (self.run.stage.game.as_ref() as &dyn Any).downcast_ref()
    }

    /// The game to change, if it is a `G`. This sets up a situation for a test; a recording
    /// does not see it.
    pub fn game_mut<G: Game>(&mut self) -> Option<&mut G> {
        (self.run.stage.game.as_mut() as &mut dyn Any).downcast_mut()
    }

    /// Every line that the game has given to [`Tick::log`](crate::Tick::log).
    pub fn log(&self) -> &[String] {
        &self.log
    }

    /// The frame at the last tick.
    pub fn frame(&self) -> Image {
        self.run.picture()
    }

    /// The frame that a window would show `between` the last two ticks, from 0 to 1.
    pub fn frame_between(&self, between: f64) -> Image {
        let mut picture = self.frame();
        self.run.draw(&mut picture.canvas(), between.clamp(0.0, 1.0));
        picture
    }

    /// Compares the frame with a golden PNG; see [`Image::check_golden`].
    pub fn check_golden(&self, path: impl AsRef<Path>) -> Result<()> {
        self.frame().check_golden(path)
    }

    /// Completes the recording, the GIF and the screenshot that the options asked for.
    pub fn finish(self) -> Result<()> {
        self.run.finish(&mut enlarge)
    }
}

impl std::fmt::Debug for Headless {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Headless({} after {} ticks)", self.run.stage.scene.name, self.run.ticks)
    }
}
