//! Independent random streams that give the same numbers on every platform.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// Only whole 32-bit words are drawn, and only integers made of them: floats and `usize` differ between platforms.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// The stream for one person and one subject, such as their profile or one of their days.
    pub(crate) fn new(seed: u64, person: u32, subject: u32) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut stream = ChaCha8Rng::from_seed(key);
        stream.set_stream(u64::from(person) << 32 | u64::from(subject));
        Self(stream)
    }

    /// Both ends included.
    pub(crate) fn between(&mut self, low: i32, high: i32) -> i32 {
        low + (self.0.next_u32() % (high - low + 1) as u32) as i32
    }

    /// As `between`, with the middle likelier than the ends.
    pub(crate) fn around(&mut self, low: i32, high: i32) -> i32 {
        (self.between(low, high) + self.between(low, high)) / 2
    }

    pub(crate) fn percent(&mut self, chance: i32) -> bool {
        self.between(0, 99) < chance
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() as i32 - 1) as usize]
    }
}
