//! Colours as people write them.

use std::str::FromStr;

use crate::draw::Color;
use crate::error::{Error, Result};

/// Reads a CSS colour: a name such as `orange`, or hex such as `#ff8800`, `f80` or `ff880080`.
impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match csscolorparser::parse(text.trim().trim_start_matches("0x")) {
            Ok(color) => Ok(color.to_rgba8().into()),
            Err(_) => Err(Error::invalid(
                "not a colour; give a name such as orange, or hex such as ff8800",
            )),
        }
    }
}
