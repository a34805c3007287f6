//! The brute force's answers so far. Small inputs come up again and again, and starting a process
//! is most of what a round costs.

use super::trial::Contest;
use crate::judge::Text;
use anyhow::Result;
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

/// Longer inputs hardly ever repeat, and longer answers are not worth the memory.
const MOST_BYTES: u64 = 256;
const MOST_ANSWERS: usize = 100_000;

#[derive(Default)]
pub(super) struct Answers(Mutex<HashMap<Vec<u8>, Vec<u8>>>);

impl Answers {
    /// [`Contest::expected`], without running the brute force twice on a short input.
    pub(super) fn expected(
        &self,
        contest: &Contest,
        input: &Text,
        seed: u64,
    ) -> Result<Option<Text>> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(question) = short(input)? else { return contest.expected(input, seed) };
        let answer = known().get(&question).cloned();
        if let Some(answer) = answer {
            return Text::new(answer).map(Some);
        }
        let Some(expected) = contest.expected(input, seed)? else { return Ok(None) };
        if let Some(answer) = short(&expected)?.filter(|_| known().len() < MOST_ANSWERS) {
            known().insert(question, answer);
        }
        Ok(Some(expected))
    }
}

fn short(text: &Text) -> Result<Option<Vec<u8>>> {
    let bytes = text.bytes(0, MOST_BYTES + 1)?;
    Ok((bytes.len() as u64 <= MOST_BYTES).then_some(bytes))
}
