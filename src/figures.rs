//! Numbers as people read them.

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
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

/// Reads a plain decimal such as `-12.5`. The standard parser's tables would add 13 kB to the page's
/// download. This one is as exact up to 15 digits, and drops decimals past the twelfth.
pub fn parse_decimal(text: &str) -> Option<f64> {
    let (sign, text) =
        text.trim().strip_prefix('-').map_or((1.0, text.trim()), |rest| (-1.0, rest));
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let kept = fraction.get(..12).unwrap_or(fraction);
    let digits: u64 = format!("{whole}{kept}").parse().ok()?;
    let scale = 10_u64.pow(kept.len() as u32);
    fraction
        .bytes()
        .all(|digit| digit.is_ascii_digit())
        .then(|| sign * digits as f64 / scale as f64)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_decimals_are_read_as_the_standard_parser_reads_them() {
        for text in ["0", "7.", ".5", "-12.25", "2.82842712", "0.004", "4096"] {
            assert_eq!(parse_decimal(text), text.parse().ok());
        }
        assert_eq!(["", ".", "1.2.3", "NaN", "1,5", "--1", ".+5"].map(parse_decimal), [None; 7]);
    }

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
