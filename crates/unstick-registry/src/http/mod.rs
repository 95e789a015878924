//! HTTP under guard: redirects, retries, limits on size, time and concurrency.

mod failure;
pub(crate) mod guard;
pub(crate) mod headers;
mod resolver;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use reqwest::header::{self, HeaderMap, HeaderName, HeaderValue};
use reqwest::{Method, StatusCode};
use tokio::sync::Semaphore;
use url::Url;

pub(crate) use self::failure::Failure;
use crate::settings::{Proxy, Settings, SetupError};

const MAX_REDIRECTS: usize = 10;
const MAX_RETRIES: u32 = 2;

/// What a request proves itself with.
#[derive(Clone)]
pub(crate) enum Proof {
    None,
    /// A token that anyone can get.
    Public(HeaderValue),
    /// A password, or a token obtained with one.
    Private(HeaderValue),
}

pub(crate) struct Call<'a> {
    pub method: Method,
    pub url: Url,
    /// The registry on whose account the call is made.
    pub registry: &'a Url,
    pub accept: &'static str,
    pub proof: Proof,
    /// A form that holds a password.
    pub form: Option<String>,
}

#[derive(Clone)]
pub(crate) struct Reply {
    pub status: StatusCode,
    /// Who answered, after redirects.
    pub url: Url,
    /// A redirect led to another origin.
    pub left_origin: bool,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Reply {
    pub(crate) fn header(&self, name: impl header::AsHeaderName) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    /// A header that may be sent several times, as one list.
    pub(crate) fn list(&self, name: HeaderName) -> String {
        self.headers.get_all(name).iter().filter_map(|value| value.to_str().ok()).collect::<Vec<_>>().join(", ")
    }
}

pub(crate) struct Transport {
    client: reqwest::Client,
    timeout: Duration,
    max_reply: u64,
    per_host: usize,
    slots: Mutex<HashMap<String, Arc<Semaphore>>>,
}

impl Transport {
    pub(crate) fn new(settings: &Settings) -> Result<Self, SetupError> {
        // Fails only if a provider is installed already.
        #[allow(deprecated, reason = "ring is the one crypto backend of the workspace")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let builder = reqwest::Client::builder()
            .user_agent(concat!("unstick/", env!("CARGO_PKG_VERSION")))
            .redirect(reqwest::redirect::Policy::none())
            .dns_resolver(resolver::GuardedResolver)
            .timeout(settings.timeout)
            .tls_certs_merge(settings.certificates()?);
        let builder = match &settings.proxy {
            Proxy::FromEnvironment => builder,
            Proxy::None => builder.no_proxy(),
            Proxy::At(url) => builder.proxy(reqwest::Proxy::all(url).map_err(SetupError::client)?),
        };
        Ok(Self {
            client: builder.build().map_err(SetupError::client)?,
            timeout: settings.timeout,
            max_reply: settings.max_reply,
            per_host: settings.per_host.max(1),
            slots: Mutex::default(),
        })
    }

    /// Sends `call` and follows its redirects. Once they leave the first origin, the proof is gone for good.
    pub(crate) async fn send(&self, mut call: Call<'_>) -> Result<Reply, Failure> {
        if matches!(call.proof, Proof::Private(_)) || call.form.is_some() {
            guard::allow_credential(&call.url)?;
        }
        let mut left_origin = false;
        for _ in 0..=MAX_REDIRECTS {
            guard::allow_url(&call.url, call.registry)?;
            let reply = self.send_patiently(&call).await?;
            let Some(location) = reply.header(header::LOCATION).filter(|_| reply.status.is_redirection()) else {
                return Ok(Reply { left_origin, ..reply });
            };
            let next = call.url.join(location).map_err(|_| bad_reply(&call.url, "redirects to an invalid address"))?;
            if !guard::same_origin(&next, &call.url) {
                (call.proof, call.form, left_origin) = (Proof::None, None, true);
            }
            call.url = next;
        }
        Err(bad_reply(&call.url, "redirects without end"))
    }

    /// Waits out a 429 or 503 if the wait that it asks for is short. The slot is kept meanwhile, to slow the others.
    async fn send_patiently(&self, call: &Call<'_>) -> Result<Reply, Failure> {
        let slots = self.slots_of(&call.url);
        let _slot = slots.acquire().await;
        let mut retries = 0;
        loop {
            let reply = self.send_once(call).await?;
            let busy = matches!(reply.status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
            let wait =
                reply.header(header::RETRY_AFTER).and_then(|value| headers::retry_after(value, SystemTime::now()));
            match wait {
                Some(wait) if busy && retries < MAX_RETRIES && wait <= self.timeout / 2 => {
                    tokio::time::sleep(wait).await
                }
                _ => return Ok(reply),
            }
            retries += 1;
        }
    }

    async fn send_once(&self, call: &Call<'_>) -> Result<Reply, Failure> {
        let failure = |error| Failure::classify(&error, &call.url);
        let mut request =
            self.client.request(call.method.clone(), call.url.clone()).header(header::ACCEPT, call.accept);
        if let Proof::Public(value) | Proof::Private(value) = &call.proof {
            request = request.header(header::AUTHORIZATION, value);
        }
        if let Some(form) = &call.form {
            request = request.header(header::CONTENT_TYPE, "application/x-www-form-urlencoded").body(form.clone());
        }
        let mut response = request.send().await.map_err(failure)?;
        let headers = std::mem::take(response.headers_mut());
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(failure)? {
            if (body.len() + chunk.len()) as u64 > self.max_reply {
                let most = unstick_model::format_quantity("memory", i128::from(self.max_reply) * 1000);
                let why = format!("sent a reply of more than {most}; raise that with --limit registry-reply=SIZE");
                return Err(bad_reply(&call.url, &why));
            }
            body.extend_from_slice(&chunk);
        }
        Ok(Reply { status: response.status(), url: call.url.clone(), left_origin: false, headers, body })
    }

    fn slots_of(&self, url: &Url) -> Arc<Semaphore> {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        slots.entry(guard::authority(url)).or_insert_with(|| Arc::new(Semaphore::new(self.per_host))).clone()
    }
}

pub(crate) fn bad_reply(url: &Url, what: &str) -> Failure {
    Failure::Other(format!("{} {what}", guard::authority(url)))
}
