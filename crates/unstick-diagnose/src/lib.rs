//! From a snapshot to a report: signals, causes, the cause graph, ranking and proposed fixes. No I/O, no clock.
//!
//! Internal to unstick: this crate offers no stable library API.

mod analysis;
mod api;
mod cause;
mod causes;
mod context;
mod draft;
mod edit;
mod graph;
mod observed;
mod prelude;
mod signals;
mod stuck;

pub use analysis::replay::{Filters, NodeFit, replay};
pub use api::{CausePage, Diagnosis, Options};
pub use signals::Filter;
use unstick_model::Snapshot;

/// Diagnoses a settled snapshot.
pub fn diagnose(snapshot: &Snapshot, options: &Options) -> Diagnosis {
    let cx = context::Context::new(snapshot, options);
    let stuck = stuck::discover(&cx);
    let graph::Roots { report, are_self_contained } = graph::report(&cx, stuck);
    let inconclusive = if report.findings.is_empty() { cx.why_no_all_clear() } else { None };
    Diagnosis { report, requests: cx.into_requests(), inconclusive, is_self_contained: are_self_contained }
}

/// Every cause, in the order of the catalogue.
pub fn causes() -> Vec<CausePage> {
    causes::all().map(cause::Cause::page).collect()
}
