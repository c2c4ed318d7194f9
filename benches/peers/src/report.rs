//! The table and the chart.

use roundel::{Align, Color, Image, Rect, SimdLevel, Text};

use crate::measure::{Screen, Timings};

pub fn print_machine(level: SimdLevel, screen: &Screen, peers: &[&str]) {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name: &str| {
        info.lines()
            .find_map(|line| Some(line.strip_prefix(name)?.trim_start().strip_prefix(':')?.trim()))
    };
    let family = field("cpu family")
        .zip(field("model"))
        .map(|(family, model)| format!(" (family {family}, model {model})"));
    println!(
        "CPU: {}{}",
        field("model name").unwrap_or(std::env::consts::ARCH),
        family.unwrap_or_default()
    );
    println!(
        "SIMD level: {level}; buffer: {} by {}; peers: {}\n",
        screen.width,
        screen.height,
        peers.join(", ")
    );
}

pub fn print_header() {
    println!(
        "| {:32} | {:>10} | {:>10} | {:17} | {:>6} | {:>8} |",
        "workload, ns per shape", "Roundel", "peer", "fastest peer", "ratio", "floor"
    );
    println!("|{:-<34}|{:->12}|{:->12}|{:-<19}|{:->8}|{:->10}|", "", ":", ":", "", ":", ":");
}

pub fn print_row(timings: &Timings) {
    let figure = |time: f64| format!("{time:.*}", usize::from(time < 100.0));
    let (peer, time) = timings
        .peers
        .first()
        .map_or(("none has it", String::new()), |peer| (peer.0, figure(peer.1)));
    let ratio = timings.ratio().map(|ratio| format!("{ratio:.2}")).unwrap_or_default();
    println!(
        "| {:32} | {:>10} | {time:>10} | {peer:17} | {ratio:>6} | {:>8} |",
        timings.name,
        figure(timings.roundel),
        figure(timings.floor)
    );
}

pub fn print_mean(results: &[Timings]) {
    let logs: Vec<f64> = results.iter().filter_map(Timings::ratio).map(f64::ln).collect();
    println!("\ngeomean: {:.2}x", (logs.iter().sum::<f64>() / logs.len().max(1) as f64).exp());
}

/// A bar for each ratio, on a scale of doublings.
pub fn chart(results: &[Timings]) -> roundel::Result<Image> {
    let bars: Vec<(&str, f64)> =
        results.iter().filter_map(|row| Some((row.name.as_str(), row.ratio()?))).collect();
    let bottom = 26 + 13 * bars.len() as i32;
    let mut image = Image::new(720, bottom as u32 + 20)?;
    let mut canvas = image.canvas();
    let (dim, x_of) =
        (Color::hex(0x9aa5d6), |ratio: f64| 290 + (72.0 * ratio.log2()).round() as i32);
    canvas.clear(Color::hex(0x12152b));
    canvas.text((x_of(1.0), 8), "times as fast as the fastest peer", Color::WHITE);
    for ratio in [1, 2, 4, 8, 16, 32] {
        canvas.line((x_of(ratio.into()), 22), (x_of(ratio.into()), bottom), Color::hex(0x38406e));
        canvas.text(
            (x_of(ratio.into()), bottom + 5),
            Text::new(&ratio.to_string()).align(Align::Center),
            dim,
        );
    }
    for (y, (name, ratio)) in (26..).step_by(13).zip(bars) {
        let (start, end) = (x_of(ratio.min(1.0)), x_of(ratio.max(1.0)));
        canvas.text((270, y), Text::new(name).align(Align::Right), dim);
        canvas.fill_rect(Rect::new(start, y - 1, end - start + 1, 9), Color::hex(0x35b4ff));
        canvas.text((end + 5, y), format!("{ratio:.1}"), Color::WHITE);
    }
    Ok(image)
}
