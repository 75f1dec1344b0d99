//! Deciding without rounding, for the cases that lie on the edge: hulls that only touch, rows on
//! one line, features that depend on each other.

use super::decimal::{dot, ratio, whole_numbers};
use super::line;
use super::verdict::{Overlap, Separability};
use crate::data::dataset::Dataset;
use num_bigint::{BigInt, Sign};

/// The most work to do, in multiplications of 64-bit words: a few seconds.
const MAX_WORK: u64 = 4_000_000_000;

/// Beyond the likely rows, the search takes in rows up to this many numbers.
const MAX_OTHER_NUMBERS: usize = 200_000;

/// Looks for signed rows that average to zero, trying the `likely` ones first.
/// If there are none, the search ends with a direction that separates these rows.
pub(super) fn decide(data: &Dataset, columns: &[usize], likely: &[usize]) -> Option<Separability> {
    let others = (0..data.row_count()).filter(|row| !likely.contains(row));
    let mut rows = likely.to_vec();
    rows.extend(others.take(MAX_OTHER_NUMBERS / data.feature_count()));
    let in_column =
        |&column: &usize| whole_numbers(rows.iter().map(|&row| &data.sample(row).0[column]));
    let (numbers, exponents): (Vec<_>, Vec<_>) = columns.iter().map(in_column).unzip();
    let vector = |(at, &row): (usize, &usize)| {
        let sign = BigInt::from(if data.labels()[row] == 1.0 { 1 } else { -1 });
        let signed = numbers.iter().map(|column| &column[at] * &sign);
        signed.chain([sign.clone(), BigInt::from(1)]).collect()
    };
    let vectors: Vec<Vec<BigInt>> = rows.iter().enumerate().map(vector).collect();

    let mut simplex = Simplex::new(columns.len() + 2);
    while let Some(prices) = simplex.prices() {
        let helps = |vector: &Vec<BigInt>| is_positive(&dot(&prices, vector));
        let Some(entering) = vectors.iter().position(helps) else {
            let scale = prices.iter().max_by_key(|price| price.bits())?;
            let scale = BigInt::from(scale.magnitude().clone());
            let mut weights = vec![0.0; data.feature_count()];
            for ((&column, price), exponent) in columns.iter().zip(&prices).zip(exponents) {
                weights[column] = -ratio(price, &scale, -exponent);
            }
            return line::prove(data, &weights);
        };
        simplex.work += (entering * prices.len()) as u64 * (64 + simplex.divisor.bits() / 32);
        simplex.enter(entering, &vectors[entering])?;
    }
    let amounts = simplex.amounts().map(|(at, amount)| (rows[at], amount));
    Some(Separability::Inseparable(Overlap::new(data, amounts)))
}

/// The simplex method's first phase, in whole numbers. It writes (0, …, 0, 1) as a sum of vectors
/// with amounts from 0 up, starting with stand-ins along the axes and replacing them one by one.
struct Simplex {
    /// The vector in each place, or `None` for a stand-in.
    places: Vec<Option<usize>>,
    /// The inverse of those vectors' matrix, times `divisor`. Its last column holds the amounts.
    inverse: Vec<Vec<BigInt>>,
    divisor: BigInt,
    work: u64,
}

impl Simplex {
    fn new(size: usize) -> Simplex {
        let axis = |at| (0..size).map(|other| BigInt::from(other == at)).collect();
        Simplex {
            places: vec![None; size],
            inverse: (0..size).map(axis).collect(),
            divisor: BigInt::from(1),
            work: 0,
        }
    }

    /// A vector helps if its dot product with these is positive. `None` once no stand-in is needed.
    fn prices(&self) -> Option<Vec<BigInt>> {
        let rows = self.inverse.iter().zip(&self.places);
        let stand_ins = rows.filter(|(_, place)| place.is_none());
        let price = |column: usize| stand_ins.clone().map(|(row, _)| &row[column]).sum();
        let prices: Vec<BigInt> = (0..self.places.len()).map(price).collect();
        is_positive(prices.last()?).then_some(prices)
    }

    /// `None` if the work allowed is used up.
    fn enter(&mut self, index: usize, vector: &[BigInt]) -> Option<()> {
        let rates: Vec<BigInt> = self.inverse.iter().map(|row| dot(row, vector)).collect();
        // The first amount to reach zero leaves. Breaking ties by the other columns rules out cycles.
        let scaled = |a: usize, b: usize| {
            let rate = &rates[b];
            self.inverse[a].iter().rev().map(move |entry| entry * rate)
        };
        let falling = (0..rates.len()).filter(|&at| is_positive(&rates[at]));
        let leaving = falling.min_by(|&a, &b| scaled(a, b).cmp(scaled(b, a)))?;

        let (pivot_row, pivot) = (self.inverse[leaving].clone(), &rates[leaving]);
        for (row, rate) in self.inverse.iter_mut().zip(&rates) {
            for (entry, other) in row.iter_mut().zip(&pivot_row) {
                // This division leaves no remainder (Bareiss).
                *entry = (&*entry * pivot - other * rate) / &self.divisor;
                self.work += 3 * (8 + entry.bits() / 64).pow(2);
            }
        }
        self.inverse[leaving] = pivot_row;
        self.divisor = pivot.clone();
        self.places[leaving] = Some(index);
        (self.work <= MAX_WORK).then_some(())
    }

    /// The vectors in use, with their amounts.
    fn amounts(&self) -> impl Iterator<Item = (usize, f64)> {
        let places = self.places.iter().zip(&self.inverse);
        places.filter_map(|(&place, row)| {
            let amount = row.last().filter(|amount| is_positive(amount))?;
            Some((place?, ratio(amount, &self.divisor, 0)))
        })
    }
}

fn is_positive(number: &BigInt) -> bool {
    number.sign() == Sign::Plus
}
