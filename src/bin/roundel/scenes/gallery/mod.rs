//! Every drawing feature on one screen, a panel for each.

mod art;
mod pictures;
mod shapes;

use std::rc::Rc;

use art::{Art, DEEP, GOLD, INK, MIST, PINK, SKY};
use roundel::{Align, Canvas, Color, Frame, Game, Pattern, Point, Rect, Result, Scene, Text, Tick};

/// The size of a panel's picture. Each is drawn in a view of its own, from (0, 0).
const PANEL: Point = Point::new(120, 96);

type Panel = fn(&mut Canvas, &Art, Frame);

const PANELS: [(&str, Panel); 15] = [
    ("circles", shapes::circles),
    ("ellipses", shapes::ellipses),
    ("rectangles", shapes::rectangles),
    ("lines", shapes::lines),
    ("polygons", shapes::polygons),
    ("translucency", shapes::translucency),
    ("patterns", shapes::patterns),
    ("flood fill", shapes::flood_fill),
    ("textures", pictures::textures),
    ("nested views", shapes::views),
    ("sprites", pictures::sprites),
    ("tint and swap", pictures::recoloring),
    ("tiles, camera", pictures::tiles),
    ("text", pictures::text),
    ("palettes", pictures::palettes),
];

pub fn scene() -> Result<Scene> {
    let art = Rc::new(Art::new()?);
    Ok(Scene::new("gallery", (640, 400), move |_| Gallery(art.clone())))
}

struct Gallery(Rc<Art>);

impl Game for Gallery {
    // All that moves here is a function of `Frame::time`.
    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.clear(INK);
        for band in 0..16 {
            canvas.fill_rect(
                Rect::new(0, 3 * band, 640, 3),
                Pattern::dither(255 - 16 * band as u8, DEEP, INK),
            );
        }
        for (radius, color) in [(14, SKY), (9, Color::WHITE), (5, PINK)] {
            canvas.fill_circle((24, 23), radius, color);
        }
        let title = Text::new("ROUNDEL").scale(3);
        canvas.text((48, 15), title, INK);
        canvas.text((46, 13), title, Color::WHITE);
        canvas.clipped(Rect::new(0, 25, 640, 12)).text((46, 13), title, GOLD);
        let motto = Text::new("a retro framebuffer renderer\nevery pixel exact, and drawn once");
        canvas.text((632, 14), motto.align(Align::Right).line_gap(3), MIST);

        for (index, (label, draw)) in (0..).zip(PANELS) {
            let corner = Point::new(8 + 126 * (index % 5), 48 + 117 * (index / 5));
            canvas.fill_rounded_rect(
                Rect::at(corner - 1, PANEL + Point::new(2, 16)),
                3,
                Color::hex(0x38406e),
            );
            canvas.text(
                corner + Point::new(PANEL.x / 2, PANEL.y + 3),
                Text::new(label).align(Align::Center),
                Color::WHITE,
            );
            let mut panel = canvas.clipped(Rect::at(corner, PANEL));
            panel.clear(DEEP);
            draw(&mut panel.translated(corner), &self.0, frame);
        }
    }
}
