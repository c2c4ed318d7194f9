//! Joining an effect to the prelude, and finding its mistakes.

use pixels::wgpu::naga;
use pixels::wgpu::naga::valid::{Capabilities, Validator};

use crate::error::{Error, Result};
use crate::present::effect::Effect;

const PRELUDE: &str = include_str!("../../../shaders/prelude.wgsl");

/// Gives the whole shader, once it is checked. That needs no GPU.
pub(crate) fn link(Effect { name, text, .. }: &Effect) -> Result<String> {
    // WGSL allows any order, and with the effect first its lines keep their numbers.
    let source = format!("{text}\n{PRELUDE}");
    let (places, problem): (Vec<naga::Span>, String) = match naga::front::wgsl::parse_str(&source) {
        Err(error) => (error.labels().map(|label| label.0).collect(), error.message().into()),
        Ok(module) => {
            // naga leaves `pack2x16float` and its relatives out by default, but they are core WGSL.
            let core = Capabilities::default() | Capabilities::SHADER_FLOAT16_IN_FLOAT32;
            let mut validator = Validator::new(Default::default(), core);
            let Err(error) = validator.validate(&module) else { return Ok(source) };
            let causes =
                std::iter::successors(Some(error.as_inner() as &dyn std::error::Error), |cause| {
                    cause.source()
                });
            let mut places: Vec<_> = error.spans().map(|context| context.0).collect();
            // The validator lists the function first, and the expression within it last.
            places.reverse();
            (places, causes.map(ToString::to_string).collect::<Vec<_>>().join(": "))
        }
    };
    let own =
        places.iter().find(|span| span.to_range().is_some_and(|range| range.start < text.len()));
    let (place, advice) = match own {
        Some(span) => (*span, ""),
        // Trouble in the prelude comes from how the file ends, or from what it fails to define.
        None => {
            let end = text.trim_end().len() as u32;
            (
                naga::Span::new(end, end),
                "\nThe file must define `fn effect(position: vec2f) -> vec3f`, with every bracket closed.",
            )
        }
    };
    let naga::SourceLocation { line_number, line_position, .. } = place.location(&source);
    let line = text.lines().nth(line_number as usize - 1).unwrap_or_default().trim();
    Err(Error::invalid(format!(
        "{name}:{line_number}:{line_position}: {problem}\n    {line}{advice}"
    )))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::present::shader::BUILT_IN;

    fn link_text(text: &str) -> Result<String> {
        link(&Effect { name: "my.wgsl".into(), text: text.into(), is_none: false })
    }

    #[test]
    fn all_of_core_wgsl_is_allowed() {
        let packed = "vec3f(unpack2x16float(pack2x16float(p)), quantizeToF16(dpdx(p.x)))";
        link_text(&format!("fn effect(p: vec2f) -> vec3f {{ return {packed}; }}")).unwrap();
    }

    #[test]
    fn every_built_in_shader_is_valid() {
        for shader in BUILT_IN {
            assert!(link_text(shader.text).unwrap().contains("fn effect"));
        }
    }

    #[test]
    fn the_shaders_in_the_docs_and_examples_are_valid() {
        let page = include_str!("../../../docs/shaders.md");
        let sample =
            page.split("```wgsl").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
        for text in [sample, include_str!("../../../examples/ripple.wgsl")] {
            link_text(text).unwrap();
        }
    }

    #[test]
    fn a_mistake_is_shown_at_its_own_line_and_column() {
        let message = |text| link_text(text).unwrap_err().to_string();
        let unknown =
            message("// Mine.\r\nfn effect(p: vec2f) -> vec3f {\r\n    return shrap(p);\r\n}");
        assert!(unknown.starts_with("my.wgsl:3:12: ") && unknown.contains("shrap"), "{unknown}");
        let wrong_type = message("fn effect(p: vec2f) -> vec3f {\n\n    return sharp(p).xy;\n}");
        assert!(wrong_type.starts_with("my.wgsl:3:12: "), "{wrong_type}");
        for text in [
            "",
            "fn main() {}",
            "fn effect(p: vec2f) -> vec3f {",
            "fn effect(p: vec2f) -> f32 { return 1.0; }",
        ] {
            assert!(
                message(text).starts_with("my.wgsl:1:") && message(text).contains("must define"),
                "{}",
                message(text)
            );
        }
    }
}
