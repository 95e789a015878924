//! A signal together with where, when and from whom it came.

use unstick_model::{Condition, Event, Evidence, Log, Meta, Origin, Remark, Snapshot, Text, Voice};

use crate::signals::{self, AppFault, Signal};

#[derive(Clone, Debug)]
pub struct Observed {
    pub signal: Signal,
    pub evidence: Evidence,
    pub voice: Voice,
    /// Empty where it is not known.
    pub container: Text,
    /// Seconds since it was last seen. 0 for a present state.
    pub age: Option<i64>,
    pub count: i64,
}

/// The first of a stuck thing's signals to match a pattern, with what the pattern binds.
macro_rules! find {
    ($stuck:expr, $pattern:pat $(if $guard:expr)? => $value:expr) => {
        $stuck.observed.iter().find_map(|seen| match &seen.signal {
            $pattern $(if $guard)? => Some((seen, $value)),
            _ => None,
        })
    };
    ($stuck:expr, $pattern:pat $(if $guard:expr)?) => {
        $stuck.observed.iter().find(|seen| matches!(&seen.signal, $pattern $(if $guard)?))
    };
}

pub(crate) use find;

pub fn evidence_at(origin: &Origin, text: impl Into<String>) -> Evidence {
    Evidence { source: origin.source.to_string(), line: origin.line, text: text.into(), ..Evidence::default() }
}

/// `text` as evidence, at the line of the object's block where the needles lead, or else where the block starts.
pub fn evidence_in(meta: &Meta, needles: &[&str], text: impl Into<String>) -> Evidence {
    let found = meta.sightings.iter().find_map(|sighting| {
        let (line, _) = sighting.excerpt.as_ref()?.find(needles)?;
        Some(Origin::new(&sighting.origin.source, line))
    });
    evidence_at(&found.or_else(|| Some(meta.sightings.first()?.origin.clone())).unwrap_or_default(), text)
}

impl Observed {
    /// Something that an object's present state shows.
    pub fn now(signal: Signal, evidence: Evidence) -> Self {
        Self { signal, evidence, voice: Voice::Component, container: Text::default(), age: Some(0), count: 1 }
    }

    /// Whether it was seen later. Without times, or between equal ones, the order of the lines tells.
    pub fn is_after(&self, other: &Self) -> bool {
        let ages = self.age.zip(other.age).filter(|(own, others)| own != others);
        ages.map_or(self.evidence.line > other.evidence.line, |(own, others)| own < others)
    }

    /// Whether a person speaks of a refusal, and neither quotes the error nor names the file.
    pub fn only_mentions_denial(&self) -> bool {
        self.voice == Voice::Prose
            && matches!(&self.signal, Signal::App(AppFault::Denied { path, .. }) if path.is_empty())
            && !self.evidence.text.contains(": ")
    }

    pub fn from_event(snapshot: &Snapshot, event: &Event) -> Vec<Self> {
        let signals = signals::read_message(&format!("{} {}", event.reason, event.message));
        let seen = |signal| Self {
            container: event.container.clone(),
            age: snapshot.age(event.last),
            count: event.count.max(1),
            ..Self::now(signal, evidence_at(&event.origin, &event.message))
        };
        signals.into_iter().map(seen).collect()
    }

    /// A `reason` and `message` in an object's status.
    pub fn from_status(meta: &Meta, reason: &str, message: &str) -> Vec<Self> {
        let text = [reason, message].iter().filter(|part| !part.is_empty()).copied().collect::<Vec<_>>().join(": ");
        let start = message.split(['"', '\n', '\'']).next().unwrap_or_default();
        let needle = if start.len() > 8 { &start[..start.floor_char_boundary(30)] } else { reason };
        signals::read_message(&text)
            .into_iter()
            .map(|signal| Self::now(signal, evidence_in(meta, &[needle], &text)))
            .collect()
    }

    pub fn from_condition(meta: &Meta, condition: &Condition) -> Vec<Self> {
        Self::from_status(meta, &condition.reason, &condition.message)
    }

