//! A shader's text, wherever it came from.

/// WGSL that defines `fn effect`, as `shaders/prelude.wgsl` describes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Effect {
    /// What messages call it.
    pub name: String,
    pub text: String,
    /// Whether it is the shader `none`, which needs no GPU.
    pub is_none: bool,
}

#[cfg(feature = "software-window")]
impl Effect {
    /// Whether its picture can change while the frame does not. No shader can read
    /// `frame.time` without that word, so this never says no wrongly.
    pub fn is_animated(&self) -> bool {
        self.text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == "time")
    }
}
