//! Every command that reads files refuses one that is past a limit, names the flag, and obeys it.

use crate::support::Sandbox;

const POD: &str = "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\n\
    spec: {containers: [{name: app, image: 'r.example/Web:1'}]}\nstatus: {phase: Pending}\n";

const MANIFEST_READERS: [&[&str]; 3] =
    [&["check", "--offline"], &["images", "list"], &["images", "relocate", "--map", "r.example=m.example"]];

#[track_caller]
fn assert_bounded(sandbox: &Sandbox, command: &[&str], input: &str, name: &str, low: &str, high: &str) {
    let run = |value| sandbox.run(&[command, &["-f", input, "--limit", &format!("{name}={value}")]].concat());
    let (refused, read) = (run(low), run(high));
    assert!(refused.code == 2 && refused.stderr.contains(input), "{refused}");
    assert!(refused.stderr.contains(&format!("--limit {name}=")), "{refused}");
    assert!(read.code < 2, "{read}");
}

#[test]
fn depth_and_aliases_bound_every_reader() {
    let sandbox = Sandbox::new();
    sandbox.write("deep.yaml", format!("{POD}deep: {}{}\n", "[".repeat(200), "]".repeat(200)));
    sandbox.write("aliases.yaml", format!("{POD}a: &a [{}]\nb: [{}]\n", "word, ".repeat(100), "*a, ".repeat(100)));
    for command in MANIFEST_READERS.into_iter().chain([&[][..], &["fix"], &["snapshot", "--out", "case.tar.gz"]]) {
        assert_bounded(&sandbox, command, "deep.yaml", "depth", "128", "256");
        assert_bounded(&sandbox, command, "aliases.yaml", "aliases", "1Ki", "64Mi");
    }
}

#[test]
fn size_and_entries_bound_a_set_of_manifests() {
    let sandbox = Sandbox::new();
    ["a", "b", "c"].iter().for_each(|name| sandbox.write(&format!("set/{name}.yaml"), POD));
    for command in MANIFEST_READERS {
        assert_bounded(&sandbox, command, "set", "manifests", &(2 * POD.len()).to_string(), "1Mi");
        assert_bounded(&sandbox, command, "set", "entries", "2", "3");
    }
}
