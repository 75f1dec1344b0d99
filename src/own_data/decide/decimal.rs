//! Numbers without rounding. Each counts as the decimal that prints for it, so 0.1, 0.2 and 0.3 are
//! evenly spaced.

use num_bigint::BigInt;

/// The values as whole numbers times one power of ten, and that power's exponent.
pub(super) fn whole_numbers<'a>(values: impl Iterator<Item = &'a f64>) -> (Vec<BigInt>, i32) {
    let decimals: Vec<(i64, i32)> = values.map(|&value| decimal(value)).collect();
    let exponents = decimals.iter().map(|&(_, exponent)| exponent);
    let lowest = exponents.min().unwrap_or(0);
    let whole =
        |&(digits, exponent): &(i64, i32)| digits * BigInt::from(10).pow(exponent.abs_diff(lowest));
    (decimals.iter().map(whole).collect(), lowest)
}

/// 12.5 is `(125, -1)`.
fn decimal(value: f64) -> (i64, i32) {
    let text = format!("{value:e}");
    let (digits, exponent) = text.split_once('e').expect("the value is finite");
    let exponent: i32 = exponent.parse().expect("an exponent");
    let (_, fraction) = digits.split_once('.').unwrap_or_default();
    let digits = digits.replace('.', "").parse().expect("at most 17 digits");
    (digits, exponent - fraction.len() as i32)
}

/// The `f64` for `a / b` times 10 to the `exponent`.
pub(super) fn ratio(a: &BigInt, b: &BigInt, exponent: i32) -> f64 {
    const PLACES: u32 = 700;
    let digits = a * BigInt::from(10).pow(PLACES) / b;
    let text = format!("{digits}e{}", exponent - PLACES as i32);
    text.parse().expect("digits and an exponent")
}

pub(super) fn dot(a: &[BigInt], b: &[BigInt]) -> BigInt {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
