//! Seeded pictures and places, as plain numbers that any version of Roundel can take.

use fastrand::Rng;

pub const PROSE: &str = "It was a dark and stormy night; the rain fell in torrents, except at \
    occasional intervals, when it was checked by a violent gust of wind which swept \
    up the streets. ";

/// How many cells a sheet has each way.
pub const CELLS: i32 = 4;

/// The buffer's size, and the seed of what is drawn on it.
#[derive(Clone, Copy)]
pub struct Stage {
    pub width: i32,
    pub height: i32,
    pub seed: u64,
}

/// Where a sprite goes, and which cell it shows.
#[derive(Clone, Copy)]
pub struct Actor {
    pub at: (i32, i32),
    pub cell: u32,
    pub angle: f64,
}

impl Stage {
    pub fn rng(self) -> Rng {
        Rng::with_seed(self.seed)
    }

    /// As dense a crowd as `count` are at 320 by 180. Some overhang the edges.
    pub fn actors(self, count: i32, side: i32) -> Vec<Actor> {
        let mut rng = self.rng();
        let actor = |_| Actor {
            at: (rng.i32(0..self.width) - side / 2, rng.i32(0..self.height) - side / 2),
            cell: rng.u32(0..(CELLS * CELLS) as u32),
            angle: std::f64::consts::TAU * rng.f64(),
        };
        (0..count * self.width * self.height / (320 * 180)).map(actor).collect()
    }

    /// A sheet of noisy cells. Those of `figures` are ragged discs with nothing around them.
    pub fn sheet(self, side: i32, figures: bool) -> Vec<u8> {
        let (mut rng, width) = (self.rng(), CELLS * side);
        let pixel = |index: i32| {
            let [x, y] = [index % width, index / width].map(|at| 2 * (at % side) + 1 - side);
            let is_solid = !figures || x * x + y * y < rng.i32(side * side / 2..=side * side);
            [rng.u8(..), rng.u8(..), rng.u8(..), 255 * u8::from(is_solid)]
        };
        (0..width * width).flat_map(pixel).collect()
    }

    /// A plane through the colour cube, so that few pixels are alike. Unless it `is_slanted`, one
    /// channel does not change.
    pub fn gradient(self, is_slanted: bool) -> Vec<u8> {
        let turn = self.seed as usize % 3;
        let pixel = |index: i32| {
            let (x, y) = (index % self.width * 256, index / self.width * 256);
            let (across, down) = (x / self.width, y / self.height);
            let third = if is_slanted { 255 - (x + y) / (self.width + self.height) } else { 128 };
            let mut rgb = [across, down, third];
            rgb.rotate_left(turn);
            [rgb[0] as u8, rgb[1] as u8, rgb[2] as u8, 255]
        };
        (0..self.width * self.height).flat_map(pixel).collect()
    }

    /// Enough lines of `columns` characters to fill the height.
    pub fn page(self, columns: i32) -> String {
        let mut prose = PROSE.chars().cycle().skip(self.seed as usize % PROSE.len());
        let line = |_| String::from_iter(prose.by_ref().take(columns as usize).chain(['\n']));
        (0..self.height / 8).map(line).collect()
    }
}
