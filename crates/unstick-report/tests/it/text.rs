use std::process::Command;

use unicode_width::UnicodeWidthStr;
use unstick_lab::run;
use unstick_model::redact::printable;
use unstick_model::{Report, shell_word};
use unstick_report::{Format, Style, render};

use crate::{expect_file, samples};

const VERBOSE: Style = Style { verbose: true, color: false, width: 80 };

fn text(report: &Report) -> String {
    render(report, Format::Text, &Style::default())
}

#[test]
fn lays_out_the_sample() {
    expect_file("expected/sample.txt", &text(&samples::sample()));
    expect_file("expected/sample-verbose.txt", &render(&samples::sample(), Format::Text, &VERBOSE));
}

#[test]
fn colour_changes_nothing_but_colour() {
    let coloured = render(&samples::sample(), Format::Text, &Style { color: true, ..Style::default() });
    assert!(coloured.starts_with("\x1b[1;31m✗"));
    assert_eq!(printable(&coloured), text(&samples::sample()));
}

#[test]
fn only_a_whole_and_quiet_report_is_an_all_clear() {
    assert_eq!(text(&Report::default()), "✓ Nothing is stuck\n");
    assert!(text(&Report { complete: false, ..Report::default() }).starts_with("? No fault found in what could be"));
    assert!(text(&Report { starting: samples::sample().starting, ..Report::default() }).starts_with("? No fault"));
    assert!(text(&Report { ignored: samples::sample().ignored, ..Report::default() }).contains("1 finding, by the"));
}

#[test]
fn stays_short_at_any_size() {
    let shown = text(&samples::huge());
    assert!(shown.lines().count() < 130, "{shown}");
    assert!(shown.contains("By cause       1000 cycle.bootstrap-network, 1000 schedule.taint"), "{shown}");
    assert!(shown.contains("2000 findings, 3 shown in full") && shown.contains("and 497 more"), "{shown}");
}

#[test]
fn input_cannot_reach_the_terminal_or_forge_a_heading() {
    for style in [Style::default(), VERBOSE] {
        let shown = render(&samples::hostile(), Format::Text, &style);
        assert_eq!(printable(&shown), shown);
        assert_eq!(shown.lines().filter(|line| line.starts_with(|c| c != ' ')).count(), 2, "{shown}");
    }
}

#[test]
fn any_strings_fit_any_window() {
    let mut random = fastrand::Rng::with_seed(8);
    let pieces = ["a", "word ", "  ", "日本語", "é", "\n", "\t", "/", "e\u{301}", &"x".repeat(90)];
    for _ in 0..150 {
        let mut report =
            samples::with_strings(&mut |_| (0..random.usize(..12)).map(|_| random.choice(pieces).unwrap()).collect());
        for finding in &mut report.findings {
            finding.next.clear();
            finding.fixes.iter_mut().for_each(|fix| fix.command = None);
            finding.chain = finding.chain.iter().cycle().take(random.usize(..12)).cloned().collect();
        }
        let style = Style { verbose: random.bool(), color: false, width: random.usize(40..120) };
        for line in render(&report, Format::Text, &style).lines() {
            assert!(line.width() <= style.width, "wider than {}: {line}", style.width);
        }
    }
}

#[test]
fn a_wrapped_command_means_the_same_to_a_shell() {
    let arguments = ["it's", "two  spaces", r#"{"a": "b \" c"}"#, "back\\slash \\", "$(no) `no`", &"long/".repeat(30)];
    let quoted: Vec<_> = arguments.iter().map(|argument| shell_word(argument)).collect();
    let mut report = samples::sample();
    report.findings.truncate(1);
    report.findings[0].next[0].command = format!(r"printf '%s\n' {}", quoted.join(" "));
    let shown = text(&report);
    let pasted = shown[shown.find("printf").unwrap()..].split("\n\n").next().unwrap();
    assert!(pasted.lines().count() > 1);
    assert_eq!(run(Command::new("sh").args(["-c", pasted])).success().lines().collect::<Vec<_>>(), arguments);
}
