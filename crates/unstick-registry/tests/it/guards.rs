//! Where credentials go, and what a registry can make us wait for or hold. Every address here is a mock's own.
//! The refusal of link-local addresses is tested on the decision itself, in `src/http`.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use axum::body::Body;
use futures::{StreamExt, stream};
use serde_json::json;
use unstick_model::Verdict;
use unstick_registry::{Depth, Prober, Question, Settings};

use crate::mock::*;

async fn basic_registry_that(then: impl Fn(&Seen) -> axum::response::Response + Send + Sync + 'static) -> Mock {
    Mock::https(move |seen| if seen.authorization.is_empty() { challenge("Basic") } else { then(seen) }).await
}

async fn registry_with_realm(realm: String) -> Mock {
    Mock::https(move |_| challenge(&format!(r#"Bearer realm="{realm}""#))).await
}

#[tokio::test]
async fn a_redirect_keeps_the_credential_only_on_the_same_host() {
    let storage = Mock::https(|_| manifest()).await;
    let elsewhere = format!("https://{}/blob", storage.address);
    let registry =
        basic_registry_that(move |seen| redirect(if seen.path == "/moved" { &elsewhere } else { "/moved" })).await;
    assert!(matches!(
        registry.ask("api:1", &[registry.secret("s", "ci:right")]).await.verdict,
        Verdict::Pullable { .. }
    ));
    assert!(storage.count("/blob") == 1 && storage.saw_no_credential());
}

#[tokio::test]
async fn a_host_that_was_redirected_to_cannot_name_a_realm() {
    let realm = Mock::https(|_| document(json!({"token": "t"}))).await;
    let other = registry_with_realm(format!("https://{}/token", realm.address)).await;
    let elsewhere = format!("https://{}/", other.address);
    let registry = Mock::https(move |_| redirect(&elsewhere)).await;
    assert_eq!(registry.ask("api:1", &[registry.secret("s", "ci:right")]).await.verdict, Verdict::NoAnswer);
    assert!(realm.seen().is_empty() && other.saw_no_credential());
}

#[tokio::test]
async fn a_realm_cannot_pass_the_credential_on() {
    let other = Mock::https(|_| status(401)).await;
    let elsewhere = format!("https://{}/token", other.address);
    let realm = Mock::https(move |seen| if seen.method == "GET" { status(405) } else { redirect(&elsewhere) }).await;
    let registry = registry_with_realm(format!("https://{}/token", realm.address)).await;
    assert_eq!(registry.ask("api:1", &[registry.secret("s", "ci:right")]).await.verdict, Verdict::NoAnswer);
    assert!(!realm.saw_no_credential() && other.count("/token") == 1 && other.saw_no_credential());
}

#[tokio::test]
async fn a_page_link_to_another_host_gets_no_credential() {
    let other = Mock::https(|_| document(json!({"tags": ["2"]}))).await;
    let link = format!("<https://{}/page>; rel=next", other.address);
    let registry = basic_registry_that(move |seen| match seen.path.ends_with("/tags/list") {
        true => reply(200, &[("link", &link)], r#"{"tags": []}"#),
        false => status(404),
    })
    .await;
    let answer = registry.ask("api:1", &[registry.secret("s", "ci:right")]).await;
    assert_eq!(answer.verdict, Verdict::TagNotFound { nearest: vec!["2".into()] });
    assert!(other.saw_no_credential());
}

#[tokio::test]
async fn no_credential_goes_over_plain_http_or_to_a_realm_named_over_it() {
    let plain_realm = Mock::http(|_| document(json!({"token": "t"})));
    let secure_realm = Mock::https(|_| document(json!({"token": "t"}))).await;
    let names_secure_realm = format!(r#"Bearer realm="https://{}/token""#, secure_realm.address);
    for registry in [
        registry_with_realm(format!("http://{}/token", plain_realm.address)).await,
        Mock::http(|_| challenge("Basic")),
        Mock::http(move |_| challenge(&names_secure_realm)),
    ] {
        let answer = registry.ask("api:1", &[registry.secret("s", "ci:right")]).await;
        assert!(answer.verdict == Verdict::NoAnswer && answer.detail.contains("plain HTTP"), "{answer:?}");
        assert!(registry.saw_no_credential());
    }
    assert!(plain_realm.seen().is_empty() && secure_realm.seen().is_empty());
}

#[tokio::test]
async fn realms_and_redirects_pass_through_the_guard() {
    let target = Mock::https(|_| manifest()).await;
    let refused = format!("https://someone@{}/", target.address);
    let as_realm = registry_with_realm(refused.clone()).await;
    for registry in [as_realm, Mock::https(move |_| redirect(&refused)).await] {
        let answer = registry.ask("api:1", &[]).await;
        assert!(answer.verdict == Verdict::NoAnswer && answer.detail.contains("user name"), "{answer:?}");
    }
    assert!(target.seen().is_empty());
}

#[tokio::test]
async fn endless_redirects_pages_and_bodies_end() {
    let circling = Mock::https(|_| redirect("/again")).await;
    assert!(circling.ask("api:1", &[]).await.detail.contains("redirects without end"));

    let paging = Mock::https(|seen| match seen.path.contains("/manifests/") {
        true => status(404),
        false => reply(200, &[("link", "</more>; rel=next")], r#"{"tags": ["2"]}"#),
    })
    .await;
    assert_eq!(paging.ask("api:1", &[]).await.verdict, Verdict::TagNotFound { nearest: vec!["2".into()] });

    let endless = || stream::repeat(Ok::<_, Infallible>(vec![b' '; 1 << 16]));
    let flooding = Mock::https(move |_| reply(200, &[], Body::from_stream(endless()))).await;
    assert!(flooding.ask("api:1", &[]).await.detail.contains("more than 4Mi; raise that with --limit registry-reply="));
}

#[tokio::test]
async fn a_reply_that_never_ends_times_out() {
    let hanging =
        Mock::https(|_| reply(200, &[], Body::from_stream(stream::pending::<Result<String, Infallible>>()))).await;
    let prober = prober(|settings| settings.timeout = Duration::from_millis(300));
    let answer = prober.ask(question(&hanging.image("api:1"))).await;
    assert!(answer.verdict == Verdict::NoAnswer && answer.detail.contains("in time"), "{answer:?}");
}

#[tokio::test]
async fn one_host_gets_only_so_many_requests_at_once() {
    let most = Arc::new(AtomicUsize::new(0));
    let (open, most_seen) = (Arc::new(AtomicUsize::new(0)), most.clone());
    let registry = Mock::https(move |_| {
        most_seen.fetch_max(open.fetch_add(1, SeqCst) + 1, SeqCst);
        let open = open.clone();
        let slow = stream::once(tokio::time::sleep(Duration::from_millis(10))).map(move |()| {
            open.fetch_sub(1, SeqCst);
            Ok::<_, Infallible>(r#"{"schemaVersion": 2}"#)
        });
        reply(200, &[], Body::from_stream(slow))
    })
    .await;
    let prober = prober(|settings| settings.per_host = 3);
    let images: Vec<_> = (0..20).map(|tag| registry.image(&format!("api:{tag}"))).collect();
    let questions = images.iter().map(|image| prober.ask(Question { depth: Depth::Platforms, ..question(image) }));
    futures::future::join_all(questions).await;
    assert!(registry.count("/manifests/") == 20 && most.load(SeqCst) <= 3);
}

#[tokio::test]
async fn a_registry_that_echoes_the_credential_does_not_get_it_into_the_answer() {
    let registry = basic_registry_that(|seen| {
        let message = format!("no {} for hunter2-hunter2", seen.authorization);
        reply(403, &[], json!({"errors": [{"message": message}]}).to_string())
    })
    .await;
    let answer = format!("{:?}", registry.ask("api:1", &[registry.secret("s", "ci:hunter2-hunter2")]).await);
    assert!(answer.contains("403") && !answer.contains("hunter2") && !answer.contains(&basic("ci:hunter2-hunter2")));
}

#[test]
fn a_useless_ca_file_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = Prober::new(&Settings { ca_files: vec![file.path().into()], ..Settings::default() }).err().unwrap();
    assert!(error.to_string().contains(&format!("{} as a certificate authority", file.path().display())));
}
