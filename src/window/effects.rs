//! Shader sources: the built-in ones, the user's own, checking them, and reloading.

use std::time::{Duration, Instant};

use pixels::wgpu::naga;

use crate::error::{Error, Result};
use crate::files::{decode_text, read_limited};
use crate::game::{Shader, say};

const PRELUDE: &str = include_str!("../../shaders/prelude.wgsl");
const BUILT_IN: [Shader; 4] = [Shader::None, Shader::Scanlines, Shader::Crt, Shader::Lcd];
const LOOK_EVERY: Duration = Duration::from_millis(200);

/// The effects that F2 cycles through, and the one that is showing.
pub(crate) struct Effects {
    choices: Vec<Shader>,
    current: usize,
    /// The last good text of the current effect, joined to the prelude.
    source: String,
    /// What was last read, good or bad, so that each save is tried once.
    last_read: String,
    next_look: Instant,
}

impl Effects {
    pub fn new(shader: Shader) -> Result<Self> {
        let last_read = read(&shader)?;
        let source = link(&shader, &last_read)?;
        let current =
            BUILT_IN.iter().position(|built_in| *built_in == shader).unwrap_or(BUILT_IN.len());
        let choices =
            BUILT_IN.into_iter().chain((current == BUILT_IN.len()).then_some(shader)).collect();
        Ok(Self { choices, current, source, last_read, next_look: Instant::now() })
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn is_none(&self) -> bool {
        self.choices[self.current] == Shader::None
    }

    /// Goes to the next effect, if `apply` takes its source.
    pub fn next_with(&mut self, apply: impl FnOnce(&str) -> Result<()>) -> Result<()> {
        let mut next = (self.current + 1) % self.choices.len();
        let load = |shader: &Shader| read(shader).and_then(|text| Ok((link(shader, &text)?, text)));
        let (source, text) = load(&self.choices[next]).or_else(|error| {
            // A file that is broken just now must not block the way round.
            say(format_args!("error: {error}"));
            next = 0;
            load(&self.choices[next])
        })?;
        apply(&source)?;
        (self.current, self.source, self.last_read) = (next, source, text);
        say(format_args!("Shader: {}", name(&self.choices[next])));
        Ok(())
    }

    /// Gives `apply` the new source if the current effect is a file that has changed.
    ///
    /// Reading the file by name, now and then, also follows an editor that saves by replacing it.
    pub fn reload_with(&mut self, apply: impl FnOnce(&str) -> Result<()>) -> Result<()> {
        let shader = &self.choices[self.current];
        if !matches!(shader, Shader::File(_)) || Instant::now() < self.next_look {
            return Ok(());
        }
        self.next_look = Instant::now() + LOOK_EVERY;
        // In the middle of a save, the file may be missing or empty.
        let Some(text) =
            read(shader).ok().filter(|text| !text.is_empty() && *text != self.last_read)
        else {
            return Ok(());
        };
        self.last_read = text;
        let source = link(shader, &self.last_read)?;
        apply(&source)?;
        self.source = source;
        say(format_args!("Reloaded {}", name(shader)));
        Ok(())
    }
}

fn name(shader: &Shader) -> String {
    match shader {
        Shader::File(path) => path.display().to_string(),
        Shader::Source(_) => "the game's shader".into(),
        built_in => format!("{built_in:?}").to_lowercase(),
    }
}

fn read(shader: &Shader) -> Result<String> {
    Ok(match shader {
        Shader::None => include_str!("../../shaders/none.wgsl"),
        Shader::Scanlines => include_str!("../../shaders/scanlines.wgsl"),
        Shader::Crt => include_str!("../../shaders/crt.wgsl"),
        Shader::Lcd => include_str!("../../shaders/lcd.wgsl"),
        Shader::Source(text) => text,
        Shader::File(path) => return Ok(decode_text(&read_limited(path, 1)?).into()),
    }
    .into())
}

/// Joins an effect to the prelude, and checks the whole. That needs no GPU.
fn link(shader: &Shader, text: &str) -> Result<String> {
    // WGSL allows any order, and with the effect first its lines keep their numbers.
    let source = format!("{text}\n{PRELUDE}");
    let (places, problem): (Vec<naga::Span>, String) = match naga::front::wgsl::parse_str(&source) {
        Err(error) => (error.labels().map(|label| label.0).collect(), error.message().into()),
        Ok(module) => {
            let mut validator = naga::valid::Validator::new(Default::default(), Default::default());
            let Err(error) = validator.validate(&module) else { return Ok(source) };
            let causes =
                std::iter::successors(Some(error.as_inner() as &dyn std::error::Error), |cause| {
                    cause.source()
                });
            let mut places: Vec<_> = error.spans().map(|context| context.0).collect();
            // The validator lists the function first, and the expression within it last.
            places.reverse();
            (places, causes.map(ToString::to_string).collect::<Vec<_>>().join(": "))
        }
    };
    let own =
        places.iter().find(|span| span.to_range().is_some_and(|range| range.start < text.len()));
    let (place, advice) = match own {
        Some(span) => (*span, ""),
        // Trouble in the prelude comes from how the file ends, or from what it fails to define.
        None => {
            let end = text.trim_end().len() as u32;
            (
                naga::Span::new(end, end),
                "\nThe file must define `fn effect(position: vec2f) -> vec3f`, with every bracket closed.",
            )
        }
    };
    let naga::SourceLocation { line_number, line_position, .. } = place.location(&source);
    let line = text.lines().nth(line_number as usize - 1).unwrap_or_default().trim();
    Err(Error::invalid(format!(
        "{}:{line_number}:{line_position}: {problem}\n    {line}{advice}",
        name(shader)
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_shader_is_valid() {
        for shader in BUILT_IN {
            assert!(Effects::new(shader).unwrap().source().contains("fn effect"));
        }
    }

    #[test]
    fn the_shaders_in_the_docs_and_examples_are_valid() {
        let page = include_str!("../../docs/shaders.md");
        let sample =
            page.split("```wgsl").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
        for text in [sample, include_str!("../../examples/ripple.wgsl")] {
            link(&Shader::None, text).unwrap();
        }
    }

    #[test]
    fn a_mistake_is_shown_at_its_own_line_and_column() {
        let message = |text| link(&Shader::File("my.wgsl".into()), text).unwrap_err().to_string();
        let unknown =
            message("// Mine.\r\nfn effect(p: vec2f) -> vec3f {\r\n    return shrap(p);\r\n}");
        assert!(unknown.starts_with("my.wgsl:3:12: ") && unknown.contains("shrap"), "{unknown}");
        let wrong_type = message("fn effect(p: vec2f) -> vec3f {\n\n    return sharp(p).xy;\n}");
        assert!(wrong_type.starts_with("my.wgsl:3:12: "), "{wrong_type}");
        for text in [
            "",
            "fn main() {}",
            "fn effect(p: vec2f) -> vec3f {",
            "fn effect(p: vec2f) -> f32 { return 1.0; }",
        ] {
            assert!(
                message(text).starts_with("my.wgsl:1:") && message(text).contains("must define"),
                "{}",
                message(text)
            );
        }
    }
}
