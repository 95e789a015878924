//! From kubectl's flags and files to a client.

mod expiry;
mod kubeconfig;
mod plugin;
mod transport;
mod validity;

use std::{path::PathBuf, time::Duration};

use jiff::Timestamp;
use unstick_read::Limits;

pub(crate) use self::{expiry::why_rejected, kubeconfig::load};
use crate::{ClusterError, error::root_cause};

/// How long one request may take, retries included, unless `--request-timeout` says otherwise.
pub const DEFAULT_REQUEST_TIMEOUT: Duration = Duration::from_secs(30);

/// Which cluster to talk to, and as whom. Each field is the kubectl flag of the same name.
#[derive(Clone, Default)]
pub struct Connection {
    pub kubeconfig: Option<PathBuf>,
    pub context: Option<String>,
    pub cluster: Option<String>,
    pub user: Option<String>,
    pub server: Option<String>,
    pub token: Option<String>,
    pub certificate_authority: Option<PathBuf>,
    pub client_certificate: Option<PathBuf>,
    pub client_key: Option<PathBuf>,
    pub tls_server_name: Option<String>,
    pub insecure_skip_tls_verify: bool,
    pub disable_compression: bool,
    /// `--as`
    pub impersonate: Option<String>,
    /// `--as-group`
    pub impersonate_groups: Vec<String>,
    /// `--as-uid`
    pub impersonate_uid: Option<String>,
    /// Zero means no limit, as for kubectl.
    pub request_timeout: Option<Duration>,
    /// `--limit`, which kubectl does not have.
    pub limits: Limits,
}

impl std::fmt::Debug for Connection {
    /// Leaves out the token.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Connection")
            .field("kubeconfig", &self.kubeconfig)
            .field("context", &self.context)
            .finish_non_exhaustive()
    }
}

impl Connection {
    pub(crate) fn timeout(&self) -> Duration {
        match self.request_timeout {
            None => DEFAULT_REQUEST_TIMEOUT,
            Some(Duration::ZERO) => Duration::from_secs(24 * 3600),
            Some(limit) => limit.min(Duration::from_secs(24 * 3600)),
        }
    }
}

/// A client, and when its credentials run out.
pub(crate) struct Session {
    pub client: kube::Client,
    pub expires: Option<Timestamp>,
}

impl Session {
    /// Runs the credential plugin, if there is one, and builds a client. Contacts no server.
    pub async fn open(config: &kube::Config, timeout: Duration) -> Result<Self, ClusterError> {
        let mut config = config.clone();
        config.default_retry = false;
        config.connect_timeout = Some(timeout.min(Duration::from_secs(10)));
        let expires = plugin::exchange(&mut config.auth_info, timeout).await?;
        let client = transport::client(config).map_err(|error| {
            ClusterError::Config(format!("cannot use the kubeconfig's credentials: {}", root_cause(&error)))
        })?;
        Ok(Self { client, expires })
    }
}
