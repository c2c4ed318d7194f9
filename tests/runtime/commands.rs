//! Pause, step, restart and changes of rate, with no display.

use roundel::{Canvas, Frame, Game, Headless, Key, Options, Scene, Tick};

/// Keeps each tick's number, length and presses of A.
#[derive(Default)]
struct Diary(Vec<(u64, f64, u32)>);

impl Game for Diary {
    fn update(&mut self, tick: &mut Tick) {
        self.0.push((tick.number, tick.dt, tick.input.presses(Key::A)));
        tick.log(tick.number.to_string());
    }

    fn draw(&self, _: &mut Canvas, _: Frame) {}
}

fn scenes() -> Vec<Scene> {
    ["one", "two"].map(|name| Scene::new(name, (1, 1), |_| Diary::default()).tick_rate(4)).into()
}

fn start(options: Options) -> Headless {
    Headless::with_options(scenes(), options).unwrap()
}

#[test]
fn a_pause_runs_no_tick_a_step_runs_one_and_input_waits_for_it() -> roundel::Result<()> {
    let mut run = start(Options::default());
    assert_eq!(run.run(1)?.pause()?.tap(Key::A).tap(Key::A).run(50)?.ticks(), 1);
    assert!(run.step()?.run(50)?.is_paused());
    assert!(!run.set_tick_rate(2.5)?.step()?.resume()?.run(1)?.is_paused());
    assert_eq!(
        run.game::<Diary>().unwrap().0,
        [(1, 0.25, 0), (2, 0.25, 2), (3, 0.4, 0), (4, 0.4, 0)]
    );
    assert!(run.step()?.restart()?.next_scene()?.is_paused());
    Ok(())
}

#[test]
fn a_step_does_not_pass_the_end() -> roundel::Result<()> {
    let mut run = start(Options { ticks: Some(2), ..Options::default() });
    assert_eq!(run.step()?.step()?.step()?.resume()?.run(9)?.ticks(), 2);
    Ok(())
}

#[test]
fn any_commands_replay_to_the_same_game_and_log_even_a_step_at_a_time() -> roundel::Result<()> {
    let file = tempfile::NamedTempFile::new().unwrap();
    for seed in 0..50 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut run = start(Options { record: Some(file.path().into()), ..Options::default() });
        for _ in 0..40 {
            match rng.u8(..8) {
                0 => run.pause()?,
                1 => run.resume()?,
                2 => run.step()?,
                3 => run.restart()?,
                4 => run.next_scene()?,
                5 => run.set_tick_rate(1.0 + 99.0 * rng.f64())?,
                _ => run.tap(Key::A).run(rng.u64(..4))?,
            };
        }
        let state = |run: &Headless| (run.game::<Diary>().unwrap().0.clone(), run.log().to_vec());
        let recorded = state(&run);
        run.finish()?;
        assert_eq!(state(&Headless::replay(scenes(), &file)?), recorded);
        let mut stepped = start(Options { replay: Some(file.path().into()), ..Options::default() });
        while !stepped.is_over() {
            stepped.restart()?.step()?;
        }
        assert_eq!(state(&stepped), recorded);
    }
    Ok(())
}
