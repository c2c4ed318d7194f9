//! The overdraw heat map.

use alloc::vec::Vec;

use super::scratch::{borrow, scratch};
use super::{Canvas, Color};
use crate::raster::Span;

scratch!(static WRITE_COUNTS: Vec<u8>);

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
        borrow(&WRITE_COUNTS, |counts| {
            counts.clear();
            counts.resize(self.target.pixels.len(), 0);
            draw(&mut Canvas { write_counts: Some(counts), ..self.view() });
            for y in self.target.clip.rows() {
                let row = self.target.row_range(self.target.clip, y);
                for (pixel, &count) in self.target.pixels[row.clone()].iter_mut().zip(&counts[row])
                {
                    *pixel = Self::HEAT[usize::from(count).min(Self::HEAT.len() - 1)].into();
                }
            }
        });
    }

    pub(super) fn count_writes(&mut self, spans: &[Span]) {
        let Some(counts) = &mut self.write_counts else { return };
        for span in spans {
            let row = &mut counts[span.index(self.target.stride)..][..span.len as usize];
            row.iter_mut().for_each(|count| *count = count.saturating_add(1));
        }
    }
}
