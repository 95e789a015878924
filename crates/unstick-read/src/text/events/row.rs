//! One line of an event table, in any layout since 1.5. The layouts are told apart by what stands around the type.

use unstick_model::{Moment, kinds};

use crate::text::fields::number;
use crate::text::time::{is_age, is_month, take_age};
use crate::text::words::{between, first_word, is_capitalised, is_dns_name, is_number, offset_in, words};

/// The cells of an event's line. Those that its layout lacks are empty.
#[derive(Debug, Default)]
pub struct Row<'a> {
    pub namespace: &'a str,
    pub kind: &'a str,
    pub name: &'a str,
    pub container: &'a str,
    pub warning: bool,
    pub reason: &'a str,
    pub source: &'a str,
    pub host: &'a str,
    pub count: i64,
    pub first: Moment,
    pub age: Option<Moment>,
    pub message: &'a str,
    /// Whether the layout has columns before the type.
    pub has_leading_columns: bool,
}

/// Where the type stands, if it is among the first words.
pub fn type_offset(text: &str) -> Option<usize> {
    let head = &text.as_bytes()[..text.len().min(400)];
    memchr::memchr2_iter(b'W', b'N', head).find(|&at| {
        let word = ["Warning", "Normal"].iter().find_map(|word| text[at..].strip_prefix(word));
        word.is_some_and(|rest| rest.starts_with([' ', '\t'])) && (at == 0 || head[at - 1].is_ascii_whitespace())
    })
}

/// Reads a line that is an event.
pub fn parse(text: &str) -> Option<Row<'_>> {
    let at = type_offset(text)?;
    let (severity, rest) = first_word(&text[at..]);
    let (reason, rest) = first_word(rest);
    let mut row = Row { warning: severity == "Warning", reason, ..Row::default() };
    let before = text[..at].trim_start_matches([' ', '-', '*']);
    row.read_leading(before)?;
    let is_reason =
        reason.starts_with(|c: char| c.is_ascii_uppercase() || (c.is_ascii_lowercase() && is_age(first_word(rest).0)));
    if !is_reason || !reason.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.".contains(&b)) {
        return None;
    }
    row.message = row.read_trailing(rest);
    // Without any other cell, only a reason in camel case tells an event from a sentence.
    let camel =
        reason.bytes().skip(1).any(|b| b.is_ascii_uppercase()) && reason.bytes().any(|b| b.is_ascii_lowercase());
    let plain = row.age.is_none() && row.source.is_empty() && row.kind.is_empty();
    (!plain || camel || matches!(reason, "Failed" | "Unhealthy" | "Evicted")).then_some(row)
}

impl<'a> Row<'a> {
    fn read_leading(&mut self, mut rest: &'a str) -> Option<()> {
        let mut ages = Vec::new();
        let mut names = Vec::new();
        while !rest.is_empty() {
            let (word, after) = first_word(rest);
            self.has_leading_columns = true;
            let left = match word {
                _ if let Some((age, after)) = take_age(rest) => {
                    ages.push(age);
                    self.read_repeats(after)
                }
                _ if is_number(word) => {
                    self.count = number(word).unwrap_or(0);
                    after
                }
                // The parts of a date or a time of day.
                "AM" | "PM" | "UTC" | "ago" => after,
                _ if is_month(word) => after,
                _ if word.bytes().all(|b| b.is_ascii_digit() || b":-+/.,TZ".contains(&b)) => after,
                _ if word.contains("ontainers{") => self.read_field_path(rest),
                _ if is_capitalised(word) && (kinds::kind_named(word).is_some() || !names.is_empty()) => {
                    self.kind = word;
                    after
                }
                _ if word.starts_with('{') || word.ends_with(',') || (self.count > 0 && is_component(word)) => {
                    self.read_source(rest)
                }
                _ if is_dns_name(word) && names.len() < 2 => {
                    names.push((word, ages.is_empty()));
                    after
                }
                _ => return None,
            };
            // A cell that only looked like one takes nothing, and then the line is no event.
            rest = Some(left).filter(|left| left.len() < rest.len())?;
        }
        for (word, before_age) in names {
            if before_age && !ages.is_empty() {
                self.namespace = word;
            } else if self.kind.is_empty() {
                return None;
            } else {
                // An event's own name is its object's, a dot and 16 hex digits.
                self.name = word
                    .rsplit_once('.')
                    .filter(|(_, id)| id.len() == 16 || self.count > 0)
                    .map_or(word, |(name, _)| name);
            }
        }
        let seconds = |age: &&Moment| if let Moment::Ago(seconds) = age { *seconds } else { 0 };
        self.age = ages.iter().min_by_key(seconds).copied();
        if ages.len() > 1 {
            self.first = ages.iter().max_by_key(seconds).copied().unwrap_or_default();
        }
        Some(())
    }

