//! The scheduler replay against kube-scheduler, on seeded random nodes and pods.
//!
//! A sentinel pod on each node turns every candidate away in the scheduler's very last check. So no candidate lands and
//! changes the next one's verdict, and the scheduler's message counts the nodes that each filter refused and those that
//! would have fitted. A few strays, which reserve nothing, do land: they test the anti-affinity of resident pods.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Value, json};
use unstick_diagnose::{Filter, NodeFit, replay};
use unstick_lab::{APP_IMAGE, Lab, poll, run_with_input};

const NODES: usize = 12;
const RESIDENTS: usize = 24;
const CANDIDATES: usize = 360;
const STRAYS: usize = 40;
const HOSTNAME: &str = "kubernetes.io/hostname";
const FITS: &str = "existing pods anti-affinity";

/// The scheduler's words for each filter, and the plugin that it belongs to. A node is counted under the first plugin
/// that refuses it, once for each of that plugin's reasons.
const WORDING: [(Filter, &str, u8); 12] = [
    (Filter::Cordon, "were unschedulable", 0),
    (Filter::Taint, "untolerated taint", 1),
    (Filter::Selector, "node affinity/selector", 2),
    (Filter::Affinity, "node affinity/selector", 2),
    (Filter::HostPort, "free ports", 3),
    (Filter::Pods, "Too many pods", 4),
    (Filter::Cpu, "Insufficient cpu", 4),
    (Filter::Memory, "Insufficient memory", 4),
    (Filter::Resource, "Insufficient example.com/gpu", 4),
    (Filter::Spread, "topology spread", 5),
    (Filter::PodAffinity, "pod affinity rules", 6),
    (Filter::PodAntiAffinity, "pod anti-affinity rules", 7),
];

type Counts = BTreeMap<&'static str, usize>;

#[test]
fn the_replay_agrees_with_the_real_scheduler() {
    let Some(lab) = Lab::alone() else { return };
    let namespace = lab.namespace("replay");
    // It would taint the nodes that have no kubelet, and evict their pods.
    lab.stop("kube-controller-manager");
    let send = |verb: &[&str], items: Vec<Value>| {
        let list = json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string();
        run_with_input(
            lab.command("kubectl").args(verb).args(["-n", namespace.name(), "--validate=false", "-f", "-"]),
            &list,
        )
        .success();
    };
    let rng = &mut Rng::with_seed(34);
    let nodes: Vec<_> = (0..NODES).map(|index| node(rng, index)).collect();
    send(&["create"], nodes.clone());
    send(&["replace"], nodes); // drops the not-ready taint that a new node gets
    lab.kubectl(&["taint", "node", "node-1", "real=true:NoSchedule"]);
    send(&["create"], (0..NODES).map(sentinel).chain((0..RESIDENTS).map(|index| resident(rng, index))).collect());
    send(&["create"], (0..CANDIDATES + STRAYS).map(|index| candidate(rng, index)).collect());

    let mut pods = poll("a verdict on every pod", || {
        let pods = namespace.get("pods");
        let undecided =
            items(&pods).iter().filter(|pod| pod["spec"]["nodeName"].is_null() && refusal(pod).is_none()).count();
        if undecided == 0 { Ok(pods) } else { Err(format!("{undecided} are undecided")) }
    });
    let nodes = lab.get(&["nodes"]);
    namespace.kubectl(&[
        "delete",
        "--raw",
        &format!("/api/v1/namespaces/{}/pods?gracePeriodSeconds=0", namespace.name()),
    ]);

    for pod in pods["items"].as_array_mut().into_iter().flatten().filter(|pod| name(pod).starts_with("sentinel")) {
        pod["spec"]["affinity"].take();
    }
    let transcript = format!(
        "$ kubectl get nodes -o json\n{nodes:#}\n$ kubectl get pods -n {} -o json\n{pods:#}\n",
        namespace.name()
    );
    let mut snapshot = unstick_read::read_text("lab", &transcript);
    snapshot.settle();

    let (mut compared, mut seen, mut disagreements) = (0, Counts::new(), Vec::new());
    for pod in items(&pods).iter().filter(|pod| name(pod).starts_with("candidate")) {
        let known = snapshot.pods.find(namespace.name(), name(pod)).expect("the pod was read");
        let fits =
            replay(&snapshot, namespace.name(), known.meta.labels.as_ref().expect("JSON shows labels"), &known.spec);
        let agrees = match refusal(pod) {
            None => fits
                .iter()
                .any(|fit| fit.failed.is_empty() && pod["spec"]["nodeName"] == *snapshot.nodes[fit.node].meta.name),
            Some(_) if pod["metadata"]["labels"]["role"] == "stray" => fits.iter().all(|fit| !fit.failed.is_empty()),
            Some(message) => {
                seen.extend(counts_in(message));
                counts_in(message) == counts_of(&fits)
            }
        };
        compared += 1;
        if !agrees {
            disagreements.push(format!(
                "{}\n  scheduler: {:?}\n  replay: {:?}",
                pod["spec"],
                refusal(pod),
                counts_of(&fits)
            ));
        }
    }
    assert_eq!(compared, CANDIDATES + STRAYS);
    assert!(disagreements.is_empty(), "{} of {compared} differ, such as:\n{}", disagreements.len(), disagreements[0]);
    assert!(
        WORDING.iter().all(|(_, words, _)| seen.contains_key(words)) && seen.contains_key(FITS),
        "a filter never acted: {seen:?}"
    );
}

