//! Gives each stuck thing its best cause, follows causes to their roots, and reports the roots.

mod assemble;
mod scope;
mod scrub;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};

use petgraph::{algo::tarjan_scc, graph::DiGraph};
use unstick_model::{Confidence, ObjectRef, Report};

use crate::{
    cause::Cause,
    causes,
    context::Context,
    draft::Draft,
    stuck::{Member, Stuck, Symptom},
};

/// A cause that fits one stuck thing.
struct Verdict {
    stuck: usize,
    cause: &'static Cause,
    draft: Draft,
    /// The verdicts that explain this one. It is a root if there are none.
    upstream: Vec<usize>,
}

struct Graph<'a> {
    stuck: Vec<Stuck<'a>>,
    verdicts: Vec<Verdict>,
    /// The best verdict of each stuck thing that has been judged.
    best: HashMap<usize, Option<usize>>,
    /// Stuck things by the name of anything in their lineage.
    by_name: HashMap<unstick_model::Text, Vec<usize>>,
}

pub struct Roots {
    pub report: Report,
    pub are_self_contained: bool,
}

pub fn report(cx: &Context, stuck: Vec<Stuck>) -> Roots {
    let scope = scope::Scope::new(cx);
    let mut graph = Graph { stuck, verdicts: vec![], best: HashMap::new(), by_name: HashMap::new() };
    for (index, stuck) in graph.stuck.iter().enumerate() {
        stuck.lineage.iter().for_each(|id| graph.by_name.entry(id.name.clone()).or_default().push(index));
    }
    let asked: Vec<usize> = (0..graph.stuck.len()).filter(|index| scope.includes(cx, &graph.stuck[*index])).collect();
    for index in asked {
        graph.judge(cx, index);
    }
    let symptoms = 0..graph.verdicts.len();
    // Linking judges what lies outside the scope, which adds verdicts to link.
    let mut next = 0;
    while next < graph.verdicts.len() {
        graph.verdicts[next].upstream = graph.upstream_of(cx, next);
        next += 1;
    }
    graph.close_cycles(cx);

    let mut starting = Vec::new();
    let mut paths: BTreeMap<usize, Vec<Vec<usize>>> = BTreeMap::new();
    for path in symptoms.map(|symptom| graph.path_to_root(symptom)) {
        let root = path[path.len() - 1];
        let is_early =
            |index: &usize| graph.verdicts[*index].draft.patient && graph.stuck[graph.verdicts[*index].stuck].young;
        if is_early(&root) {
            starting.push(graph.stuck[graph.verdicts[path[0]].stuck].workload.clone());
        } else {
            paths.entry(root).or_default().push(path);
        }
    }
    let is_self_contained = |draft: &Draft| draft.self_contained && draft.waits_on.is_empty();
    let are_self_contained = starting.is_empty()
        && !paths.is_empty()
        && paths.keys().all(|root| is_self_contained(&graph.verdicts[*root].draft));
    paths
        .retain(|root, paths| !graph.verdicts[*root].draft.needs_dependents || paths.iter().any(|path| path.len() > 1));
    let findings = assemble::findings(cx, &graph, paths);
    starting.retain(|id| !findings.iter().any(|finding| finding.affected.contains(id) || finding.subject == *id));
    starting.sort();
    starting.dedup();
    let complete = cx.snapshot.coverage.gaps.is_empty();
    let mut report = Report {
        complete,
        findings,
        starting,
        not_seen: cx.unseen(),
        examined: scope.examined(cx),
        ..Report::default()
    };
    scrub::report(&mut report, &cx.snapshot.redactor());
    Roots { report, are_self_contained }
}

