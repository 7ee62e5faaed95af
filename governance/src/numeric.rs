//! NUMERIC: 38 digits, 9 of them after the point.

use std::fmt;

use ethnum::I256;

/// In billionths.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Numeric(pub i128);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rounding {
    HalfAway,
    HalfEven,
    TowardZero,
    Down,
    Up,
}

const SCALE: i64 = 9;
const ONE: i128 = 1_000_000_000;

fn divide(dividend: I256, divisor: I256, rounding: Rounding) -> I256 {
    let (quotient, remainder) = (dividend / divisor, dividend % divisor);
    let sign = dividend.signum() * divisor.signum();
    let half = (remainder.abs() * I256::new(2)).cmp(&divisor.abs());
    let goes_away = match rounding {
        Rounding::HalfAway => half.is_ge(),
        Rounding::HalfEven => half.is_gt() || (half.is_eq() && quotient % 2 != 0),
        Rounding::TowardZero => false,
        Rounding::Down => remainder != 0 && sign < 0,
        Rounding::Up => remainder != 0 && sign > 0,
    };
    if goes_away { quotient + sign } else { quotient }
}

fn power_of_ten(exponent: i64) -> I256 {
    I256::new(10).pow(exponent.clamp(0, 70) as u32)
}

impl Numeric {
    fn new(billionths: I256) -> Option<Self> {
        (billionths.abs() < power_of_ten(38)).then(|| Self(billionths.as_i128()))
    }

    fn wide(self) -> I256 {
        I256::new(self.0)
    }

    pub(crate) fn from_int(number: i64) -> Self {
        Self(i128::from(number) * ONE)
    }

    /// Reads `-12.5` or `1.25e1`, rounding half away from zero.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim_matches(|c: char| c.is_ascii_whitespace());
        let (number, exponent) =
            text.split_once(['e', 'E']).map_or(Some((text, 0)), |(n, e)| Some((n, e.parse::<i32>().ok()?)))?;
        let unsigned = number.strip_prefix(['-', '+']).unwrap_or(number);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let digits = format!("{whole}{fraction}");
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return None;
        }
        // Only the digits up to the tenth decimal place matter.
        let significant = digits.trim_start_matches('0');
        let kept = significant.len() as i64 - fraction.len() as i64 + i64::from(exponent) + SCALE + 1;
        if significant.is_empty() || kept <= 0 {
            return Some(Self(0));
        }
        let kept = usize::try_from(kept).ok().filter(|kept| *kept <= 39)?;
        let tenths: I256 = format!("{significant:0<kept$.kept$}").parse().ok()?;
        Self::new(divide(if number.starts_with('-') { -tenths } else { tenths }, I256::new(10), Rounding::HalfAway))
    }

    pub fn to_f64(self) -> f64 {
        self.to_string().parse().unwrap_or_default()
    }

    pub(crate) fn to_int(self) -> Option<i64> {
        divide(self.wide(), I256::new(ONE), Rounding::HalfAway).as_i128().try_into().ok()
    }

    pub(crate) fn plus(self, other: Self) -> Option<Self> {
        Self::new(self.wide() + other.wide())
    }

    pub(crate) fn times(self, other: Self) -> Option<Self> {
        Self::new(divide(self.wide() * other.wide(), I256::new(ONE), Rounding::HalfAway))
    }

    /// The divisor is not zero.
    pub(crate) fn over(self, other: Self) -> Option<Self> {
        Self::new(divide(self.wide() * ONE, other.wide(), Rounding::HalfAway))
    }

    /// The divisor is not zero.
    pub(crate) fn whole_quotient(self, other: Self) -> Option<Self> {
        Self::new(self.wide() / other.wide() * ONE)
    }

    pub(crate) fn round(self, places: i64, rounding: Rounding) -> Option<Self> {
        let unit = power_of_ten(SCALE.saturating_sub(places));
        Self::new(divide(self.wide(), unit, rounding) * unit)
    }
}

impl fmt::Display for Numeric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let fraction = format!(".{:09}", (self.0 % ONE).abs());
        write!(f, "{sign}{}{}", (self.0 / ONE).abs(), fraction.trim_end_matches('0').trim_end_matches('.'))
    }
}
