//! Pull secrets and the images that they match, and the expiry of tokens and certificates.
#![no_main]

use unstick_model::redact::SecretValue;

// These are private to crates whose HTTP clients would triple the time to build this one.
#[allow(dead_code)]
#[path = "../../crates/unstick-registry/src/keyring/mod.rs"]
mod keyring;
#[path = "../../crates/unstick-cluster/src/connect/validity.rs"]
mod validity;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    validity::certificate_expiry(bytes);
    let text = String::from_utf8_lossy(bytes);
    validity::token_expiry(&text);

    let (repository, content) = text.split_once('\n').unwrap_or(("r.example/a", &text));
    let content = SecretValue::new(content.as_bytes().to_vec());
    let secrets = ["kubernetes.io/dockerconfigjson", "kubernetes.io/dockercfg"]
        .map(|kind| keyring::PullSecret::parse("login", kind, Some(&content)));
    for credential in keyring::lookup(&secrets, repository) {
        credential.basic();
        credential.without_newline();
    }
    keyring::flaws(&secrets, repository);
});
