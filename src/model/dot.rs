//! The dot product, arranged for speed. On a large table, training waits for memory and not for
//! arithmetic, so later numbers are fetched while these are multiplied.

/// How many numbers the processor fetches from memory at once.
const LANES: usize = 8;
/// How far ahead to fetch in a table that is read in order. Further than this measured slower.
pub(super) const LEAD: usize = 128;

/// `weights · x`. `upcoming` has no part in the result.
#[inline(always)]
pub(super) fn dot(weights: &[f64], x: &[f64], upcoming: Upcoming) -> f64 {
    let add_in_order = |start: f64, weights: &[f64], x: &[f64]| {
        let pairs = weights.iter().zip(x).take(LANES - 1);
        pairs.fold(start, |sum, (w, x)| sum + w * x)
    };
    if weights.len() < LANES {
        // As a learner's loop adds, so that the two agree to the last digit.
        return add_in_order(-0.0, weights, x);
    }
    // Eight separate sums need not wait for each other.
    let mut sums = [0.0; LANES];
    let (weights, weights_left) = weights.as_chunks::<LANES>();
    let (x, x_left) = x.as_chunks::<LANES>();
    for (chunk, (weights, x)) in weights.iter().zip(x).enumerate() {
        upcoming.fetch(chunk * LANES);
        for lane in 0..LANES {
            sums[lane] += weights[lane] * x[lane];
        }
    }
    let total = (0..4).fold(0.0, |total, lane| total + (sums[lane] + sums[lane + 4]));
    add_in_order(total, weights_left, x_left)
}

/// A place in memory that will probably be read soon. It is only a hint, and may be anywhere.
#[derive(Clone, Copy)]
pub(crate) struct Upcoming(*const f64);

impl Upcoming {
    #[inline]
    pub(super) fn at(values: &[f64], place: usize) -> Upcoming {
        Upcoming(values.as_ptr().wrapping_add(place))
    }

    /// Starts bringing a number from memory, without waiting for it.
    #[inline]
    pub(super) fn fetch(self, offset: usize) {
        let _address = self.0.wrapping_add(offset);
        // SAFETY: every x86-64 processor has this instruction, and it is harmless at any address.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_address.cast());
        }
    }
}
