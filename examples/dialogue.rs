//! A dialogue box that types out its text. Space or Z goes on.

use roundel::{Canvas, Color, Font, Frame, Game, Image, Key, NineSlice, Rect, Scene, Text, Tick};

const SPEECHES: [&str; 2] = [
    "Halt! Nobody crosses this bridge without answering a riddle — and it’s a hard one.",
    "What is round, yet made of squares? …A midpoint circle? Oh. You may pass. ♥",
];
const BOX: Rect = Rect::new(8, 80, 224, 48);
const LETTERS_A_SECOND: f64 = 30.0;

struct Dialogue {
    panel: Image,
    speech: usize,
    typed: f64,
}

impl Game for Dialogue {
    fn update(&mut self, tick: &mut Tick) {
        self.typed += LETTERS_A_SECOND * tick.dt;
        if tick.input.pressed([Key::Space, Key::Z]) {
            (self.speech, self.typed) = ((self.speech + 1) % SPEECHES.len(), 0.0);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        canvas.clear(Color::hex(0x3e8948));
        canvas.nine_slice(BOX, NineSlice::new(&self.panel, 2));
        canvas.text((16, 71), Text::new("TROLL").outline(Color::BLACK), Color::YELLOW);

        let (inside, font) = (BOX.inset(8), Font::built_in().proportional());
        let speech = Text::new(SPEECHES[self.speech]).font(&font).wrap(inside.width).line_gap(3);
        canvas.text(
            inside.top_left(),
            speech.revealed(self.typed).shadow(Color::BLACK),
            Color::WHITE,
        );
    }
}

fn main() -> std::process::ExitCode {
    let art = [".###.", "#ooo#", "#ooo#", "#ooo#", ".###."];
    let start = move |_: &mut _| {
        let panel = Image::from_rows(&art, &[('#', Color::WHITE), ('o', Color::hex(0x262b84))])?;
        Ok(Dialogue { panel, speech: 0, typed: 0.0 })
    };
    roundel::run(Scene::try_new("Dialogue", (240, 135), start).help("Space, Z: go on"))
}
