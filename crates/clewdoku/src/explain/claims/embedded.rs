//! Finding JSON in the midst of text, also as Python prints it.

/// How a list or an object of claims starts, with `0` for any number. A lone `[1,2,5]` or `{1,8}` in
/// a sentence is more likely a set of candidates.
const OPENINGS: [&str; 6] = ["{\"", "[\"", "[{\"", "[[\"", "[[0,0,0]", "[(0,0,0)"];

/// The text before the first list or object, that as JSON, and the text after it. One that is never
/// closed takes all the rest.
pub(super) fn split(text: &str) -> Option<(&str, String, &str)> {
    let (start, _) = text.match_indices(['[', '{']).find(|&(at, _)| is_opening(&text[at..]))?;
    let (json, after) = take_value(&text[start..]);
    Some((&text[..start], json, after))
}

fn is_opening(text: &str) -> bool {
    let signs = text.chars().filter(|sign| !sign.is_whitespace()).take(12);
    let mut outline = Vec::from_iter(signs.map(|sign| match sign {
        '0'..='9' => '0',
        '\'' => '"',
        sign => sign,
    }));
    outline.dedup_by(|one, other| (*one, *other) == ('0', '0'));
    let outline = String::from_iter(outline);
    OPENINGS.iter().any(|opening| outline.starts_with(opening))
}

/// Reads up to the bracket that closes the first, and turns Python's quotes and tuples into JSON's.
fn take_value(text: &str) -> (String, &str) {
    let (mut json, mut depth, mut quote) = (String::new(), 0_usize, None);
    let mut signs = text.chars();
    while let Some(sign) = signs.next() {
        match (quote, sign) {
            (Some(_), '\\') => json.extend([sign].into_iter().chain(signs.next())),
            (None, '"' | '\'') => {
                quote = Some(sign);
                json.push('"');
            }
            _ if quote == Some(sign) => {
                quote = None;
                json.push('"');
            }
            (None, '[' | '(' | '{') => {
                depth += 1;
                json.push(if sign == '(' { '[' } else { sign });
            }
            (None, ']' | ')' | '}') => {
                depth -= 1;
                json.push(if sign == ')' { ']' } else { sign });
            }
            _ => json.push(sign),
        }
        if depth == 0 {
            break;
        }
    }
    (json, signs.as_str())
}
