//! The small parsers: quantities, times, durations, selectors, addresses, images, redaction, and a registry's headers.
#![no_main]

use unstick_model::image::{self, ImageRef, Mapping};
use unstick_model::redact::{Redactor, is_sensitive_name};
use unstick_model::{Address, Moment, Quantity, Selector, format_quantity, shell_word};

// These are private to crates whose HTTP clients would triple the time to build this one.
#[path = "../../crates/unstick/src/duration.rs"]
mod duration;
#[path = "../../crates/unstick-registry/src/http/headers.rs"]
mod headers;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (first, rest) = text.split_once('\n').unwrap_or((text, text));
    if let Some(milli) = Quantity::new(first).milli() {
        format_quantity("memory", milli);
    }
    Moment::parse(first);
    let _ = duration::parse(first);
    Selector::parse(first).map(|selector| selector.to_string());
    Address::parse(first).map(|address| address.to_string());
    Address::in_setting(first, rest);
    shell_word(first);
    let _ = first.parse::<unstick_read::LimitSetting>();

    image::is_image_setting(first, rest);
    image::looks_like_image(first);
    if let Ok(reference) = ImageRef::parse(first) {
        assert_eq!(reference.to_string(), first);
        reference.normalized();
    }
    Mapping::parse(first.split(' ')).ok().and_then(|mapping| mapping.apply_str(rest));
    serde_json::from_str(text).ok().map(|object| image::places(&object));

    is_sensitive_name(first);
    let mut redactor = Redactor::default();
    redactor.learn(first.as_bytes());
    assert!(!redactor.scrub(rest).contains('\x1b'));

    headers::Challenge::parse(first);
    headers::next_link(first);
    headers::retry_after(first, std::time::UNIX_EPOCH);
});
