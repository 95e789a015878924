//! Objects by the labels that a selector would look for.

use std::collections::HashMap;

use unstick_model::Labels;

pub struct ByLabel<'a, T>(HashMap<(&'a str, &'a str), Vec<&'a T>>);

impl<'a, T> ByLabel<'a, T> {
    pub fn new(labelled: impl Iterator<Item = (&'a T, &'a Labels)>) -> Self {
        let mut index: HashMap<_, Vec<_>> = HashMap::new();
        for (object, labels) in labelled {
            labels.iter().for_each(|(key, value)| index.entry((&**key, &**value)).or_default().push(object));
        }
        Self(index)
    }

    /// The objects that have the selector's rarest label, which are all that it can pick.
    pub fn candidates(&self, selector: &Labels) -> Vec<&'a T> {
        let index: &HashMap<(&str, &str), Vec<&'a T>> = &self.0;
        let lists = selector.iter().map(|(key, value)| index.get(&(&**key, &**value)).map_or(&[][..], Vec::as_slice));
        lists.min_by_key(|objects| objects.len()).unwrap_or_default().to_vec()
    }
}
