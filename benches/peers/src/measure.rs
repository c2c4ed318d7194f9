//! Checking that everyone draws, timing them in turns, and working out the floor.

use std::hint::black_box;
use std::time::{Duration, Instant};

use roundel::{BlendMode, Color, Point};

use crate::contenders::Job;
use crate::workloads::{Kind, Workload};

const BLACK: u32 = 0xff00_0000;
const LINE: usize = 16;

/// The buffer that everyone draws on: opaque RGBA.
pub struct Screen {
    pub width: u16,
    pub height: u16,
    pub started: Instant,
    storage: Vec<u32>,
    start: usize,
}

impl Screen {
    pub fn new(width: u16, height: u16, misalign: usize) -> Self {
        let storage = vec![BLACK; usize::from(width) * usize::from(height) + LINE + misalign];
        Self {
            width,
            height,
            started: Instant::now(),
            start: storage.as_ptr().align_offset(4 * LINE) + misalign,
            storage,
        }
    }

    pub fn size(&self) -> Point {
        Point::new(self.width.into(), self.height.into())
    }

    pub fn pixels(&mut self) -> &mut [u32] {
        &mut self.storage[self.start..][..usize::from(self.width) * usize::from(self.height)]
    }

    pub fn bytes(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(self.pixels())
    }

    fn reset(&mut self, workload: &Workload) {
        if workload.starts_from_picture() {
            self.bytes().copy_from_slice(workload.picture.bytes());
        } else {
            self.pixels().fill(u32::from_le_bytes(workload.background().into()));
        }
    }
}

/// Nanoseconds a shape.
pub struct Timings {
    pub name: String,
    pub roundel: f64,
    /// The fastest first.
    pub peers: Vec<(&'static str, f64)>,
    pub floor: f64,
}

impl Timings {
    pub fn ratio(&self) -> Option<f64> {
        self.peers.first().map(|peer| peer.1 / self.roundel)
    }
}

pub fn measure(
    workload: &Workload,
    mut jobs: Vec<(&'static str, Job)>,
    screen: &mut Screen,
    budget: Duration,
) -> Result<Timings, String> {
    check_drawing(workload, &mut jobs, screen)?;
    let count = workload.shapes.len();
    let (mut best, mut memset) = (vec![f64::MAX; jobs.len()], f64::MAX);
    let (began, mut round) = (Instant::now(), 0);
    while round < 3 || began.elapsed() < budget {
        let fastest_peer = best[1..].iter().copied().fold(f64::MAX, f64::min);
        for (index, ((_, job), best)) in jobs.iter_mut().zip(&mut best).enumerate() {
            // A peer that is far behind cannot matter, so the time goes to those that can.
            if round < 2 || index == 0 || *best < 2.0 * fastest_peer {
                screen.reset(workload);
                screen.started = Instant::now();
                job(screen, 0..count);
                *best = best.min(screen.started.elapsed().as_secs_f64() * 1e9 / count as f64);
            }
        }
        for _ in 0..3 {
            memset = memset.min(nanoseconds(|| black_box(screen.bytes()).fill(0)));
        }
        round += 1;
    }
    let mut peers: Vec<_> =
        jobs.iter().map(|job| job.0).zip(best.iter().copied()).skip(1).collect();
    peers.sort_by(|a, b| a.1.total_cmp(&b.1));
    let floor = lines_touched(workload, &mut jobs[0].1, screen) * memset
        / (screen.pixels().len() / LINE) as f64;
    Ok(Timings { name: workload.name.clone(), roundel: best[0], peers, floor })
}

fn nanoseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e9
}

/// Everyone's rules differ at the edges, but each must put about as much light on the buffer
/// as Roundel does.
fn check_drawing(
    workload: &Workload,
    jobs: &mut [(&str, Job)],
    screen: &mut Screen,
) -> Result<(), String> {
    let mut expected = None;
    for (name, job) in jobs {
        screen.reset(workload);
        let before = screen.pixels().to_vec();
        job(screen, 0..workload.shapes.len().min(20));
        let change = |(old, new): (&u32, &u32)| {
            let [old, new] = [old, new].map(|pixel| Color::from(pixel.to_le_bytes()));
            if workload.mode == BlendMode::Erase {
                return f64::from(old.a.abs_diff(new.a));
            }
            f64::from(old.r.abs_diff(new.r))
                + f64::from(old.g.abs_diff(new.g))
                + f64::from(old.b.abs_diff(new.b))
        };
        let light: f64 = before.iter().zip(&*screen.pixels()).map(change).sum();
        let share = light / *expected.get_or_insert(light);
        if !(0.7..1.6).contains(&share) {
            return Err(format!(
                "in {:?}, {name} drew {share:.2} times as much as Roundel",
                workload.name
            ));
        }
    }
    Ok(())
}

/// The mean number of cache lines that a shape changes.
fn lines_touched(workload: &Workload, job: &mut Job, screen: &mut Screen) -> f64 {
    if workload.starts_from_picture() || workload.kind == Kind::Balls {
        return (screen.pixels().len() / LINE) as f64;
    }
    screen.reset(workload);
    let blank = u32::from_le_bytes(workload.background().into());
    let (sample, mut lines) = (workload.shapes.len().min(100), 0);
    for (index, shape) in workload.shapes.iter().enumerate().take(sample) {
        job(screen, index..index + 1);
        let reach = shape.rect.inset(-16 - shape.rect.height / 4);
        let row = |y: i32| {
            (screen.start + y.clamp(0, screen.height.into()) as usize * usize::from(screen.width))
                .min(screen.storage.len())
        };
        let near = row(reach.y)..row(reach.y + reach.height);
        let mut last_line = 0;
        for pixel in screen.storage[near].iter_mut().filter(|pixel| **pixel != blank) {
            let line = std::ptr::from_ref(pixel).addr() / (4 * LINE);
            lines += u32::from(std::mem::replace(&mut last_line, line) != line);
            *pixel = blank;
        }
    }
    f64::from(lines) / sample as f64
}
