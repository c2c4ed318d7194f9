//! embedded-graphics, on a target with its own `fill_solid` and `fill_contiguous`.

use std::convert::Infallible;

use embedded_graphics::image::ImageRaw;
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, ascii::FONT_8X13};
use embedded_graphics::pixelcolor::raw::RawU32;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{
    Arc, Circle, Ellipse, Line, PrimitiveStyle, Rectangle, RoundedRectangle, Sector, Triangle,
};
use embedded_graphics::text::{Baseline, Text};

use super::{Job, corner_radius, glyph_atlas, packed, tile_corners};
use crate::balls::Balls;
use crate::toolkit::ANGLES;
use crate::workloads::{Kind, Pose, SENTENCE, Shape, Style, Workload};

#[derive(Clone, Copy, PartialEq)]
struct Rgba(u32);

impl PixelColor for Rgba {
    type Raw = RawU32;
}

/// How a target combines colours. Each workload gets the cheapest that is right for it.
const REPLACE: u8 = 0;
const ON_OR_OFF: u8 = 1;
const BLEND: u8 = 2;

struct Target<'a, const MODE: u8> {
    pixels: &'a mut [u32],
    size: Size,
}

impl<const MODE: u8> Target<'_, MODE> {
    #[inline(always)]
    fn put(under: &mut u32, Rgba(top): Rgba) {
        let alpha = top >> 24;
        *under = match MODE {
            REPLACE => top,
            ON_OR_OFF if alpha == 0 => *under,
            ON_OR_OFF => top,
            _ => {
                // Two channels to a word, which the compiler vectorises further.
                let mix = |top: u32, under: u32| {
                    let sum =
                        (top & 0xff_00ff) * alpha + (under & 0xff_00ff) * (255 - alpha) + 0x80_0080;
                    (sum + (sum >> 8 & 0xff_00ff)) >> 8 & 0xff_00ff
                };
                mix(top, *under) | mix(top >> 8, *under >> 8) << 8 | 0xff00_0000
            }
        };
    }

    #[inline(always)]
    fn row(&mut self, area: &Rectangle, y: i32) -> &mut [u32] {
        &mut self.pixels[y as usize * self.size.width as usize + area.top_left.x as usize..]
            [..area.size.width as usize]
    }
}

impl<const MODE: u8> OriginDimensions for Target<'_, MODE> {
    fn size(&self) -> Size {
        self.size
    }
}

impl<const MODE: u8> DrawTarget for Target<'_, MODE> {
    type Color = Rgba;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgba>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            if (at.x as u32) < self.size.width && (at.y as u32) < self.size.height {
                Self::put(
                    &mut self.pixels[at.y as usize * self.size.width as usize + at.x as usize],
                    color,
                );
            }
        }
        Ok(())
    }

    #[inline]
    fn fill_solid(&mut self, area: &Rectangle, color: Rgba) -> Result<(), Infallible> {
        let (start, end) = (
            area.top_left.component_max(Point::zero()),
            (area.top_left + area.size).component_min(Point::zero() + self.size),
        );
        if start.x < end.x {
            let visible = Rectangle::new(start, Size::new((end.x - start.x) as u32, 1));
            for y in start.y..end.y {
                self.row(&visible, y).iter_mut().for_each(|pixel| Self::put(pixel, color));
            }
        }
        Ok(())
    }

    fn fill_contiguous<I: IntoIterator<Item = Rgba>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), Infallible> {
        let mut colors = colors.into_iter();
        if area.intersection(&self.bounding_box()) != *area {
            return self.draw_iter(area.points().zip(colors).map(|(at, color)| Pixel(at, color)));
        }
        for y in area.rows() {
            self.row(area, y)
                .iter_mut()
                .zip(&mut colors)
                .for_each(|(pixel, color)| Self::put(pixel, color));
        }
        Ok(())
    }
}

fn point(at: roundel::Point) -> Point {
    Point::new(at.x, at.y)
}

fn rectangle(rect: roundel::Rect) -> Rectangle {
    Rectangle::new(point(rect.top_left()), Size::new(rect.width as u32, rect.height as u32))
}

pub fn job(workload: &Workload) -> Option<Job<'_>> {
    match workload.kind {
        Kind::Circle | Kind::Sprite(_) if workload.mode == roundel::BlendMode::Replace => {
            job_in::<REPLACE>(workload)
        }
        _ if workload.mode != roundel::BlendMode::Normal => None,
        Kind::Sprite(_) | Kind::Tiles
            if workload.picture.colors().all(|color| color.a % 255 == 0) =>
        {
            job_in::<ON_OR_OFF>(workload)
        }
        Kind::Sprite(_) => job_in::<BLEND>(workload),
        _ if workload.is_translucent() => job_in::<BLEND>(workload),
        _ => job_in::<REPLACE>(workload),
    }
}

fn each<'a, const MODE: u8>(
    workload: &'a Workload,
    mut draw: impl FnMut(&mut Target<MODE>, &Shape, Rgba) -> Result<(), Infallible> + 'a,
) -> Option<Job<'a>> {
    Some(Box::new(move |screen, range| {
        let mut target = Target {
            size: Size::new(screen.width.into(), screen.height.into()),
            pixels: screen.pixels(),
        };
        for shape in &workload.shapes[range] {
            let Ok(()) = draw(&mut target, shape, Rgba(packed(shape.color)));
        }
    }))
}

