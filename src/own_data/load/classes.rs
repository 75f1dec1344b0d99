//! Counting the classes in the label column, and deciding which is 0 and which is 1.

use super::number::number;
use super::{CsvError, composed};
use crate::Error;
use std::collections::HashMap;

/// With more different labels than this, the column holds measurements or names, not classes.
const MAX_SPELLINGS: usize = 1000;
const DRAWERS: usize = 256;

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
    /// Where each class is in `found`.
    places: HashMap<Identity, usize>,
    /// Each spelling so far, and where it is in `found`. They are kept apart by [`drawer`].
    spellings: [Vec<(String, usize)>; DRAWERS],
}

impl<'a> Classes<'a> {
    pub fn new(chosen: Option<&'a [String; 2]>) -> Result<Classes<'a>, CsvError> {
        if let Some([zero, one]) = chosen
            && Identity::of(zero) == Identity::of(one)
        {
            return Err(Error::Repeated { name: one.clone() }.into());
        }
        Ok(Classes {
            chosen,
            found: Vec::new(),
            places: HashMap::new(),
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
        let place = *self
            .places
            .entry(Identity::of(&name))
            .or_insert_with_key(|identity| {
                let is_this = |wanted: &String| Identity::of(wanted) == *identity;
                let kept = self.chosen.is_none_or(|pair| pair.iter().any(is_this));
                self.found.push((ClassCount { name, rows: 0 }, kept));
                self.found.len() - 1
            });
        self.spellings[drawer(label)].push((label.to_owned(), place));
        Ok(place)
    }

    /// The places of the classes that become 0 and 1.
    pub fn pair(&self) -> Result<[usize; 2], CsvError> {
        let found = || self.found.iter().map(|(class, _)| class.clone()).collect();
        if let Some([zero, one]) = self.chosen {
            let place = |wanted: &String| {
                self.places
                    .get(&Identity::of(wanted))
                    .copied()
                    .ok_or_else(|| CsvError::UnknownClass {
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

/// A hash of a few instructions, because every row's label is looked up.
#[inline]
fn drawer(label: &str) -> usize {
    let mix = |sum: u8, byte: u8| sum.wrapping_mul(31).wrapping_add(byte);
    usize::from(label.bytes().fold(0, mix))
}

/// What makes labels one class, as `1`, `+1` and `1.0` are.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Number(u64),
    Name(String),
}

impl Identity {
    fn of(name: &str) -> Identity {
        match number(name) {
            // Adding 0.0 turns -0.0 into 0.0.
            Some(value) => Identity::Number((value + 0.0).to_bits()),
            None => Identity::Name(name.to_owned()),
        }
    }
}

/// An order that does not depend on which row comes first.
fn in_order(a: &str, b: &str) -> bool {
    match (number(a), number(b)) {
        (Some(a), Some(b)) => a < b,
        _ => (a.to_lowercase(), a) < (b.to_lowercase(), b),
    }
}
