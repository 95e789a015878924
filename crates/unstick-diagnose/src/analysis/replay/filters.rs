//! A set of filters in one word, since there is one for every template on every node.

use std::fmt;

use crate::signals::Filter;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Filters(u16);

impl Filters {
    pub fn insert_if(&mut self, filter: Filter, holds: bool) {
        self.0 |= u16::from(holds) << filter as u16;
    }

    pub fn retain(&mut self, keep: impl Fn(Filter) -> bool) {
        *self = self.iter().filter(|filter| keep(*filter)).collect();
    }

    pub fn contains(self, filter: Filter) -> bool {
        self.0 >> filter as u16 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The one that the scheduler runs first.
    pub fn first(self) -> Option<Filter> {
        Filter::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    pub fn iter(self) -> impl Iterator<Item = Filter> {
        Filter::ALL.into_iter().filter(move |filter| self.contains(*filter))
    }
}

impl FromIterator<Filter> for Filters {
    fn from_iter<I: IntoIterator<Item = Filter>>(filters: I) -> Self {
        Self(filters.into_iter().fold(0, |bits, filter| bits | 1 << filter as u16))
    }
}

impl fmt::Debug for Filters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_filter_has_its_own_place_in_the_schedulers_order() {
        for (place, filter) in Filter::ALL.into_iter().enumerate() {
            let rest: Filters = Filter::ALL[place..].iter().copied().collect();
            assert_eq!((rest.first(), rest.len() as usize), (Some(filter), Filter::ALL.len() - place));
        }
        assert_eq!(Filters::default().first(), None);
    }
}
