//! Truth tables of logic gates.

use super::dataset::Dataset;
use crate::error::{Result, require_count, require_length};
use crate::language::text;

/// 20 inputs already make a table of a million rows.
const MAX_INPUTS: usize = 20;

/// A logic gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    /// 1 when every input is 1.
    And,
    /// 1 when any input is 1.
    Or,
    /// The opposite of AND.
    Nand,
    /// The opposite of OR.
    Nor,
    /// 1 when an odd number of inputs are 1.
    Xor,
    /// The opposite of XOR.
    Xnor,
    /// 1 when more than half of the inputs are 1.
    Majority,
    /// The opposite of its single input.
    Not,
}

impl Gate {
    /// The gate's truth table, for 1 to 20 inputs.
    ///
    /// ```
    /// let xor = perceptron_lab::Gate::Xor.table(2)?;
    /// assert_eq!(xor.labels(), [0.0, 1.0, 1.0, 0.0]);
    /// # Ok::<(), perceptron_lab::Error>(())
    /// ```
    pub fn table(self, inputs: usize) -> Result<Dataset> {
        if self == Gate::Not {
            require_length("inputs", 1, inputs)?;
        }
        let fires = |row: &Vec<f64>| {
            let ones = row.iter().filter(|&&x| x == 1.0).count();
            f64::from(match self {
                Gate::And => ones == inputs,
                Gate::Or => ones > 0,
                Gate::Nand => ones < inputs,
                Gate::Nor | Gate::Not => ones == 0,
                Gate::Xor => ones % 2 == 1,
                Gate::Xnor => ones % 2 == 0,
                Gate::Majority => 2 * ones > inputs,
            })
        };
        let outputs: Vec<f64> = input_rows(inputs)?.iter().map(fires).collect();
        truth_table(inputs, &outputs)
    }
}

/// Every combination of 1 to 20 inputs, counting up in binary: 00, 01, 10, 11.
pub fn input_rows(inputs: usize) -> Result<Vec<Vec<f64>>> {
    require_count("inputs", inputs, MAX_INPUTS)?;
    let places = (0..inputs).rev();
    let bits = |row: u32| places.clone().map(|at| f64::from(row >> at & 1)).collect();
    Ok((0..1 << inputs).map(bits).collect())
}

/// The gate that gives these outputs on [`input_rows`].
pub fn truth_table(inputs: usize, outputs: &[f64]) -> Result<Dataset> {
    let table = Dataset::new(&input_rows(inputs)?, outputs)?;
    Ok(table.with_class_names(text!("target 0", "정답 0"), text!("target 1", "정답 1")))
}
