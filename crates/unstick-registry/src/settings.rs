//! How this machine reaches registries.

use std::path::PathBuf;
use std::time::Duration;

use reqwest::Certificate;

/// Trust, route and limits of a [`Prober`](crate::Prober).
#[derive(Clone, Debug)]
pub struct Settings {
    /// PEM files with certificate authorities to trust besides the system's.
    pub ca_files: Vec<PathBuf>,
    /// The way out.
    pub proxy: Proxy,
    /// The longest that one request may take, from connecting to its last byte.
    pub timeout: Duration,
    /// The most bytes in one reply.
    pub max_reply: u64,
    /// The most requests in flight to one host.
    pub per_host: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            ca_files: Vec::new(),
            proxy: Proxy::FromEnvironment,
            timeout: Duration::from_secs(10),
            max_reply: 4 << 20,
            per_host: 8,
        }
    }
}

/// Which HTTP proxy to use.
#[derive(Clone, Debug)]
pub enum Proxy {
    /// As `HTTPS_PROXY`, `HTTP_PROXY`, `ALL_PROXY` and `NO_PROXY` say.
    FromEnvironment,
    /// Connect directly.
    None,
    /// The proxy at this URL, for every host.
    At(String),
}

/// Why no registry can be asked.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    /// One of [`Settings::ca_files`] is of no use.
    #[error("cannot use {} as a certificate authority: {why}", path.display())]
    Authority {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        why: String,
    },
    /// The HTTP client could not be built.
    #[error("cannot set up HTTPS for registries: {0}")]
    Client(String),
}

impl SetupError {
    pub(crate) fn client(error: reqwest::Error) -> Self {
        let error = error.without_url();
        Self::Client(std::error::Error::source(&error).map_or_else(|| error.to_string(), ToString::to_string))
    }
}

impl Settings {
    pub(crate) fn certificates(&self) -> Result<Vec<Certificate>, SetupError> {
        let mut all = Vec::new();
        for path in &self.ca_files {
            let error = |why: String| SetupError::Authority { path: path.clone(), why };
            let pem = std::fs::read(path).map_err(|cause| error(cause.to_string()))?;
            match Certificate::from_pem_bundle(&pem) {
                Ok(certificates) if !certificates.is_empty() => all.extend(certificates),
                _ => return Err(error("it holds no PEM certificate".into())),
            }
        }
        Ok(all)
    }
}
