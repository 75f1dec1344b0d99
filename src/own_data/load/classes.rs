//! Counting the classes in the label column, and deciding which is 0 and which is 1.

use super::number::number;
use super::{CsvError, composed};
use crate::Error;

/// With more different labels than this, the column holds measurements or names, not classes.
const MAX_SPELLINGS: usize = 1000;
const DRAWERS: usize = 64;

/// A class, and how many rows have it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassCount {
    /// The label as the file writes it.
    pub name: String,
    /// The number of its rows.
    pub rows: usize,
}

pub(super) struct Classes<'a> {
    chosen: Option<&'a [String; 2]>,
    /// Each class so far, and whether its rows are kept.
    found: Vec<(ClassCount, bool)>,
    /// Each spelling so far, and where it is in `found`. They are kept apart by [`drawer`].
    spellings: [Vec<(String, usize)>; DRAWERS],
}

impl<'a> Classes<'a> {
    pub fn new(chosen: Option<&'a [String; 2]>) -> Result<Classes<'a>, CsvError> {
        if let Some([zero, one]) = chosen
            && same_class(zero, one)
        {
            return Err(Error::Repeated { name: one.clone() }.into());
        }
        Ok(Classes {
            chosen,
            found: Vec::new(),
            spellings: [const { Vec::new() }; DRAWERS],
        })
    }

    /// Counts rows. If they are kept, gives their class's place in the order of first appearance.
    #[inline]
    pub fn count(&mut self, label: &str, rows: usize) -> Result<Option<usize>, CsvError> {
        let mut alike = self.spellings[drawer(label)].iter();
        let place = match alike.find(|(spelling, _)| spelling.bytes().eq(label.bytes())) {
            Some(&(_, place)) => place,
            None => self.add_spelling(label)?,
        };
        let (class, kept) = &mut self.found[place];
        class.rows += rows;
        Ok(kept.then_some(place))
    }

    /// Adds the counts of later rows, and gives the place here of each class that is kept there.
    pub fn append(&mut self, later: Classes) -> Result<Vec<f64>, CsvError> {
        let place = |(class, _): (ClassCount, bool)| {
            Ok(self.count(&class.name, class.rows)?.unwrap_or(0) as f64)
        };
        later.found.into_iter().map(place).collect()
    }

    fn add_spelling(&mut self, label: &str) -> Result<usize, CsvError> {
        if self.spellings.iter().map(Vec::len).sum::<usize>() == MAX_SPELLINGS {
            let (example, limit) = (label.to_owned(), MAX_SPELLINGS);
            return Err(CsvError::NotClasses { example, limit });
        }
        let name = composed(label);
        let place = self.place_of(&name).unwrap_or_else(|| {
            let kept = self
                .chosen
                .is_none_or(|pair| pair.iter().any(|wanted| same_class(wanted, &name)));
            self.found.push((ClassCount { name, rows: 0 }, kept));
            self.found.len() - 1
        });
        self.spellings[drawer(label)].push((label.to_owned(), place));
        Ok(place)
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.found
            .iter()
            .position(|(class, _)| same_class(&class.name, name))
    }

    /// The places of the classes that become 0 and 1.
    pub fn pair(&self) -> Result<[usize; 2], CsvError> {
        let found = || self.found.iter().map(|(class, _)| class.clone()).collect();
        if let Some([zero, one]) = self.chosen {
            let place = |wanted: &String| {
                self.place_of(wanted).ok_or_else(|| CsvError::UnknownClass {
                    wanted: wanted.clone(),
                    found: found(),
                })
            };
            return Ok([place(zero)?, place(one)?]);
        }
        match &self.found[..] {
            [(first, _), (second, _)] if in_order(&first.name, &second.name) => Ok([0, 1]),
            [_, _] => Ok([1, 0]),
            _ => Err(CsvError::NotTwoClasses { found: found() }),
        }
    }

    pub fn at(&self, place: usize) -> ClassCount {
        self.found[place].0.clone()
    }

    pub fn left_out(self) -> Vec<ClassCount> {
        let others = self.found.into_iter().filter(|(_, kept)| !kept);
        others.map(|(class, _)| class).collect()
    }
}

/// Tells most labels apart by their ends, which is much quicker than a map's hash.
#[inline]
fn drawer(label: &str) -> usize {
    let ends = [label.bytes().next(), label.bytes().next_back()];
    let [first, last] = ends.map(|byte| usize::from(byte.unwrap_or(0)));
    (label.len() + 7 * first + last) % DRAWERS
}

/// `1`, `+1` and `1.0` are one class.
fn same_class(a: &str, b: &str) -> bool {
    a == b || number(a).is_some_and(|value| number(b) == Some(value))
}

/// An order that does not depend on which row comes first.
fn in_order(a: &str, b: &str) -> bool {
    match (number(a), number(b)) {
        (Some(a), Some(b)) => a < b,
        _ => (a.to_lowercase(), a) < (b.to_lowercase(), b),
    }
}
