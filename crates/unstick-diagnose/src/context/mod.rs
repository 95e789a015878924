//! The snapshot, indexed once, and what the rules ask for.

mod all_clear;
mod by_label;
mod memo;

use std::{
    cell::{OnceCell, RefCell},
    collections::{BTreeSet, HashMap},
    rc::Rc,
};

use unstick_model::{
    Event, Labels, Log, Meta, Moment, NotSeen, ObjectRef, Pod, Presence, Request, Resource, Snapshot, Stored, Text,
    Workload, kinds,
};

use self::{by_label::ByLabel, memo::Memo};
use crate::{
    Options,
    analysis::{backends::pod_labels, replay::Fleet},
    observed::{LogReading, read_log},
};

pub struct Context<'a> {
    pub snapshot: &'a Snapshot,
    pub options: &'a Options,
    /// By name. An event of a ReplicaSet or Job is also filed under its owners.
    events: HashMap<Text, Vec<&'a Event>>,
    logs: HashMap<&'a str, Vec<&'a Log>>,
    pods_by_owner: HashMap<ObjectRef, Vec<&'a Pod>>,
    workloads_by_owner: HashMap<ObjectRef, Vec<&'a Workload>>,
    pods_by_label: ByLabel<'a, Pod>,
    /// By the labels of their pods.
    workloads_by_label: ByLabel<'a, Workload>,
    is_survey: bool,
    knows_the_time: bool,
    has_prose: bool,
    requests: RefCell<BTreeSet<Request>>,
    not_seen: RefCell<Vec<NotSeen>>,
    fleet: OnceCell<Fleet>,
    memo: Memo,
    readings: RefCell<HashMap<*const Log, Rc<LogReading>>>,
}

impl<'a> Context<'a> {
    pub fn new(snapshot: &'a Snapshot, options: &'a Options) -> Self {
        // Only Services select by label.
        let pods = snapshot.pods.iter().filter(|pod| !snapshot.services.is_empty() && pod.meta.exists());
        let workloads = snapshot.workloads.iter().filter(|_| !snapshot.services.is_empty());
        let mut cx = Self {
            snapshot,
            options,
            events: HashMap::new(),
            logs: HashMap::new(),
            pods_by_owner: HashMap::new(),
            workloads_by_owner: HashMap::new(),
            pods_by_label: ByLabel::new(pods.filter_map(|pod| Some((pod, pod.meta.labels.as_ref()?)))),
            workloads_by_label: ByLabel::new(workloads.filter_map(|workload| Some((workload, pod_labels(workload)?)))),
            is_survey: is_a_survey(snapshot),
            has_prose: snapshot.remarks.iter().any(|remark| remark.voice == unstick_model::Voice::Prose),
            knows_the_time: has_a_heartbeat(snapshot),
            requests: RefCell::default(),
            not_seen: RefCell::default(),
            fleet: OnceCell::new(),
            memo: Memo::default(),
            readings: RefCell::default(),
        };
        for event in &snapshot.events {
            let lineage = if kinds::is_workload(&event.about.kind) {
                snapshot.lineage(&event.about)
            } else {
                vec![event.about.clone()]
            };
            lineage.into_iter().for_each(|id| cx.events.entry(id.name).or_default().push(event));
        }
        snapshot.logs.iter().for_each(|log| cx.logs.entry(&log.of.name).or_default().push(log));
        for pod in snapshot.pods.iter().filter(|pod| pod.meta.exists()) {
            if let Some(owner) = cx.owner(&pod.meta) {
                cx.pods_by_owner.entry(owner).or_default().push(pod);
            }
        }
        for workload in snapshot.workloads.iter() {
            if let Some(owner) = cx.owner(&workload.meta) {
                cx.workloads_by_owner.entry(owner).or_default().push(workload);
            }
        }
        cx
    }

    /// The direct owner, under the identity that the snapshot knows it by.
    pub fn owner(&self, meta: &Meta) -> Option<ObjectRef> {
        let owner = meta.owner().filter(|owner| owner.kind != "Node").or_else(|| self.snapshot.owner_of(&meta.id()))?;
        Some(if owner.namespace.is_empty() { self.snapshot.meta(&owner).map_or(owner, Meta::id) } else { owner })
    }

    /// The outermost workload above an object, or the object itself.
    pub fn top(&self, id: &ObjectRef) -> ObjectRef {
        self.snapshot
            .lineage(id)
            .into_iter()
            .rfind(|owner| kinds::is_workload(&owner.kind))
            .unwrap_or_else(|| id.clone())
    }

