//! The size of a Wayland output's desktop.
//!
//! winit gives only an output's video mode, which is wrong for one that is rotated or has a
//! fractional scale. So this asks the compositor, over a connection of its own.

use smithay_client_toolkit::output::{OutputHandler, OutputState};
use smithay_client_toolkit::reexports::client::globals::registry_queue_init;
use smithay_client_toolkit::reexports::client::protocol::wl_output::WlOutput;
use smithay_client_toolkit::reexports::client::{Connection, QueueHandle};
use smithay_client_toolkit::registry::{ProvidesRegistryState, RegistryState};
use smithay_client_toolkit::{delegate_output, delegate_registry, registry_handlers};

use crate::geometry::Point;

/// The size of the output called `name`, in logical pixels.
pub(super) fn logical_size(name: Option<String>) -> Option<Point> {
    let connection = Connection::connect_to_env().ok()?;
    let (globals, mut queue) = registry_queue_init(&connection).ok()?;
    let outputs = OutputState::new(&globals, &queue.handle());
    let mut listener = Listener { registry: RegistryState::new(&globals), outputs };
    queue.roundtrip(&mut listener).ok()?;
    let mut known = listener.outputs.outputs().filter_map(|output| listener.outputs.info(&output));
    known.find(|info| info.name == name)?.logical_size.map(Point::from)
}

struct Listener {
    registry: RegistryState,
    outputs: OutputState,
}

impl OutputHandler for Listener {
    fn output_state(&mut self) -> &mut OutputState {
        &mut self.outputs
    }

    // `OutputState` keeps all that these could tell.
    fn new_output(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlOutput) {}
    fn update_output(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlOutput) {}
    fn output_destroyed(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlOutput) {}
}

impl ProvidesRegistryState for Listener {
    fn registry(&mut self) -> &mut RegistryState {
        &mut self.registry
    }

    registry_handlers!(OutputState);
}

delegate_output!(Listener);
delegate_registry!(Listener);
