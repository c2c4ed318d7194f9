//! The runtime's own keys.

use super::effects::Effects;
use super::offscreen_renderer;
use super::overlay::Overlay;
use super::screen::Screen;
use crate::error::Result;
use crate::game::{Change, Key, Run, Viewport, say, unused_name};

/// The function keys, and what the help says of each.
pub(super) const FUNCTION_KEYS: [(Key, &str); 12] = [
    (Key::F1, "this help"),
    (Key::F2, "next shader"),
    (Key::F3, "rates"),
    (Key::F4, "overdraw"),
    (Key::F5, "restart"),
    (Key::F6, "pause"),
    (Key::F7, "step a tick"),
    (Key::F8, "fewer ticks"),
    (Key::F9, "more ticks"),
    (Key::F10, "record GIF"),
    (Key::F11, "fullscreen"),
    (Key::F12, "screenshot"),
];

/// The tick rates that F8 and F9 step through.
const RATES: [u32; 13] = [1, 2, 5, 10, 15, 20, 30, 60, 100, 120, 240, 500, 1000];

#[derive(Default)]
pub(super) struct Controls {
    pub paused: bool,
    pub overlay: Overlay,
}

impl Controls {
    /// Whether a key is the runtime's. The game never sees those.
    pub fn takes(key: Key, run: &Run) -> bool {
        let scene = &run.stage.scene;
        match key {
            Key::Escape => scene.escape_quits,
            Key::Tab => scene.function_keys && run.has_several_scenes(),
            _ => scene.function_keys && FUNCTION_KEYS.iter().any(|entry| entry.0 == key),
        }
    }

    pub fn press(
        &mut self,
        key: Key,
        run: &mut Run,
        screen: &mut Screen,
        effects: &mut Effects,
    ) -> Result<()> {
        let rate = run.stage.setup.tick_rate;
        let set_rate = |run: &mut Run, rate: Option<u32>| {
            rate.map_or(Ok(()), |rate| run.change(Change::TickRate(rate)))
        };
        match key {
            Key::Escape => run.stop(),
            Key::Tab => run.change(Change::NextScene)?,
            Key::F1 => self.overlay.help ^= true,
            Key::F2 => report(effects.next_with(|source| screen.set_effect(source))),
            Key::F3 => self.overlay.rates ^= true,
            Key::F4 => self.overlay.overdraw ^= true,
            Key::F5 => run.change(Change::Restart)?,
            Key::F6 => self.paused ^= true,
            Key::F7 => {
                self.paused = true;
                if !run.is_over() {
                    run.tick()?;
                }
            }
            Key::F8 => set_rate(run, RATES.into_iter().rfind(|&lower| lower < rate))?,
            Key::F9 => set_rate(run, RATES.into_iter().find(|&higher| higher > rate))?,
            Key::F10 if run.is_recording_gif() => report(run.finish_gif()),
            Key::F10 => report(start_gif(run)),
            Key::F11 => screen.toggle_fullscreen(),
            Key::F12 => report(save_screenshot(run, screen, effects)),
            _ => {}
        }
        Ok(())
    }
}

/// A capture or a shader that fails is no reason to end someone's game.
fn report(result: Result<()>) {
    if let Err(error) = result {
        say(format_args!("error: {error}"));
    }
}

fn start_gif(run: &mut Run) -> Result<()> {
    run.start_gif(&unused_name(&run.stage.scene.name, "gif"))?;
    say("Recording a GIF; F10 stops.");
    Ok(())
}

fn save_screenshot(run: &Run, screen: &Screen, effects: &Effects) -> Result<()> {
    // An effect needs the screen's pixels to show in.
    let viewport = match effects.is_none() {
        true => run.file_viewport(),
        false => {
            Viewport::at_scale(run.stage.size, run.pixel_aspect(), screen.viewport(run).scale())
        }
    };
    let picture =
        offscreen_renderer(effects)?(&run.picture(), viewport, run.stage.frame(1.0).time)?;
    let path = unused_name(&run.stage.scene.name, "png");
    picture.save_png(&path)?;
    say(format_args!("Saved {}", path.display()));
    Ok(())
}
