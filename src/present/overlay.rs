//! What F1, F3 and F4 show over the game. Captures and hashes never include it.
//!
//! It is drawn on a [`Layer`] that is sized to the window, so it can be read however small the
//! framebuffer is, and no palette or shader changes it.

use std::collections::VecDeque;

use super::layer::Layer;
use crate::draw::{Canvas, Color, Image, Text};
use crate::error::Result;
use crate::geometry::{Point, Rect};

const PANEL: Color = Color::hex(0x0c0e1c);
const ACCENT: Color = Color::hex(0xffec27);
/// The layer's pixels are as large as they can be with room for this many in the window.
const ROOM: Point = Point::new(320, 240);
/// Frames in the graph, one to a column.
const HISTORY: usize = 120;
const RATES_PANEL: Rect = Rect::new(2, 2, 144, 72);
const HEAT_KEY: Point = Point::new(152, 12);
const HELP_MARGIN: i32 = 6;

/// The text of the help panel.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Help {
    pub game_keys: String,
    pub runtime_keys: String,
}

#[derive(Default)]
pub(crate) struct Overlay {
    pub help: Option<Help>,
    pub shows_rates: bool,
    pub shows_overdraw: bool,
    /// When each recent frame was drawn, in seconds, and how many ticks had run by then.
    frames: VecDeque<(f64, u64)>,
    layer: Option<Layer>,
}

impl Overlay {
    pub fn note_frame(&mut self, seconds: f64, ticks: u64) {
        if self.frames.len() > HISTORY {
            self.frames.pop_front();
        }
        self.frames.push_back((seconds, ticks));
    }

    /// The smallest window that shows all that is switched on. It is zero if nothing is.
    pub fn least_size(&self) -> Point {
        let help = self.help.as_ref().map_or(Point::ZERO, |help| help.layout(Point::Y).0);
        let rates = RATES_PANEL.inset(-2).size() * i32::from(self.shows_rates);
        let heat_key = HEAT_KEY * i32::from(self.shows_overdraw);
        help.max(Point::new(rates.x.max(heat_key.x), rates.y + heat_key.y))
    }

    /// What [`draw`](Self::draw) last drew.
    pub fn layer(&self) -> Option<&Layer> {
        self.layer.as_ref()
    }

    /// Draws the layer for a window of size `screen`. The rates are the ones that were asked for.
    pub fn draw(&mut self, screen: Point, tick_rate: f64, frame_rate: f64) -> Result<()> {
        let old = self.layer.take().map(|layer| layer.image);
        if self.least_size() == Point::ZERO {
            return Ok(());
        }
        let scale = (screen / ROOM.max(self.least_size())).min_element().max(1);
        let (whole, size) = (screen / scale, (screen + scale - 1) / scale);
        let reused = old.filter(|image| image.size() == size);
        let mut image = reused.map_or_else(|| Image::new(size.x as u32, size.y as u32), Ok)?;
        let canvas = &mut image.canvas();
        canvas.clear(Color::TRANSPARENT);
        let panels = [
            self.shows_overdraw.then(|| draw_heat_key(canvas, whole.y)),
            self.shows_rates.then(|| self.draw_rates(canvas, tick_rate, frame_rate)),
            self.help.as_ref().map(|help| help.draw(canvas, whole)),
        ];
        let used = panels.into_iter().flatten().reduce(box_around).unwrap_or_default();
        self.layer = Some(Layer { image, scale, used });
        Ok(())
    }