    pub fn from_remark(remark: &Remark) -> Vec<Self> {
        let seen = |signal| Self {
            voice: remark.voice,
            age: None,
            count: remark.count.max(1).into(),
            ..Self::now(signal, evidence_at(&remark.origin, &remark.text))
        };
        signals::read_loose_line(&remark.text).into_iter().map(seen).collect()
    }
}

/// What a container's log says.
#[derive(Default)]
pub struct LogReading {
    /// The line that explains how the log ends.
    pub decisive: Option<Observed>,
    /// Where it listens, and each distinct thing that it failed to reach. The latest comes first.
    pub background: Vec<Observed>,
}

const TAIL: usize = 600;
/// How many log entries may follow a specific error for it still to be why the process died.
const BEFORE_A_CRASH: usize = 6;
const BEFORE_THE_END: usize = 25;

pub fn read_log(log: &Log) -> LogReading {
    let mut reading = LogReading::default();
    let (mut entries, mut crash, mut error) = (0, None::<(usize, Observed)>, None);
    for (index, (number, raw)) in log.lines.iter().enumerate().rev().take(TAIL) {
        let line = without_stamp(raw);
        // A usage text lists flags with words such as "required" and "error".
        let is_usage = line.starts_with([' ', '\t']) && line.trim_start().starts_with('-') && !line.contains("--->");
        let signal = if is_usage { None } else { signals::read_log_line(line) };
        let after = entries;
        entries += usize::from(
            !line.is_empty()
                && !line.starts_with([' ', '\t'])
                && !line.starts_with("at ")
                && !line.starts_with("Caused by"),
        );
        let Some(signal) = signal else { continue };
        let seen = |signal| {
            let around = |lines: &[(u32, Text)]| lines.iter().map(|(_, line)| without_stamp(line).to_owned()).collect();
            let evidence = Evidence {
                before: around(&log.lines[index.saturating_sub(2)..index]),
                after: around(&log.lines[index + 1..log.lines.len().min(index + 3)]),
                ..evidence_at(&Origin::new(&log.source, *number), line)
            };
            Observed { container: log.container.clone(), ..Observed::now(signal, evidence) }
        };
        let is_background = matches!(signal, Signal::App(AppFault::Listening { .. } | AppFault::Connection(_)));
        if is_background
            && reading.background.len() < 16
            && !reading.background.iter().any(|known| known.signal == signal)
        {
            reading.background.push(seen(signal.clone()));
        }
        match signal {
            Signal::App(AppFault::Listening { .. }) => {}
            Signal::App(AppFault::Fatal) => drop(crash.get_or_insert_with(|| (entries, seen(signal)))),
            Signal::App(AppFault::Error) if after <= BEFORE_THE_END => drop(error.get_or_insert_with(|| seen(signal))),
            Signal::App(AppFault::Error) => {}
            _ => {
                let is_near = crash.as_ref().map_or(after <= BEFORE_THE_END, |(at, _)| after <= at + BEFORE_A_CRASH);
                // Of a wrapped connection error's lines, the one that names the host says most.
                let names_more = |known: &Observed| matches!((&known.signal, &signal), (Signal::App(AppFault::Connection(a)), Signal::App(AppFault::Connection(b))) if a.address.is_none() && b.address.is_some());
                if is_near && reading.decisive.as_ref().is_none_or(names_more) {
                    reading.decisive = Some(seen(signal));
                }
            }
        }
    }
    reading.decisive = reading.decisive.or(crash.map(|(_, seen)| seen)).or(error);
    reading
}

/// A line without the time that `kubectl logs --timestamps` puts before it.
pub fn without_stamp(line: &str) -> &str {
    let is_stamp = |word: &str| {
        word.len() >= 20
            && word.as_bytes()[10] == b'T'
            && word.as_bytes()[4] == b'-'
            && word.as_bytes()[0].is_ascii_digit()
    };
    match line.split_once(' ') {
        Some((first, rest)) if is_stamp(first) => rest,
        None if is_stamp(line) => "",
        _ => line,
    }
}
