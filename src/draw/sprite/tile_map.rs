//! Grids of sprites, of which only those near the clip cost anything.

use alloc::vec;
use alloc::vec::Vec;

use super::{Sheet, Sprite};
use crate::draw::image::{offset_in, read_text, text_size};
use crate::draw::{Canvas, Image, fast};
use crate::error::Result;
use crate::geometry::{Point, Position, Size};
use crate::raster::{Bounds, WidePoint};

/// A grid in which each place is empty or names a cell of a [`Sheet`].
///
/// ```
/// use roundel::{Image, Sheet, TileMap};
/// let sheet = Sheet::new(Image::new(16, 8)?, (8, 8))?;
/// let mut map = TileMap::from_rows(&["#..o", "####"], &[('#', 0), ('o', 1)])?;
/// assert_eq!(sheet.tile_at((30, 2)).and_then(|place| map.get(place)), Some(1));
/// map.set((3, 0), None);
/// Image::new(32, 16)?.canvas().tile_map((0, 0), &map, &sheet);
/// # Ok::<(), roundel::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileMap {
    size: Point,
    tiles: Vec<Option<u32>>,
}

impl TileMap {
    /// An empty map. It fails past [`Image::MAX_PIXELS`] places.
    pub fn new(columns: impl TryInto<u32>, rows: impl TryInto<u32>) -> Result<Self> {
        let size = Image::checked_size(columns, rows).map_err(|error| error.about("tile map"))?;
        Ok(Self { size, tiles: vec![None; size.element_product() as usize] })
    }

    /// A map drawn in text, a line to a row. Characters that `legend` lacks are empty places.
    pub fn from_rows(rows: &[&str], legend: &[(char, u32)]) -> Result<Self> {
        let (columns, row_count) = text_size(rows);
        let mut map = Self::new(columns, row_count)?;
        read_text(rows, legend, |at, tile| _ = map.set(at, Some(tile)));
        Ok(map)
    }

    /// Columns and rows.
    pub fn size(&self) -> Point {
        self.size
    }

    /// The tile at a column and row. Outside the map there is none.
    #[inline]
    pub fn get(&self, place: impl Into<Point>) -> Option<u32> {
        self.tiles[offset_in(self.size, place.into())?]
    }

    /// Puts a tile, or none, at a column and row, and gives the one that was there. Outside
    /// the map it does nothing.
    pub fn set(&mut self, place: impl Into<Point>, tile: Option<u32>) -> Option<u32> {
        let index = offset_in(self.size, place.into())?;
        core::mem::replace(&mut self.tiles[index], tile)
    }

    /// Every place, row by row.
    #[inline]
    pub(in crate::draw) fn places(&self) -> &[Option<u32>] {
        &self.tiles
    }

    /// Whether no place has a tile.
    pub fn is_empty(&self) -> bool {
        self.tiles.iter().all(Option::is_none)
    }

    /// Every place that has a tile, with that tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Point, u32)> + '_ {
        let place = |index: i32| Point::new(index % self.size.x, index / self.size.x);
        (0..).zip(&self.tiles).filter_map(move |(index, &tile)| Some((place(index), tile?)))
    }
}

impl Canvas<'_> {
    /// How many tiles beyond its own a sprite of [`tiles`](Self::tiles) may reach.
    pub const TILE_REACH: i32 = 8;

    /// Draws a map with the top left of its first tile at `position`.
    pub fn tile_map<I>(&mut self, position: impl Position, map: &TileMap, sheet: &Sheet<I>)
    where
        for<'a> &'a I: Into<Sprite<'a>>,
    {
        let Some(origin) = self.locate(position) else { return };
        let size = sheet.cell_size().as_i64vec2();
        let whole_map = Bounds::new(WidePoint::ZERO, map.size.as_i64vec2());
        let Some(places) = self.visible_places(origin, size).overlap(whole_map) else { return };
        let cells = sheet.cells().filter(|_| self.takes_short_cuts_normally());
        for row in places.rows() {
            let first = (row * whole_map.width() + places.left) as usize;
            let mut tiles = &map.tiles[first..first + places.width() as usize];
            let mut corner = origin + WidePoint::new(places.left, row) * size;
            while let [tile, ..] = tiles {
                let mut drawn = 0;
                if let Some(cells) = &cells {
                    drawn = fast::blit_tiles(&mut self.target, corner, tiles, cells);
                }
                if let (0, &Some(tile)) = (drawn, tile) {
                    self.paint_sprite(corner, &sheet.sprite(tile));
                }
                tiles = &tiles[drawn.max(1)..];
                corner.x += drawn.max(1) as i64 * size.x;
            }
        }
    }

    /// Draws an endless grid, asking `tile` for the sprite at each column and row that may show.
    ///
    /// Tile (0, 0) has its top left at `position`. This suits maps of your own type, and tiles that
    /// flip or are animated. A sprite may be larger than its tile, so `tile` is also asked about
    /// the places up to [`TILE_REACH`](Self::TILE_REACH) beyond the clip, which may be negative.
    pub fn tiles<'s>(
        &mut self,
        position: impl Position,
        tile_size: impl Size,
        mut tile: impl FnMut(Point) -> Option<Sprite<'s>>,
    ) {
        let size = tile_size.whole_size().as_i64vec2();
        let Some(origin) = self.locate(position).filter(|_| size.min_element() > 0) else { return };
        let places = self.visible_places(origin, size).grown(Self::TILE_REACH.into());
        for row in places.rows() {
            for column in places.left..places.right {
                let place = WidePoint::new(column, row);
                if let Some(sprite) = Point::try_from(place).ok().and_then(&mut tile) {
                    self.paint_sprite(origin + place * size, &sprite);
                }
            }
        }
    }

    /// The columns and rows of a grid that have pixels in the clip.
    fn visible_places(&self, origin: WidePoint, size: WidePoint) -> Bounds {
        let clip = self.target.clip;
        let corners = [clip.top_left(), WidePoint::new(clip.right, clip.bottom) - 1];
        let [first, last] = corners.map(|pixel| (pixel - origin).div_euclid(size));
        Bounds::new(first, last - first + 1)
    }
}
