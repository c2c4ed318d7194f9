//! Every drawing feature on two pages, a panel for each.

mod art;
mod colors;
mod curves;
mod interface;
mod pictures;
mod shapes;

use std::rc::Rc;

use art::{Art, DEEP, GOLD, INK, MIST, PINK, SKY};
use roundel::{
    Align, Canvas, Color, Frame, Game, Key, Pattern, Point, Rect, Result, Scene, Text, Tick,
};

/// The size of a panel's picture. Each is drawn in a view of its own, from (0, 0).
const PANEL: Point = Point::new(120, 96);

type Panel = fn(&mut Canvas, &Art, Frame);

const PAGES: [[(&str, Panel); 15]; 2] = [
    [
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
    ],
    [
        ("add", colors::add),
        ("darkening", colors::darkening),
        ("light layer", colors::light_layer),
        ("functions", colors::plasma),
        ("hue and mix", colors::wheel),
        ("arcs and pies", curves::arcs),
        ("Bézier curves", curves::beziers),
        ("anti-aliasing", curves::antialiasing),
        ("colour cycling", colors::cycling),
        ("teams, fades", colors::teams),
        ("pivots", interface::pivots),
        ("key, flash", interface::silhouettes),
        ("panels, wrap", interface::dialogue),
        ("fonts", interface::fonts),
        ("bands", interface::bands),
    ],
];

pub fn scene() -> Result<Scene> {
    let art = Rc::new(Art::new()?);
    let start = move |_: &mut _| Gallery { art: art.clone(), page: 0 };
    Ok(Scene::new("gallery", (640, 400), start).help("Space: next page"))
}

struct Gallery {
    art: Rc<Art>,
    page: usize,
}

impl Game for Gallery {
    // All that moves here is a function of `Frame::time`.
    fn update(&mut self, tick: &mut Tick) {
        self.page = (self.page + tick.input.presses(Key::Space) as usize) % PAGES.len();
    }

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
        let motto = Text::new(format!(
            "a retro framebuffer renderer\npage {} of 2: Space turns it",
            self.page + 1
        ));
        canvas.text((632, 14), motto.align(Align::Right).line_gap(3), MIST);

        for (index, (label, draw)) in (0..).zip(PAGES[self.page]) {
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
            draw(&mut panel.translated(corner), &self.art, frame);
        }
    }
}
