//! Telling a message's own words from what it quotes of the user's.

/// The characters of a message, with their offsets, less those that it has [`quoted`](crate::text::quoted).
pub(crate) fn outside_quotes(message: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut inside, mut escaped) = (false, false);
    message.char_indices().filter(move |&(_, symbol)| {
        let was_inside = inside;
        inside ^= symbol == '"' && !escaped;
        escaped = was_inside && symbol == '\\' && !escaped;
        !was_inside && !inside
    })
}
