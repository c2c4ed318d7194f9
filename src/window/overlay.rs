//! What F1, F3 and F4 draw over the game. Captures and hashes never include it.

use std::collections::VecDeque;
use std::fmt::Write;
use std::time::Instant;

use super::controls::FUNCTION_KEYS;
use crate::draw::{Canvas, Color, Text};
use crate::game::Run;
use crate::geometry::{Point, Rect};

const PANEL: Color = Color::rgba(12, 14, 28, 225);
const ACCENT: Color = Color::hex(0xffec27);
/// Frames in the graph, one to a column.
const HISTORY: usize = 120;

#[derive(Default)]
pub(super) struct Overlay {
    pub help: bool,
    pub rates: bool,
    pub overdraw: bool,
    /// When each recent frame was drawn, and how many ticks had run by then.
    frames: VecDeque<(Instant, u64)>,
    /// Kept between frames, so that showing text allocates nothing.
    text: String,
}

impl Overlay {
    /// Draws the game, and then whatever was asked for.
    pub fn draw(&mut self, canvas: &mut Canvas, run: &Run, between: f64, frame_rate: f64) {
        if self.frames.len() > HISTORY {
            self.frames.pop_front();
        }
        self.frames.push_back((Instant::now(), run.ticks));
        if self.overdraw {
            canvas.show_overdraw(|canvas| run.stage.game.draw(canvas, run.stage.frame(between)));
            draw_heat_key(canvas);
        } else {
            run.draw(canvas, between);
        }
        if self.rates {
            self.draw_rates(canvas, run.stage.setup.tick_rate, frame_rate);
        }
        if self.help {
            self.draw_help(canvas, run);
        }
    }

    fn draw_rates(&mut self, canvas: &mut Canvas, tick_rate: u32, frame_rate: f64) {
        let (Some(&first), Some(&last)) = (self.frames.front(), self.frames.back()) else { return };
        let seconds = (last.0 - first.0).as_secs_f64().max(1e-9);
        let (ticks, frames) = ((last.1 - first.1) as f64, (self.frames.len() - 1) as f64);
        self.text.clear();
        let _ = write!(
            self.text,
            "ticks {:.0}/{tick_rate}\nfps   {:.1}\nframe {:.1} ms",
            ticks / seconds,
            frames / seconds,
            1000.0 * seconds / frames.max(1.0)
        );
        canvas.fill_rect(Rect::new(2, 2, HISTORY as i32 + 8, 72), PANEL);
        canvas.text((6, 6), Text::new(&self.text).line_gap(1), Color::WHITE);
        // A pixel is a millisecond, and the rule marks 60 frames a second.
        for (x, (before, after)) in (6..).zip(self.frames.iter().zip(self.frames.iter().skip(1))) {
            let taken = (after.0 - before.0).as_secs_f64();
            let height = ((1000.0 * taken).round() as i32).clamp(1, 34);
            let color =
                if taken * frame_rate > 1.5 { Color::hex(0xff004d) } else { Color::hex(0x00e436) };
            canvas.fill_rect(Rect::new(x, 70 - height, 1, height), color);
        }
        canvas.fill_rect(Rect::new(6, 70 - 17, HISTORY as i32, 1), Color::WHITE.with_alpha(110));
    }

    fn draw_help(&mut self, canvas: &mut Canvas, run: &Run) {
        let scene = &run.stage.scene;
        let others =
            [(run.has_several_scenes(), "Tab next scene"), (scene.escape_quits, "Esc quit")];
        self.text.clear();
        for (number, (_, action)) in (1..).zip(FUNCTION_KEYS) {
            let _ = writeln!(self.text, "F{number:<2} {action}");
        }
        others.iter().filter(|line| line.0).for_each(|line| self.text.extend([line.1, "\n"]));

        // The game's keys go above the runtime's, or beside them if the frame is too low.
        let gap = u16::from(canvas.size().y >= 200) * 2;
        let (own, common) =
            (Text::new(&scene.help).line_gap(gap), Text::new(&self.text).line_gap(gap));
        let stacked = own.size().y + common.size().y + 14 <= canvas.size().y;
        let offset = match own.size() {
            Point::ZERO => Point::ZERO,
            size => (size + 6) * if stacked { Point::Y } else { Point::X },
        };
        let size = own.size().max(offset + common.size());
        let corner = ((canvas.size() - size) / 2).max(Point::ZERO);
        let panel = Rect::at(corner, size).inset(-6);
        canvas.fill_rounded_rect(panel, 4, PANEL);
        canvas.outline_rounded_rect(panel, 4, Color::GRAY);
        canvas.text(corner, own, ACCENT);
        canvas.text(corner + offset, common, Color::WHITE);
    }
}

fn draw_heat_key(canvas: &mut Canvas) {
    let top = canvas.size().y - 12;
    canvas.fill_rect(Rect::new(0, top, 152, 12), PANEL);
    canvas.text((2, top + 2), "writes", Color::WHITE);
    for (writes, heat) in Canvas::HEAT.into_iter().enumerate() {
        let x = 54 + 12 * writes as i32;
        canvas.fill_rect(Rect::new(x, top + 1, 12, 10), heat);
        canvas.text(
            (x + 2, top + 2),
            &"0123456+"[writes..=writes],
            if writes < 3 { Color::WHITE } else { Color::BLACK },
        );
    }
}