fn job_in<const MODE: u8>(workload: &Workload) -> Option<Job<'_>> {
    macro_rules! each {
        ($draw:expr) => {
            each::<MODE>(workload, $draw)
        };
    }
    let (fill, stroke) = (PrimitiveStyle::with_fill, PrimitiveStyle::with_stroke);
    let circle = |rect: roundel::Rect| Circle::new(point(rect.top_left()), rect.width as u32);
    let ellipse = |s: &Shape| Ellipse::new(point(s.rect.top_left()), rectangle(s.rect).size);
    let [start, sweep] =
        [ANGLES.start, ANGLES.end - ANGLES.start].map(|angle| (angle as f32).rad());
    let texels: Vec<Rgba> = workload.picture.colors().map(|color| Rgba(packed(color))).collect();
    match workload.kind {
        Kind::Clear => each!(|t, _, color| t.clear(color)),
        Kind::Circle => each!(move |t, s, color| circle(s.rect).into_styled(fill(color)).draw(t)),
        Kind::CircleOutline => {
            each!(move |t, s, color| circle(s.rect).into_styled(stroke(color, 1)).draw(t))
        }
        Kind::Pie => each!(move |t, s, color| Sector::from_circle(circle(s.rect), start, sweep)
            .into_styled(fill(color))
            .draw(t)),
        Kind::Arc => each!(move |t, s, color| Arc::from_circle(circle(s.rect), start, sweep)
            .into_styled(stroke(color, 1))
            .draw(t)),
        Kind::Ellipse => each!(move |t, s, color| ellipse(s).into_styled(fill(color)).draw(t)),
        Kind::EllipseOutline => {
            each!(move |t, s, color| ellipse(s).into_styled(stroke(color, 1)).draw(t))
        }
        Kind::Rect => each!(|t, s, color| t.fill_solid(&rectangle(s.rect), color)),
        Kind::RectOutline => {
            each!(move |t, s, color| rectangle(s.rect).into_styled(stroke(color, 1)).draw(t))
        }
        Kind::RoundedRect => each!(move |t, s, color| {
            let corners = Size::new_equal(corner_radius(s.rect) as u32);
            RoundedRectangle::with_equal_corners(rectangle(s.rect), corners)
                .into_styled(fill(color))
                .draw(t)
        }),
        Kind::Line { width } => {
            each!(move |t, s, color| Line::new(point(s.points[0]), point(s.points[1]))
                .into_styled(stroke(color, width as u32))
                .draw(t))
        }
        Kind::Polygon if workload.shapes[0].points.len() == 3 => {
            each!(move |t, s, color| Triangle::new(
                point(s.points[0]),
                point(s.points[1]),
                point(s.points[2])
            )
            .into_styled(fill(color))
            .draw(t))
        }
        Kind::Sprite(Pose::Plain) => {
            each!(move |t, s, _| t.fill_contiguous(&rectangle(s.rect), texels.iter().copied()))
        }
        Kind::Tiles => each!(move |t, s, _| {
            let place = |corner| rectangle(roundel::Rect::at(corner, workload.picture.size()));
            tile_corners(s.rect.top_left(), s.rect.size())
                .try_for_each(|corner| t.fill_contiguous(&place(corner), texels.iter().copied()))
        }),
        // It has no outline or shadow, so a user draws the text several times.
        Kind::Text | Kind::StyledText(Style::Small | Style::Outlined | Style::Shadowed) => {
            let is_small = workload.kind == Kind::StyledText(Style::Small);
            let ours = if is_small { roundel::Font::small() } else { roundel::Font::built_in() };
            let behind: &[(i32, i32)] = match workload.kind {
                Kind::StyledText(Style::Shadowed) => &[(1, 1)],
                Kind::StyledText(Style::Outlined) => {
                    &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
                }
                _ => &[],
            };
            let lit: Vec<u8> = glyph_atlas(ours).colors().map(|color| color.a & 1).collect();
            let rows: Vec<u8> =
                lit.chunks(8).map(|row| row.iter().fold(0, |bits, bit| bits << 1 | bit)).collect();
            each!(move |t, s, color| {
                let glyph_mapping =
                    &|character: char| (character as usize - 32) << u8::from(is_small);
                let font = MonoFont {
                    image: ImageRaw::new(&rows, 8),
                    character_size: Size::new(
                        ours.glyph_size().x as u32,
                        ours.glyph_size().y as u32,
                    ),
                    glyph_mapping,
                    ..FONT_8X13
                };
                let mut draw = |offset: (i32, i32), color| {
                    let (at, style) = (
                        point(s.rect.top_left()) + Point::from(offset),
                        MonoTextStyle::new(&font, color),
                    );
                    Text::with_baseline(SENTENCE, at, style, Baseline::Top).draw(t).map(drop)
                };
                behind
                    .iter()
                    .try_for_each(|&offset| draw(offset, Rgba(packed(roundel::Color::GRAY))))?;
                draw((0, 0), color)
            })
        }
        Kind::Balls => {
            let mut balls = Balls::new();
            each!(move |t, _, _| balls.tick().try_for_each(|(square, color)| circle(square)
                .into_styled(fill(Rgba(packed(color))))
                .draw(t)))
        }
        _ => None,
    }
}
