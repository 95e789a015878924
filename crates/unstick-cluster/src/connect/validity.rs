//! When a token or a certificate ends, as it says itself.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use jiff::Timestamp;

pub(super) fn token_expiry(jwt: &str) -> Option<Timestamp> {
    let claims: serde_json::Value =
        serde_json::from_slice(&URL_SAFE_NO_PAD.decode(jwt.split('.').nth(1)?).ok()?).ok()?;
    Timestamp::from_second(claims["exp"].as_i64()?).ok()
}

/// `notAfter`, found by its shape: a certificate's validity is its first SEQUENCE of two times.
pub(super) fn certificate_expiry(der: &[u8]) -> Option<Timestamp> {
    const TWO_UTC_TIMES: [u8; 4] = [0x30, 30, 0x17, 13];
    let validity = der.windows(32).find(|bytes| bytes.starts_with(&TWO_UTC_TIMES))?;
    let text = std::str::from_utf8(&validity[19..31]).ok()?;
    let time = jiff::civil::DateTime::strptime("%y%m%d%H%M%S", text).ok()?;
    jiff::tz::Offset::UTC.to_timestamp(time).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_of_a_certificates_validity_is_found() {
        let der = b"\x02\x01\x05\x30\x1e\x17\x0d230101000000Z\x17\x0d240229123456Z\x30\x00";
        assert_eq!(certificate_expiry(der).unwrap().to_string(), "2024-02-29T12:34:56Z");
        assert_eq!(certificate_expiry(&der[..20]), None);
    }
}
