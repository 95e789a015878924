//! Durations in flags.

use std::time::Duration;

/// Parses a duration as kubectl writes it: `90s`, `1m30s`, `1.5h`, `250ms`, or bare seconds.
pub fn parse(text: &str) -> Result<Duration, String> {
    let invalid = || "expected a duration such as 30s, 5m or 1h30m".to_owned();
    if let Ok(seconds) = text.parse::<u32>() {
        return Ok(Duration::from_secs(seconds.into()));
    }
    let mut seconds = 0.0;
    let mut rest = text;
    loop {
        let (number, tail) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != '.').ok_or_else(invalid)?);
        let (unit, tail) = tail.split_at(tail.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(tail.len()));
        let scale = match unit {
            "ms" => 0.001,
            "s" => 1.0,
            "m" => 60.0,
            "h" => 3600.0,
            _ => return Err(invalid()),
        };
        seconds += scale * number.parse::<f64>().map_err(|_| invalid())?;
        rest = tail;
        if rest.is_empty() {
            // The cap keeps every deadline computed from it within the clock's range.
            return if seconds <= f64::from(u32::MAX) { Ok(Duration::from_secs_f64(seconds)) } else { Err(invalid()) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_durations_as_kubectl_does() {
        for (text, millis) in [("0", 0), ("7", 7_000), ("1m30s", 90_000), ("1.5h", 5_400_000), ("250ms", 250)] {
            assert_eq!(parse(text), Ok(Duration::from_millis(millis)), "{text}");
        }
        for text in ["", "s", "-1s", "5 m", "1d", "1m30", "1..s", "99999999999999999999h", "é"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
