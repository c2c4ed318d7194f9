//! What the window's events do: go to the game as input, or act as hotkeys.

use winit::event::WindowEvent;
use winit::window::WindowId;

use super::capture_names::unused_name;
use super::events::InputEvent;
use super::frontend::Frontend;
use super::hotkeys::{Action, Hotkeys};
use crate::error::Result;
use crate::host::config::Outputs;
use crate::host::console::{report, say};
use crate::host::gif_recording::GifRecording;
use crate::host::screenshot::Screenshot;
use crate::host::session::{Session, Stop};
use crate::present::Viewport;
use crate::simulation::{Change, Command, TickRate};

/// The tick rates that F8 and F9 step through, besides the one that the scene starts with.
const RATES: [u16; 13] = [1, 2, 5, 10, 15, 20, 30, 60, 100, 120, 240, 500, 1000];

impl Frontend {
    pub fn handle(&mut self, id: WindowId, event: &WindowEvent, outputs: &Outputs) -> Result<()> {
        match event {
            WindowEvent::KeyboardInput { .. }
            | WindowEvent::CursorMoved { .. }
            | WindowEvent::CursorLeft { .. }
            | WindowEvent::MouseInput { .. }
            | WindowEvent::MouseWheel { .. } => {}
            // The GPU presenter's child window has input to pass on, but no say in anything else.
            _ if id != self.window.handle.id() => return Ok(()),
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => self.has_window_moved = true,
            WindowEvent::ScaleFactorChanged { .. } => self.has_scale_changed = true,
            WindowEvent::Occluded(false) => self.display.mark_stale(),
            _ => {}
        }
        self.window.observe(event);
        match self.events.read(event) {
            Some(InputEvent::Key(key, down)) => {
                let action = hotkeys(&self.session.borrow()).action(key, self.events.is_alt_held());
                if let Some(action) = action.filter(|_| down) {
                    return self.perform(action, outputs);
                }
                self.map_pointer();
                self.session.borrow_mut().latch.set(key, down);
            }
            Some(InputEvent::Pointer(at)) => {
                self.pointer.move_to(at);
                self.map_pointer();
            }
            Some(InputEvent::PointerLeft) => self.pointer.leave(),
            Some(InputEvent::Wheel(notches)) => self.session.borrow_mut().latch.turn_wheel(notches),
            Some(InputEvent::FocusLost) => self.session.borrow_mut().latch.release_all(),
            Some(InputEvent::Close) => self.session.borrow_mut().stop(Stop::Closed),
            None => {}
        }
        Ok(())
    }

    fn perform(&mut self, action: Action, outputs: &Outputs) -> Result<()> {
        let mut shows_help = self.overlay.help.is_some();
        match action {
            Action::Help => shows_help ^= true,
            Action::Rates => self.overlay.shows_rates ^= true,
            Action::Overdraw => self.overlay.shows_overdraw ^= true,
            Action::Fullscreen => self.window.toggle_fullscreen(),
            Action::NextShader => self.next_shader(),
            Action::Screenshot => report(self.save_screenshot(outputs)),
            Action::Gif => toggle_gif(&mut self.session.borrow_mut(), outputs)?,
            Action::Quit => self.session.borrow_mut().stop(Stop::Closed),
            _ => {
                let session = &mut *self.session.borrow_mut();
                command_for(action, session).map_or(Ok(()), |command| session.command(command))?;
            }
        }
        self.overlay.help = shows_help.then(|| hotkeys(&self.session.borrow()).help());
        self.display.forget_frame();
        self.follow_session();
        Ok(())
    }

    fn next_shader(&mut self) {
        if let Some(effect) = self.shaders.next(|effect| self.display.presenters.set_effect(effect))
        {
            say(format_args!("Shader: {}", effect.name));
            self.session.borrow_mut().appearance.effect = effect;
        }
    }

    fn save_screenshot(&self, outputs: &Outputs) -> Result<()> {
        let session = self.session.borrow();
        let (current, appearance) = (session.simulation.current(), &session.appearance);
        // An effect needs the screen's pixels to show in.
        let viewport = match appearance.effect.is_none {
            true => appearance.file_viewport(current),
            false => {
                let scale = self.window.viewport().scale().max(1);
                Viewport::at_scale(current.size, appearance.pixel_aspect_of(current), scale)
            }
        };
        let (path, time) =
            (unused_name(&current.scene.name, "png", outputs), current.frame(1.0).time);
        Screenshot::new(path.clone()).save(
            &session.picture(),
            &appearance.effect,
            viewport,
            time,
        )?;
        say(format_args!("Saved {}", path.display()));
        Ok(())
    }
}

fn hotkeys(session: &Session) -> Hotkeys<'_> {
    let scene = &session.simulation.current().scene;
    Hotkeys { scene, has_other_scenes: session.setup_after(1).scene != scene.name }
}

fn command_for(action: Action, session: &Session) -> Option<Command> {
    let rate = session.simulation.current().setup.tick_rate.hertz();
    let rates = RATES.map(f64::from).into_iter().chain([session.setup_after(0).tick_rate.hertz()]);
    let change = match action {
        Action::Pause if session.simulation.is_paused() => return Some(Command::Resume),
        Action::Pause => return Some(Command::Pause),
        Action::Step => return Some(Command::Step),
        Action::Restart => Change::Restart,
        Action::NextScene => Change::Scene(session.setup_after(1).clone()),
        Action::FewerTicks => Change::TickRate(
            TickRate::new(rates.filter(|&lower| lower < rate).reduce(f64::max)?).ok()?,
        ),
        Action::MoreTicks => Change::TickRate(
            TickRate::new(rates.filter(|&higher| higher > rate).reduce(f64::min)?).ok()?,
        ),
        _ => return None,
    };
    Some(Command::Change(change))
}

fn toggle_gif(session: &mut Session, outputs: &Outputs) -> Result<()> {
    if session.recorders.has_gif() {
        return session.drawing(1.0, || {
            session.recorders.finish_gif(&session.simulation, &session.appearance)
        });
    }
    let path = unused_name(&session.simulation.current().scene.name, "gif", outputs);
    // A capture that fails is no reason to end someone's game.
    report(GifRecording::start(&path, &session.simulation, &session.appearance, true).map(|gif| {
        session.recorders.start_gif(gif.optional(), &session.simulation);
        say("Recording a GIF; F10 stops.");
    }));
    Ok(())
}
