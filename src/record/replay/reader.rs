//! Reading a replay, and checking every line of it.

use serde::de::DeserializeOwned;

use super::format::{End, Event, FORMAT, Header, Line, VERSION};
use crate::error::{Error, Result};
use crate::formats::text::decode_text;
use crate::simulation::Setup;

/// A whole replay whose lines are well formed and in order.
pub(crate) struct Replay {
    pub header: Header,
    pub(super) lines: Vec<Line>,
}

impl Replay {
    /// The header, from a file's first bytes.
    pub fn parse_header(start: &[u8]) -> Result<Header> {
        let text = decode_text(start);
        parse_header(text.trim_start().split(['\n', '\r']).next().unwrap_or_default())
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let text = &*decode_text(bytes);
        let numbered = (1..).zip(text.split_inclusive(line_end(text)));
        let mut numbered = numbered.filter(|(_, line)| !line.trim().is_empty());
        let at_line = |number: u64| move |error: Error| error.about(format_args!("line {number}"));
        let (number, first) = numbered
            .next()
            .ok_or_else(|| Error::invalid("the file is empty; make one with --record"))?;
        let header = parse_header(first).map_err(at_line(number))?;

        let mut lines = Vec::new();
        for (number, text) in numbered {
            // A killed run may leave half of its last line.
            if !text.ends_with(['\n', '\r'])
                && serde_json::from_str::<serde_json::Value>(text)
                    .is_err_and(|error| error.is_eof())
            {
                break;
            }
            let line = parse_json(text).and_then(|line| check(line, lines.last()));
            lines.push(line.map_err(at_line(number))?);
        }
        Ok(Self { header, lines })
    }

    /// How each scene of the run starts.
    pub fn setups(&self) -> impl Iterator<Item = &Setup> {
        let later = self.lines.iter().filter_map(|line| match &line.event {
            Event::Scene(setup) => Some(setup),
            _ => None,
        });
        std::iter::once(&self.header.setup).chain(later)
    }
}

fn line_end(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text.trim_end()).map_err(|error| {
        // Each line is parsed alone, so the library's own line number is always 1.
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        Error::invalid(format!("{cause}; mend or remove this line"))
    })
}

fn parse_header(text: &str) -> Result<Header> {
    let fields: serde_json::Value =
        if text.contains(FORMAT) { parse_json(text)? } else { Default::default() };
    if fields["format"] != FORMAT {
        return Err(Error::invalid(
            "this is not a replay's header; a replay starts with the line that --record wrote first",
        ));
    }
    if fields["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Err(Error::invalid(format!(
            "this replay has format version {}, and this Roundel reads up to version {VERSION}; use a newer Roundel",
            fields["version"]
        )));
    }
    let header: Header = parse_json(text)?;
    if fields["version"] == 0 {
        return Err(Error::invalid("format versions start at 1; mend this line"));
    }
    header.palette()?;
    Ok(header)
}

fn check(line: Line, previous: Option<&Line>) -> Result<Line> {
    let (before, is_input) =
        (previous.map_or(0, |line| line.tick), matches!(line.event, Event::Input(_)));
    if previous.is_some_and(|line| matches!(line.event, Event::End(_))) {
        return Err(Error::invalid("this comes after the end of the run; remove it"));
    }
    if line.tick < before || (is_input && line.tick == before) {
        return Err(Error::invalid(format!(
            "tick {} is out of order; ticks rise, and a tick from 1 up has its input before its other lines",
            line.tick
        )));
    }
    if let Event::Hash { hash } = &line.event
        && (hash.len() != 16 || !hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
    {
        return Err(Error::invalid("a hash is 16 hex digits; mend or remove this line"));
    }
    if let Event::End(End { between: Some(between), .. }) = line.event
        && !(0.0..=1.0).contains(&between)
    {
        return Err(Error::invalid("`between` is from 0 to 1; mend or remove this line"));
    }
    Ok(line)
}
