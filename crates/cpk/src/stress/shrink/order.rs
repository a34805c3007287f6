//! Which of two inputs a person would rather read.

/// Fewer tokens come first, then fewer characters, then lower numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Size {
    tokens: usize,
    characters: usize,
    magnitude: u128,
}

impl Size {
    pub(super) fn of(text: &[u8]) -> Self {
        let mut size = Self::default();
        for token in text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty()) {
            let digits = token.iter().filter(|byte| byte.is_ascii_digit());
            let value = digits.fold(0_u128, |value, digit| {
                value.saturating_mul(10).saturating_add(u128::from(digit - b'0'))
            });
            size.tokens += 1;
            // The sign is not counted, so -1 is less than 9.
            size.characters += token.len() - usize::from(token[0] == b'-' && value > 0);
            size.magnitude = size.magnitude.saturating_add(value);
        }
        size
    }
}