fn items(list: &Value) -> &[Value] {
    list["items"].as_array().expect("a list has items")
}

fn name(object: &Value) -> &str {
    object["metadata"]["name"].as_str().expect("an object has a name")
}

fn refusal(pod: &Value) -> Option<&str> {
    pod["status"]["conditions"].as_array()?.iter().find(|condition| condition["reason"] == "Unschedulable")?["message"]
        .as_str()
}

/// Reads `0/13 nodes are available: 2 Insufficient cpu, 3 node(s) ... . preemption: ...`.
fn counts_in(message: &str) -> Counts {
    let reasons = message.split_once(": ").and_then(|(_, rest)| rest.split(". ").next()).unwrap_or_default();
    let mut counts = Counts::new();
    for reason in reasons.split(", ") {
        let words = WORDING.iter().map(|(_, words, _)| *words).chain([FITS]).find(|words| reason.contains(words));
        let nodes = reason.split(' ').next().and_then(|count| count.parse::<usize>().ok());
        let (words, nodes) = words.zip(nodes).unwrap_or_else(|| panic!("unknown reason in {message:?}"));
        *counts.entry(words).or_default() += nodes;
    }
    counts
}

fn counts_of(fits: &[NodeFit]) -> Counts {
    let mut counts = Counts::new();
    for fit in fits {
        let failed: Vec<_> = WORDING.iter().filter(|(filter, ..)| fit.failed.contains(*filter)).collect();
        let mut reasons: Vec<_> =
            failed.iter().filter(|(.., plugin)| *plugin == failed[0].2).map(|(_, words, _)| *words).collect();
        reasons.dedup();
        reasons.extend(fit.failed.is_empty().then_some(FITS));
        reasons.into_iter().for_each(|words| *counts.entry(words).or_default() += 1);
    }
    counts
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

fn one_in(rng: &mut Rng, n: u8) -> bool {
    rng.u8(..n) == 0
}

fn node(rng: &mut Rng, index: usize) -> Value {
    let name = format!("fake-{index}");
    let mut labels =
        json!({HOSTNAME: name, "disk": pick(rng, &["ssd", "hdd"]), "generation": rng.u8(1..6).to_string()});
    if index % 5 != 4 {
        labels["zone"] = json!(["a", "b", "c"][index % 3]);
    }
    let taints = match index % 6 {
        1 => json!([{"key": "team", "value": pick(rng, &["red", "blue"]), "effect": "NoSchedule"}]),
        3 => json!([{"key": "spot", "effect": pick(rng, &["NoExecute", "PreferNoSchedule"])}]),
        _ => json!([]),
    };
    let mut room = json!({"cpu": pick(rng, &["2", "3500m", "8"]), "memory": pick(rng, &["4Gi", "6G", "16Gi"]), "pods": if index == 2 { "1" } else { "110" }});
    if index.is_multiple_of(4) {
        room["example.com/gpu"] = json!("2");
    }
    json!({
        "apiVersion": "v1", "kind": "Node",
        "metadata": {"name": name, "labels": labels},
        "spec": {"taints": taints, "unschedulable": index == 5},
        "status": {"capacity": room, "allocatable": room, "conditions": [{"type": "Ready", "status": "True"}]},
    })
}

fn pod(name: String, labels: Value, spec: Value) -> Value {
    json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, "labels": labels}, "spec": spec})
}

