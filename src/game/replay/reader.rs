//! Reading a replay, checking all of it, and handing it out tick by tick.

use std::collections::VecDeque;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;

use super::format::{Event, FORMAT, Header, Line, VERSION};
use crate::error::{Error, Result};
use crate::files::{decode_text, read_limited};
use crate::game::Input;
use crate::game::stage::{Setup, check_tick_rate};

/// Some days of play with the mouse always moving.
const MAX_MEGABYTES: u64 = 1024;

pub(crate) struct Replay {
    pub header: Header,
    pub last_tick: u64,
    lines: VecDeque<Line>,
    input: Input,
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self> {
        let bytes = read_limited(path, MAX_MEGABYTES)?;
        let replay =
            Self::parse(&decode_text(&bytes)).map_err(|error| error.about(path.display()))?;
        if !path.is_file() && !replay.header.args.is_empty() {
            return Err(Error::invalid(
                "a replay's options cannot be read from a pipe; save it as a file first",
            ));
        }
        Ok(replay)
    }

    /// The header alone, if the file has a good one. A pipe is left for [`load`](Self::load)
    /// to read.
    pub fn peek_header(path: &Path) -> Option<Header> {
        let mut start = Vec::new();
        path.is_file()
            .then(|| File::open(path))?
            .ok()?
            .take(1 << 20)
            .read_to_end(&mut start)
            .ok()?;
        parse_header(decode_text(&start).trim_start().split(['\n', '\r']).next()?).ok()
    }

    fn parse(text: &str) -> Result<Self> {
        let numbered = (1..).zip(text.split_inclusive(line_end(text)));
        let mut numbered = numbered.filter(|(_, line)| !line.trim().is_empty());
        let at_line = |number: u64| move |error: Error| error.about(format_args!("line {number}"));
        let (number, first) = numbered
            .next()
            .ok_or_else(|| Error::invalid("the file is empty; make one with --record"))?;
        let header = parse_header(first).map_err(at_line(number))?;

        let mut lines = VecDeque::new();
        for (number, text) in numbered {
            // A killed run may leave half of its last line.
            if !text.ends_with(['\n', '\r'])
                && serde_json::from_str::<serde_json::Value>(text)
                    .is_err_and(|error| error.is_eof())
            {
                break;
            }
            let line = parse_json(text).and_then(|line| check(line, lines.back()));
            lines.push_back(line.map_err(at_line(number))?);
        }
        Ok(Self {
            header,
            last_tick: lines.back().map_or(0, |line| line.tick),
            lines,
            input: Input::default(),
        })
    }

    /// The input for `tick`, which is the one after the last that was asked for.
    pub fn input_for(&mut self, tick: u64) -> &Input {
        self.input.settle();
        if let Some(Line { tick: due, event: Event::Input(stored) }) = self.lines.front()
            && *due == tick
        {
            self.input = Input { mouse_before: self.input.mouse_before, ..stored.as_ref().into() };
            self.lines.pop_front();
        }
        &self.input
    }

    /// The next thing that happens after `tick` and before the one that follows it.
    pub fn event_after(&mut self, tick: u64) -> Option<Event> {
        self.lines.front().filter(|line| line.tick == tick)?;
        self.lines.pop_front().map(|line| line.event)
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
            "this replay has format version {}, and this Roundel reads version {VERSION}; use a newer Roundel",
            fields["version"]
        )));
    }
    let header: Header = parse_json(text)?;
    if fields["version"] != VERSION {
        return Err(Error::invalid("format versions start at 1; mend this line"));
    }
    check_tick_rate(header.setup.tick_rate)?;
    header.palette()?;
    Ok(header)
}

fn check(line: Line, previous: Option<&Line>) -> Result<Line> {
    let (before, is_input) =
        (previous.map_or(0, |line| line.tick), matches!(line.event, Event::Input(_)));
    if previous.is_some_and(|line| matches!(line.event, Event::End)) {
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
    if let Event::TickRate { tick_rate } | Event::Scene(Setup { tick_rate, .. }) = line.event {
        check_tick_rate(tick_rate)?;
    }
    Ok(line)
}
