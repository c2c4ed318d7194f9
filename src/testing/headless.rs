//! Running a game from a program or a test, with no display or GPU.

use std::any::Any;
use std::ops::Range;
use std::path::Path;

use crate::cli::{Options, configure};
use crate::draw::Image;
use crate::error::{Error, Result};
use crate::game::{Game, Key, Scene};
use crate::geometry::Point;
use crate::host::{Log, Screenshot, Session, headless};
use crate::present::Shader;
use crate::simulation::{Change, Command, Hold, TickRate};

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
    session: Session,
    screenshot: Option<Screenshot>,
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
        let (mut session, outputs) = configure(scenes.into(), &options, None)?;
        session.begin(&outputs, false)?;
        Ok(Self { session, screenshot: outputs.screenshot.map(Screenshot::new) })
    }

    /// Plays a file from `--record` to its end. It fails if a frame differs from the recording,
    /// or if the game quits at another tick.
    pub fn replay(scenes: impl Into<Vec<Scene>>, path: impl AsRef<Path>) -> Result<Self> {
        let mut replay = Self::with_options(
            scenes,
            Options { replay: Some(path.as_ref().into()), ..Options::default() },
        )?;
        replay.run(u64::MAX)?.session.verdict()?;
        Ok(replay)
    }

    /// Holds `key` once `ticks.start` ticks have run, and until `ticks.end` have.
    pub fn hold(&mut self, key: Key, ticks: Range<u64>) -> &mut Self {
        self.session.script.add(Hold { key, ticks });
        self
    }

    /// Puts `key` down until it is released.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.session.latch.set(key, true);
        self
    }

    /// Lets `key` up.
    pub fn release(&mut self, key: Key) -> &mut Self {
        self.session.latch.set(key, false);
        self
    }

    /// Presses and releases `key`, which the next tick sees as pressed and held.
    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.press(key).release(key)
    }

    /// Moves the mouse to a framebuffer pixel.
    pub fn move_mouse(&mut self, to: impl Into<Point>) -> &mut Self {
        self.session.latch.move_mouse(to.into());
        self
    }

    /// Turns the mouse's wheel; away from the user is positive.
    pub fn turn_wheel(&mut self, notches: i32) -> &mut Self {
        self.session.latch.turn_wheel(notches.into());
        self
    }

    /// Starts the scene again, as F5 does.
    pub fn restart(&mut self) -> Result<&mut Self> {
        self.command(Command::Change(Change::Restart))
    }

    /// Goes to the next scene, as Tab does.
    pub fn next_scene(&mut self) -> Result<&mut Self> {
        self.command(Command::Change(Change::Scene(self.session.setup_after(1).clone())))
    }

    /// Changes the tick rate, as F8 and F9 do.
    pub fn set_tick_rate(&mut self, hertz: impl Into<f64>) -> Result<&mut Self> {
        self.command(Command::Change(Change::TickRate(TickRate::new(hertz.into())?)))
    }

    /// Pauses, as F6 does. Until [`resume`](Self::resume), only [`step`](Self::step) runs a tick.
    pub fn pause(&mut self) -> Result<&mut Self> {
        self.command(Command::Pause)
    }

    /// Ends a pause.
    pub fn resume(&mut self) -> Result<&mut Self> {
        self.command(Command::Resume)
    }

    /// Runs one tick and pauses, as F7 does.
    pub fn step(&mut self) -> Result<&mut Self> {
        self.command(Command::Step)
    }

    /// Whether it is paused.
    pub fn is_paused(&self) -> bool {
        self.session.simulation.is_paused()
    }

    fn command(&mut self, command: Command) -> Result<&mut Self> {
        self.session.command(command).map(|()| self)
    }

    /// Runs `ticks` more ticks, or fewer if the run [is over](Self::is_over) first. While it is
    /// paused, none runs.
    pub fn run(&mut self, ticks: u64) -> Result<&mut Self> {
        headless::play(&mut self.session, ticks, |_| {}).map(|()| self)
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.session.simulation.ticks()
    }

    /// Whether the game has quit, or `--ticks` or a replay has ended the run.
    pub fn is_over(&self) -> bool {
        self.session.is_over()
    }

    /// The game, if it is a `G`.
    pub fn game<G: Game>(&self) -> Option<&G> {
        (self.session.simulation.current().game.as_ref() as &dyn Any).downcast_ref()
    }

    /// The game to change, if it is a `G`. This sets up a situation for a test; a recording
    /// does not see it.
    pub fn game_mut<G: Game>(&mut self) -> Option<&mut G> {
        (self.session.simulation.game_mut() as &mut dyn Any).downcast_mut()
    }

    /// Every line that the game has given to [`Tick::log`](crate::Tick::log).
    pub fn log(&self) -> &[String] {
        match &self.session.log {
            Log::Keep(lines) => lines,
            Log::Print => &[],
        }
    }

    /// The frame at the last tick.
    pub fn frame(&self) -> Image {
        self.session.picture()
    }

    /// The frame that a window would show `between` the last two ticks, from 0 to 1.
    pub fn frame_between(&self, between: f64) -> Image {
        let mut picture = self.frame();
        self.session.draw(&mut picture.canvas(), between.clamp(0.0, 1.0));
        picture
    }

    /// Compares the frame with a golden PNG; see [`Image::check_golden`].
    pub fn check_golden(&self, path: impl AsRef<Path>) -> Result<()> {
        self.frame().check_golden(path)
    }

    /// Completes the recording, the GIF and the screenshot that the options asked for.
    ///
    /// It fails if a replay has differed, or has not been played to its end.
    pub fn finish(mut self) -> Result<()> {
        self.session.finish(self.screenshot)
    }
}

impl std::fmt::Debug for Headless {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "Headless({} after {} ticks)",
            self.session.simulation.current().scene.name,
            self.ticks()
        )
    }
}
