//! Each line of `wordings/*.txt` is `CAUSE | PASTE`: the first finding for that paste, in which `\n` breaks a line.
//! `CAUSE?` must also be less than confirmed, and `!CAUSE` must not be found at all.

use std::{fs, path::Path};

use unstick_diagnose::{Options, diagnose};
use unstick_model::{Confidence, Finding};

fn holds(wanted: &str, findings: &[Finding]) -> bool {
    match (wanted.strip_prefix('!'), wanted.strip_suffix('?')) {
        (Some(cause), _) => findings.iter().all(|finding| finding.cause != cause),
        (_, Some(cause)) => findings.first().is_some_and(|f| f.cause == cause && f.confidence < Confidence::Confirmed),
        _ => findings.first().is_some_and(|finding| finding.cause == wanted),
    }
}

#[test]
fn each_wording_gives_its_cause() {
    let known = unstick_diagnose::causes();
    let (mut wrong, mut cases) = (Vec::new(), 0);
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/wordings")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (wanted, paste) = line.split_once(" | ").unwrap_or_else(|| panic!("no cause in {line}"));
            assert!(known.iter().any(|page| page.id == wanted.trim_matches(['!', '?'])), "unknown cause {wanted}");
            let mut snapshot = unstick_read::read_text("paste", &paste.replace("\\n", "\n"));
            snapshot.settle();
            let findings = diagnose(&snapshot, &Options::default()).report.findings;
            cases += 1;
            if !holds(wanted, &findings) {
                let found: Vec<_> = findings.iter().map(|finding| (&finding.cause, finding.confidence)).collect();
                wrong.push(format!("{line}\n    gave {found:?}"));
            }
        }
    }
    assert!(cases > 0 && wrong.is_empty(), "{}", wrong.join("\n"));
}

fn first_finding(paste: &str) -> Finding {
    let mut snapshot = unstick_read::read_text("paste", paste);
    snapshot.settle();
    diagnose(&snapshot, &Options::default()).report.findings.remove(0)
}

#[test]
fn a_refusal_that_is_only_mentioned_is_only_possible() {
    let finding = first_finding("My pod stops with a permission denied error and I do not know why.");
    assert_eq!((finding.cause.as_str(), finding.confidence), ("container.permission-denied", Confidence::Possible));
}

#[test]
fn the_next_step_describes_what_has_the_events() {
    let finding = first_finding("I exposed the shop an hour ago and its external IP is still pending.");
    assert_eq!(finding.next[0].command, "kubectl describe service/NAME");
    let finding = first_finding("All that I am told is that the requested PV is too small.");
    assert_eq!(finding.next[0].command, "kubectl describe persistentvolumeclaim/NAME");
}

#[test]
fn a_verdict_is_quoted_without_its_preemption_part() {
    let verdict = "0/3 nodes are available: 3 Insufficient cpu.";
    let rest = "preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.";
    let finding = first_finding(&format!("Warning  FailedScheduling  9s  default-scheduler  {verdict} {rest}"));
    assert_eq!(finding.evidence[0].text, verdict);
}

#[test]
fn nodes_beyond_those_that_are_kept_are_still_counted() {
    let node = |number| {
        format!(
            "apiVersion: v1\nkind: Node\nmetadata: {{name: n{number}, uid: u{number}}}\n\
            spec: {{taints: [{{key: gpu, effect: NoSchedule}}]}}\n---\n"
        )
    };
    let pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: web, namespace: shop, uid: a}\n\
        spec: {containers: [{name: web, image: 'web:1'}]}\n\
        status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable}]}\n";
    let summary = first_finding(&((10..80).map(node).collect::<String>() + pod)).summary;
    assert!(summary.ends_with("n10, n11, n12, n13 and 66 more"), "{summary}");
}
