//! Checking an OBJ file, and writing it again in the one form that tobj reads rightly.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::statements::{Statement, statements};
use super::survey::{check_limit, survey};
use crate::error::{Error, Result};

/// Of materials, and of the files that hold them.
const MAX_NAMES: usize = 10_000;

/// What a corner of a face refers to, in order: each kind's keyword and name.
const KINDS: [(&str, &str); 3] = [("v", "vertex"), ("vt", "texture coordinate"), ("vn", "normal")];

#[derive(Default)]
pub(super) struct Tidied {
    /// Each group in it has one material and one form of corner. It is named by the material's
    /// number, with a minus sign if its faces are not to be smoothed.
    pub text: String,
    /// A number for each material's name, from 1. Faces that have none have 0.
    pub materials: BTreeMap<String, usize>,
    /// The names of its MTL files.
    pub libraries: BTreeSet<String>,
    /// About the first face that was left out.
    pub warning: Option<String>,
    /// How many there have been of each of the kinds.
    counts: [usize; 3],
    /// What the latest `usemtl` and `s` have said.
    material: usize,
    is_faceted: bool,
    /// The latest face's material, whether it was faceted, and which kinds its corners referred to.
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
                tidied.material = *tidied.materials.entry(statement.name().into()).or_insert(next);
            } else if statement.is("mtllib") {
                tidied.add_libraries(statement.name());
            }
            let names = tidied.materials.len().max(tidied.libraries.len());
            check_limit(names, MAX_NAMES, "materials")?;
        }
        if tidied.group.is_none() {
            let fault = "it has no faces; export the model as OBJ, with polygons";
            return Err(Error::invalid(tidied.warning.unwrap_or(fault.into())));
        }
        Ok(tidied)
    }

    /// Spaces part the names of several files, but one name may hold spaces too.
    fn add_libraries(&mut self, names: &str) {
        if names.split_whitespace().all(|word| word.to_lowercase().ends_with(".mtl")) {
            self.libraries.extend(names.split_whitespace().map(String::from));
        } else {
            self.libraries.insert(names.into());
        }
    }

    /// tobj needs a colour on every vertex or on none, and two texture coordinates.
    fn add_numbers(&mut self, statement: &Statement, kind: usize, has_colors: bool) -> Result<()> {
        let (keyword, name) = KINDS[kind];
        let (needed, wanted, filler) = match keyword {
            // Infinity is white whether colours go up to 1 or to 255.
            "v" if has_colors => (3, 6, "inf"),
            "vt" => (1, 2, "0"),
            _ => (3, 3, "0"),
        };
        let (values, count) = (statement.values(), statement.values().count());
        if count >= needed && values.clone().all(|word| word.parse().is_ok_and(f64::is_finite)) {
            // A vertex's fourth number is a weight for curves, unless it starts a colour.
            let kept = values.take(if count < wanted { needed } else { wanted });
            self.write(keyword, kept.chain([filler; 3]).take(wanted));
        } else if keyword != "v" && has_nan(statement.name()) {
            self.write(keyword, std::iter::repeat_n("0", wanted));
        } else {
            let fault = format!("a {name} needs {} numbers, written like -0.25", needed.max(2));
            return Err(statement.error(fault));
        }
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
        if corners < 3 {
            // Old versions of Blender write a loose edge in this way.
            self.warning
                .get_or_insert_with(|| statement.describe("a face needs 3 corners or more"));
            return Ok(());
        }
        if self.group.replace((self.material, self.is_faceted, form)) != self.group {
            let sign = if self.is_faceted { "-" } else { "" };
            _ = writeln!(self.text, "g {sign}{}", self.material);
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

    /// Whether an index refers to anything. Files that have no normals often number them all the
    /// same.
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

/// Exporters write NaN for a face that has no area, and spell it `nan`, `-nan(ind)` or `-1.#IND00`.
fn has_nan(numbers: &str) -> bool {
    ["nan", "inf", ".#"].iter().any(|spelling| numbers.to_lowercase().contains(spelling))
}
