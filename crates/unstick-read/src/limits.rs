//! How much an input may cost before it is refused.

use std::{fmt, io, str::FromStr};

use unstick_model::Quantity;

use crate::yaml::Bounds;

/// One of the limits, by the name that `--limit` knows it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Bytes in one line of text.
    Line,
    /// Bytes in one JSON or YAML object. A list counts item by item.
    Object,
    /// Levels of nesting in JSON and YAML.
    Depth,
    /// Bytes that YAML aliases add to a document.
    Aliases,
    /// Bytes that one compressed file expands to.
    Inflated,
    /// How many times its own size a compressed file expands to.
    Ratio,
    /// Entries in one archive or folder.
    Entries,
    /// Bytes of all the manifests that are checked or edited, which are held in memory.
    Manifests,
    /// Bytes in one reply of the API server, inflated.
    ApiReply,
    /// Bytes in one reply of a registry.
    RegistryReply,
}

/// Each limit's name, default, and what it means to pass it.
const LIMITS: [(Limit, &str, u64, &str); 10] = [
    (Limit::Line, "line", 64 << 20, "has a line of more than {} bytes"),
    (Limit::Object, "object", 32 << 20, "has an object of more than {} bytes"),
    (Limit::Depth, "depth", 128, "is nested more than {} levels deep"),
    (Limit::Aliases, "aliases", 64 << 20, "has YAML aliases that expand to more than {} bytes"),
    (Limit::Inflated, "inflated", 32 << 30, "expands to more than {} bytes"),
    (Limit::Ratio, "ratio", 400, "expands to more than {} times its size"),
    (Limit::Entries, "entries", 1_000_000, "has more than {} entries"),
    (Limit::Manifests, "manifests", 256 << 20, "brings the manifests to more than {} bytes"),
    (Limit::ApiReply, "api-reply", 256 << 20, "has more than {} bytes"),
    // The size of the largest manifest that containerd accepts.
    (Limit::RegistryReply, "registry-reply", 4 << 20, "has more than {} bytes"),
];

/// Deeper nesting could overflow a thread's stack.
const DEEPEST: u64 = 500;

/// The value of every limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits([u64; LIMITS.len()]);

impl Default for Limits {
    fn default() -> Self {
        Self(LIMITS.map(|row| row.2))
    }
}

impl Limits {
    /// The defaults with these settings applied.
    pub fn with(settings: &[LimitSetting]) -> Self {
        let mut limits = Self::default();
        settings.iter().for_each(|setting| limits.0[setting.limit as usize] = setting.value);
        limits
    }

    /// What a limit is set to.
    pub fn get(&self, limit: Limit) -> u64 {
        self.0[limit as usize]
    }

    pub(crate) fn exceeded(&self, limit: Limit) -> Exceeded {
        Exceeded { limit, value: self.get(limit) }
    }

    /// Fails if `amount` is past a limit.
    pub fn check(&self, limit: Limit, amount: u64) -> Result<(), Exceeded> {
        if amount > self.get(limit) { Err(self.exceeded(limit)) } else { Ok(()) }
    }

    /// The limits that apply to YAML.
    pub fn bounds(&self) -> Bounds {
        let size = |limit| usize::try_from(self.get(limit)).unwrap_or(usize::MAX);
        Bounds { depth: size(Limit::Depth), alias_bytes: size(Limit::Aliases) }
    }
}

/// `NAME=VALUE`, as given to `--limit`. The value may have a suffix such as `Mi` or `G`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LimitSetting {
    limit: Limit,
    value: u64,
}

impl FromStr for LimitSetting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        let Some(&(limit, ..)) = LIMITS.iter().find(|row| row.1 == name) else {
            return Err(format!("expected NAME=VALUE, where NAME is one of {}", LIMITS.map(|row| row.1).join(", ")));
        };
        let value = Quantity::new(value.strip_suffix('B').unwrap_or(value)).milli().map(|milli| milli / 1000);
        match value.map(|value| u64::try_from(value).unwrap_or(u64::MAX)) {
            None | Some(0) => Err(format!("expected a positive amount, such as {name}=200 or {name}=2Gi")),
            Some(value) if limit == Limit::Depth && value > DEEPEST => Err(format!("depth can be at most {DEEPEST}")),
            Some(value) => Ok(Self { limit, value }),
        }
    }
}

/// A limit that an input went past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Exceeded {
    /// Which one.
    pub limit: Limit,
    /// What it was set to.
    pub value: u64,
}

impl fmt::Display for Exceeded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (_, name, _, meaning) = LIMITS[self.limit as usize];
        let amount = |value: u64| match value {
            _ if !meaning.contains("bytes") => value.to_string(),
            _ => unstick_model::format_quantity("memory", i128::from(value) * 1000),
        };
        let raised = self.value.saturating_mul(2).min(if self.limit == Limit::Depth { DEEPEST } else { u64::MAX });
        let meaning = meaning.replace("{}", &amount(self.value)).replace("i bytes", "iB");
        write!(f, "{meaning}; if that is expected, raise the limit with --limit {name}={}", amount(raised))
    }
}

impl From<Exceeded> for io::Error {
    fn from(exceeded: Exceeded) -> Self {
        Self::other(exceeded)
    }
}
