//! The choice of shader, and the list of the built-in ones.

use std::path::PathBuf;

/// The effect between the framebuffer and the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shader {
    /// Exact blocks of exact colours.
    #[default]
    None,
    /// Dark lines between the rows.
    Scanlines,
    /// A flat tube: beam, aperture mask, glow and vignette.
    Crt,
    /// A handheld's grid.
    Lcd,
    /// A WGSL file, which reloads when saved.
    File(PathBuf),
    /// WGSL built into the program.
    Source(&'static str),
}

/// A shader that comes with Roundel.
pub(crate) struct BuiltIn {
    pub shader: Shader,
    pub name: &'static str,
    pub text: &'static str,
}

/// Lists shaders by their names, which are also their files' names.
macro_rules! built_in {
    ($($shader:ident: $name:literal),*) => {
        &[$(BuiltIn {
            shader: Shader::$shader,
            name: $name,
            text: include_str!(concat!("../../shaders/", $name, ".wgsl")),
        }),*]
    };
}

/// In the order of F2. The flag, its help and its error message all come from this list.
pub(crate) static BUILT_IN: &[BuiltIn] =
    built_in![None: "none", Scanlines: "scanlines", Crt: "crt", Lcd: "lcd"];
