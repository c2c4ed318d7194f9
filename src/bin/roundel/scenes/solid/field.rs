//! The airfield under the model: a floor of tiles on endless grass, with trees that are sprites.

use roundel::{Color, Image, Pattern, Rect, Result, Sheet, Space, TileMap, math};

pub const HAZE: Color = Color::hex(0xa8c8e8);
const TILE: i32 = 16;
const TEXEL_SIZE: f64 = 0.05;

pub struct Field {
    sheet: Sheet,
    runway: TileMap,
    tree: Image,
}

impl Field {
    pub fn new() -> Result<Self> {
        let mut tiles = Image::new(3 * TILE, TILE)?;
        let mut canvas = tiles.canvas();
        let greens = [Color::hex(0x4c9a44), Color::hex(0x3f8a3c)];
        canvas.fill_rect(Rect::new(0, 0, TILE, TILE), |x: i32, y: i32| {
            greens[((x / 8 + y / 8) % 2) as usize]
        });
        canvas.fill_rect(
            Rect::new(TILE, 0, 2 * TILE, TILE),
            Pattern::dither(40, Color::hex(0x62626e), Color::hex(0x565662)),
        );
        canvas.fill_rect(Rect::new(2 * TILE + 7, 3, 2, 10), Color::WHITE);

        let mut tree = Image::new(16, 24)?;
        let mut canvas = tree.canvas();
        canvas.fill_rect(Rect::new(7, 14, 2, 10), Color::hex(0x5a3a20));
        canvas.fill_ellipse(Rect::new(0, 0, 16, 18), Color::hex(0x1e5a30));
        canvas.fill_ellipse(Rect::new(2, 1, 10, 12), Color::hex(0x2f7a3c));
        let runway = TileMap::from_rows(&["#|#"; 31], &[('#', 1), ('|', 2)])?;
        Ok(Self { sheet: Sheet::new(tiles, (TILE, TILE))?, runway, tree })
    }

    pub fn draw(&self, space: &mut Space, height: f64) {
        for index in 0..24 {
            // Steps of the golden angle spread them evenly.
            let place = math::direction(2.4 * f64::from(index)) * (4.0 + 0.5 * f64::from(index));
            space.sprite(
                (place.x + 1.8 * place.x.signum(), height, place.y),
                1.3 * TEXEL_SIZE,
                &self.tree,
            );
        }
        let corner = (self.runway.size() * TILE).as_dvec2() * TEXEL_SIZE / -2.0;
        // At the same depth, what is drawn later wins.
        space.floor((corner.x, height, corner.y), TEXEL_SIZE, self.sheet.sprite(0));
        space.tile_floor((corner.x, height, corner.y), TEXEL_SIZE, &self.runway, &self.sheet);
    }
}