    /// An object's events, and those of the workloads that it owns. Those of an earlier namesake are left out.
    pub fn events_of(&self, id: &ObjectRef) -> Vec<&'a Event> {
        let uid = self.snapshot.meta(id).map(|meta| meta.uid.clone()).unwrap_or_default();
        let belongs = |event: &&&Event| match event.about.name == id.name {
            true => {
                (event.about.kind == id.kind || event.about.kind.is_empty())
                    && (uid.is_empty() || event.about_uid.is_empty() || event.about_uid == uid || id.kind == "Node")
            }
            false => id.kind != "Pod" && self.snapshot.lineage(&event.about).iter().any(|owner| owner.may_be(id)),
        };
        let named = self.events.get(&id.name).filter(|_| !id.name.is_empty()).into_iter().flatten();
        named.filter(|event| event.about.may_be_in(&id.namespace)).filter(belongs).copied().collect()
    }

    pub fn logs_of(&self, id: &ObjectRef) -> impl Iterator<Item = &'a Log> {
        let named = self.logs.get(id.name.as_str()).filter(|_| !id.name.is_empty()).into_iter().flatten();
        named.filter(|log| log.of.may_be(id)).copied()
    }

    /// What a log of the snapshot says. Each is read once.
    pub fn reading(&self, log: &Log) -> Rc<LogReading> {
        self.readings.borrow_mut().entry(log).or_insert_with(|| Rc::new(read_log(log))).clone()
    }

    /// The pods that an object owns, directly or through other workloads.
    pub fn pods_of(&self, id: &ObjectRef) -> Vec<&'a Pod> {
        let owners = std::iter::once(id.clone()).chain(self.workloads_of(id).iter().map(|workload| workload.meta.id()));
        owners.filter_map(|owner| self.pods_by_owner.get(&owner)).flatten().copied().collect()
    }

    pub fn workloads_of(&self, id: &ObjectRef) -> &[&'a Workload] {
        self.workloads_by_owner.get(id).map_or(&[], Vec::as_slice)
    }

    /// The running or waiting pods that a Service's selector picks.
    pub fn pods_selected(&self, namespace: &str, selector: &Labels) -> Vec<&'a Pod> {
        let mut pods = self.pods_by_label.candidates(selector);
        pods.retain(|pod| !pod.has_ended() && picks(namespace, selector, &pod.meta, pod.meta.labels.as_ref()));
        pods
    }

    /// The workloads whose pods it would pick.
    pub fn workloads_selected(&self, namespace: &str, selector: &Labels) -> Vec<&'a Workload> {
        let mut workloads = self.workloads_by_label.candidates(selector);
        workloads.retain(|workload| picks(namespace, selector, &workload.meta, pod_labels(workload)));
        workloads
    }

    /// The pods that are bound to a node.
    pub fn pods_on(&self, node: &str) -> Vec<&'a Pod> {
        let by_node = self.once("pods by node", || {
            let mut places: HashMap<Text, Vec<usize>> = HashMap::new();
            for (place, pod) in self.snapshot.pods.iter().enumerate() {
                pod.node_name().into_iter().for_each(|node| places.entry(node.into()).or_default().push(place));
            }
            places
        });
        by_node.get(node).into_iter().flatten().map(|place| &self.snapshot.pods[*place]).collect()
    }

    /// What `find` says of the whole cluster, worked out once. `question` must hold all else that it depends on.
    pub fn once<T: 'static>(&self, question: &str, find: impl FnOnce() -> T) -> Rc<T> {
        self.memo.answer(question, find)
    }

    pub fn resources(&self, kind: &'a str, namespace: &str) -> impl Iterator<Item = &'a Resource> + use<'a> {
        in_namespace(&self.snapshot.resources, namespace).filter(move |resource| resource.meta.kind == kind)
    }

    /// Whether an object is known not to exist, nor to be about to.
    pub fn lacks(&self, id: &ObjectRef) -> bool {
        let coming = self.options.foresee && self.snapshot.meta(id).is_some_and(Meta::is_declared);
        self.snapshot.presence(id) == Presence::Absent && !coming
    }

    pub fn has(&self, id: &ObjectRef) -> bool {
        self.snapshot.presence(id) == Presence::Present
    }

    /// Whether the evidence is a survey of the cluster's state, which then overrules what old messages say.
    pub fn is_survey(&self) -> bool {
        self.is_survey
    }

    /// Whether the evidence is a person's account of one problem. Its manifests are then what was applied.
    pub fn is_report(&self) -> bool {
        self.has_prose && !self.options.foresee && !self.is_survey()
    }

    pub fn is_live(&self) -> bool {
        self.snapshot.clock.is_some()
    }

    /// A moment's age, unless the newest time in the evidence may be that very moment.
    pub fn sure_age(&self, moment: Moment) -> Option<i64> {
        self.snapshot.age(moment).filter(|_| self.knows_the_time || matches!(moment, Moment::Ago(_)))
    }

    pub fn fleet(&self) -> &Fleet {
        self.fleet.get_or_init(|| Fleet::new(self.snapshot))
    }

    /// Asks for evidence, unless the snapshot has it. Returns whether it is lacking.
    pub fn want(&self, request: Request) -> bool {
        let snapshot = self.snapshot;
        let lacking = match &request {
            Request::Logs { pod, container, previous } => !self
                .logs_of(pod)
                .any(|log| log.previous == *previous && (log.container == *container || log.container.is_empty())),
            Request::Object { id, .. } if snapshot.presence(id) == Presence::Absent => false,
            Request::Object { id, .. } if id.kind == "Secret" => {
                snapshot.secrets.get(id).is_none_or(|secret| secret.keys.is_none())
            }
            Request::Object { id, .. } if id.kind == "ConfigMap" => {
                snapshot.config_maps.get(id).is_none_or(|config| config.data.is_none())
            }
            Request::Object { id, .. } => snapshot.meta(id).is_none_or(|meta| !meta.is_whole()),
            Request::List { kind, namespace: Some(namespace) } => !snapshot.coverage.has_all(kind, namespace),
            Request::List { kind, namespace: None } => !snapshot.coverage.has_all_everywhere(kind),
            Request::LonePods { namespace } => !snapshot.coverage.has_all("Pod", namespace),
            Request::WatchPods { .. } => true,
            Request::Registry { user, image } => {
                !snapshot.registry_answers.iter().any(|answer| answer.image == *image && answer.user == *user)
            }
        };
        if lacking {
            self.requests.borrow_mut().insert(request);
        }
        lacking
    }

    pub fn want_list(&self, kind: &str, namespace: Option<&str>) {
        self.want(Request::list(kind, namespace));
    }

    /// Records something that a rule could not check, though nothing failed to be read.
    pub fn note_unseen(&self, what: String, why: &str) {
        let mut not_seen = self.not_seen.borrow_mut();
        if not_seen.len() < 100 && !not_seen.iter().any(|known| known.what == what) {
            not_seen.push(NotSeen { what, why: why.into() });
        }
    }

    pub fn unseen(&self) -> Vec<NotSeen> {
        let gaps =
            self.snapshot.coverage.gaps.iter().map(|gap| NotSeen { what: gap.what.clone(), why: gap.why.clone() });
        gaps.chain(self.not_seen.borrow().iter().cloned()).collect()
    }

    pub fn into_requests(self) -> Vec<Request> {
        self.requests.into_inner().into_iter().collect()
    }
}

