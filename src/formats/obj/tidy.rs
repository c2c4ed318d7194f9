//! Checking an OBJ file, and writing it again in the one form that tobj reads rightly.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::statements::{Statement, statements};
use super::survey::{check_limit, survey};
use crate::error::{Error, Result};

/// Of one face.
const MAX_CORNERS: usize = 10_000;
/// Of materials, and of the files that hold them.
const MAX_NAMES: usize = 10_000;

/// What a corner of a face refers to, in order: each kind's keyword and name.
const KINDS: [(&str, &str); 3] = [("v", "vertex"), ("vt", "texture coordinate"), ("vn", "normal")];

#[derive(Default)]
pub(super) struct Tidied {
    /// Each group in it has one material and one form of corner. It is named by the material's number,
    /// with a minus sign if its faces are not to be smoothed.
    pub text: String,
    /// A number for each material's name, from 1. Faces that have none have 0.
    pub materials: BTreeMap<String, usize>,
    pub libraries: BTreeSet<String>,
    counts: [usize; 3],
    material: usize,
    is_faceted: bool,
    /// Those two for the group, and which kinds its corners refer to.
    group: Option<(usize, bool, [bool; 3])>,
}

impl Tidied {
    pub fn new(text: &str) -> Result<Self> {
        let has_colors = survey(text)?;
        let mut tidied = Self::default();
        for statement in statements(text) {
            if let Some(kind) = KINDS.iter().position(|(keyword, _)| statement.is(keyword)) {
                tidied.add_numbers(&statement, kind, has_colors)?;
            } else if statement.is("f") {
                tidied.add_face(&statement)?;
            } else if statement.is("s") {
                tidied.is_faceted =
                    statement.values().any(|it| it == "0" || it.eq_ignore_ascii_case("off"));
            } else if statement.is("usemtl") {
                let next = tidied.materials.len() + 1;
                tidied.material = *tidied.materials.entry(statement.rest.into()).or_insert(next);
            } else if statement.is("mtllib") {
                tidied.libraries.insert(statement.rest.into());
            }
            check_limit(
                tidied.materials.len().max(tidied.libraries.len()),
                MAX_NAMES,
                "materials",
            )?;
        }
        if tidied.group.is_none() {
            return Err(Error::invalid("it has no faces; export the model as OBJ, with polygons"));
        }
        Ok(tidied)
    }

    /// tobj needs a colour on every vertex or on none, and two texture coordinates.
    fn add_numbers(&mut self, statement: &Statement, kind: usize, has_colors: bool) -> Result<()> {
        let (keyword, name) = KINDS[kind];
        // Exporters write NaN for the normal of a face that has no area.
        let is_number =
            |word: &str| word.parse::<f64>().is_ok_and(|it| it.is_finite() || keyword != "v");
        let (needed, wanted, filler) = match keyword {
            // That is white on any scale.
            "v" if has_colors => (3, 6, "inf"),
            "vt" => (1, 2, "0"),
            _ => (3, 3, ""),
        };
        let count = statement.values().count();
        if count < needed || !statement.values().all(is_number) {
            let needed = needed.max(2);
            return Err(
                statement.error(format!("a {name} needs {needed} numbers, written like -0.25"))
            );
        }
        // A vertex's fourth number is a weight for curves, unless it starts a colour.
        let kept = statement.values().take(if count < wanted { needed } else { wanted });
        self.write(keyword, kept.chain([filler; 3]).take(wanted));
        self.counts[kind] += 1;
        Ok(())
    }

    fn add_face(&mut self, statement: &Statement) -> Result<()> {
        let (mut form, mut corners) = ([true; 3], 0);
        for corner in statement.values() {
            let mut indices = corner.splitn(3, '/');
            for (kind, is_given) in form.iter_mut().enumerate() {
                *is_given &= self.refers(statement, kind, indices.next().unwrap_or_default())?;
            }
            corners += 1;
        }
        if !(3..=MAX_CORNERS).contains(&corners) {
            return Err(statement
                .error(format!("a face needs from 3 to {MAX_CORNERS} corners, not {corners}")));
        }
        if self.group.replace((self.material, self.is_faceted, form)) != self.group {
            _ = writeln!(
                self.text,
                "g {}{}",
                if self.is_faceted { "-" } else { "" },
                self.material
            );
        }
        self.text.push('f');
        for corner in statement.values() {
            for (kind, index) in corner.split('/').enumerate() {
                self.text.extend([
                    if kind == 0 { " " } else { "/" },
                    if form[kind] { index } else { "" },
                ]);
            }
        }
        self.text.push('\n');
        Ok(())
    }

    /// Whether an index refers to anything. Files that have no normals often number them all the same.
    fn refers(&self, statement: &Statement, kind: usize, index: &str) -> Result<bool> {
        let (name, count) = (KINDS[kind].1, self.counts[kind]);
        match index.parse::<isize>().map(isize::unsigned_abs) {
            Ok(number) if (1..=count).contains(&number) => Ok(true),
            Ok(number) if kind > 0 && (number == 0 || count == 0) => Ok(false),
            Ok(_) => Err(statement.error(format!(
                "there is no {name} {index} among the {count} before this line; export the model again"
            ))),
            Err(_) if kind > 0 && index.is_empty() => Ok(false),
            Err(_) => Err(statement.error("a face's corners are whole numbers, written like 7 or 7/3/2")),
        }
    }

    fn write<'a>(&mut self, keyword: &str, words: impl Iterator<Item = &'a str>) {
        self.text.push_str(keyword);
        words.for_each(|word| self.text.extend([" ", word]));
        self.text.push('\n');
    }
}
