//! The scheduler's verdicts and the autoscalers' answers to them.

use super::{Message, NodeFault, Signal, StorageFault, message::first_name};

/// A check that shuts a node out, in the order in which the scheduler runs them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Filter {
    Cordon,
    Taint,
    Selector,
    Affinity,
    HostPort,
    Pods,
    Cpu,
    Memory,
    Resource,
    VolumeInUse,
    VolumeLimit,
    VolumeBinding,
    VolumeAffinity,
    Spread,
    PodAffinity,
    PodAntiAffinity,
}

impl Filter {
    pub const ALL: [Self; 16] = [
        Self::Cordon,
        Self::Taint,
        Self::Selector,
        Self::Affinity,
        Self::HostPort,
        Self::Pods,
        Self::Cpu,
        Self::Memory,
        Self::Resource,
        Self::VolumeInUse,
        Self::VolumeLimit,
        Self::VolumeBinding,
        Self::VolumeAffinity,
        Self::Spread,
        Self::PodAffinity,
        Self::PodAntiAffinity,
    ];
}

/// One `COUNT REASON` item of a FailedScheduling message.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub filter: Filter,
    pub nodes: u32,
    /// The taint as `key=value`, or the resource's name, where the message gives it.
    pub detail: String,
    /// The message does not account for every node: it was cut off, or is an autoscaler's.
    pub is_partial: bool,
    /// It counts every node. Before 1.18 a node is counted for each check that it fails, so others may stand beside it.
    pub is_total: bool,
}

/// Why no node that an autoscaler could add would take the pod.
pub(super) fn read_autoscaler_reasons(message: &Message) -> Option<Signal> {
    let reasons = ["scale-up", "incompatible with"].iter().find_map(|marker| message.after(marker))?;
    let tallies =
        items(reasons).into_iter().filter_map(|item| tally(&item)).map(|tally| Tally { is_partial: true, ..tally });
    Some(Signal::Unschedulable(tallies.collect()))
}

/// The kubelet runs some of the scheduler's checks again, and fails a pod that does not pass them.
fn rejected_by_kubelet(message: &Message) -> Option<Signal> {
    let filter = match message.name_after(&["predicate "]).as_str() {
        "PodFitsHostPorts" | "NodePorts" => Filter::HostPort,
        "NodeAffinity" => Filter::Affinity,
        "MatchNodeSelector" => Filter::Selector,
        "TaintToleration" | "PodToleratesNodeTaints" => Filter::Taint,
        _ => return None,
    };
    message.has(" failed").then_some(Signal::Node(NodeFault::NoRoom(filter)))
}

pub(super) fn read(message: &Message) -> Option<Signal> {
    if let Some(rejection) = rejected_by_kubelet(message) {
        return Some(rejection);
    }
    if message.any(&[
        "didn't trigger scale-up",
        "nottriggerscaleup",
        "failedscaleup",
        "incompatible with nodepool",
        "incompatible with provisioner",
        "no instance type",
    ]) {
        return Some(Signal::ScaleUp { coming: false });
    }
    if message.any(&["pod triggered scale-up", "pod should schedule on"]) {
        return Some(Signal::ScaleUp { coming: true });
    }
    if message.any(&["scheduling gates", "schedulinggated"]) {
        return Some(Signal::Gated);
    }
    if message.any(&["no nodes available to schedule pods", "0/0 nodes are available"]) {
        return Some(Signal::NoNodes);
    }
    let verdict = Message::new(message.before("preemption:").unwrap_or(message.text()));
    let envelopes = [
        "nodes are available",
        "nodes available:",
        "no nodes are available that match",
        "failed to fit in any node",
        "fit failure",
        "nodes are unavailable",
        "cannot schedule pods",
    ];
    let is_verdict = verdict.any(&envelopes) || verdict.has("failedscheduling");
    if verdict.any(&["persistentvolumeclaim \"", "persistentvolumeclaims \""])
        && verdict.any(&["not found", "being deleted", "non-existent"])
        && is_verdict
    {
        return super::storage::read(&verdict);
    }
    if !is_verdict && !verdict.any(&["node(s) ", "pod has unbound", "insufficient cpu", "insufficient nvidia.com/"]) {
        return None;
    }
    let reasons = envelopes.iter().find_map(|envelope| verdict.after(envelope)).unwrap_or(verdict.text());
    let total: Option<u64> =
        verdict.name_before(" nodes are available").strip_prefix("0/").and_then(|total| total.parse().ok());
    let counted: u64 = items(reasons).iter().filter_map(|item| tally(item)).map(|tally| u64::from(tally.nodes)).sum();
    // For a DaemonSet's pod, a whole message counts one node. A reason found before any node is tried counts none.
    let is_partial = counted > 0 && total.is_some_and(|total| counted < total) && !message.has("preemption:");
    let tallies: Vec<_> = items(reasons)
        .iter()
        .filter_map(|item| tally(item))
        .map(|tally| Tally { is_partial, is_total: total == Some(tally.nodes.into()), ..tally })
        .collect();
    if tallies.is_empty() && verdict.any(&["prebind plugin \"volumebinding\"", "binding volumes"]) {
        return Some(Signal::Storage(StorageFault::Unbound));
    }
    (is_verdict || !tallies.is_empty()).then_some(Signal::Unschedulable(tallies))
}