/// Every cause that fits and is no symptom of another that fits, the best first.
fn candidates(cx: &Context, stuck: &Stuck) -> Vec<(&'static Cause, Draft)> {
    let mut fitting: Vec<_> = causes::all()
        .filter(|cause| stuck.admits(cause))
        .filter_map(|cause| Some((cause, (cause.check)(cx, stuck)?)))
        .collect();
    let strong: Vec<&Cause> = fitting
        .iter()
        .filter(|(_, draft)| draft.finding.confidence > Confidence::Possible)
        .map(|(cause, _)| *cause)
        .collect();
    fitting.retain(|(cause, _)| !strong.iter().any(|other| other.can_explain(cause) && !cause.can_explain(other)));
    fitting.sort_by_key(|(cause, draft)| {
        (
            cause.is_fallback(),
            draft.patient && stuck.young,
            std::cmp::Reverse(draft.finding.confidence),
            draft.age.unwrap_or(i64::MAX),
        )
    });
    fitting
}

impl Graph<'_> {
    fn judge(&mut self, cx: &Context, index: usize) -> Option<usize> {
        if let Some(known) = self.best.get(&index) {
            return *known;
        }
        let stuck = &self.stuck[index];
        scope::want_context(cx, stuck);
        let mut fitting = candidates(cx, stuck);
        // A running pod is held up by one thing at a time. Before an install, every fault is worth knowing.
        let has_independent_faults = stuck.is_planned() || matches!(stuck.symptom, Symptom::Node(_));
        // Containers are pulled and started apart, so each may be held up at its own stage.
        let has_several_troubles = stuck.stages.len() > 1 && stuck.failing_containers(cx).len() > 1;
        let mut families = Vec::new();
        fitting.retain(|(cause, draft)| {
            let has_independent_faults =
                has_independent_faults || (has_several_troubles && draft.finding.confidence > Confidence::Possible);
            // Before an install, a missing ConfigMap does not hide a missing Secret.
            let stands_alone = stuck.is_planned() && cause.id.starts_with("config.");
            let family = if stands_alone { Some(cause.id) } else { cause.id.split('.').next() };
            let keep =
                families.is_empty() || (has_independent_faults && !cause.is_fallback() && !families.contains(&family));
            families.push(family);
            keep
        });
        let best = (!fitting.is_empty()).then_some(self.verdicts.len());
        self.verdicts.extend(fitting.into_iter().map(|(cause, draft)| Verdict {
            stuck: index,
            cause,
            draft,
            upstream: vec![],
        }));
        self.best.insert(index, best);
        best
    }

    /// The verdicts on the stuck things that are, or belong to, an object.
    fn verdicts_on(&mut self, cx: &Context, id: &ObjectRef, except: usize) -> Vec<usize> {
        let named = self.by_name.get(&id.name).filter(|_| !id.name.is_empty()).cloned().unwrap_or_default();
        let owned = |index: &usize| {
            *index != except
                && !matches!(self.stuck[*index].symptom, Symptom::Client)
                && self.stuck[*index].lineage.iter().any(|known| known.may_be(id))
        };
        let found: Vec<usize> = named.into_iter().filter(owned).collect();
        found.into_iter().filter_map(|index| self.judge(cx, index)).collect()
    }

    fn upstream_of(&mut self, cx: &Context, index: usize) -> Vec<usize> {
        let Verdict { stuck, cause, .. } = self.verdicts[index];
        let mut upstream = Vec::new();
        if let Some(node) = self.stuck[stuck].pod().and_then(|pod| pod.node_name()) {
            upstream = self.verdicts_on(cx, &ObjectRef::new("Node", "", node), stuck);
            upstream.retain(|other| {
                let of_node = self.verdicts[*other].cause;
                of_node.can_explain(cause) || (cause.id == "workload.unknown" && of_node.id != "node.kube-proxy-down")
            });
        }
        for id in self.verdicts[index].draft.waits_on.clone() {
            // What only says "something is wrong here" explains nothing that already has a name, unless it is just starting.
            let mut found = self.verdicts_on(cx, &id, stuck);
            found.retain(|other| {
                let other = &self.verdicts[*other];
                !other.cause.is_fallback()
                    || cause.is_fallback()
                    || self.stuck[other.stuck].young
                    || other.cause.id != "workload.unknown" && other.cause.id != "node.unknown"
            });
            // In a short report, a crash whose log is not shown says less than the fault that it leads to.
            let is_mere_crash = |other: &Verdict| {
                other.cause.id == "container.crash" && other.draft.finding.confidence == Confidence::Possible
            };
            found.retain(|other| cx.is_survey() || cause.is_fallback() || !is_mere_crash(&self.verdicts[*other]));
            upstream.extend(found);
        }
        upstream
    }

    /// Gives each set of verdicts that wait only on each other one root: the cycle.
    fn close_cycles(&mut self, cx: &Context) {
        let edges = self
            .verdicts
            .iter()
            .enumerate()
            .flat_map(|(from, verdict)| verdict.upstream.iter().map(move |to| (from as u32, *to as u32)));
        let graph: DiGraph<(), ()> = DiGraph::from_edges(edges);
        for component in tarjan_scc(&graph).into_iter().filter(|component| component.len() > 1) {
            let mut members: Vec<usize> = component.iter().map(|node| node.index()).collect();
            members.sort();
            let way_out = members
                .iter()
                .flat_map(|member| &self.verdicts[*member].upstream)
                .find(|to| !members.contains(to))
                .copied();
            let root = way_out.or_else(|| self.add_cycle(cx, &members)).unwrap_or(members[0]);
            for member in members {
                self.verdicts[member].upstream = if member == root { vec![] } else { vec![root] };
            }
        }
    }

    fn add_cycle(&mut self, cx: &Context, members: &[usize]) -> Option<usize> {
        // Start at a workload, since that is where a cycle can be cut.
        let mut order = vec![
            *members
                .iter()
                .find(|member| self.stuck[self.verdicts[**member].stuck].spec.is_some())
                .unwrap_or(&members[0]),
        ];
        while let Some(next) = self.verdicts[order[order.len() - 1]]
            .upstream
            .iter()
            .find(|next| members.contains(next) && !order.contains(next))
        {
            order.push(*next);
        }
        let member = |index: &usize| {
            let verdict = &self.verdicts[*index];
            Member {
                workload: self.stuck[verdict.stuck].workload.clone(),
                cause: verdict.cause,
                predicate: verdict.draft.predicate.clone(),
            }
        };
        let first = &self.stuck[self.verdicts[order[0]].stuck];
        let young = order.iter().all(|index| self.stuck[self.verdicts[*index].stuck].young);
        let stuck = Stuck {
            symptom: Symptom::Cycle(order.iter().map(member).collect()),
            observed: vec![],
            stages: vec![],
            young,
            ..first.clone()
        };
        let (cause, mut draft) = causes::all()
            .filter(|cause| cause.id.starts_with("cycle."))
            .find_map(|cause| Some((cause, (cause.check)(cx, &stuck)?)))?;
        draft
            .finding
            .evidence
            .extend(order.iter().filter_map(|index| self.verdicts[*index].draft.finding.evidence.first().cloned()));
        self.stuck.push(stuck);
        self.verdicts.push(Verdict { stuck: self.stuck.len() - 1, cause, draft, upstream: vec![] });
        Some(self.verdicts.len() - 1)
    }

    /// From a verdict to its root, taking at each step the surest explanation.
    fn path_to_root(&self, from: usize) -> Vec<usize> {
        let mut path = vec![from];
        let sureness = |index: &&usize| {
            (!self.verdicts[**index].cause.is_fallback(), self.verdicts[**index].draft.finding.confidence)
        };
        while let Some(next) = self.verdicts[path[path.len() - 1]]
            .upstream
            .iter()
            .rev()
            .filter(|next| !path.contains(next))
            .max_by_key(sureness)
        {
            path.push(*next);
        }
        path
    }
}
