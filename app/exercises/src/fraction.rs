use std::fmt;

/// An exact number in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    pub(crate) numerator: i64,
    pub(crate) denominator: i64,
}

impl Fraction {
    /// `None` for a zero denominator, or if a part in lowest terms does not fit 63 bits.
    pub fn new(numerator: i128, denominator: i128) -> Option<Self> {
        let (mut divisor, mut rest) = (
            numerator.checked_abs()?,
            denominator.checked_abs().filter(|&size| size > 0)?,
        );
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let fit = |part: i128| {
            i64::try_from(part / divisor * denominator.signum())
                .ok()
                .filter(|&part| part > i64::MIN)
        };
        Some(Self {
            numerator: fit(numerator)?,
            denominator: fit(denominator)?,
        })
    }

    /// The whole part and the first `places` decimal digits of this number's size, with what is left over
    /// in units of `1 / denominator`.
    pub(crate) fn expand(self, places: usize) -> (u64, Vec<u8>, u64) {
        let (size, denominator) = (
            self.numerator.unsigned_abs(),
            self.denominator.unsigned_abs(),
        );
        let mut rest = u128::from(size % denominator);
        let mut next_digit = |_| {
            let digit = rest * 10 / u128::from(denominator);
            rest = rest * 10 % u128::from(denominator);
            digit as u8
        };
        let digits = (0..places).map(&mut next_digit).collect();
        (size / denominator, digits, rest as u64)
    }

    /// The whole part and decimal digits of this number's size, rounded half-up.
    pub(crate) fn rounded(self, places: usize) -> (u64, Vec<u8>) {
        let (whole, mut digits, rest) = self.expand(places);
        let mut carry = u8::from(2 * rest >= self.denominator.unsigned_abs());
        for digit in digits.iter_mut().rev() {
            (*digit, carry) = ((*digit + carry) % 10, (*digit + carry) / 10);
        }
        (whole + u64::from(carry), digits)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.numerator)?;
        if self.denominator == 1 {
            Ok(())
        } else {
            write!(out, "/{}", self.denominator)
        }
    }
}
