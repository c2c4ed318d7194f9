//! Times Roundel beside other software rasterisers, taking turns on one buffer in one process.

#![forbid(unsafe_code)]

mod balls;
mod contenders;
mod measure;
mod report;
mod solid;
mod toolkit;
mod workloads;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use roundel::SimdLevel;

const NO_SUCH_WORKLOAD: &str = "no workload has such a name; run without --only to see them";

#[derive(Parser)]
struct Flags {
    /// Fewer rounds: the 28 workloads end within 30 seconds
    #[arg(long)]
    quick: bool,
    /// Time everything else, in place of the 28
    #[arg(long)]
    wide: bool,
    /// Only the workloads whose name contains one of these; $ matches its end
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,
    /// Force a lower SIMD level on Roundel, such as avx2 or sse2
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Time the retro toolkit: blend modes, curves, indexed colour, decorated text and more
    #[arg(long, conflicts_with = "wide")]
    toolkit: bool,
    /// Time textured triangles with depth
    #[arg(long, conflicts_with_all = ["wide", "toolkit", "chart", "misalign"])]
    solid: bool,
    /// Time Roundel's plain route in place of the peers, to see what its short cuts gain
    #[arg(long)]
    plain: bool,
    /// The buffer's width
    #[arg(long, default_value_t = 800, value_parser = clap::value_parser!(u16).range(64..=8192))]
    width: u16,
    /// The buffer's height
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u16).range(64..=8192))]
    height: u16,
    /// How many pixels past a cache line the buffer starts
    #[arg(long, default_value_t = 0, value_name = "PIXELS")]
    misalign: u8,
    /// Also draw the ratios as a chart
    #[arg(long, value_name = "FILE.png")]
    chart: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(Flags::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}

fn run(flags: Flags) -> Result<(), String> {
    let levels = SimdLevel::available();
    let named = |level: &SimdLevel| {
        flags.level.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(&level.to_string()))
    };
    let level = levels.iter().copied().find(named).ok_or_else(|| {
        let names: Vec<String> = levels.iter().map(SimdLevel::to_string).collect();
        format!("this processor's levels are {}", names.join(", "))
    })?;
    let mut screen = measure::Screen::new(flags.width, flags.height, flags.misalign.into());
    let budget = Duration::from_millis(if flags.quick { 400 } else { 2000 });
    let is_wanted = |name: &str| {
        flags.only.is_empty() || flags.only.iter().any(|text| format!("{name}$").contains(text))
    };
    if flags.solid {
        return solid::run(level, &screen, flags.plain, budget, is_wanted);
    }
    let mut workloads = if flags.wide {
        workloads::wide(screen.size())
    } else if flags.toolkit {
        toolkit::workloads(screen.size())
    } else {
        workloads::standard(screen.size())
    };
    workloads.retain(|workload| is_wanted(&workload.name));
    if workloads.is_empty() {
        return Err(NO_SUCH_WORKLOAD.into());
    }

    let peers = if flags.plain { &[contenders::PLAIN] } else { contenders::PEERS };
    report::print_machine(level, &screen, peers);
    report::print_header();
    let mut results = Vec::new();
    for workload in &workloads {
        let jobs = match flags.plain {
            true => contenders::both_routes(workload, level),
            false => contenders::all(workload, level, screen.size()),
        };
        let result = measure::measure(workload, jobs, &mut screen, budget)?;
        report::print_row(&result);
        results.push(result);
    }
    if let Some(path) = &flags.chart {
        report::chart(&results)
            .and_then(|chart| chart.save_png(path))
            .map_err(|error| error.to_string())?;
    }
    report::print_mean(&results);
    Ok(())
}
