use std::fmt;

/// A rounded number as Russians write it: a decimal comma, a real minus, thousands set apart from 10 000 up.
/// ```
/// # use i18n::Decimal;
/// assert_eq!(Decimal::ratio(49, 6, 2).to_string(), "8,17");
/// assert_eq!(Decimal::ratio(-1, 8, 2).to_string(), "−0,13");
/// assert_eq!(Decimal::ratio(7, 1, 2).to_string(), "7,00");
/// assert_eq!(Decimal::from(10_000).to_string(), "10\u{a0}000");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decimal {
    units: i64,
    places: u32,
}

impl Decimal {
    /// Halves round away from zero. A zero denominator gives 0, as for a mean of no throws.
    pub fn ratio(numerator: impl Into<i64>, denominator: impl Into<i64>, places: u32) -> Self {
        let (scaled, denominator) = (numerator.into() * 10i64.pow(places), denominator.into());
        let size = (2 * scaled.abs() + denominator.abs())
            .checked_div(2 * denominator.abs())
            .unwrap_or(0);
        Self {
            units: size * scaled.signum() * denominator.signum(),
            places,
        }
    }

    pub fn rounded(value: f32, places: u32) -> Self {
        Self {
            units: (f64::from(value) * 10i64.pow(places) as f64).round() as i64,
            places,
        }
    }

    /// With `+` before a positive number.
    pub fn signed(self) -> String {
        format!("{}{self}", if self.units > 0 { "+" } else { "" })
    }

    /// The value, if it has no fraction.
    pub fn whole(self) -> Option<i64> {
        let scale = 10i64.pow(self.places);
        (self.units % scale == 0).then_some(self.units / scale)
    }
}

impl From<i32> for Decimal {
    fn from(whole: i32) -> Self {
        Self {
            units: whole.into(),
            places: 0,
        }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let scale = 10u64.pow(self.places);
        let (whole, fraction) = (
            self.units.unsigned_abs() / scale,
            self.units.unsigned_abs() % scale,
        );
        let mut digits = whole.to_string();
        if whole >= 10_000 {
            (1..=digits.len() - 3)
                .rev()
                .step_by(3)
                .for_each(|place| digits.insert(place, '\u{a0}'));
        }
        write!(out, "{}{digits}", if self.units < 0 { "−" } else { "" })?;
        if self.places > 0 {
            write!(out, ",{fraction:0width$}", width = self.places as usize)
        } else {
            Ok(())
        }
    }
}