/// The objects of a settled store that are in a namespace, or whose namespace is unknown.
pub fn in_namespace<'a, T: Stored>(sorted: &'a [T], namespace: &str) -> impl Iterator<Item = &'a T> + use<'a, T> {
    let exactly = |namespace: &str| {
        let start = sorted.partition_point(|object| object.meta().namespace.as_str() < namespace);
        let length = sorted[start..].partition_point(|object| object.meta().namespace == namespace);
        &sorted[start..start + length]
    };
    let (named, unknown) = if namespace.is_empty() { (sorted, &[][..]) } else { (exactly(namespace), exactly("")) };
    named.iter().chain(unknown)
}

fn picks(namespace: &str, selector: &Labels, meta: &Meta, labels: Option<&Labels>) -> bool {
    (namespace.is_empty() || meta.namespace.is_empty() || meta.namespace == namespace)
        && labels.is_some_and(|labels| labels.includes(selector))
}

fn is_a_survey(snapshot: &Snapshot) -> bool {
    let listed: BTreeSet<_> = snapshot.coverage.lists.iter().map(|(kind, _)| kind.as_str()).collect();
    snapshot.clock.is_some() || (listed.contains("Pod") && listed.len() >= 4)
}

/// Whether something in the evidence is renewed every few seconds or minutes, and so marks the present.
fn has_a_heartbeat(snapshot: &Snapshot) -> bool {
    let node_reports = |node: &unstick_model::Node| {
        node.status.lease_renewed.is_known() || node.status.conditions.iter().any(|c| c.last_heartbeat_time.is_known())
    };
    snapshot.clock.is_some()
        || snapshot.nodes.iter().any(node_reports)
        || snapshot.resources.of_kind("Lease").any(|lease| !lease.text("/spec/renewTime").is_empty())
}