/// A verdict without what the scheduler tried next, which is as long and never the cause.
pub fn without_afterthoughts(verdict: &str) -> &str {
    let starts = [" no new claims to deallocate", " preemption: "].into_iter().filter_map(|words| verdict.find(words));
    &verdict[..starts.min().unwrap_or(verdict.len())]
}

/// Splits at commas, except the one inside "had taint {k: v}, that the pod didn't tolerate".
fn items(reasons: &str) -> Vec<String> {
    reasons.replace(", that the pod", " that the pod").split([',', ';']).map(str::to_owned).collect()
}

fn count(item: &str) -> u32 {
    item.split(' ').find_map(|word| word.trim_matches(['(', ')', '.', ':', '`', '"']).parse().ok()).unwrap_or(0)
}

fn tally(item: &str) -> Option<Tally> {
    let m = Message::new(item);
    let nodes = count(item);
    let of = |filter, nodes, detail| Some(Tally { filter, nodes, detail, is_partial: false, is_total: false });
    let condition_taints = [
        (["were not ready", "nodenotready"], "not-ready"),
        (["disk pressure", "diskpressure"], "disk-pressure"),
        (["out of disk", "nodeoutofdisk"], "disk-pressure"),
        (["memory pressure", "memorypressure"], "memory-pressure"),
        (["pid pressure", "pidpressure"], "pid-pressure"),
        (["unavailable network", "networkunavailable"], "network-unavailable"),
    ];
    if let Some((_, key)) = condition_taints.iter().find(|(needles, _)| m.any(needles)) {
        return of(Filter::Taint, nodes, format!("node.kubernetes.io/{key}"));
    }
    if let Some(resource) = m.after("insufficient ").map(first_name) {
        let filter = match resource.to_ascii_lowercase().as_str() {
            "cpu" => Filter::Cpu,
            "memory" => Filter::Memory,
            "pods" => Filter::Pods,
            _ => Filter::Resource,
        };
        return of(filter, nodes, resource);
    }
    let table: [(&[&str], Filter); 14] = [
        (
            &[
                "volume node affinity",
                "persistentvolume's node affinity",
                "volume zone",
                "volumenodeaffinity",
                "novolumezone",
            ],
            Filter::VolumeAffinity,
        ),
        (
            &[
                "unbound",
                "persistent volumes to bind",
                "enough free storage",
                "non-existent pv",
                "volumebindingnomatch",
                "is not bound",
            ],
            Filter::VolumeBinding,
        ),
        (&["max volume count", "maxvolumecount"], Filter::VolumeLimit),
        (&["readwriteoncepod", "no available disk", "nodiskconflict"], Filter::VolumeInUse),
        (&["were unschedulable", "nodeunschedulable", "node.kubernetes.io/unschedulable"], Filter::Cordon),
        (&["taint", "did not tolerate"], Filter::Taint),
        (&["pod anti-affinity", "pods anti-affinity", "antiaffinityrules"], Filter::PodAntiAffinity),
        (&["pod affinity rules", "podaffinityrulesnotmatch"], Filter::PodAffinity),
        (&["topology spread"], Filter::Spread),
        (&["node selector", "affinity/selector", "matchnodeselector"], Filter::Selector),
        (&["node affinity", "affinity terms conflict"], Filter::Affinity),
        (&["free ports", "podfitshostports", "podfitsports"], Filter::HostPort),
        (&["too many pods"], Filter::Pods),
        (&["cannot allocate all claims", "resourceclaim", "device class"], Filter::Resource),
    ];
    let filter = table.iter().find(|(needles, _)| m.any(needles)).map(|(_, filter)| *filter);
    // Before 1.23 this heads a more exact reason. Alone, it nearly always stands for anti-affinity.
    let is_heading = m.any(&["affinity/anti-affinity", "matchinterpodaffinity"]);
    let (filter, nodes) = if is_heading { (Filter::PodAntiAffinity, 0) } else { (filter?, nodes) };
    let detail = match (filter, m.after("{").and_then(|rest| rest.split('}').next())) {
        (Filter::Taint, Some(taint)) => taint.replacen(':', "=", 1).replace(' ', "").trim_end_matches('=').into(),
        (Filter::Resource, _) => "devices".into(),
        _ => String::new(),
    };
    of(filter, nodes, detail)
}
