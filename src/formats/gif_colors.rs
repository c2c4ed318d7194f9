//! Fitting the pixels that have changed into the 256 colours of a GIF's frame.

use std::collections::{HashMap, HashSet};
use std::iter::repeat_n;

use crate::draw::{Image, Pixel};
use crate::geometry::Rect;

/// Pictures are opaque, so this can stand for a pixel that has not changed.
const HOLE: Pixel = [0; 4];

/// A part of a picture, as runs of one colour.
pub(super) struct Patch {
    area: Rect,
    /// Each colour once. If there is a hole, it is among them.
    pub colors: Vec<Pixel>,
    /// An index into `colors`, and a length.
    runs: Vec<(u32, u32)>,
}

impl Patch {
    /// It has holes where `picture` is as it was `before`.
    pub fn new(picture: &Image, before: Option<&Image>, area: Rect) -> Self {
        let mut patch = Self { area, colors: Vec::new(), runs: Vec::new() };
        let mut indices = HashMap::new();
        let mut add = |color: Pixel, length: usize| match patch.runs.last_mut() {
            Some((index, run)) if patch.colors[*index as usize] == color => *run += length as u32,
            _ => {
                let index = *indices.entry(u32::from_le_bytes(color)).or_insert_with(|| {
                    patch.colors.push(color);
                    patch.colors.len() as u32 - 1
                });
                patch.runs.push((index, length as u32));
            }
        };
        for y in area.y..area.bottom() {
            let first = (y * picture.size().x + area.x) as usize;
            let row = first..first + area.width as usize;
            let (new, old) = (&picture.pixels()[row.clone()], before.map(|old| &old.pixels()[row]));
            let mut x = 0;
            while x < new.len() {
                let same = old.map_or(0, |old| common_length(&old[x..], &new[x..]));
                add(if same > 0 { HOLE } else { new[x] }, same.max(1));
                x += same.max(1);
            }
        }
        patch
    }

    pub fn fits(&self) -> bool {
        self.colors.len() <= 256
    }

    pub fn has_holes(&self) -> bool {
        self.colors.contains(&HOLE)
    }

    pub fn into_frame(self) -> gif::Frame<'static> {
        let (palette, entries) = match self.fits() {
            true => (self.colors.clone(), Vec::from_iter((0..=255).take(self.colors.len()))),
            false => quantise(&self).expect("the sizes and options are valid"),
        };
        let mut pixels = Vec::with_capacity(self.area.size().element_product() as usize);
        for (index, length) in self.runs {
            pixels.resize(pixels.len() + length as usize, entries[index as usize]);
        }
        let hole = palette.iter().position(|&color| color == HOLE).map(|entry| entry as u8);
        let rgb = Vec::from_iter(palette.iter().flat_map(|&[r, g, b, _]| [r, g, b]));
        gif::Frame::from_palette_pixels(
            self.area.width as u16,
            self.area.height as u16,
            pixels,
            rgb,
            hole,
        )
    }
}

/// How many pixels two rows start with in common.
fn common_length(a: &[Pixel], b: &[Pixel]) -> usize {
    let eights = a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0);
    let whole = 8 * eights.take_while(|(a, b)| a == b).count();
    whole + a[whole..].iter().zip(&b[whole..]).take_while(|(a, b)| a == b).count()
}

pub(super) fn fits_palette(pixels: &[Pixel]) -> bool {
    let (mut colors, mut rest) = (HashSet::new(), pixels);
    while let [color, later @ ..] = rest {
        if colors.insert(u32::from_le_bytes(*color)) && colors.len() > 256 {
            return false;
        }
        rest = &later[common_length(later, rest)..];
    }
    true
}

/// The 255 colours that suit the changed pixels best and then the hole, and which of those each
/// colour of `patch` becomes.
fn quantise(patch: &Patch) -> Result<(Vec<Pixel>, Vec<u8>), quantizr::Error> {
    let runs = patch.runs.iter().map(|&(index, length)| (patch.colors[index as usize], length));
    let changed = runs.filter(|run| run.0 != HOLE);
    let pixels =
        Vec::from_iter(changed.flat_map(|(color, length)| repeat_n(color, length as usize)));
    let mut options = quantizr::Options::default();
    options.set_max_colors(255)?;
    let image = quantizr::Image::new(pixels.as_flattened(), pixels.len(), 1)?;
    let mut choice = quantizr::QuantizeResult::quantize(&image, &options);
    choice.set_dithering_level(0.0)?;

    let mut entries = vec![0; patch.colors.len()];
    let colors = quantizr::Image::new(patch.colors.as_flattened(), patch.colors.len(), 1)?;
    choice.remap_image(&colors, &mut entries)?;
    if let Some(hole) = patch.colors.iter().position(|&color| color == HOLE) {
        entries[hole] = 255;
    }
    let palette =
        choice.get_palette().entries[..255].iter().map(|color| [color.r, color.g, color.b, 255]);
    Ok((palette.chain([HOLE]).collect(), entries))
}
