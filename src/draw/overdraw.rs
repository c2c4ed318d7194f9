//! The overdraw heat map.
//!
//! Every shape is drawn a second time, in faint white, on a black buffer. How
//! bright a pixel ends up there tells how often it was written. So the map comes
//! from the real row writers, and they need no counting code.

use super::canvas::ONE_WRITE;
use super::scratch::{Shelf, borrow};
use super::{Canvas, Color, Pixel};

thread_local! {
    static TALLY: Shelf<Vec<Pixel>> = const { Shelf::new(None) };
}

impl Canvas<'_> {
    /// The colours of [`show_overdraw`](Self::show_overdraw), for 0 to 7 or more writes.
    pub const HEAT: [Color; 8] = [
        Color::BLACK,
        Color::hex(0x14285a),
        Color::hex(0x1e78c8),
        Color::hex(0x28b45a),
        Color::hex(0xe6dc32),
        Color::hex(0xf08c1e),
        Color::hex(0xe62828),
        Color::WHITE,
    ];

    /// Runs `draw`, then colours each pixel by how many times `draw` wrote it.
    pub fn show_overdraw(&mut self, draw: impl FnOnce(&mut Canvas)) {
        borrow(&TALLY, |tally| {
            tally.clear();
            tally.resize(self.target.pixels.len(), Color::BLACK.into());
            let mut counting = self.view();
            counting.tally = Some(tally);
            draw(&mut counting);

            let mut heat_by_brightness = [Color::BLACK; 256];
            let mut written = Color::BLACK;
            for heat in Self::HEAT {
                heat_by_brightness[written.r.into()..].fill(heat);
                written = ONE_WRITE.over(written);
            }
            for y in self.clip.rows() {
                let row = self.target.row_range(self.clip, y);
                for (pixel, tally) in self.target.pixels[row.clone()].iter_mut().zip(&tally[row]) {
                    *pixel = heat_by_brightness[usize::from(tally[0])].into();
                }
            }
        });
    }
}
