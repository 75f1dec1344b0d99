//! What the kernel has been through, which the cells on the screen do not show.

use crate::lesson::Lang;
use crate::syntax::{self, items};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub code: &'a str,
    /// JupyterLab and VS Code say which cell it is, so that an edited one can be recognised.
    pub id: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Ran,
    /// By a panic or a `?`. Its functions are kept, and its new variables are not.
    EndedEarly,
    /// It did not compile, or was stopped. The functions from before it stay in force.
    Dropped,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Variable {
    Made,
    CellFailed,
    Lost,
}

struct Definition {
    cell_id: Option<String>,
    /// Whether the kernel holds what its cell said when it was last run.
    is_current: bool,
    mentions: Vec<String>,
}

pub struct History {
    pub lang: Lang,
    pub has_imported_the_crate: bool,
    /// The cells whose functions the kernel may hold, the latest first.
    pub cells: Vec<String>,
    pub variables: BTreeMap<String, Variable>,
    definitions: BTreeMap<String, Definition>,
}

impl History {
    pub fn new(lang: Lang) -> History {
        History {
            lang,
            has_imported_the_crate: false,
            cells: Vec::new(),
            variables: BTreeMap::new(),
            definitions: BTreeMap::new(),
        }
    }

    pub fn note_language(&mut self, code: &str) {
        self.lang = Lang::imported_by(code).unwrap_or(self.lang);
    }

    pub fn record(&mut self, cell: Cell, fate: Fate) {
        let is_kept = fate != Fate::Dropped;
        for definition in self.definitions.values_mut() {
            if cell.id.is_some() && definition.cell_id.as_deref() == cell.id {
                definition.is_current = false;
            }
        }
        let items = items::text(cell.code);
        for name in syntax::defined(cell.code) {
            let definition = Definition {
                cell_id: cell.id.map(Into::into),
                is_current: is_kept,
                mentions: syntax::mentioned(&items)
                    .into_iter()
                    .map(Into::into)
                    .collect(),
            };
            self.definitions.insert(name.into(), definition);
        }
        for name in syntax::variables(cell.code) {
            let variable = self
                .variables
                .entry(name.text.into())
                .or_insert(Variable::CellFailed);
            match fate {
                Fate::Ran => *variable = Variable::Made,
                Fate::EndedEarly => *variable = Variable::CellFailed,
                Fate::Dropped => {}
            }
        }
        if is_kept && !items.is_empty() {
            self.has_imported_the_crate |= Lang::imported_by(cell.code).is_some();
            self.cells.retain(|earlier| earlier != cell.code);
            self.cells.insert(0, cell.code.into());
        }
    }

    pub fn kept_variables(&self) -> Vec<&str> {
        let kept = self
            .variables
            .iter()
            .filter(|(_, own)| **own == Variable::Made);
        kept.map(|(name, _)| name.as_str()).collect()
    }

    pub fn lose_variables(&mut self) {
        let kept = self
            .variables
            .values_mut()
            .filter(|own| **own == Variable::Made);
        kept.for_each(|variable| *variable = Variable::Lost);
    }

    pub fn is_outdated(&self, name: &str) -> bool {
        self.definitions
            .get(name)
            .is_some_and(|own| !own.is_current)
    }

    /// A definition that the code uses, directly or not, and of which the kernel holds an old version.
    pub fn outdated_in(&self, code: &str) -> Option<&str> {
        let (mut unseen, mut seen) = (syntax::mentioned(code), BTreeSet::new());
        while let Some(name) = unseen.pop() {
            match self.definitions.get_key_value(name) {
                Some((name, own)) if !own.is_current => return Some(name),
                Some((name, own)) if seen.insert(name) => {
                    unseen.extend(own.mentions.iter().map(String::as_str))
                }
                _ => {}
            }
        }
        None
    }
}
