//! Image pulls, as Docker, containerd and CRI-O report them.

mod reason;

use reason::reason;
use unstick_model::image::ImageRef;

use super::{Message, Signal};

#[derive(Clone, Debug, PartialEq)]
pub struct Pull {
    /// Empty where the message does not name it.
    pub image: String,
    pub reason: PullReason,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PullReason {
    InvalidName,
    ShortName,
    NeverPull,
    TagNotFound,
    /// A 404 that could mean the tag or the repository.
    NotFound,
    RepositoryNotFound,
    NotFoundOrPrivate,
    Anonymous,
    /// A 401 that does not say whether credentials were sent.
    Unauthorized,
    /// A 401 that blames the login, as CRI-O does also when it sent none.
    LoginBlamed,
    CredentialsRejected,
    /// The kubelet cannot decode the pull secret.
    UnreadableSecret,
    Forbidden {
        identity: Option<String>,
    },
    RateLimited {
        by_kubelet: bool,
    },
    Dns,
    Unreachable,
    Proxy,
    Tls,
    PlainHttp,
    Platform,
    Format,
    Signature,
    NoSpace,
    /// A failure in words that we do not know.
    Other,
    /// A back-off or a bare status.
    Unstated,
}

impl PullReason {
    pub fn is_stated(&self) -> bool {
        !matches!(self, Self::Unstated | Self::Other)
    }

    /// Whether it is about this image, its registry or its login, so that no object of the node could explain it.
    pub fn lies_with_the_image(&self) -> bool {
        use PullReason::*;
        matches!(self, InvalidName | ShortName | Dns | Tls | PlainHttp) || (self.is_an_answer() && *self != Platform)
    }

    /// Whether the registry itself answered, which clears the network on the way to it.
    pub fn is_an_answer(&self) -> bool {
        use PullReason::*;
        matches!(
            self,
            TagNotFound
                | NotFound
                | RepositoryNotFound
                | NotFoundOrPrivate
                | Anonymous
                | Unauthorized
                | LoginBlamed
                | CredentialsRejected
                | Forbidden { .. }
                | Platform
                | Format
                | RateLimited { by_kubelet: false }
        )
    }
}

const IMAGE_MARKERS: &[&str] = &[
    "failed to pull image ",
    "back-off pulling image ",
    "failed to get sandbox image ",
    "failed pulling image ",
    "failed to pull and unpack image ",
    "failed to resolve reference ",
    "failed to resolve image ",
    "failed to apply default image tag ",
    "failed to inspect image ",
    "image pull failed for ",
    "error pulling image ",
    "initializing source docker://",
    "couldn't parse image reference ",
    "couldn't parse image name ",
    "unable to pull sandbox image ",
    "failed to pull sandbox image ",
    "trying to pull repository ",
    "not found in repository ",
];

const OTHER_MARKERS: &[&str] = &[
    "errimagepull",
    "imagepullbackoff",
    "invalidimagename",
    "errimageneverpull",
    "imageinspecterror",
    "pull access denied",
    "from image service failed",
    "failing to pull image",
    "image can't be pulled",
    "pulling image: ",
    "manifest unknown",
    "no basic auth credentials",
    "failed to fetch anonymous token",
    "failed to fetch oauth token",
    "unable to retrieve auth token",
    "failed to register layer",
    "failed to extract layer",
    "failed to unpack image",
    "error unpacking image",
    "pull rate limit",
    "pull qps exceeded",
    "invalid reference format",
    "did not resolve to an alias",
    "no image found in manifest list",
    "no image found in image index",
    "does not match the host operating system",
    "is not present with pull policy of never",
    "reading manifest ",
    "pinging container registry",
    "pinging docker registry",
    "no matching manifest for",
    "no match for platform in manifest",
    "toomanyrequests",
    "source image rejected",
    "short name mode is enforcing",
    "signaturevalidationfailed",
];

pub(super) fn read(message: &Message) -> Option<Signal> {
    if message.has("unable to retrieve some image pull secrets") {
        let names = message.after("pull secrets (").and_then(|rest| rest.split(')').next()).unwrap_or_default();
        return Some(Signal::PullSecretMissing { names: names.into() });
    }
    if message.has("unable to retrieve pull secret") {
        return Some(Signal::PullSecretMissing { names: message.name_after(&["secret=", "pull secret "]) });
    }
    let from_daemon = message.has("error response from daemon") && message.any(&["/v2/", "manifest", "unauthorized"]);
    // What is left of a pull's error when its start was cut off.
    let asks_registry = message.has("/v2/")
        && message.any(&["failed to do request", "unexpected status", "gave http response to https"]);
    // For any other image, this is only the look-up that comes before a pull.
    let lacks_pause = message.tail("no such image: ").is_some_and(|rest| is_pause(&rest.name_after(&[""])));
    if lacks_pause {
        let image = message.name_after(&["no such image: "]);
        return Some(Signal::SandboxPull(Pull { image, reason: PullReason::Other }));
    }
    if !message.any(IMAGE_MARKERS) && !message.any(OTHER_MARKERS) && !from_daemon && !asks_registry {
        return None;
    }
    let mut image = message.name_after(IMAGE_MARKERS);
    if image.is_empty() {
        image = message.name_after(&[
            "container image ",
            "image=",
            "pull access denied for ",
            "manifest for ",
            "image name ",
        ]);
    }
    if image.is_empty() && message.has("pullimage \"") {
        image = message.name_after(&["pullimage "]);
    }
    let name = ImageRef::parse(&image).map(|image| image.repository().to_owned()).unwrap_or_default();
    let reason = reason(&first_attempt(message).without(name.strip_prefix("library/").unwrap_or(&name)));
    let for_sandbox = message.any(&["sandbox image", "pod sandbox", "createpodsandbox", "for \"pod\""])
        || (is_pause(&image) && message.has("sandbox"));
    let pull = Pull { image, reason };
    Some(if for_sandbox { Signal::SandboxPull(pull) } else { Signal::Pull(pull) })
}

fn is_pause(image: &str) -> bool {
    let last = image.rsplit('/').next().unwrap_or_default();
    last.split([':', '@', '-']).any(|word| word == "pause") || last.starts_with("pod-infrastructure")
}

/// Of several attempts, the first has the credentials and the last is the fallback.
fn first_attempt(message: &Message) -> Message {
    let again = [", rpc error: code", ", failed to pull and unpack", "; artifact err:"];
    let first =
        again.iter().filter_map(|marker| message.before(marker)).min_by_key(|text| text.len()).map(Message::new);
    first.filter(|first| reason(first).is_stated()).unwrap_or_else(|| Message::new(message.text()))
}
