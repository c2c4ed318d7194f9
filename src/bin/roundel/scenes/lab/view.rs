//! What the lab shows: the tabs, the grid, the state of the walk, and the keys.

use roundel::{Align, Canvas, Color, Point, Rect, Text};

use super::grid::{FILLED, NEW, PAPER, TESTED, WALKER};
use super::state::{GRID, Lab, Topic};
use crate::steps::Step;

const DIM: Color = Color::hex(0x9aa5d6);
const HANDLE: Color = Color::hex(0xff9a3c);
const SIDE: i32 = 320;

pub fn draw(lab: &Lab, canvas: &mut Canvas) {
    canvas.clear(PAPER);
    for (number, topic) in (1..).zip(Topic::ALL) {
        let (face, ink) = if topic == lab.topic {
            (FILLED[0], Color::WHITE)
        } else {
            (Color::hex(0x303657), DIM)
        };
        canvas.fill_rounded_rect(topic.tab(), 3, face);
        canvas.text(
            (topic.tab().center().x, 9),
            Text::new(&format!("{number} {topic:?}")).align(Align::Center),
            ink,
        );
    }
    draw_grid(lab, canvas);
    draw_key(lab.topic, canvas);
    let why = match lab.steps.get(lab.current) {
        Some((_, step)) => {
            draw_state(lab, step, canvas);
            &step.why
        }
        None => "With no height there are no rows to walk. Drag a handle.",
    };
    canvas.text((8, 263), Text::new(&wrapped(why, 58)).line_gap(3), Color::WHITE);
    canvas.line((8, 302), (471, 302), Color::hex(0x303657));
    let play = if lab.playing.is_some() { "pause" } else { "play " };
    let keys = format!(
        "Left/Right: step    Space: {play}    Home/End: first, last\n\
         1-4: shape          Mouse: drag the orange handles"
    );
    canvas.text((8, 309), Text::new(&keys).line_gap(4), DIM);
}

fn draw_grid(lab: &Lab, canvas: &mut Canvas) {
    GRID.draw(canvas);
    let so_far = &lab.steps[..lab.steps.len().min(lab.current + 1)];
    for (index, (shape, step)) in so_far.iter().enumerate() {
        let color = if index == lab.current { NEW } else { FILLED[*shape] };
        step.spans.iter().for_each(|&span| GRID.fill(canvas, span, color));
    }
    // A round shape's walk runs ahead of its spans, so its path shows too.
    if matches!(lab.topic, Topic::Circle | Topic::Ellipse) {
        so_far.iter().for_each(|(_, step)| {
            GRID.fill(canvas, Rect::at(step.pixel, (1, 1)), WALKER.with_alpha(110))
        });
    }
    so_far
        .last()
        .into_iter()
        .for_each(|(_, step)| GRID.fill(canvas, Rect::at(step.pixel, (1, 1)), WALKER));
    lab.shapes().into_iter().for_each(|shape| GRID.draw_ideal(canvas, shape));
    for &point in so_far.last().iter().flat_map(|(_, step)| &step.tested) {
        GRID.mark(&mut canvas.clipped(GRID.area().inset(-3)), point);
    }
    for index in 0..lab.handles[lab.topic as usize].len() {
        draw_handle(
            canvas,
            lab.handle_position(index).as_ivec2(),
            if lab.hovered == Some(index) { 6 } else { 4 },
        );
    }
}

fn draw_handle(canvas: &mut Canvas, center: Point, radius: i32) {
    let square = Rect::at(center - radius, Point::splat(2 * radius + 1));
    for (inset, color) in [(-1, PAPER), (0, HANDLE), (1, HANDLE)] {
        canvas.outline_rounded_rect(square.inset(inset), 2 - inset, color);
    }
}

fn draw_state(lab: &Lab, step: &Step, canvas: &mut Canvas) {
    let spans = match step.spans.len() {
        0 => "none yet".into(),
        1 => format!("one, of width {}", step.spans[0].width),
        count => format!("{count}, by symmetry"),
    };
    let decision =
        if lab.topic == Topic::Triangles { "edge remainders" } else { "decision variable" };
    let count = format!("{} of {}", lab.current + 1, lab.steps.len());
    let fields = [
        ("step", count.as_str()),
        ("position", &step.position),
        (decision, &step.decision),
        ("choice", step.choice),
        ("spans given", &spans),
    ];
    for (row, (name, value)) in (0..).zip(fields) {
        canvas.text((SIDE, 28 + 28 * row), name, DIM);
        canvas.text((SIDE, 39 + 28 * row), value, Color::WHITE);
    }
}

fn draw_key(topic: Topic, canvas: &mut Canvas) {
    let tested = if topic == Topic::Triangles { "centres tested" } else { "midpoint tested" };
    let names =
        ["this pixel", "this step's spans", "earlier spans", tested, "the ideal shape", "handle"];
    let place = |row: i32| Point::new(SIDE + 4, 184 + 13 * row);
    for (row, name) in (0..).zip(names) {
        canvas.text(place(row) + Point::new(11, -3), name, DIM);
    }
    for (row, color) in (0..).zip([WALKER, NEW, FILLED[0]]) {
        canvas.fill_rect(Rect::at(place(row) - 4, (9, 9)), color);
    }
    canvas.fill_circle(place(3), 2, TESTED);
    canvas.line(place(4) + Point::new(-4, 2), place(4) + Point::new(4, -2), Color::WHITE);
    draw_handle(canvas, place(5), 4);
}

/// `text` with a line break before each word that would pass `columns`.
fn wrapped(text: &str, columns: usize) -> String {
    let mut lines = vec![String::new()];
    for word in text.split_inclusive(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.trim_end().len() <= columns => line.push_str(word),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n")
}
