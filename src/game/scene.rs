//! How to start a game, and what it asks of the runtime.

use std::fmt;
use std::rc::Rc;

use super::{Game, PixelAspect, Rng};
use crate::error::Result;
use crate::geometry::{Point, Size};

type Start = dyn Fn(&mut Rng) -> Result<Box<dyn Game>>;

/// A [`Game`] with its name, its size and its defaults.
///
/// ```
/// # use roundel::*;
/// # #[derive(Default)] struct Snake;
/// # impl Game for Snake { fn update(&mut self, _: &mut Tick) {} fn draw(&self, _: &mut Canvas, _: Frame) {} }
/// let scene = Scene::new("Snake", (160, 120), |_| Snake::default()).tick_rate(10).help("Arrows: steer");
/// assert_eq!(Headless::new(scene)?.frame().size(), (160, 120).into());
/// # Ok::<(), roundel::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "a scene does nothing until it is run"]
pub struct Scene {
    pub(crate) name: String,
    pub(crate) title: String,
    pub(crate) help: String,
    pub(crate) world: (u32, u32),
    pub(crate) tick_rate: f64,
    pub(crate) pixel_size: Option<u32>,
    pub(crate) pixel_aspect: PixelAspect,
    pub(crate) function_keys: bool,
    pub(crate) escape_quits: bool,
    pub(crate) start: Rc<Start>,
}

impl Scene {
    /// A scene of `size` pixels. `start` makes the game from the seed's random numbers, and
    /// again at each restart.
    pub fn new<G: Game>(
        name: &str,
        size: impl Size,
        start: impl Fn(&mut Rng) -> G + 'static,
    ) -> Self {
        Self::try_new(name, size, move |rng| Ok(start(rng)))
    }

    /// [`new`](Self::new) for a game whose start can fail, as when it loads pictures. A
    /// failure ends the run with its message.
    pub fn try_new<G: Game>(
        name: &str,
        size: impl Size,
        start: impl Fn(&mut Rng) -> Result<G> + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            title: name.into(),
            help: String::new(),
            world: size.whole_size().max(Point::ZERO).to_array().map(i32::unsigned_abs).into(),
            tick_rate: 60.0,
            pixel_size: None,
            pixel_aspect: PixelAspect::SQUARE,
            function_keys: true,
            escape_quits: true,
            start: Rc::new(move |rng| Ok(Box::new(start(rng)?))),
        }
    }

    /// The name that replays know it by.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// With a window title other than its name.
    pub fn title(self, title: &str) -> Self {
        Self { title: title.into(), ..self }
    }

    /// With some short lines on its own keys, which F1 shows above the runtime's.
    pub fn help(self, lines: &str) -> Self {
        Self { help: lines.into(), ..self }
    }

    /// With a default other than 60 ticks a second, from 1 to 1000. It may be a fraction,
    /// such as 59.73.
    pub fn tick_rate(self, hertz: impl Into<f64>) -> Self {
        Self { tick_rate: hertz.into(), ..self }
    }

    /// With its size in world units, of which a pixel is `units` across unless `--pixel-size`
    /// says otherwise.
    ///
    /// Such a game draws through [`Frame::camera`](crate::Frame::camera).
    pub fn pixel_size(self, units: u32) -> Self {
        Self { pixel_size: Some(units), ..self }
    }

    /// With pixels that are `width` wide for every `height` high, unless `--pixel-aspect`
    /// says otherwise.
    pub fn pixel_aspect(self, width: u16, height: u16) -> Self {
        Self { pixel_aspect: PixelAspect { width, height }, ..self }
    }

    /// With F1 to F12, Tab and Alt+Enter left to the game.
    pub fn without_function_keys(self) -> Self {
        Self { function_keys: false, ..self }
    }

    /// With Esc left to the game, for a menu perhaps. [`Tick::quit`](crate::Tick::quit) ends
    /// the run.
    pub fn without_escape(self) -> Self {
        Self { escape_quits: false, ..self }
    }
}

/// One scene can stand wherever several are taken.
impl From<Scene> for Vec<Scene> {
    fn from(scene: Scene) -> Self {
        vec![scene]
    }
}

impl fmt::Debug for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scene")
            .field("name", &self.name)
            .field("size", &self.world)
            .field("title", &self.title)
            .field("help", &self.help)
            .field("function_keys", &self.function_keys)
            .field("escape_quits", &self.escape_quits)
            .finish_non_exhaustive()
    }
}
