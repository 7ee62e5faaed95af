//! Making a secret, and knowing one again without keeping it.

use sha2::{Digest, Sha256};

/// 244 random bits, from the system's generator.
pub fn secret() -> String {
    [(); 2].map(|()| uuid::Uuid::new_v4().simple().to_string()).concat()
}

pub fn digest(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
