//! Rows of numbers, each with a label of 0 or 1.

use crate::error::{Error, Result, require_length, require_some, require_within};
use crate::language::{Text, text};
use crate::random::Random;
use ndarray::{Array2, Axis};

/// What a label stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    /// Its name in tables and legends.
    pub name: Text,
    /// Its place among all the classes of its source, so that a species looks the same in every
    /// chart, whether its label there is 0 or 1.
    pub index: usize,
}

/// At least one row and one feature, every number finite, and every label 0 or 1.
///
/// ```
/// use perceptron_lab::Dataset;
///
/// let data = Dataset::new(&[[2.0, 5.0], [6.0, 6.5]], &[0.0, 1.0])?
///     .with_feature_names(&["study (h)", "sleep (h)"])?
///     .with_class_names("fail", "pass");
/// assert_eq!((data.row_count(), data.feature_count()), (2, 2));
/// # Ok::<(), perceptron_lab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    features: Array2<f64>,
    labels: Vec<f64>,
    feature_names: Vec<Text>,
    pub(super) classes: [Class; 2],
    first_row: usize,
}

impl Dataset {
    /// Builds a data set from arrays or vectors, one for each row.
    pub fn new(rows: &[impl AsRef<[f64]>], labels: &[f64]) -> Result<Dataset> {
        let expected = rows.first().map_or(0, |row| row.as_ref().len());
        let mut values = Vec::new();
        for (row, cells) in (1..).zip(rows) {
            let got = cells.as_ref().len();
            if got != expected {
                return Err(Error::RaggedRow { row, expected, got });
            }
            values.extend_from_slice(cells.as_ref());
        }
        let features = Array2::from_shape_vec((rows.len(), expected), values);
        Dataset::from_array(features.expect("rows have one length"), labels.to_vec())
    }

    /// Builds a data set from a matrix with one row for each sample.
    pub fn from_array(mut features: Array2<f64>, labels: Vec<f64>) -> Result<Dataset> {
        require_some("rows", features.nrows())?;
        require_some("features", features.ncols())?;
        require_length("labels", features.nrows(), labels.len())?;
        if !features.is_standard_layout() {
            features = features.as_standard_layout().into_owned();
        }
        let width = features.ncols();
        if let Some(at) = features.iter().position(|x| !x.is_finite()) {
            let (row, column) = (at / width + 1, at % width + 1);
            let value = features[[row - 1, column - 1]];
            return Err(Error::BadFeature { row, column, value });
        }
        if let Some((row, &value)) = (1..).zip(&labels).find(|&(_, &y)| y != 0.0 && y != 1.0) {
            return Err(Error::BadLabel { row, value });
        }
        let class = |index| Class {
            name: text!("class {index}", "클래스 {index}"),
            index,
        };
        Ok(Dataset {
            feature_names: (1..=width).map(|n| format!("x{n}").into()).collect(),
            classes: [class(0), class(1)],
            first_row: 1,
            features,
            labels,
        })
    }

    /// Names the features, with their units. The default is `x1`, `x2` and so on.
    pub fn with_feature_names(mut self, names: &[impl Into<Text> + Clone]) -> Result<Dataset> {
        require_length("names", self.feature_count(), names.len())?;
        self.feature_names = names.iter().cloned().map(Into::into).collect();
        Ok(self)
    }

    /// Names what the labels 0 and 1 stand for.
    pub fn with_class_names(mut self, zero: impl Into<Text>, one: impl Into<Text>) -> Dataset {
        self.classes[0].name = zero.into();
        self.classes[1].name = one.into();
        self
    }

    /// The same samples and labels in other coordinates.
    pub(crate) fn with_rows(&self, rows: &[Vec<f64>], names: &[Text]) -> Result<Dataset> {
        let mut moved = Dataset::new(rows, &self.labels)?.with_feature_names(names)?;
        moved.classes = self.classes.clone();
        Ok(moved)
    }

    /// The number of samples.
    pub fn row_count(&self) -> usize {
        self.labels.len()
    }

    /// The number of features in each sample.
    pub fn feature_count(&self) -> usize {
        self.features.ncols()
    }

    /// The features as a matrix, one row for each sample.
    pub fn features(&self) -> &Array2<f64> {
        &self.features
    }

    /// The label of each row.
    pub fn labels(&self) -> &[f64] {
        &self.labels
    }

    /// The name of each feature.
    pub fn feature_names(&self) -> &[Text] {
        &self.feature_names
    }

    /// What the labels 0 and 1 stand for.
    pub fn classes(&self) -> &[Class; 2] {
        &self.classes
    }

    /// The number that a table gives the first row: 1, except after [`Dataset::tail`].
    pub fn first_row(&self) -> usize {
        self.first_row
    }

    /// Each row with its label: `for (x, target) in data.samples() { … }`.
    pub fn samples(&self) -> impl ExactSizeIterator<Item = (&[f64], f64)> + Clone {
        (0..self.row_count()).map(|row| self.sample(row))
    }

    /// A copy of the rows as plain vectors.
    pub fn rows(&self) -> Vec<Vec<f64>> {
        self.samples().map(|(x, _)| x.to_vec()).collect()
    }

    pub(crate) fn sample(&self, row: usize) -> (&[f64], f64) {
        let x = self.features.row(row).to_slice();
        (x.expect("stored row by row"), self.labels[row])
    }

    /// The first `count` rows, or all if there are fewer.
    pub fn head(&self, count: usize) -> Result<Dataset> {
        self.span(0, count.min(self.row_count()))
    }

    /// The last `count` rows, or all if there are fewer.
    pub fn tail(&self, count: usize) -> Result<Dataset> {
        self.span(self.row_count().saturating_sub(count), self.row_count())
    }

    /// Splits the rows at random into `(training, test)`, each class in the same proportion.
    pub fn split(&self, test_share: f64, seed: u64) -> Result<(Dataset, Dataset)> {
        require_within("test_share", test_share, 0.0, 1.0)?;
        let mut order: Vec<usize> = (0..self.row_count()).collect();
        Random::new(seed).shuffle(&mut order);
        let ones: f64 = self.labels.iter().sum();
        let class_sizes = [self.row_count() as f64 - ones, ones];
        let mut wanted = class_sizes.map(|size| (size * test_share).round());
        let (test, training): (Vec<usize>, Vec<usize>) = order.into_iter().partition(|&row| {
            let left = &mut wanted[self.labels[row] as usize];
            *left -= 1.0;
            *left >= 0.0
        });
        if test.is_empty() || training.is_empty() {
            let rows = self.row_count();
            return Err(Error::EmptySplit { rows, test_share });
        }
        Ok((self.pick(&training), self.pick(&test)))
    }

    fn span(&self, start: usize, end: usize) -> Result<Dataset> {
        require_some("rows", end - start)?;
        let mut span = self.pick(&Vec::from_iter(start..end));
        span.first_row = self.first_row + start;
        Ok(span)
    }

    pub(crate) fn pick(&self, rows: &[usize]) -> Dataset {
        Dataset {
            features: self.features.select(Axis(0), rows),
            labels: rows.iter().map(|&row| self.labels[row]).collect(),
            feature_names: self.feature_names.clone(),
            classes: self.classes.clone(),
            first_row: 1,
        }
    }
}
