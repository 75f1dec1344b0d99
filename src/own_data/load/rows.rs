//! Turning the rows that were read into a data set.

use super::pass::{Pass, Source, Tally};
use super::{ClassCount, CsvCell, CsvColumn, CsvError};
use crate::Dataset;
use ndarray::Array2;

/// The data, the classes that became 0 and 1, and the classes left out.
type Contents = (Dataset, [ClassCount; 2], Vec<ClassCount>);

pub(super) fn read(source: &Source) -> Result<Contents, CsvError> {
    let Source {
        layout,
        columns,
        csv,
        ..
    } = source;
    if let Some(mark) = csv.decimal_mark.filter(|mark| !['.', ','].contains(mark)) {
        return Err(CsvError::DecimalMark { mark });
    }
    let mut pass = source.pass(csv.decimal_mark)?;
    if csv.decimal_mark.is_none()
        && let Some(mark) = pass.tally.clues.correction(layout.delimiter)?
    {
        drop(pass);
        pass = source.pass(Some(mark))?;
    }

    let Pass {
        values,
        mut places,
        tally: Tally { classes, .. },
    } = pass;
    let pair = classes.pair()?;
    // In a file sorted by class, the rows that show a "header" to be data may come late.
    if let Some(line) = layout.header_line
        && pair
            .iter()
            .any(|&place| classes.at(place).name == columns.label.name)
    {
        let column = CsvColumn {
            number: columns.features[0].number,
            name: String::new(),
        };
        let text = columns.features[0].name.clone();
        return Err(CsvError::HeaderOrData(CsvCell { line, column, text }));
    }
    for place in &mut places {
        *place = f64::from(*place == pair[1] as f64);
    }
    let shape = (places.len(), columns.features.len());
    let features = Array2::from_shape_vec(shape, values).expect("each row gave every feature");
    let name = |column: &CsvColumn| match column.name.as_str() {
        "" => format!("x{}", column.number),
        name => name.to_owned(),
    };
    let names: Vec<String> = columns.features.iter().map(name).collect();
    let [zero, one] = pair.map(|place| classes.at(place));
    let data = Dataset::from_array(features, places)?
        .with_feature_names(&names)?
        .with_class_names(zero.name.as_str(), one.name.as_str());
    Ok((data, [zero, one], classes.left_out()))
}
