//! What goes into a diagnosis and what comes out.

use unstick_model::{ObjectRef, Report, Request, Selector};

/// What to diagnose, and how.
#[derive(Clone, Debug)]
pub struct Options {
    /// Report only what holds up these objects. An empty namespace matches any. Empty means everything in scope.
    pub targets: Vec<ObjectRef>,
    /// Report only what holds up this namespace. The cause may lie outside it.
    pub namespace: Option<String>,
    pub selector: Option<Selector>,
    /// Seconds for which a pod with no definite refusal counts as starting.
    pub grace: i64,
    /// Treat declared workloads as about to be installed, and report what would stop them.
    pub foresee: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { targets: vec![], namespace: None, selector: None, grace: 60, foresee: false }
    }
}

/// A report, and what would improve it.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    pub report: Report,
    /// Evidence that the snapshot lacks. Fetch it, add it and diagnose again; what could not be had is asked for again.
    pub requests: Vec<Request>,
    /// Why a report without findings is no all-clear, with the command to run. The caller exits 2.
    pub inconclusive: Option<String>,
    /// There are findings, and beyond `requests` nothing around their workloads could change them.
    pub is_self_contained: bool,
}

/// A cause's documentation. The texts are Markdown paragraphs, with no markup but backticks.
#[derive(Clone, Copy, Debug)]
pub struct CausePage {
    pub id: &'static str,
    /// One line, in lower case.
    pub title: &'static str,
    pub what: &'static str,
    pub confirm: &'static str,
    pub fix: &'static str,
}
