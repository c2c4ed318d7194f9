//! A quick first look at an OBJ file, so that one past a limit is refused before its numbers are
//! read.

use super::statements::statements;
use crate::error::{Error, Result};

const MAX_TRIANGLES: usize = 4_000_000;
/// Enough for each corner to have a position, a texture coordinate and a normal of its own.
const MAX_POINTS: usize = 9 * MAX_TRIANGLES;
const MAX_CORNERS: usize = 10_000;
/// Cutting up a tangled face takes the square of its corners. This limits the sum of those.
const MAX_EFFORT: usize = 1_000_000_000;

/// Checks the file's size, and tells whether any vertex has a colour.
pub(super) fn survey(text: &str) -> Result<bool> {
    let (mut triangles, mut points, mut effort, mut has_colors) = (0, 0, 0, false);
    for statement in statements(text) {
        if statement.is("f") {
            let corners = statement.values().count();
            if corners > MAX_CORNERS {
                let fault =
                    format!("a face is past the limit of {MAX_CORNERS} corners; triangulate it");
                return Err(statement.error(fault));
            }
            triangles += corners.saturating_sub(2);
            effort += corners * corners;
            if effort > MAX_EFFORT {
                return Err(Error::invalid(
                    "too many of its faces have thousands of corners; triangulate them",
                ));
            }
        } else if statement.is("v") {
            has_colors = has_colors || statement.values().nth(5).is_some();
        }
        points += usize::from(["v", "vt", "vn"].iter().any(|keyword| statement.is(keyword)));
        check_limit(triangles, MAX_TRIANGLES, "triangles")?;
        check_limit(points, MAX_POINTS, "vertices, texture coordinates and normals")?;
    }
    Ok(has_colors)
}

#[inline]
pub(super) fn check_limit(count: usize, limit: usize, what: &str) -> Result<()> {
    if count > limit {
        return Err(Error::invalid(format!(
            "it is past the limit of {limit} {what}; simplify the model"
        )));
    }
    Ok(())
}
