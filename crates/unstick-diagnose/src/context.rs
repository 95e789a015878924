//! The snapshot, indexed once, and what the rules ask for.

use std::{
    cell::{OnceCell, RefCell},
    collections::{BTreeSet, HashMap},
    rc::Rc,
};

use unstick_model::{
    Event, Labels, Log, Meta, Moment, NotSeen, ObjectRef, Pod, Presence, Request, Resource, Snapshot, Stored, Text,
    Workload, kinds,
};

use crate::{
    Options,
    analysis::replay::Fleet,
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
    pods_by_label: HashMap<(&'a str, &'a str), Vec<&'a Pod>>,
    knows_the_time: bool,
    has_prose: bool,
    requests: RefCell<BTreeSet<Request>>,
    not_seen: RefCell<Vec<NotSeen>>,
    fleet: OnceCell<Fleet>,
    readings: RefCell<HashMap<*const Log, Rc<LogReading>>>,
}

impl<'a> Context<'a> {
    pub fn new(snapshot: &'a Snapshot, options: &'a Options) -> Self {
        let mut cx = Self {
            snapshot,
            options,
            events: HashMap::new(),
            logs: HashMap::new(),
            pods_by_owner: HashMap::new(),
            workloads_by_owner: HashMap::new(),
            pods_by_label: HashMap::new(),
            has_prose: snapshot.remarks.iter().any(|remark| remark.voice == unstick_model::Voice::Prose),
            knows_the_time: has_a_heartbeat(snapshot),
            requests: RefCell::default(),
            not_seen: RefCell::default(),
            fleet: OnceCell::new(),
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
            for (key, value) in
                pod.meta.labels.iter().flat_map(|labels| labels.iter()).filter(|_| !snapshot.services.is_empty())
            {
                cx.pods_by_label.entry((key, value)).or_default().push(pod);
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
        let lists = selector.iter().map(|(key, value)| {
            let by_label: &HashMap<(&str, &str), Vec<&'a Pod>> = &self.pods_by_label;
            by_label.get(&(key.as_str(), value.as_str())).map_or(&[][..], Vec::as_slice)
        });
        let picked = |pod: &&&Pod| {
            let here = namespace.is_empty() || pod.meta.namespace.is_empty() || pod.meta.namespace == namespace;
            here && !pod.has_ended() && pod.meta.labels.as_ref().is_some_and(|labels| labels.includes(selector))
        };
        lists.min_by_key(|pods| pods.len()).unwrap_or_default().iter().filter(picked).copied().collect()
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
        let lists = &self.snapshot.coverage.lists;
        self.is_live()
            || (lists.iter().any(|(kind, _)| kind == "Pod")
                && lists.iter().map(|(kind, _)| kind).collect::<BTreeSet<_>>().len() >= 4)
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

    /// Why having found nothing does not mean that nothing is stuck.
    pub fn why_no_all_clear(&self) -> Option<String> {
        let snapshot = self.snapshot;
        let survey = "run `kubectl get pods -A -o wide` and `kubectl describe pod NAME -n NAMESPACE`, and give unstick their output";
        let shows_state = snapshot.pods.iter().any(|pod| pod.meta.exists() && pod.is_ready().is_some())
            || snapshot.workloads.iter().any(|workload| {
                workload.meta.exists() && (workload.ready().is_some() || workload.status.succeeded.is_some())
            })
            || snapshot.coverage.lists.iter().any(|(kind, _)| kind == "Pod");
        let unknown_target = self.options.targets.iter().find(|target| {
            !self.is_live()
                && snapshot.meta(target).is_none()
                && !snapshot.pods.iter().any(|pod| self.top(&pod.meta.id()).may_be(target))
        });
        let other_namespace = self.options.namespace.as_deref().filter(|namespace| {
            !self.options.foresee
                && !snapshot.coverage.has_all("Pod", namespace)
                && in_namespace(&snapshot.pods, namespace).next().is_none()
                && in_namespace(&snapshot.workloads, namespace).next().is_none()
        });
        let why = if let Some(gap) = snapshot.coverage.gaps.iter().find(|gap| gap.hides_workloads) {
            format!("found no fault, but could not read {}: {}", gap.what, gap.why)
        } else if let Some(target) = unknown_target {
            format!("the input does not show {target}")
        } else if self.options.foresee && snapshot.object_count() > 0 {
            return None;
        } else if shows_state || (self.is_live() && !self.options.targets.is_empty()) {
            format!("the input shows nothing of namespace {}", other_namespace?)
        } else if snapshot.workloads.iter().any(|workload| workload.meta.is_declared())
            || snapshot.pods.iter().any(|pod| pod.meta.is_declared())
        {
            "the input holds manifests, which do not show what is running; `unstick check -f` tests them before an install".into()
        } else {
            format!(
                "recognised no pod's state and no known error in the input (tried tables, describe output, events, YAML, JSON and logs); {survey}"
            )
        };
        Some(snapshot.redactor().scrub(&why))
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

/// Whether something in the evidence is renewed every few seconds or minutes, and so marks the present.
fn has_a_heartbeat(snapshot: &Snapshot) -> bool {
    let node_reports = |node: &unstick_model::Node| {
        node.status.lease_renewed.is_known() || node.status.conditions.iter().any(|c| c.last_heartbeat_time.is_known())
    };
    snapshot.clock.is_some()
        || snapshot.nodes.iter().any(node_reports)
        || snapshot.resources.of_kind("Lease").any(|lease| !lease.text("/spec/renewTime").is_empty())
}
