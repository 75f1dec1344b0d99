//! Counting the classes in the label column, and deciding which is 0 and which is 1.

use super::error::CsvError;
use super::number::number;
use super::table::ClassCount;
use crate::error::Error;
use crate::own_data::words::composed;
use std::collections::HashMap;

/// With more different labels than this, the column holds measurements or names, not classes.
const MAX_SPELLINGS: usize = 1000;

#[derive(Default)]
pub(super) struct Classes {
    chosen: Option<[String; 2]>,
    /// In the order of first appearance.
    pub found: Vec<ClassCount>,
    /// The place in `found` of each [`identity`].
    places: HashMap<String, usize>,
    /// The place of each spelling, and whether its rows are kept.
    spellings: HashMap<String, (usize, bool)>,
}

impl Classes {
    pub fn new(chosen: Option<[String; 2]>) -> Result<Classes, CsvError> {
        match chosen {
            Some([zero, name]) if identity(&zero) == identity(&name) => {
                Err(Error::Repeated { name }.into())
            }
            _ => Ok(Classes {
                chosen,
                ..Classes::default()
            }),
        }
    }

    /// Counts a row. If it is kept, gives its class's place.
    pub fn count(&mut self, label: &str) -> Result<Option<usize>, CsvError> {
        let (place, kept) = match self.spellings.get(label) {
            Some(&known) => known,
            None => self.add_spelling(label)?,
        };
        self.found[place].rows += 1;
        Ok(kept.then_some(place))
    }

    fn add_spelling(&mut self, label: &str) -> Result<(usize, bool), CsvError> {
        if self.spellings.len() == MAX_SPELLINGS {
            let (example, limit) = (label.to_owned(), MAX_SPELLINGS);
            return Err(CsvError::NotClasses { example, limit });
        }
        let name = composed(label);
        let is_chosen = |pair: &[String; 2]| pair.iter().any(|c| identity(c) == identity(&name));
        let kept = self.chosen.as_ref().is_none_or(is_chosen);
        let place = *self.places.entry(identity(&name)).or_insert_with(|| {
            self.found.push(ClassCount { name, rows: 0 });
            self.found.len() - 1
        });
        self.spellings.insert(label.to_owned(), (place, kept));
        Ok((place, kept))
    }

    /// The places of the classes that become 0 and 1.
    pub fn pair(&self) -> Result<[usize; 2], CsvError> {
        let found = self.found.clone();
        let place = |wanted: &String| match self.places.get(&identity(wanted)) {
            Some(&place) => Ok(place),
            None => Err(CsvError::UnknownClass {
                wanted: wanted.clone(),
                found: found.clone(),
            }),
        };
        match (&self.chosen, &self.found[..]) {
            (Some([zero, one]), _) => Ok([place(zero)?, place(one)?]),
            (None, [first, second]) if in_order(&first.name, &second.name) => Ok([0, 1]),
            (None, [_, _]) => Ok([1, 0]),
            (None, _) => Err(CsvError::NotTwoClasses { found }),
        }
    }
}

/// What makes labels one class, as `1`, `+1` and `1.0` are.
fn identity(name: &str) -> String {
    // Adding 0.0 turns -0.0 into 0.0.
    number(name).map_or(name.to_owned(), |value| (value + 0.0).to_string())
}

/// An order that does not depend on which row comes first.
fn in_order(a: &str, b: &str) -> bool {
    match (number(a), number(b)) {
        (Some(a), Some(b)) => a < b,
        _ => (a.to_lowercase(), a) < (b.to_lowercase(), b),
    }
}
