//! Bytes to text.

use std::borrow::Cow;

/// Decodes UTF-8, or whatever a byte order mark says.
pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