    fn draw_rates(&self, canvas: &mut Canvas, tick_rate: f64, frame_rate: f64) -> Rect {
        let [first, last] =
            [self.frames.front(), self.frames.back()].map(|end| end.copied().unwrap_or_default());
        let seconds = (last.0 - first.0).max(1e-9);
        let (ticks, frames) = ((last.1 - first.1) as f64, self.frames.len().max(1) as f64 - 1.0);
        let text = format!(
            "ticks {:.0}/{}\nfps   {:.1}\nframe {:.1} ms",
            ticks / seconds,
            (100.0 * tick_rate).round() / 100.0,
            frames / seconds,
            1000.0 * seconds / frames.max(1.0)
        );
        canvas.fill_rect(RATES_PANEL, PANEL);
        canvas.clipped(RATES_PANEL).text((6, 6), Text::new(&text).line_gap(1), Color::WHITE);
        // A pixel is a millisecond, and the rule marks 60 frames a second.
        for (x, (before, after)) in (6..).zip(self.frames.iter().zip(self.frames.iter().skip(1))) {
            let taken = after.0 - before.0;
            let height = ((1000.0 * taken).round() as i32).clamp(1, 34);
            let color =
                if taken * frame_rate > 1.5 { Color::hex(0xff004d) } else { Color::hex(0x00e436) };
            canvas.fill_rect(Rect::new(x, 70 - height, 1, height), color);
        }
        canvas.fill_rect(Rect::new(6, 70 - 17, HISTORY as i32, 1), Color::WHITE.with_alpha(110));
        RATES_PANEL
    }
}

impl Help {
    fn texts(&self) -> [Text<'_>; 2] {
        [&self.game_keys, &self.runtime_keys].map(|lines| Text::new(lines).line_gap(2))
    }

    /// The panel's size, and where the runtime's keys start, if they follow the game's `along`
    /// an axis.
    fn layout(&self, along: Point) -> (Point, Point) {
        let [game, runtime] = self.texts().map(|text| text.size());
        let offset = if game == Point::ZERO { game } else { (game + HELP_MARGIN) * along };
        (game.max(offset + runtime) + 2 * HELP_MARGIN, offset)
    }

    fn draw(&self, canvas: &mut Canvas, room: Point) -> Rect {
        // The game's keys go above the runtime's, or beside them if the window is too low.
        let along = if self.layout(Point::Y).0.y <= room.y { Point::Y } else { Point::X };
        let (size, offset) = self.layout(along);
        let panel = Rect::at(((room - size) / 2).max(Point::ZERO), size);
        canvas.fill_rounded_rect(panel, 4, PANEL);
        canvas.outline_rounded_rect(panel, 4, Color::GRAY);
        let ([game, runtime], corner) = (self.texts(), panel.top_left() + HELP_MARGIN);
        canvas.text(corner, game, ACCENT);
        canvas.text(corner + offset, runtime, Color::WHITE);
        panel
    }
}

fn draw_heat_key(canvas: &mut Canvas, bottom: i32) -> Rect {
    let panel = Rect::at((0, bottom - HEAT_KEY.y), HEAT_KEY);
    canvas.fill_rect(panel, PANEL);
    canvas.text((2, panel.y + 2), "writes", Color::WHITE);
    for (writes, heat) in Canvas::HEAT.into_iter().enumerate() {
        let x = 54 + 12 * writes as i32;
        let ink = if writes < 3 { Color::WHITE } else { Color::BLACK };
        canvas.fill_rect(Rect::new(x, panel.y + 1, 12, 10), heat);
        canvas.text((x + 2, panel.y + 2), &"0123456+"[writes..=writes], ink);
    }
    panel
}

fn box_around(a: Rect, b: Rect) -> Rect {
    let corner = a.top_left().min(b.top_left());
    Rect::at(corner, Point::new(a.right().max(b.right()), a.bottom().max(b.bottom())) - corner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_panel_is_whole_in_any_window_from_the_least_size_up() {
        let help =
            Help { game_keys: "Arrows: move\nZ: jump".into(), runtime_keys: "F1\n".repeat(14) };
        let mut overlay = Overlay { help: Some(help), ..Overlay::default() };
        (overlay.shows_rates, overlay.shows_overdraw) = (true, true);
        let mut rng = fastrand::Rng::with_seed(1);
        for extra in [0, 1, 50, 400, 2000].repeat(8) {
            let screen = overlay.least_size() + Point::new(rng.i32(0..=extra), rng.i32(0..=extra));
            overlay.draw(screen, 59.73, 60.0).unwrap();
            let layer = overlay.layer().unwrap();
            assert_eq!(layer.screen_area(screen).size(), layer.used.size() * layer.scale);
            for (index, color) in (0..).zip(layer.image.colors()) {
                let width = layer.image.size().x;
                let is_used = layer.used.contains((index % width, index / width));
                assert!(color.a == 0 || (color.a == 255 && is_used), "in {screen}");
            }
        }
    }
}
