//! One axis: its range and its ticks.

use crate::error::{Error, Result, require_finite};
use crate::language::{Lang, Text};
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};
use plotters::coord::types::{RangedCoordf64, RangedCoordi64};

/// Sums and differences of numbers up to this size do not overflow.
const LARGEST: f64 = 1e300;

pub fn require_drawable(name: &'static str, values: &[f64]) -> Result<()> {
    require_finite(name, values)?;
    match values.iter().find(|value| value.abs() > LARGEST) {
        Some(&value) => Err(Error::TooLargeToDraw { name, value }),
        None => Ok(()),
    }
}

#[derive(Clone, Debug, Default)]
pub struct Axis {
    pub name: Text,
    pub fixed: Option<[f64; 2]>,
    pub log: bool,
    /// Ticks fall on whole numbers only.
    pub whole: bool,
    pub from_zero: bool,
    /// The room beyond the data at each end, as a share of its span.
    pub padding: f64,
    /// Names for the positions 0, 1, 2 and so on, in place of numbers.
    pub categories: Vec<Text>,
}

impl Axis {
    pub fn new(name: Text) -> Axis {
        Axis {
            name,
            padding: 0.06,
            ..Axis::default()
        }
    }

    /// A value's place along the axis. A log axis has none for values up to 0, and is a linear
    /// scale of exponents, because a curve must be clipped where its segments are straight.
    pub fn position(&self, value: f64) -> Option<f64> {
        match self.log {
            true => (value >= 1.0 / LARGEST).then(|| value.log10()),
            false => Some(value),
        }
    }

    /// The positions of the two ends, for an axis that has to show these values.
    pub fn range(&self, values: &mut dyn Iterator<Item = f64>) -> Result<[f64; 2]> {
        if let Some([low, high]) = self.fixed {
            return match (self.position(low), self.position(high)) {
                (Some(low), Some(high)) if self.are_apart(low, high) => Ok([low, high]),
                _ => Err(Error::BadRange { low, high }),
            };
        }
        let zero = self.from_zero.then_some(0.0);
        let positions = values.chain(zero).filter_map(|value| self.position(value));
        let (mut low, mut high) = positions.fold((f64::MAX, f64::MIN), |(low, high), at| {
            (low.min(at), high.max(at))
        });
        if low > high {
            return Err(Error::NothingPositive);
        }
        if !self.are_apart(low, high) {
            let room = (low.abs() / 10.0).max(1.0);
            low -= if self.from_zero { 0.0 } else { room };
            high += room;
        }
        let room = self.padding * (high - low);
        Ok([low - room, high + room])
    }

    /// Whether rounding leaves room for a picture between two positions.
    fn are_apart(&self, low: f64, high: f64) -> bool {
        let least = if self.log { 1e-9 } else { 1.0 / LARGEST };
        high - low > (1e-13 * low.abs()).max(least)
    }

    /// The scale between these positions, with at most about `count` ticks.
    pub fn scale(&self, [low, high]: [f64; 2], count: usize, lang: Lang) -> Scale {
        let label = |value: f64| match value.abs() {
            0.0 | 1e-4..1e6 => value.to_string(),
            _ => format!("{value:e}"),
        };
        let mut ticks: Vec<(f64, String)> = if self.categories.is_empty() {
            let tick = |&value: &f64| Some((self.position(value)?, label(value)));
            let values = self.tick_values(low, high, count);
            values.iter().filter_map(tick).collect()
        } else {
            let names = self.categories.iter().map(|name| name.get(lang).to_owned());
            (0..).map(f64::from).zip(names).collect()
        };
        ticks.retain(|(at, _)| (low..=high).contains(at));
        Scale { low, high, ticks }
    }

    fn tick_values(&self, low: f64, high: f64, count: usize) -> Vec<f64> {
        match high - low {
            _ if !self.log => round_values(low, high, count, self.whole),
            ..1.0 => round_values(10_f64.powf(low), 10_f64.powf(high), count, self.whole),
            ..2.3 => (low.floor() as i32..=high as i32)
                .flat_map(|power| [1, 2, 5].map(|digit| decimal(digit, power)))
                .collect(),
            _ => round_values(low, high, count, true)
                .iter()
                .map(|&power| decimal(1, power as i32))
                .collect(),
        }
    }
}

/// The float that prints as `digits` times ten to the `power`, which multiplying may miss.
fn decimal(digits: i64, power: i32) -> f64 {
    format!("{digits}e{power}").parse().expect("a number")
}

/// plotters picks the ticks, among integers: its search among floats can fail to end.
fn round_values(low: f64, high: f64, count: usize, whole: bool) -> Vec<f64> {
    let mut power = (high - low).log10().floor() as i32 - 2;
    if whole && high - low >= 1.0 {
        power = power.max(0);
    }
    let unit = decimal(1, power);
    let range = RangedCoordi64::from((low / unit).ceil() as i64..(high / unit).floor() as i64);
    let ticks = range.key_points(count + 1).into_iter();
    ticks.map(|digits| decimal(digits, power)).collect()
}

/// plotters' linear scale, with ticks that were chosen safely, each with its label.
#[derive(Clone)]
pub struct Scale {
    pub low: f64,
    pub high: f64,
    pub ticks: Vec<(f64, String)>,
}

impl Scale {
    pub fn label(&self, position: f64) -> String {
        let tick = self.ticks.iter().find(|(at, _)| *at == position);
        tick.map(|(_, label)| label.clone()).unwrap_or_default()
    }
}

impl Ranged for Scale {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, position: &f64, limits: (i32, i32)) -> i32 {
        // Far outside the range, plotters' integers would overflow.
        RangedCoordf64::from(self.range()).map(&position.clamp(self.low, self.high), limits)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let positions = self.ticks.iter().map(|(at, _)| *at);
        positions.take(hint.max_num_points()).collect()
    }

    fn range(&self) -> std::ops::Range<f64> {
        self.low..self.high
    }
}
