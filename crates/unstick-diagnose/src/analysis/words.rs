//! Small helpers for sentences.

use std::fmt::Display;

/// `1 pod`, `3 pods`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b, c, d and 2 more`.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    // Thousands of nodes may follow, which only need counting.
    let (mut rest, mut items) = (items.into_iter(), Vec::new());
    while let Some(item) = (items.len() <= 5).then(|| rest.next()).flatten() {
        items.push(item.to_string());
        items.dedup();
    }
    if items.len() > 5 {
        let more = items.split_off(4).len() + rest.count();
        items.push(format!("{more} more"));
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `text`, or `otherwise` where a message did not give it.
pub fn or<'a>(text: &'a str, otherwise: &'a str) -> &'a str {
    if text.is_empty() { otherwise } else { text }
}

/// `: reason`, or nothing.
pub fn because(reason: &str) -> String {
    if reason.is_empty() { String::new() } else { format!(": {reason}") }
}
