//! Parsers for the scenes' option values.

use roundel::Vec2;

/// A number from `min` to `max`.
pub fn between(min: f64, max: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| format!("give a number from {min} to {max}"))
    }
}

/// Two finite numbers, as in `-300,250`.
pub fn pair(text: &str) -> Result<Vec2, &'static str> {
    let pair = two(text, &[',']).map(Vec2::from).filter(|pair| pair.is_finite());
    pair.ok_or("give two numbers with a comma between, as in -300,250")
}

/// A width and a height, as in `800x600`.
pub fn size(text: &str) -> Result<(u32, u32), &'static str> {
    let size = two(text, &['x', 'X', '×', ',']).filter(|&(width, height)| width > 0 && height > 0);
    size.ok_or("give two whole numbers from 1 up with an x between, as in 800x600")
}

fn two<T: std::str::FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}
