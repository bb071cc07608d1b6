//! Numbers as people read them.

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 cell`, `2,048 cells`.
pub fn count(number: u64, thing: &str) -> String {
    format!("{} {thing}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// Up to two decimals: `83.66`, `1.5`, `1,200`.
pub fn decimal(number: f64) -> String {
    let hundredths = (number * 100.0).round() as u64;
    let fraction = format!(".{:02}", hundredths % 100);
    grouped(hundredths / 100) + fraction.trim_end_matches('0').trim_end_matches('.')
}

/// A duration in the unit that suits it.
pub fn duration(milliseconds: f64) -> String {
    let (amount, unit) = match milliseconds {
        ..1.0 => (milliseconds * 1e3, "µs"),
        ..1e3 => (milliseconds, "ms"),
        _ => (milliseconds / 1e3, "s"),
    };
    let rounded = if amount < 100.0 { (amount * 10.0).round() / 10.0 } else { amount.round() };
    format!("{} {unit}", decimal(rounded))
}

pub fn step_label(step: u64, length: u64) -> String {
    format!("Step {} of {}", grouped(step), grouped(length))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_people_write_them() {
        assert_eq!([0, 999, 1000, 1_234_567].map(grouped), ["0", "999", "1,000", "1,234,567"]);
        assert_eq!([0.0, 1.5, 83.657, 1200.0].map(decimal), ["0", "1.5", "83.66", "1,200"]);
        assert_eq!(
            [0.0123, 4.56, 250.4, 1e4].map(duration),
            ["12.3 µs", "4.6 ms", "250 ms", "10 s"]
        );
        assert_eq!([count(1, "cell"), count(2048, "cell")], ["1 cell", "2,048 cells"]);
    }
}
