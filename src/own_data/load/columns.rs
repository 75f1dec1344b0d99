//! Choosing the label and the features among a file's columns.

use super::error::CsvError;
use super::layout::{Layout, SampleRow};
use super::table::CsvColumn;
use crate::error::{Error, require_some};

pub(super) struct Columns {
    pub label: CsvColumn,
    pub features: Vec<CsvColumn>,
    pub unused: Vec<CsvColumn>,
    /// The indices of the nameless, empty columns beside and within the table.
    pub blank: Vec<usize>,
}

impl Columns {
    pub fn choose(
        layout: &Layout,
        label: Option<&str>,
        features: Option<&[String]>,
    ) -> Result<Columns, CsvError> {
        let is_blank = |&at: &usize| {
            layout.names[at].is_empty() && layout.sample.iter().all(|row| row.cell(at).is_empty())
        };
        let (blank, filled): (Vec<usize>, Vec<usize>) = (0..layout.names.len()).partition(is_blank);
        let column = |at: usize| CsvColumn {
            number: at + 1,
            name: layout.names[at].clone(),
        };
        let all: Vec<CsvColumn> = filled.into_iter().map(column).collect();

        let label = match label {
            Some(wanted) => find(&all, wanted)?,
            None => all.last().ok_or(CsvError::NoTable)?.clone(),
        };
        let is_feature = |&other: &&CsvColumn| *other != label && !is_row_number(layout, other);
        let features: Vec<CsvColumn> = match features {
            Some(wanted) => Result::from_iter(wanted.iter().map(|one| find(&all, one)))?,
            None => all.iter().filter(is_feature).cloned().collect(),
        };
        require_some("features", features.len())?;

        let mut used = vec![false; layout.names.len()];
        for column in features.iter().chain([&label]) {
            if std::mem::replace(&mut used[column.number - 1], true) {
                let name = column.name_or("");
                return Err(Error::Repeated { name }.into());
            }
        }
        let unused = all.into_iter().filter(|column| !used[column.number - 1]);
        Ok(Columns {
            unused: unused.collect(),
            label,
            features,
            blank,
        })
    }
}

/// A name comes before a number, for a header such as `2024`.
fn find(all: &[CsvColumn], wanted: &str) -> Result<CsvColumn, CsvError> {
    let is_named = |column: &&CsvColumn| !wanted.is_empty() && column.name == wanted;
    let mut named = all.iter().filter(is_named);
    let numbered = all.iter().find(|c| wanted.parse() == Ok(c.number));
    match (named.next().or(numbered), named.next()) {
        (Some(column), None) => Ok(column.clone()),
        (Some(_), Some(_)) => Err(CsvError::SharedName {
            name: wanted.to_owned(),
        }),
        (None, _) => Err(CsvError::UnknownColumn {
            wanted: wanted.to_owned(),
            found: all.to_vec(),
        }),
    }
}

/// pandas and R write row numbers under an empty name. As a feature they would separate any
/// file that is sorted by class.
fn is_row_number(layout: &Layout, column: &CsvColumn) -> bool {
    let whole = |row: &SampleRow| row.cell(0).parse::<usize>().is_ok();
    layout.header_line.is_some()
        && column.number == 1
        && column.name.is_empty()
        && layout.sample.iter().all(whole)
}