    /// Reads the cells between the reason and the message, and gives the message.
    fn read_trailing(&mut self, mut rest: &'a str) -> &'a str {
        let (word, after) = first_word(rest);
        if let Some((age, after)) = take_age(rest).filter(|_| self.age.is_none()) {
            self.age = Some(age);
            rest = self.read_repeats(after);
            rest = self.read_source(rest);
        } else if let Some((kind, name)) = word.split_once('/').filter(|(kind, name)| is_object(kind, name)) {
            (self.kind, self.name) = (kind, name);
            rest = self.read_field_path(after);
            // Only `-o wide` has a source here, and ends with the first time, the count and the event's name.
            if let Some(message) = self.strip_wide_tail(rest) {
                rest = self.read_source(message);
            }
        } else if self.kind.is_empty()
            && self.has_leading_columns
            && self.source.is_empty()
            && is_kind(word, rest, after)
        {
            self.kind = word;
            rest = after;
        } else if self.source.is_empty() && (self.count > 0 || is_component(word.trim_end_matches(','))) {
            rest = self.read_source(rest);
        }
        rest = self.read_field_path(rest);
        self.strip_console_tail(rest)
    }

    /// `(x4 over 9m43s)`.
    fn read_repeats(&mut self, rest: &'a str) -> &'a str {
        let Some((repeats, after)) = rest.strip_prefix("(x").and_then(|rest| rest.split_once(')')) else { return rest };
        self.count = number(repeats).unwrap_or(0);
        self.first = Moment::parse(repeats.rsplit(' ').next().unwrap_or(""));
        after.trim_ascii_start()
    }

    /// `spec.containers{app}`, with a colon from 1.35.
    fn read_field_path(&mut self, rest: &'a str) -> &'a str {
        let (word, after) = first_word(rest);
        match between(word, "ontainers{", "}").filter(|_| word.starts_with("spec.")) {
            Some(container) => {
                self.container = container;
                after
            }
            None => rest,
        }
    }

    /// `kubelet`, `kubelet, node-1` or `{kubelet node-1}`. The cell may be empty, and then nothing is taken.
    fn read_source(&mut self, rest: &'a str) -> &'a str {
        if let Some((inside, after)) = rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            (self.source, self.host) = first_word(inside);
            return after.trim_ascii_start();
        }
        let (word, after) = first_word(rest);
        let name = word.trim_end_matches(',');
        let fits = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.bytes().all(|b| b.is_ascii_alphanumeric() || b"-./_".contains(&b));
        let own_cell = rest.len() - word.len() - after.len() > 1 || rest[word.len()..].starts_with('\t');
        let lower_name = name.contains(['-', '_', '.']) && name.starts_with(|c: char| c.is_ascii_lowercase());
        if !fits || !(own_cell || lower_name || is_component(name)) {
            return rest;
        }
        self.source = name;
        if word.ends_with(',') {
            let (host, after) = first_word(after);
            self.host = host;
            return after;
        }
        after
    }

    fn strip_wide_tail(&mut self, rest: &'a str) -> Option<&'a str> {
        let mut tail = rest.split_ascii_whitespace().rev();
        let (name, count, first) = (tail.next()?, tail.next()?, tail.next()?);
        if !name.starts_with(self.name) || !is_number(count) || !is_age(first) {
            return None;
        }
        (self.count, self.first) = (number(count)?, Moment::parse(first));
        Some(rest[..offset_in(rest, first)].trim_end())
    }

    /// The OpenShift console glues `6 times in the last 2 minutes` to the message.
    fn strip_console_tail(&mut self, message: &'a str) -> &'a str {
        let Some((before, _)) = message.split_once(" times in the last ").filter(|_| self.age.is_none()) else {
            return message;
        };
        let message = before.trim_end_matches(|c: char| c.is_ascii_digit());
        self.count = number(&before[message.len()..]).unwrap_or(0);
        message.trim_end()
    }
}

fn is_object(kind: &str, name: &str) -> bool {
    kind.len() > 1 && kind.bytes().all(|b| b.is_ascii_alphabetic()) && !name.contains('/')
}

/// The KIND column of 1.12 and 1.13, which a message can imitate: "Pod sandbox changed".
fn is_kind(word: &str, rest: &str, after: &str) -> bool {
    let own_cell = rest.len() - word.len() - after.len() > 1;
    is_capitalised(word)
        && kinds::kind_named(word).is_some()
        && (own_cell || words(after).next().is_some_and(|(_, next)| !next.starts_with(char::is_lowercase)))
}

fn is_component(word: &str) -> bool {
    matches!(word, "kubelet" | "multus" | "karpenter" | "kube-proxy" | "controllermanager" | "cluster-autoscaler")
        || word.ends_with("-controller")
        || word.ends_with("-scheduler")
}
