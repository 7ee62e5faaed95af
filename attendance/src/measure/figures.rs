//! What a day comes to.

use std::ops::AddAssign;

use ponto_text::{Text, text};
use schemars::JsonSchema;
use serde::Serialize;

use super::night::Length;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Situation {
    Trabalhado,
    Falta,
    Folga,
    Feriado,
    Afastado,
    SemDados,
}

impl Situation {
    pub const ALL: [Self; 6] =
        [Self::Trabalhado, Self::Falta, Self::Folga, Self::Feriado, Self::Afastado, Self::SemDados];

    pub fn name(self) -> &'static str {
        match self {
            Self::Trabalhado => "trabalhado",
            Self::Falta => "falta",
            Self::Folga => "folga",
            Self::Feriado => "feriado",
            Self::Afastado => "afastado",
            Self::SemDados => "sem_dados",
        }
    }
}

/// A figure that results show in minutes.
pub struct Figure {
    /// Of its field in a result, and of its column in an export.
    pub name: &'static str,
    /// For the warehouse's catalogue.
    pub meaning: &'static str,
    pub of: fn(&Figures) -> i32,
    pub label: fn() -> Text,
}

/// Makes [`Figures`] and [`FIGURES`] from one table. A row is `position field => name, label, meaning;`, or only
/// `position field;` for a figure that results do not show in minutes.
macro_rules! figures {
    ($($(#[$doc:meta])* $position:literal $field:ident $(=> $name:literal, $label:ident, $meaning:literal)?;)*) => {
        /// What a day, or a sum of days, comes to in minutes.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct Figures {
            $($(#[$doc])* pub $field: i32,)*
        }

        /// In the order in which results show them.
        pub const FIGURES: &[Figure] = &[$($(
            Figure { name: $name, meaning: $meaning, of: |figures| figures.$field, label: || text!($label) },
        )?)*];

        const COUNT: usize = [$($position),*].len();
        const _: () = assert!($(1u64 << $position)|* == (1 << COUNT) - 1, "each position must be used once");

        impl Figures {
            /// In the order in which the store keeps them.
            pub fn each(&mut self) -> [&mut i32; COUNT] {
                let mut each = [const { None }; COUNT];
                $(each[$position] = Some(&mut self.$field);)*
                each.map(|figure| figure.expect("each position is used"))
            }
        }

        impl AddAssign for Figures {
            fn add_assign(&mut self, other: Self) {
                $(self.$field += other.$field;)*
            }
        }
    };
}

// Results show the rows in this order. The number is the figure's position in the store: it never changes, and a new figure takes
// the next one. The labels are in `figures.ftl`.
figures! {
    0 late => "atraso_minutos", figure_late, "Lateness, in minutes.";
    1 overtime => "hora_extra_minutos", figure_overtime, "Overtime, in minutes.";
    /// The part of the overtime that is paid at the holiday rate.
    6 holiday_overtime => "hora_extra_feriado_minutos", figure_holiday_overtime, "Minutes of that overtime at the holiday rate.";
    2 worked => "trabalhado_minutos", figure_worked, "Minutes worked.";
    3 scheduled => "previsto_minutos", figure_scheduled, "Minutes that the schedule asks for.";
    4 owed => "devido_minutos", figure_owed, "Minutes scheduled, and neither worked nor excused.";
    7 night => "noturno_minutos", figure_night, "Night work, in clock minutes.";
    8 missing_break => "intervalo_faltante_minutos", figure_missing_break, "Minutes by which a break was too short.";
    9 missing_rest => "descanso_faltante_minutos", figure_missing_rest, "Minutes by which the rest between days was too short.";
    10 over_cap => "acima_do_limite_minutos", figure_over_cap, "Minutes of the overtime that are past the daily cap.";
    11 excused => "abonado_minutos", figure_excused, "Minutes scheduled and not worked, but excused.";
    /// Days on which a scheduled punch is missing.
    5 incomplete;
    /// The part of the night that was worked where its hour lasts the usual 60 minutes.
    12 unreduced_night;
}

impl Figures {
    /// A night hour is 52 and a half minutes long. Convert a period's sum: each day's own would lose to rounding.
    pub fn legal_night(&self) -> i32 {
        Length { clock: self.night, reduced: self.night - self.unreduced_night }.legal()
    }
}

impl std::iter::Sum for Figures {
    fn sum<I: Iterator<Item = Self>>(days: I) -> Self {
        let mut sum = Self::default();
        days.for_each(|day| sum += day);
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_in_the_store_never_changes() {
        let mut figures = Figures::default();
        figures.each().into_iter().zip(0..).for_each(|(figure, position)| *figure = position);
        let Figures { late, overtime, worked, scheduled, owed, incomplete, holiday_overtime, night, .. } = figures;
        assert_eq!(
            [late, overtime, worked, scheduled, owed, incomplete, holiday_overtime, night],
            [0, 1, 2, 3, 4, 5, 6, 7]
        );
        let Figures { missing_break, missing_rest, over_cap, excused, unreduced_night, .. } = figures;
        assert_eq!([missing_break, missing_rest, over_cap, excused, unreduced_night], [8, 9, 10, 11, 12]);
    }
}
