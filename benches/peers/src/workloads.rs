//! What is drawn: seeded shapes, of which one in ten is partly outside.

use std::f64::consts::TAU;

use roundel::{BlendMode, Color, Image, Point, Rect, Rng, Vec2};

pub const SENTENCE: &str = "The quick brown fox jumps over a lazy do";
pub const TILE: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Clear,
    Circle,
    CircleOutline,
    Ellipse,
    EllipseOutline,
    Rect,
    RectOutline,
    RoundedRect,
    /// A box in a dither of the shape's colour and white.
    Pattern,
    Line {
        width: i32,
    },
    Polygon,
    TexturedTriangle,
    Sprite(Pose),
    Text,
    /// The picture as tiles all over the buffer, scrolled by the shape's corner.
    Tiles,
    /// Flood fill from the middle, among circles.
    Flood,
    Palette {
        dither: bool,
    },
    /// A whole frame of the ball scene: update and draw.
    Balls,
    Pie,
    Arc,
    /// Quadratic or cubic, by its number of points.
    Bezier,
    AntialiasedLine,
    SoftCircle,
    /// Darkness over the whole buffer, with twelve soft holes.
    LightLayer,
    /// A box of [`plasma`](crate::toolkit::plasma).
    Function,
    /// A box of palette indices.
    Indexed,
    NineSlice,
    StyledText(Style),
    /// [`Kind::Function`] on two threads.
    Bands,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Small,
    Proportional,
    Wrapped,
    Outlined,
    Shadowed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    Plain,
    Flipped,
    /// Stretched to the shape's box.
    Scaled,
    Rotated(f64),
    /// At half opacity.
    Faded,
    /// With one colour swapped for another.
    Swapped,
    /// With one colour left out.
    Keyed,
    Silhouette,
    /// Rotated about its top left corner.
    Pivoted(f64),
}

#[derive(Clone)]
pub struct Shape {
    pub rect: Rect,
    pub color: Color,
    /// A line's ends, or a polygon's vertices.
    pub points: Vec<Point>,
}

pub struct Workload {
    pub name: String,
    pub kind: Kind,
    pub shapes: Vec<Shape>,
    /// The sprite, the tile, or what is in the buffer before a flood fill or a palette mapping.
    pub picture: Image,
    pub mode: BlendMode,
}

impl Workload {
    pub fn is_translucent(&self) -> bool {
        self.shapes[0].color.a < 255
    }

    /// Black would hide what the modes that darken do.
    pub fn background(&self) -> Color {
        let darkens = matches!(self.mode, BlendMode::Subtract | BlendMode::Multiply)
            || self.kind == Kind::LightLayer;
        if darkens { Color::WHITE } else { Color::BLACK }
    }

    pub fn starts_from_picture(&self) -> bool {
        matches!(self.kind, Kind::Flood | Kind::Palette { .. })
    }
}

pub struct Maker {
    screen: Point,
    rng: Rng,
    pub workloads: Vec<Workload>,
}

impl Maker {
    pub fn new(screen: Point) -> Self {
        Self { screen, rng: Rng::with_seed(1), workloads: Vec::new() }
    }

    pub fn add(
        &mut self,
        name: impl Into<String>,
        kind: Kind,
        size: impl Into<Point>,
    ) -> &mut Workload {
        let size = size.into();
        self.add_varied(name, kind, size.element_product(), |_| (size, Vec::new()))
    }

    /// `make` gives each shape's size, and its points from its own top left.
    fn add_varied(
        &mut self,
        name: impl Into<String>,
        kind: Kind,
        area: i32,
        make: impl Fn(&mut Rng) -> (Point, Vec<Point>),
    ) -> &mut Workload {
        // Too many for a branch predictor to learn, and few enough for many rounds.
        let count = if area >= self.screen.element_product() {
            1
        } else {
            (4_000_000 / area).clamp(20, 4000)
        };
        let shapes = (0..count).map(|index| {
            let (size, points) = make(&mut self.rng);
            let (rng, room) = (&mut self.rng, (self.screen - size).max(Point::ZERO));
            let mut corner = Point::new(rng.i32(0..=room.x), rng.i32(0..=room.y));
            if index % 10 == 9 {
                let axis = rng.usize(..2);
                let overhang = rng.i32(1..size[axis].max(2));
                corner[axis] = if rng.bool() { -overhang } else { room[axis] + overhang };
            }
            let color = Color::rgb(rng.u8(64..), rng.u8(64..), rng.u8(64..));
            Shape {
                rect: Rect::at(corner, size),
                color,
                points: points.into_iter().map(|point| corner + point).collect(),
            }
        });
        let shapes = shapes.collect();
        self.workloads.push(Workload {
            name: name.into(),
            kind,
            shapes,
            picture: sprite(TILE, false),
            mode: BlendMode::Normal,
        });
        self.workloads.last_mut().unwrap()
    }

