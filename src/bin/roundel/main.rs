//! The `roundel` program: the scenes and `explain`. It uses the public API alone.

#![forbid(unsafe_code)]

mod explain;
mod scenes;
mod steps;
#[cfg(test)]
mod tests;
mod values;

use std::process::ExitCode;

use clap::{Args, Command, FromArgMatches, Parser, Subcommand};
use roundel::{Error, Options, Result, Scene};
use scenes::{ball, dot, gallery, gravity, lab, pong, solid, square};

/// A retro framebuffer renderer. With no scene named, `ball` and its options apply.
#[derive(Parser)]
#[command(
    name = "roundel",
    version,
    override_usage = "roundel [SCENE] [OPTIONS]",
    subcommand_help_heading = "Scenes",
    disable_help_subcommand = true,
    max_term_width = 100,
    after_help = "`roundel SCENE --help` lists a scene's own options. In the window, F1 shows the keys."
)]
struct Flags {
    #[command(subcommand)]
    choice: Option<Choice>,
    #[command(flatten, next_help_heading = "Options of ball")]
    ball: ball::Flags,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Choice {
    /// A ball that bounces off the walls, or up to ten million
    Ball(ball::Flags),
    /// A ball that is dropped, bounces and comes to rest
    Gravity(gravity::Flags),
    /// Pong, for none, one or two players
    Pong(pong::Flags),
    /// A sprite that the arrow keys move
    Dot(dot::Flags),
    /// A square that W, A, S and D move
    Square(square::Flags),
    /// Every drawing feature on one screen
    Gallery,
    /// A model in three dimensions, with a key for each stage of the pipeline
    Solid(solid::Flags),
    /// Step through the rasterisers on a magnified grid
    Lab,
    /// No window: print a rasteriser's steps as a table
    #[command(subcommand)]
    Explain(explain::Request),
}

fn main() -> ExitCode {
    let Flags { choice, ball, options } = roundel::parse_flags();
    let first = match choice {
        None => ball::scene(ball),
        Some(_) if ball != defaults() => Err(Error::invalid(
            "a scene's own options go after its name, as in `roundel ball --radius 8`",
        )),
        Some(Choice::Ball(flags)) => ball::scene(flags),
        Some(Choice::Gravity(flags)) => gravity::scene(flags),
        Some(Choice::Pong(flags)) => pong::scene(flags),
        Some(Choice::Dot(flags)) => dot::scene(flags),
        Some(Choice::Square(flags)) => square::scene(flags),
        Some(Choice::Gallery) => gallery::scene(),
        Some(Choice::Solid(flags)) => solid::scene(flags),
        Some(Choice::Lab) => Ok(lab::scene()),
        Some(Choice::Explain(_)) if options != Options::default() => {
            Err(Error::invalid("`explain` only prints text; leave out the options"))
        }
        Some(Choice::Explain(request)) => return explain::print(request),
    };
    first
        .and_then(scenes_from)
        .map_or_else(ExitCode::from, |scenes| roundel::run_with(scenes, options))
}

/// Every scene in the order of Tab, starting with `first`. The others have their default options.
fn scenes_from(first: Scene) -> Result<Vec<Scene>> {
    let mut scenes = vec![
        ball::scene(defaults())?,
        gravity::scene(defaults())?,
        pong::scene(defaults())?,
        dot::scene(defaults())?,
        square::scene(defaults())?,
        gallery::scene()?,
        lab::scene(),
        solid::scene(defaults())?,
    ];
    let place = scenes.iter().position(|scene| scene.name() == first.name()).unwrap_or(0);
    scenes.rotate_left(place);
    scenes[0] = first;
    let titled = |scene: Scene| {
        let title = format!("Roundel: {}", scene.name());
        scene.title(&title)
    };
    Ok(scenes.into_iter().map(titled).collect())
}

/// A scene's options when none is typed.
fn defaults<F: Args + FromArgMatches>() -> F {
    parse_scene_flags("")
}

fn parse_scene_flags<F: Args + FromArgMatches>(line: &str) -> F {
    let command = F::augment_args(Command::new("scene").no_binary_name(true));
    F::from_arg_matches(&command.get_matches_from(line.split_whitespace()))
        .unwrap_or_else(|error| error.exit())
}
