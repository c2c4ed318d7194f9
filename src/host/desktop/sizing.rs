//! How large the window should be.

use crate::game::PixelAspect;
use crate::geometry::Point;
use crate::present::Viewport;

/// What is assumed of a monitor whose size is unknown.
const USUAL_DESKTOP: Point = Point::new(1280, 720);

/// All that a window needs to know of the scene in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct View {
    pub frame: Point,
    pub aspect: PixelAspect,
    /// The picture's size at `--scale`, if that was given.
    pub chosen_size: Option<Point>,
    /// The largest scale to use, however much room there is.
    pub max_scale: u16,
}

impl View {
    pub fn viewport(self, screen: Point) -> Viewport {
        Viewport::fit(self.frame, self.aspect, screen, self.max_scale)
    }

    /// The size at `--scale`, or else the largest that leaves room on the desktop for a title and
    /// a task bar.
    pub fn preferred_size(self, desktop: Option<Point>) -> Point {
        let room = desktop.unwrap_or(USUAL_DESKTOP) * 9 / 10;
        let roomy = Viewport::fit(self.frame, self.aspect, room, u16::MAX).area.size();
        // A tight fit is better than a shrunk picture.
        let is_shrunk = desktop.is_some_and(|desktop| self.smallest().cmpgt(desktop).any());
        self.chosen_size.unwrap_or(if is_shrunk { roomy } else { roomy.max(self.smallest()) })
    }

    /// The picture at scale 1, or less on a desktop that is too small for that.
    pub fn least_size(self, desktop: Option<Point>) -> Point {
        self.smallest().min(Self { chosen_size: None, ..self }.preferred_size(desktop))
    }

    fn smallest(self) -> Point {
        Viewport::at_scale(self.frame, self.aspect, 1).screen
    }
}

#[cfg(test)]
#[test]
fn a_window_fits_its_desktop_and_shows_the_whole_picture() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let frame = Point::new(rng.i32(1..1500), rng.i32(1..1500));
        let aspect = rng.choice(["1:1", "8:7", "5:6", "1:4"]).unwrap().parse().unwrap();
        let view = View { frame, aspect, chosen_size: None, max_scale: u16::MAX };
        let desktop = Point::new(rng.i32(200..4000), rng.i32(200..4000));
        let (size, least) = (view.preferred_size(Some(desktop)), view.least_size(Some(desktop)));
        assert!(least.cmple(size).all() && size.cmple(desktop).all(), "{view:?} on {desktop}");
        let viewport = view.viewport(size);
        assert_eq!(viewport.area.intersection(crate::Rect::at((0, 0), size)), viewport.area);
        assert!(!viewport.is_shrunk() || view.smallest().cmpgt(desktop).any());
    }
}