    fn add_points(
        &mut self,
        name: String,
        kind: Kind,
        across: i32,
        make: impl Fn(&mut Rng) -> Vec<Vec2>,
    ) -> &mut Workload {
        let area = if matches!(kind, Kind::Line { .. }) { across * 8 } else { across * across / 2 };
        self.add_varied(name, kind, area, |rng| {
            let mut points: Vec<Point> = make(rng)
                .into_iter()
                .map(|point| (point * f64::from(across) / 2.0).round().as_ivec2())
                .collect();
            points.dedup();
            let min = points.iter().fold(Point::MAX, |min, &point| min.min(point));
            points.iter_mut().for_each(|point| *point -= min);
            (points.iter().fold(Point::ZERO, |max, &point| max.max(point)) + 1, points)
        })
    }

    pub fn add_lines(&mut self, length: i32, width: i32) -> &mut Workload {
        let name = if width == 1 {
            format!("line {length}")
        } else {
            format!("line {length}, width {width}")
        };
        self.add_points(name, Kind::Line { width }, length, |rng| {
            let end = Vec2::from_angle(TAU * rng.f64());
            vec![-end, end]
        })
    }

    /// Vertices around a circle, each moved a little.
    pub fn add_polygons(
        &mut self,
        name: String,
        kind: Kind,
        across: i32,
        count: u32,
    ) -> &mut Workload {
        let workload = self.add_points(name, kind, across, |rng| {
            let (start, spiky) = (rng.f64(), f64::from(count > 3));
            let vertex = |index| {
                Vec2::from_angle(
                    TAU * (start + (f64::from(index) + 0.5 * rng.f64()) / f64::from(count)),
                ) * (1.0 - 0.3 * spiky * rng.f64())
            };
            (0..count).map(vertex).collect()
        });
        workload.shapes.truncate((40_000 / count as usize).max(2));
        workload
    }
}

pub fn fade(workload: &mut Workload, alpha: u8) {
    workload.shapes.iter_mut().for_each(|shape| shape.color.a = alpha);
}

/// A disc of many colours, whose alpha is on or off, or falls softly toward the rim.
pub fn sprite(side: i32, soft: bool) -> Image {
    let pixel = |index: i32| {
        let at = Point::new(index % side, index / side);
        let distance = (2 * at + 1 - side).as_dvec2().length() / f64::from(side);
        let alpha = if soft {
            255.0 * (1.0 - distance * distance)
        } else {
            255.0 * f64::from(distance <= 1.0)
        };
        [(64 + at.x * 191 / side) as u8, (64 + at.y * 191 / side) as u8, 200, alpha as u8]
    };
    Image::from_rgba(&Vec::from_iter((0..side * side).flat_map(pixel)), side as u32, side as u32)
        .unwrap()
}

/// The 28 workloads.
pub fn standard(screen: Point) -> Vec<Workload> {
    let mut maker = Maker::new(screen);
    let alphas = [(255, ""), (128, ", alpha ½")];
    maker.add("clear", Kind::Clear, screen);
    for (alpha, suffix) in alphas {
        for radius in [2, 4, 8, 20, 64, 200] {
            fade(
                maker.add(
                    format!("circle r = {radius}{suffix}"),
                    Kind::Circle,
                    Point::splat(2 * radius + 1),
                ),
                alpha,
            );
        }
    }
    for (alpha, suffix) in alphas {
        for side in [8, 32, 256] {
            fade(maker.add(format!("square {side}{suffix}"), Kind::Rect, (side, side)), alpha);
        }
    }
    for length in [16, 200] {
        maker.add_lines(length, 1);
    }
    for across in [16, 128] {
        maker.add_polygons(format!("triangle {across}"), Kind::Polygon, across, 3);
    }
    for (soft, alpha) in [(false, "on-or-off"), (true, "soft")] {
        for side in [16, 64] {
            maker
                .add(
                    format!("sprite {side}, {alpha} alpha"),
                    Kind::Sprite(Pose::Plain),
                    (side, side),
                )
                .picture = sprite(side, soft);
        }
    }
    maker.add("40 characters", Kind::Text, (320, 8));
    maker.workloads
}

