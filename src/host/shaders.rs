//! Finding a shader's text.

use crate::error::Result;
use crate::files::input::read_limited;
use crate::formats::text::decode_text;
use crate::present::shader::BUILT_IN;
use crate::present::{Effect, Shader};

/// Reads a shader, and checks it if it is not one of ours.
pub(crate) fn load(shader: &Shader) -> Result<Effect> {
    let effect = read(shader)?;
    match shader {
        _ if effect.is_none => {}
        #[cfg(feature = "window")]
        Shader::File(_) | Shader::Source(_) => drop(crate::present::gpu::link(&effect)?),
        #[cfg(feature = "window")]
        _ => {}
        #[cfg(not(feature = "window"))]
        _ => {
            return Err(crate::error::Error::invalid(
                "this build has no shaders; leave out --shader, or turn on Roundel's `window` feature",
            ));
        }
    }
    Ok(effect)
}

pub(super) fn read(shader: &Shader) -> Result<Effect> {
    let (name, text) = match shader {
        Shader::File(path) => {
            (path.display().to_string(), decode_text(&read_limited(path, 1)?).into())
        }
        Shader::Source(text) => ("the game's shader".into(), (*text).into()),
        _ => {
            let built_in = BUILT_IN.iter().find(|built_in| built_in.shader == *shader);
            let built_in = built_in.expect("every other variant is in `BUILT_IN`");
            (built_in.name.into(), built_in.text.into())
        }
    };
    Ok(Effect { name, text, is_none: *shader == Shader::None })
}