fn bare_spec() -> Value {
    json!({"containers": [{"name": "main", "image": APP_IMAGE}]})
}

fn required(terms: Value) -> Value {
    json!({"requiredDuringSchedulingIgnoredDuringExecution": terms})
}

fn repelling(role: &str, topology: &str) -> Value {
    json!({"podAntiAffinity": required(json!([{"topologyKey": topology, "labelSelector": {"matchLabels": {"role": role}}}]))})
}

fn sentinel(index: usize) -> Value {
    let mut spec = bare_spec();
    spec["nodeName"] = json!(format!("fake-{index}"));
    spec["affinity"] = repelling("candidate", HOSTNAME);
    pod(format!("sentinel-{index}"), json!({}), spec)
}

fn container(rng: &mut Rng, name: &str) -> Value {
    let amounts = json!({"cpu": pick(rng, &["0", "100m", "0.25", "500m", "1"]), "memory": pick(rng, &["0", "64Mi", "500M", "1Gi", "1.5Gi"])});
    let mut container =
        json!({"name": name, "image": APP_IMAGE, "resources": {pick(rng, &["requests", "limits"]): amounts}});
    if one_in(rng, 10) {
        container["resources"]["limits"]["example.com/gpu"] = json!(rng.u8(1..3));
    }
    container
}

fn sized_spec(rng: &mut Rng) -> Value {
    let mut spec = json!({"containers": (0..rng.u8(1..3)).map(|index| container(rng, &format!("main-{index}"))).collect::<Value>()});
    let init = |rng: &mut Rng, index| {
        let mut init = container(rng, &format!("init-{index}"));
        init["restartPolicy"] = json!(rng.bool().then_some("Always"));
        init
    };
    spec["initContainers"] = (0..rng.u8(..3)).map(|index| init(rng, index)).collect();
    if one_in(rng, 4) {
        let list = if spec["initContainers"][0].is_object() && rng.bool() { "initContainers" } else { "containers" };
        let (protocol, address) =
            (pick(rng, &["TCP", "TCP", "UDP"]), pick(rng, &["", "", "0.0.0.0", "10.0.0.1", "10.0.0.2"]));
        spec[list][0]["ports"] =
            json!([{"containerPort": 80, "hostPort": rng.u16(80..82), "protocol": protocol, "hostIP": address}]);
    }
    spec
}

fn app(rng: &mut Rng) -> &'static str {
    pick(rng, &["web", "web", "db", "cache"])
}

fn resident(rng: &mut Rng, index: usize) -> Value {
    let mut spec = sized_spec(rng);
    spec["nodeName"] = json!(format!("fake-{}", rng.usize(..NODES)));
    if one_in(rng, 6) {
        spec["affinity"] = repelling("stray", pick(rng, &[HOSTNAME, HOSTNAME, "zone"]));
    }
    pod(format!("resident-{index}"), json!({"app": app(rng), "track": pick(rng, &["stable", "canary"])}), spec)
}

