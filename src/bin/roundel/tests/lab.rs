use roundel::{Color, Headless, Image, Key, Point, Rng, Vec2};

use crate::scenes::lab::scene;
use crate::scenes::lab::state::{GRID, Lab, Topic};

fn lab(run: &Headless) -> &Lab {
    run.game().unwrap()
}

fn drag(run: &mut Headless, handle: usize, to: Vec2) {
    let from = lab(run).handle_position(handle).as_ivec2();
    // All within one tick, as a quick hand or a low tick rate makes it.
    run.move_mouse(from).press(Key::MouseLeft);
    run.move_mouse(GRID.to_screen(to).as_ivec2()).release(Key::MouseLeft);
    run.move_mouse((0, 0)).run(1).unwrap();
}

#[test]
fn keys_step_both_ways_jump_and_play() {
    let mut run = Headless::new(scene()).unwrap();
    let mut step_after = |keys: &[Key], ticks| {
        keys.iter().for_each(|&key| _ = run.tap(key));
        lab(run.run(ticks).unwrap()).current
    };
    assert_eq!(step_after(&[Key::Right, Key::Right], 1), 2);
    assert_eq!(step_after(&[Key::Left], 1), 1);
    assert_eq!(step_after(&[Key::End], 1), 5);
    assert_eq!(step_after(&[Key::Space], 70), 2);
    assert_eq!(step_after(&[Key::Home], 70), 0);
}

#[test]
fn the_mouse_picks_a_tab_and_drags_a_handle() {
    let mut run = Headless::new(scene()).unwrap();
    drag(&mut run, 0, Vec2::new(10.5, 8.5));
    assert_eq!(lab(&run).handles[0], [Point::new(10, 8), Point::new(18, 8)]);
    run.move_mouse((400, 10)).tap(Key::MouseLeft).run(1).unwrap();
    drag(&mut run, 1, Vec2::new(99.0, 1.2));
    assert_eq!((lab(&run).topic, lab(&run).handles[3][1]), (Topic::Triangles, Point::new(25, 1)));
}

#[test]
fn the_steps_spans_are_exactly_what_a_game_draws() {
    let (mut run, mut rng) = (Headless::new(scene()).unwrap(), Rng::with_seed(1));
    for round in 0..400 {
        run.tap([Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4][round % 4]).run(1).unwrap();
        drag(&mut run, rng.usize(..2), Vec2::new(rng.f64(), rng.f64()) * 30.0 - 2.0);
        let [mut stepped, mut drawn] = [0; 2].map(|_| Image::new(25, 19).unwrap());
        let ink = Color::RED.with_alpha(99);
        lab(&run)
            .steps
            .iter()
            .flat_map(|(_, step)| &step.spans)
            .for_each(|&span| stepped.canvas().fill_rect(span, ink));
        lab(&run).shapes().into_iter().for_each(|shape| shape.fill(&mut drawn.canvas(), ink));
        assert_eq!(stepped, drawn, "{:?}", lab(&run).shapes());
        assert_eq!(run.frame().size(), Point::new(480, 336));
    }
}
