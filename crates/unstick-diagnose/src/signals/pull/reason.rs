//! Why a pull failed: on the node, on the way, or at the registry.

use super::{Message, PullReason};

pub(super) fn reason(message: &Message) -> PullReason {
    // Old Docker wraps every error in a 500 of its own, so a bare code counts last.
    let server_error = || ["500", "502", "503", "504"].iter().any(|code| message.has_word(code));
    let stated = local_reason(message)
        .or_else(|| transport_reason(message))
        .or_else(|| registry_reason(message))
        .or_else(|| server_error().then_some(PullReason::Unreachable))
        .or_else(|| {
            message.any(&["failed to register layer", "failed to extract layer"]).then_some(PullReason::Format)
        });
    let says_more = message.any(&["failed to pull", "rpc error", "failed pulling", "failed to inspect"]);
    stated.unwrap_or(if says_more { PullReason::Other } else { PullReason::Unstated })
}

fn local_reason(m: &Message) -> Option<PullReason> {
    let table: [(&[&str], PullReason); 9] = [
        (
            &["unable to parse auth field", "illegal base64 data", "unable to parse docker config"],
            PullReason::UnreadableSecret,
        ),
        (
            &[
                "invalid reference format",
                "invalidimagename",
                "couldn't parse image",
                "invalid checksum digest",
                "must be lowercase",
                "invalid tag format",
                "unsupported digest algorithm",
                "repository name must ",
            ],
            PullReason::InvalidName,
        ),
        (&["short-name", "short name mode", "no unqualified-search registries"], PullReason::ShortName),
        (&["pull policy of never", "errimageneverpull"], PullReason::NeverPull),
        (&["pull qps exceeded"], PullReason::RateLimited { by_kubelet: true }),
        (&["no space left on device", "disk quota exceeded"], PullReason::NoSpace),
        (
            &[
                "no match for platform",
                "no supported platform found",
                "no matching manifest for",
                "no image found in manifest list",
                "no image found in image index",
                "cannot be used on this platform",
                "does not match the specified platform",
                "no windows-based manifest",
                "does not match the host operating system",
            ],
            PullReason::Platform,
        ),
        (
            &[
                "source image rejected",
                "signature validation failed",
                "signaturevalidationfailed",
                "rejected by policy",
                "a signature was required",
                "is blocked in",
                "image verifier",
                "invalid gpg signature",
                "signatures were accepted",
                "signature verification failed",
                "no trust data",
            ],
            PullReason::Signature,
        ),
        (
            &[
                "schema 1",
                "schema1",
                "prettyjws",
                "unsupported media type",
                "unknown media type",
                "unsupported mediatype",
                "unexpected media type",
                "unsupported manifest",
                "unsupported schema",
                "mediatype in manifest should be",
                "invalid tar header",
                "unexpected commit digest",
                "layer verification failed",
                "wrong diff id",
                "mismatched image rootfs",
                "unsupported image-specific operation",
                "gzip: invalid",
                "no processor for media-type",
                "missing signature key",
                "unsupported docker v2s2 media type",
                "manifest version 2, schema",
                "no longer supported since containerd",
                "invalid rootfs in image configuration",
                "magic number mismatch",
                "crc32 mismatch",
                "failed size validation",
                "digest did not match",
                "encountered remote \"",
            ],
            PullReason::Format,
        ),
    ];
    table.into_iter().find(|(needles, _)| m.any(needles)).map(|(_, reason)| reason)
}

