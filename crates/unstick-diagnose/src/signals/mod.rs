//! Turns each component's wording, in all versions and runtimes, into typed signals. No other module matches messages.

mod admission;
mod app;
mod cluster;
mod connection;
mod kubelet;
mod mention;
mod message;
mod network;
mod node;
mod operators;
mod probe;
mod pull;
mod schedule;
mod settings;
mod storage;

pub use admission::{Outage, Refusal};
pub use app::AppFault;
pub use cluster::Daemon;
pub use connection::{Connection, ConnectionFailure};
pub use kubelet::{ConfigFault, Progress, RuntimeFault};
pub use mention::{Hint, object_mentioned};
use message::Message;
pub use message::clip;
pub use network::NetworkFault;
pub use node::NodeFault;
pub use operators::{HelmFault, OlmFault};
pub use probe::{ProbeFailure, ProbeKind, ProbeResult};
pub use pull::{Pull, PullReason};
pub use schedule::{Filter, Tally, without_afterthoughts};
pub use storage::StorageFault;

/// What a message means.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    Refused(Refusal),
    Unschedulable(Vec<Tally>),
    Gated,
    NoNodes,
    /// An autoscaler is adding a node, or has said that none would help.
    ScaleUp {
        coming: bool,
    },
    Storage(StorageFault),
    Network(NetworkFault),
    Pull(Pull),
    SandboxPull(Pull),
    PullSecretMissing {
        names: String,
    },
    Config(ConfigFault),
    Runtime(RuntimeFault),
    Probe(ProbeResult),
    KilledByProbe(ProbeKind),
    OomKilled,
    RestartBackOff,
    App(AppFault),
    Node(NodeFault),
    DaemonDown(Daemon),
    CertificateExpired,
    ApiServiceDown {
        name: String,
        /// kubectl remarks on it before any command, and goes on.
        in_passing: bool,
    },
    DnsBroken,
    LoadBalancerFailed,
    FinalizersRemain,
    Paused,
    Olm(OlmFault),
    Helm(HelmFault),
    Progress(Progress),
    Hint(Hint),
}

/// The steps of a pod's start, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    Admit,
    Schedule,
    /// Volumes and the sandbox.
    Prepare,
    Pull,
    Create,
    Run,
}

impl Signal {
    /// The steps at which this can hold a pod up. Empty if it is not about one pod.
    pub fn stages(&self) -> &'static [Stage] {
        match self {
            Self::Refused(_) => &[Stage::Admit],
            Self::Unschedulable(_) | Self::Gated | Self::NoNodes | Self::ScaleUp { .. } => &[Stage::Schedule],
            Self::Storage(fault) if fault.precedes_scheduling() => &[Stage::Schedule, Stage::Prepare],
            Self::Storage(_) => &[Stage::Prepare, Stage::Create],
            Self::Network(_) | Self::SandboxPull(_) => &[Stage::Prepare],
            Self::Pull(_) | Self::PullSecretMissing { .. } => &[Stage::Pull],
            Self::Config(_) => &[Stage::Create, Stage::Prepare],
            Self::Runtime(_) | Self::OomKilled => &[Stage::Run, Stage::Create, Stage::Prepare],
            Self::Probe(_) | Self::KilledByProbe(_) | Self::RestartBackOff | Self::App(_) | Self::DnsBroken => {
                &[Stage::Run]
            }
            _ => &[],
        }
    }

    /// Whether it reports a fault, and is not just context for one.
    pub fn is_fault(&self) -> bool {
        !matches!(
            self,
            Self::Progress(_)
                | Self::Hint(_)
                | Self::ScaleUp { .. }
                | Self::App(AppFault::Listening { .. } | AppFault::Error)
        )
    }
}

/// Reads a message from Kubernetes or a tool: an event, a condition, a status, a component's log line.
pub fn read_message(text: &str) -> Vec<Signal> {
    let message = Message::new(text);
    // The order settles which reading wins where one component's error wraps another's.
    let readers: [fn(&Message) -> Option<Signal>; 12] = [
        schedule::read,
        storage::read_deleted_claim,
        admission::read,
        pull::read,
        probe::read,
        kubelet::read_fault,
        network::read,
        storage::read,
        cluster::read,
        operators::read,
        kubelet::read_paused,
        kubelet::read_progress,
    ];
    let mut signals: Vec<_> = readers.iter().find_map(|read| read(&message)).into_iter().collect();
    let quoted = match signals.first() {
        Some(Signal::ScaleUp { coming: false }) => schedule::read_autoscaler_reasons(&message),
        Some(Signal::Probe(_)) => {
            app::read(&message).filter(|signal| matches!(signal, Signal::App(AppFault::LoginRejected { .. })))
        }
        _ => None,
    };
    signals.extend(quoted);
    if let Some(node) = cluster::read_node(&message).map(Signal::Node).filter(|node| !signals.contains(node)) {
        signals.push(node);
    }
    signals
}

/// Reads a line of a container's log.
pub fn read_log_line(text: &str) -> Option<Signal> {
    app::read(&Message::new(text))
}

/// Reads a line that could be from anyone.
pub fn read_loose_line(text: &str) -> Vec<Signal> {
    let mut signals = read_message(text);
    let message = Message::new(text);
    if signals.is_empty() {
        signals.extend(kubelet::read_bare_status(&message));
    }
    // People name the state and quote the error in one sentence.
    if matches!(signals[..], [] | [Signal::RestartBackOff]) {
        let is_news = |signal: &Signal| signal.is_fault() || signals.is_empty();
        signals.extend(app::read(&message).filter(is_news));
    }
    signals.extend(mention::read_hints(&message).map(Signal::Hint));
    signals
}

#[cfg(test)]
mod tests;
