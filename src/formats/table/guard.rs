//! Keeps a spreadsheet from running text in a CSV file as a formula, or turning it into a date.
//!
//! Such text gets a leading apostrophe. So does text that already looks guarded, which makes reading exact.

pub fn is_needed(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    text.starts_with(['=', '+', '-', '@', '\t', '\r'])
        || text
            .split_once(['-', '/', ':'])
            .is_some_and(|(left, right)| is_number(left) && is_number(right))
}

/// Also undoes `="0123"`, which other programs write for the same purpose.
pub fn remove(text: &str) -> &str {
    if is_needed(text)
        && let Some(guarded) = text.strip_prefix('\'')
    {
        return guarded;
    }
    let quoted = text
        .strip_prefix("=\"")
        .and_then(|rest| rest.strip_suffix('"'));
    match quoted {
        Some(inner) if !inner.contains('"') => inner,
        _ => text,
    }
}
