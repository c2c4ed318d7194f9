//! Draws to a PNG, with no window: `cargo run --example picture -- roundel.png`.

use roundel::{Align, Color, Image, Pattern, Text};

fn main() -> roundel::Result<()> {
    let mut image = Image::new(160, 120)?;
    let mut canvas = image.canvas();
    canvas.fill_rect(canvas.bounds(), Pattern::dither(64, Color::hex(0x1d2b53), Color::BLACK));
    for (radius, color) in
        [(40, Color::hex(0x29adff)), (26, Color::WHITE), (13, Color::hex(0xff004d))]
    {
        canvas.fill_circle((80, 50), radius, color);
    }
    canvas.text((80, 98), Text::new("ROUNDEL").scale(2).align(Align::Center), Color::WHITE);

    let path = std::env::args_os().nth(1).unwrap_or("roundel.png".into());
    image.save_png(&path)?;
    println!("Saved {}", path.display());
    Ok(())
}
