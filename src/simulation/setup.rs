//! The settings that a scene is played with.

use crate::error::{Error, Result};
use crate::game::Scene;
use crate::geometry::Point;

/// The most pixels a side that a framebuffer, a window or a capture may have. Every GPU has
/// textures this large.
pub(crate) const MAX_SIDE: u32 = 8192;

/// Ticks a second, from 1 to 1000.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TickRate(f64);

impl TickRate {
    pub fn new(hertz: f64) -> Result<Self> {
        (1.0..=1000.0).contains(&hertz).then_some(Self(hertz)).ok_or_else(|| {
            Error::invalid(format!(
                "--tick-rate {hertz} is out of range; give a number from 1 to 1000"
            ))
        })
    }

    pub fn hertz(self) -> f64 {
        self.0
    }
}

/// What decides how a scene plays and looks, besides the seed and the input.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub scene: String,
    pub tick_rate: TickRate,
    pub pixel_size: u32,
}

impl Setup {
    /// Its scene among `scenes`, and the size of that scene's framebuffer.
    pub fn find<'a>(&self, scenes: &'a [Scene]) -> Result<(&'a Scene, Point)> {
        let Self { scene: name, pixel_size, .. } = self;
        let scene = scenes.iter().find(|scene| scene.name == *name).ok_or_else(|| {
            Error::invalid(format!(
                "there is no scene called {name:?} here; play the replay with the game that recorded it"
            ))
        })?;
        let [width, height] =
            <[u32; 2]>::from(scene.world).map(|side| side.div_ceil(*pixel_size.max(&1)));
        if *pixel_size == 0 || width.min(height) == 0 || width.max(height) > MAX_SIDE {
            return Err(Error::invalid(format!(
                "at --pixel-size {pixel_size} the framebuffer of {name} would be {width} by {height}, and each \
                 side must be from 1 to {MAX_SIDE}; change --pixel-size or the scene's --size"
            )));
        }
        Ok((scene, Point::new(width as i32, height as i32)))
    }
}

/// The player's choices, which take the place of each scene's defaults.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Overrides {
    pub tick_rate: Option<TickRate>,
    pub pixel_size: Option<u32>,
}

impl Overrides {
    /// The setup of each scene. All are checked now, so that none can fail in the middle of a
    /// run.
    pub fn setups(self, scenes: &[Scene]) -> Result<Vec<Setup>> {
        let first = scenes
            .first()
            .ok_or_else(|| Error::invalid("there is no scene to run; give at least one"))?;
        if first.pixel_size.is_none() && self.pixel_size.is_some_and(|size| size != 1) {
            let name = &first.name;
            return Err(Error::invalid(format!(
                "{name} is drawn in pixels, so --pixel-size does not apply; try --scale"
            )));
        }
        let mut names = std::collections::BTreeSet::new();
        if let Some(Scene { name, .. }) = scenes.iter().find(|scene| !names.insert(&scene.name)) {
            return Err(Error::invalid(format!("two scenes are called {name:?}; rename one")));
        }
        scenes.iter().map(|scene| self.setup(scene)).collect()
    }

    fn setup(self, scene: &Scene) -> Result<Setup> {
        let about = |what: &'static str| {
            move |error: Error| error.about(format_args!("the {what} of {}", scene.name))
        };
        scene.pixel_aspect.check().map_err(about("pixel aspect"))?;
        let own_rate = || TickRate::new(scene.tick_rate).map_err(about("tick rate"));
        let setup = Setup {
            scene: scene.name.clone(),
            tick_rate: self.tick_rate.map_or_else(own_rate, Ok)?,
            pixel_size: scene.pixel_size.map_or(1, |default| self.pixel_size.unwrap_or(default)),
        };
        setup.find(std::slice::from_ref(scene))?;
        Ok(setup)
    }
}
