//! The gallery's panels of pivots, silhouettes, dialogue, fonts and bands.

use roundel::{Align, Canvas, Color, Font, Frame, NineSlice, Rect, Sprite, Text};

use super::art::{Art, GOLD, INK, LEAF, MIST, PINK, RAINBOW, SKY};
use super::shapes::{MIDDLE, wave};

pub fn pivots(canvas: &mut Canvas, art: &Art, frame: Frame) {
    let hanging = Sprite::new(&art.crate_side).with_pivot((2.5, 2.5));
    canvas.sprite((30, 14), hanging.rotated(0.8 + 0.6 * wave(frame.time, 3.0)));
    canvas.fill_circle((30, 14), 1, Color::WHITE);
    canvas.line((4, 86), (115, 86), MIST);
    let (on_its_feet, squash) =
        (art.bird.sprite(0).with_pivot((5, 12)), 8.0 * wave(frame.time, 1.5));
    canvas.sprite((84, 86), on_its_feet.resized((48.0 + squash, 48.0 - squash)));
    canvas.sprite((28, 86), on_its_feet.scaled(2).rotated(0.4 * wave(frame.time, 2.0)));
}

pub fn silhouettes(canvas: &mut Canvas, art: &Art, frame: Frame) {
    let bird = Sprite::new(&art.keyed_bird).scaled(3);
    canvas.sprite((14, 8), bird);
    let bird = bird.with_color_key(Color::MAGENTA);
    canvas.sprite((70, 8), bird);
    canvas.sprite((18, 56), bird.silhouette(INK));
    canvas.sprite((14, 52), bird);
    canvas.sprite(
        (70, 52),
        if frame.time % 1.5 < 1.1 { bird.silhouette(Color::WHITE) } else { bird },
    );
}

pub fn dialogue(canvas: &mut Canvas, art: &Art, frame: Frame) {
    let panel = Rect::new(4, 4, 100.0 + 12.0 * wave(frame.time, 12.0), 88);
    canvas.nine_slice(panel, NineSlice::new(&art.panel, 4));
    let (inside, font) = (panel.inset(7), Font::built_in().proportional());
    let speech = Text::new("The well is dry, and it’s a long way down. Bring a rope…")
        .font(&font)
        .line_gap(2);
    canvas.text(
        inside.top_left(),
        speech.wrap(inside.width).revealed((30 + frame.tick / 3) % 120),
        Color::WHITE,
    );
}

pub fn fonts(canvas: &mut Canvas, _: &Art, _: Frame) {
    let title = Text::new("LEVEL 2").scale(2).align(Align::Center);
    canvas.text((60, 5), title.outline(INK).shadow(PINK), GOLD);
    canvas.text((4, 29), Text::new("Łódź, Győr, İç\nПривет! Ώρα").line_gap(2).shadow(INK), SKY);
    canvas.text((4, 51), "♥★♪←↑→↓▶●✓☠€…", LEAF);
    let small =
        Text::new("The small font is 4 by 6, so a line of 128 pixels holds 32 letters. Voilà! ♥");
    canvas.text((4, 66), small.font(Font::small()).wrap(112).line_gap(1), Color::WHITE);
}

/// Each band draws the same picture. Here they are slid apart, to show where they meet.
pub fn bands(canvas: &mut Canvas, _: &Art, frame: Frame) {
    for (index, mut band) in (0..).zip(canvas.bands(6)) {
        let mut band =
            band.translated((8.0 * wave(frame.time, 6.0) * (f64::from(index) - 2.5) / 2.5, 0));
        for (step, color) in (0..).zip(RAINBOW) {
            band.fill_circle(MIDDLE, 44 - 7 * step, color);
        }
    }
}