/// Everything else, at odd sizes.
pub fn wide(screen: Point) -> Vec<Workload> {
    let mut maker = Maker::new(screen);
    maker.add_varied("circles r = 1 to 30", Kind::Circle, 1000, |rng| {
        (Point::splat(2 * rng.i32(1..=30) + 1), Vec::new())
    });
    maker.add_varied("rectangles 1 to 70", Kind::Rect, 1000, |rng| {
        (Point::new(rng.i32(1..=70), rng.i32(1..=70)), Vec::new())
    });
    for (name, kind) in [("ellipses", Kind::Ellipse), ("ellipse outlines", Kind::EllipseOutline)] {
        // Nearly every size is new, so nothing that was kept can help.
        maker.add_varied(format!("{name} 9 to 149"), kind, 1000, |rng| {
            (2 * Point::new(rng.i32(4..75), rng.i32(4..75)) + 1, Vec::new())
        });
    }
    for radius in [5, 53] {
        maker.add(
            format!("circle outline r = {radius}"),
            Kind::CircleOutline,
            Point::splat(2 * radius + 1),
        );
    }
    let boxes = [
        ("rectangle outline", Kind::RectOutline),
        ("ellipse", Kind::Ellipse),
        ("ellipse outline", Kind::EllipseOutline),
        ("rounded rectangle", Kind::RoundedRect),
        ("pattern", Kind::Pattern),
    ];
    for (name, kind) in boxes {
        for (width, height) in [(23, 13), (171, 97)] {
            maker.add(format!("{name} {width} by {height}"), kind, (width, height));
        }
    }
    maker.add_lines(27, 3);
    maker.add_lines(190, 9);
    for (count, across) in [(5, 37), (10, 370), (100, 370), (1000, 370), (10_000, 370)] {
        maker.add_polygons(
            format!("polygon {across}, {count} points"),
            Kind::Polygon,
            across,
            count,
        );
    }
    maker.add_polygons("textured triangle 90".into(), Kind::TexturedTriangle, 90, 3);
    for side in [13, 57] {
        let poses = [
            ("flipped", Pose::Flipped),
            ("scaled by 3", Pose::Scaled),
            ("rotated", Pose::Rotated(0.6)),
            ("faded", Pose::Faded),
            ("colour swapped", Pose::Swapped),
        ];
        for (name, pose) in poses {
            let size = Point::splat(if pose == Pose::Scaled { 3 * side } else { side });
            maker.add(format!("sprite {side}, {name}"), Kind::Sprite(pose), size).picture =
                sprite(side, false);
        }
    }
    let tiles = maker.add("tile map", Kind::Tiles, screen);
    (tiles.shapes[0].rect.x, tiles.shapes[0].rect.y) = (-5, -3);

    let mut scene = Image::new(screen.x as u32, screen.y as u32).unwrap();
    scene.canvas().clear(Color::BLACK);
    let rng = &mut Rng::with_seed(2);
    for _ in 0..screen.element_product() / 2500 {
        scene.canvas().fill_circle(
            (rng.i32(0..screen.x), rng.i32(0..screen.y)),
            rng.i32(3..20),
            Color::hex(rng.u32(..)).with_alpha(200),
        );
    }
    scene.canvas().fill_circle(screen / 2, 40, Color::BLACK);
    for (name, kind) in [
        ("flood fill", Kind::Flood),
        ("palette mapping", Kind::Palette { dither: false }),
        ("palette dither", Kind::Palette { dither: true }),
    ] {
        maker.add(name, kind, screen).picture = scene.clone();
    }
    maker.add("frame of a million balls", Kind::Balls, screen);
    maker.workloads
}
