//! The stages that keys turn on and off, and their list on the screen.

use roundel::{Canvas, Color, Font, Input, Key, Rect, Text};

#[derive(Clone, Copy, PartialEq)]
pub enum Lighting {
    Gouraud,
    Flat,
    Off,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wires {
    Off,
    OnTop,
    Alone,
}

pub struct Switches {
    pub is_textured: bool,
    pub lighting: Lighting,
    pub corrects_perspective: bool,
    pub has_subpixels: bool,
    pub tests_depth: bool,
    pub culls: bool,
    pub has_fog: bool,
    pub has_floor: bool,
    pub wires: Wires,
    pub shows_depth: bool,
    pub shows_weights: bool,
    pub has_palette: bool,
    pub is_listed: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            is_textured: true,
            lighting: Lighting::Gouraud,
            corrects_perspective: true,
            has_subpixels: true,
            tests_depth: true,
            culls: true,
            has_fog: true,
            has_floor: true,
            wires: Wires::Off,
            shows_depth: false,
            shows_weights: false,
            has_palette: false,
            is_listed: true,
        }
    }
}

impl Switches {
    pub fn obey(&mut self, input: &Input) {
        for (key, switch) in [
            (Key::Digit1, &mut self.is_textured),
            (Key::Digit3, &mut self.corrects_perspective),
            (Key::Digit4, &mut self.has_subpixels),
            (Key::Digit5, &mut self.tests_depth),
            (Key::Digit6, &mut self.culls),
            (Key::Digit7, &mut self.has_fog),
            (Key::Digit8, &mut self.has_floor),
            (Key::Digit0, &mut self.shows_depth),
            (Key::B, &mut self.shows_weights),
            (Key::P, &mut self.has_palette),
            (Key::H, &mut self.is_listed),
        ] {
            *switch ^= input.pressed(key);
        }
        if input.pressed(Key::Digit2) {
            self.lighting =
                [Lighting::Flat, Lighting::Off, Lighting::Gouraud][self.lighting as usize];
        }
        if input.pressed(Key::Digit9) {
            self.wires = [Wires::OnTop, Wires::Alone, Wires::Off][self.wires as usize];
        }
    }

    /// Lists them along the bottom, with those that are off dimmed.
    pub fn draw(&self, canvas: &mut Canvas) {
        if !self.is_listed {
            return;
        }
        let light = if self.lighting == Lighting::Flat { "2 flat light" } else { "2 Gouraud" };
        let labels = [
            ("1 texture", self.is_textured),
            (light, self.lighting != Lighting::Off),
            ("3 perspective", self.corrects_perspective),
            ("4 sub-pixel", self.has_subpixels),
            ("5 depth test", self.tests_depth),
            ("6 culling", self.culls),
            ("7 fog", self.has_fog),
            ("8 floor", self.has_floor),
            ("9 wireframe", self.wires != Wires::Off),
            ("0 show depth", self.shows_depth),
            ("B weights", self.shows_weights),
            ("P palette", self.has_palette),
        ];
        let (font, size) = (Font::small(), canvas.size());
        canvas.fill_rect(Rect::new(0, size.y - 26, size.x, 26), Color::BLACK.with_alpha(170));
        for (index, (label, is_on)) in (0..).zip(labels) {
            let place = (10 + 80 * (index / 3), size.y - 23 + 7 * (index % 3));
            canvas.text(
                place,
                Text::new(label).font(font),
                if is_on { Color::YELLOW } else { Color::GRAY },
            );
        }
    }
}