fn transport_reason(m: &Message) -> Option<PullReason> {
    // A proxy's refusal of CONNECT reaches Go as the bare status text, straight after the URL.
    let refused_connect = m.any(&[
        "\": forbidden",
        "/: forbidden",
        "\": service unavailable",
        "/: service unavailable",
        "\": bad gateway",
        "/: bad gateway",
        "\": gateway time",
        "\": method not allowed",
        "\": access denied",
    ]);
    Some(
        if m.any(&[
            "proxyconnect",
            "proxy authentication required",
            "authenticationrequired",
            "via proxy",
            "socks connect",
            "proxy error",
            "tunnel connection failed",
            "invalid proxy address",
            "urlblocked",
        ]) || (refused_connect && m.any(&["get ", "head "]))
        {
            PullReason::Proxy
        } else if m.any(&[
            "server gave http response to https client",
            "does not look like a tls handshake",
            "oversized record received",
        ]) {
            PullReason::PlainHttp
        } else if m.any(&[
            "x509:",
            "failed to verify certificate",
            "tls: bad certificate",
            "tls: handshake failure",
            "tls: certificate required",
            "tls: unrecognized name",
            "tls: internal error",
        ]) {
            PullReason::Tls
        } else if m.any(&["no such host", "server misbehaving", "name resolution", "dial tcp: lookup ", "dial udp"])
            || m.all(&["lookup ", ":53:"])
        {
            PullReason::Dns
        } else if m.any(&[
            "toomanyrequests",
            "too many requests",
            "rate limit",
            "rate exceeded",
            "data limit exceeded",
            "over the account limit",
        ]) || m.has_word("429")
        {
            PullReason::RateLimited { by_kubelet: false }
        } else if m.any(&[
            "connection refused",
            "i/o timeout",
            "network is unreachable",
            "no route to host",
            "handshake timeout",
            "deadline exceeded",
            "connection reset",
            "client.timeout",
            "request canceled",
            "context canceled",
            "no progress in",
            "connection timed out",
            "registry is unavailable",
            ": eof",
            "unexpected eof",
            "bad gateway",
            "service unavailable",
            "gateway time",
            "internal server error",
            "temporarily unavailable",
            "actively refused",
            "host is down",
            "connectex:",
            "stream error",
        ]) {
            PullReason::Unreachable
        } else {
            return None;
        },
    )
}

fn registry_reason(m: &Message) -> Option<PullReason> {
    let identity = m.after("(authorized: ").and_then(|rest| rest.split(')').next()).map(str::to_owned);
    let identity = identity.or_else(|| m.has("is not authorized to perform").then(|| m.name_after(&["user: "])));
    let refused = m.any(&["unauthorized", "authentication required", "forbidden", "denied"])
        || m.has_word("401")
        || m.has_word("403");
    let rejected = [
        "token has expired",
        "token expired",
        "incorrect username or password",
        "invalid username/password",
        "invalid username or password",
        "bad credentials",
        "bad_credential",
        "authentication failed",
        "invalid credentials",
        "http basic: access denied",
        "invalid_token",
        "wrong username",
        "invalid clientid or client secret",
        "not properly authenticated",
        "could not find robot",
        "token is expired",
        "invalid token",
        "token failed verification",
        "bad props auth token",
        "personal access token is expired",
        "login attempt to",
    ];
    let anonymous = [
        "anonymous token",
        "no basic auth credentials",
        "unauthenticated request",
        "please login to",
        "you may have invalid credentials",
        "anonymous pull",
        "no valid credential was supplied",
        "authentication is required",
    ];
    let ambiguous = [
        "does not exist or may require",
        "does not exist or no pull access",
        "insufficient_scope",
        "requested access to the resource is denied",
        "or it may not exist",
        "access to the requested resource is not authorized",
    ];
    // CRI-O writes "invalid username/password" for every 401, also when it sent nothing.
    let generic_401 = m.all(&["unable to retrieve auth token", "invalid username/password"])
        && !m.any(&rejected[..3])
        && !m.has("could not find robot");
    Some(if identity.is_some() {
        PullReason::Forbidden { identity }
    } else if m.any(&anonymous) {
        PullReason::Anonymous
    } else if m.any(&["name unknown", "name_unknown", "repository name not known", "does not exist in the registry"]) {
        PullReason::RepositoryNotFound
    } else if generic_401 {
        PullReason::LoginBlamed
    } else if m.any(&rejected) || (m.has("oauth token") && m.has_word("401")) {
        PullReason::CredentialsRejected
    } else if m.any(&[
        "permission denied for",
        "not entitled",
        "access forbidden",
        "not allowed access",
        "does not have permission",
        "does not have storage",
    ]) {
        PullReason::Forbidden { identity: None }
    } else if m.any(&ambiguous) {
        PullReason::NotFoundOrPrivate
    } else if m.has_word("403") || m.has("forbidden") {
        PullReason::Forbidden { identity: None }
    } else if refused {
        PullReason::Unauthorized
    } else if m.any(&[
        "manifest unknown",
        "manifest_unknown",
        "was deleted or has expired",
        "tag does not exist",
        "manifest tagged by",
        "requested image not found",
        "named manifest is not known",
    ]) || (m.any(&["manifest for ", "tag ", "artifact "]) && m.has("not found"))
    {
        PullReason::TagNotFound
    } else if m.any(&["repository ", "project "]) && m.any(&["not found", "does not exist"]) {
        PullReason::RepositoryNotFound
    } else if m.has("not found") || m.has("code = notfound") || m.has_word("404") {
        PullReason::NotFound
    } else {
        return None;
    })
}
