//! The statements of an OBJ or MTL file, however it was typed or saved.

use std::borrow::Cow;
use std::fmt::Display;

use crate::error::Error;

/// A keyword, and the rest of its line.
pub(super) struct Statement<'a> {
    line: usize,
    keyword: &'a str,
    rest: Cow<'a, str>,
    /// Where a comment starts in that.
    comment: usize,
}

impl Statement<'_> {
    #[inline]
    pub fn is(&self, keyword: &str) -> bool {
        self.keyword.eq_ignore_ascii_case(keyword)
    }

    /// All that follows the keyword, as a name. That may hold a `#`, as in `Material #2`, so only
    /// one with a space on each side starts a comment.
    pub fn name(&self) -> &str {
        let starts_comment = |&(at, _): &(usize, &str)| {
            self.rest[..at].ends_with([' ', '\t']) && self.rest[at + 1..].starts_with([' ', '\t'])
        };
        let comment = self.rest.match_indices('#').find(starts_comment);
        comment.map_or(&self.rest, |(at, _)| self.rest[..at].trim_end())
    }

    /// The words before any comment.
    pub fn values(&self) -> impl Iterator<Item = &str> + Clone {
        self.rest[..self.comment].split_ascii_whitespace()
    }

    /// A sentence that quotes the statement.
    pub fn describe(&self, fault: impl Display) -> String {
        let quoted =
            String::from_iter(format!("{} {}", self.keyword, self.rest).trim().chars().take(60));
        format!("line {}, {quoted:?}: {fault}", self.line)
    }

    pub fn error(&self, fault: impl Display) -> Error {
        Error::invalid(self.describe(fault))
    }
}

/// Lines may end in any of the three ways, and one that ends in a backslash goes on in the next.
pub(super) fn statements(text: &str) -> impl Iterator<Item = Statement<'_>> {
    let mut lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(trimmed));
    std::iter::from_fn(move || {
        let (line, text) = lines.find(|(_, text)| !text.is_empty() && !text.starts_with('#'))?;
        let (keyword, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let mut rest = Cow::Borrowed(rest.trim_start());
        while rest.ends_with('\\') {
            let joined = rest.to_mut();
            joined.pop();
            joined.extend([" ", lines.next().map_or("", |next| next.1)]);
        }
        if !rest.is_ascii() {
            // Text from a web page may have spaces that do not break.
            rest = rest.replace('\u{a0}', " ").into();
        }
        let comment = rest.find('#').unwrap_or(rest.len());
        Some(Statement { line, keyword, rest, comment })
    })
}

/// Some programs end a file with a null or a Ctrl-Z.
#[inline]
fn trimmed(line: &str) -> &str {
    line.trim_matches(|it: char| it.is_whitespace() || it.is_control())
}
