//! The shaders that F2 goes through, and reloading the one that is a file.

use crate::error::Result;
use crate::host::console::report;
use crate::host::shaders::{load, read};
use crate::present::shader::BUILT_IN;
use crate::present::{Effect, Shader};

pub(super) struct ShaderCycle {
    choices: Vec<Shader>,
    current: usize,
    /// What was last read, good or bad, so that each save is tried once.
    last_read: Effect,
}

impl ShaderCycle {
    /// The built-in shaders, and `first`, whose effect is `showing`.
    pub fn new(first: Shader, showing: Effect) -> Self {
        let mut choices = Vec::from_iter(BUILT_IN.iter().map(|built_in| built_in.shader.clone()));
        let current = choices.iter().position(|shader| *shader == first).unwrap_or(choices.len());
        choices.extend((current == choices.len()).then_some(first));
        Self { choices, current, last_read: showing }
    }

    /// Goes to the next effect that loads and that `apply` takes, and gives it. One that is
    /// broken just now must not block the way round.
    pub fn next(&mut self, mut apply: impl FnMut(&Effect) -> Result<()>) -> Option<Effect> {
        let mut last_failure = Ok(());
        for index in (1..self.choices.len()).map(|step| (self.current + step) % self.choices.len())
        {
            match load(&self.choices[index]).and_then(|effect| apply(&effect).map(|()| effect)) {
                Ok(effect) => {
                    (self.current, self.last_read) = (index, effect.clone());
                    return Some(effect);
                }
                // With no GPU they all fail alike, which is said once.
                Err(error) if last_failure.as_ref().err() == Some(&error) => {}
                Err(error) => {
                    last_failure = Err(error);
                    report(last_failure.clone());
                }
            }
        }
        None
    }

    /// The current effect, if it is a file that has been saved with changes.
    ///
    /// Reading the file by name, now and then, also follows an editor that saves by replacing it.
    pub fn changed_file(&mut self) -> Option<Effect> {
        let shader =
            Some(&self.choices[self.current]).filter(|shader| matches!(shader, Shader::File(_)));
        // In the middle of a save, the file may be missing or empty.
        let effect =
            read(shader?).ok().filter(|read| !read.text.is_empty() && *read != self.last_read)?;
        self.last_read = effect.clone();
        Some(effect)
    }
}