fn candidate(rng: &mut Rng, index: usize) -> Value {
    let is_stray = index >= CANDIDATES;
    let mut spec = if is_stray { bare_spec() } else { sized_spec(rng) };
    if is_stray || one_in(rng, 4) {
        spec["nodeSelector"] = if is_stray {
            json!({HOSTNAME: format!("fake-{}", rng.usize(..NODES))})
        } else {
            json!({"disk": pick(rng, &["ssd", "hdd"])})
        };
    }
    spec["tolerations"] = (0..rng.u8(..3)).map(|_| toleration(rng)).collect();
    if is_stray {
        return pod(format!("candidate-{index}"), json!({"role": "stray"}), spec);
    }
    if one_in(rng, 3) {
        let term = |rng: &mut Rng| json!({"matchExpressions": (0..rng.u8(1..3)).map(|_| node_requirement(rng)).collect::<Value>()});
        spec["affinity"]["nodeAffinity"] =
            required(json!({"nodeSelectorTerms": (0..rng.u8(1..3)).map(|_| term(rng)).collect::<Value>()}));
    }
    for kind in ["podAffinity", "podAntiAffinity"] {
        if one_in(rng, 4) {
            spec["affinity"][kind] = required((0..rng.u8(1..3)).map(|_| pod_term(rng)).collect());
        }
    }
    let mut spreads = Vec::new();
    for key in ["zone", HOSTNAME] {
        if one_in(rng, 4) {
            spreads.push(spread(rng, key));
        }
    }
    spec["topologySpreadConstraints"] = Value::Array(spreads);
    let app = if one_in(rng, 5) { "new" } else { app(rng) };
    pod(
        format!("candidate-{index}"),
        json!({"role": "candidate", "app": app, "track": pick(rng, &["stable", "canary"])}),
        spec,
    )
}

fn toleration(rng: &mut Rng) -> Value {
    match rng.u8(..4) {
        0 => json!({"key": "team", "value": pick(rng, &["red", "blue"])}),
        1 => json!({"key": "team", "operator": "Exists", "effect": pick(rng, &["NoSchedule", "NoExecute"])}),
        2 => json!({"key": "spot", "operator": "Exists"}),
        _ => json!({"key": "node.kubernetes.io/unschedulable", "operator": "Exists"}),
    }
}

fn node_requirement(rng: &mut Rng) -> Value {
    match pick(rng, &["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"]) {
        operator @ ("In" | "NotIn") => {
            json!({"key": "zone", "operator": operator, "values": [pick(rng, &["a", "b"]), pick(rng, &["c", "d"])]})
        }
        operator @ ("Gt" | "Lt") => {
            json!({"key": "generation", "operator": operator, "values": [rng.u8(1..6).to_string()]})
        }
        operator => json!({"key": "zone", "operator": operator}),
    }
}

fn pod_term(rng: &mut Rng) -> Value {
    let selector = match rng.u8(..5) {
        0 => json!({"matchLabels": {"app": "new"}}),
        1 => json!({"matchExpressions": [{"key": "app", "operator": "In", "values": [app(rng), "new"]}]}),
        _ => json!({"matchLabels": {"app": app(rng)}}),
    };
    json!({"topologyKey": pick(rng, &[HOSTNAME, "zone"]), "labelSelector": selector, "matchLabelKeys": one_in(rng, 5).then_some(["track"])})
}

fn spread(rng: &mut Rng, key: &str) -> Value {
    json!({
        "topologyKey": key,
        "maxSkew": rng.u8(1..3),
        "whenUnsatisfiable": "DoNotSchedule",
        "labelSelector": {"matchLabels": {"app": app(rng)}},
        "matchLabelKeys": one_in(rng, 4).then_some(["track"]),
        "minDomains": one_in(rng, 4).then_some(4),
        "nodeAffinityPolicy": pick(rng, &["Honor", "Ignore"]),
        "nodeTaintsPolicy": pick(rng, &["Honor", "Ignore"]),
    })
}
