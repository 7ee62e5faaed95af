//! Who the employer is, as the espelho and the AEJ must say.

use ponto_text::{Text, quoted, text};
use serde::Deserialize;

/// Its numbers have no punctuation, once they are checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Employer {
    pub name: Option<String>,
    pub cnpj: Option<String>,
    /// Of an employer who is a person.
    pub cpf: Option<String>,
    pub caepf: Option<String>,
    pub cno: Option<String>,
    pub email: Option<String>,
}

impl Employer {
    pub(super) const KEYS: [&str; 6] = ["name", "cnpj", "cpf", "caepf", "cno", "email"];

    pub(super) fn checked(mut self) -> Result<Self, Text> {
        let numbers = [
            ("cnpj", &mut self.cnpj, 14),
            ("cpf", &mut self.cpf, 11),
            ("caepf", &mut self.caepf, 14),
            ("cno", &mut self.cno, 12),
        ];
        for (key, number, length) in numbers {
            let Some(number) = number else { continue };
            let typed = quoted(&*number);
            *number = number.replace(['.', '/', '-', ' '], "").to_ascii_uppercase();
            let fits = |byte: u8| byte.is_ascii_digit() || (key == "cnpj" && byte.is_ascii_uppercase());
            if number.len() != length || !number.bytes().all(fits) {
                return Err(text!(setting_number_form, key, typed, length));
            }
            if ["cnpj", "cpf"].contains(&key) && !has_check_digits(number) {
                return Err(text!(setting_check_digits, key, typed));
            }
        }
        Ok(self)
    }
}

/// Whether a CPF of 11 digits, or a CNPJ of 14 digits and capitals, ends as it must. A letter counts as its code less that of 0.
pub fn has_check_digits(number: &str) -> bool {
    let values: Vec<u32> = number.bytes().map(|byte| byte.saturating_sub(b'0').into()).collect();
    let weights = if values.len() == 11 { 2..=11 } else { 2..=9 };
    let holds = |place: usize| {
        let sum: u32 = values[..place].iter().rev().zip(weights.clone().cycle()).map(|(value, by)| value * by).sum();
        values[place] == sum * 10 % 11 % 10
    };
    let is_varied = values.iter().any(|value| *value != values[0]);
    [11, 14].contains(&values.len()) && is_varied && holds(values.len() - 2) && holds(values.len() - 1)
}
