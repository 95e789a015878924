//! Gets a value out of YAML or JSON that was cut off, trimmed or flattened.

use serde_json::Value;

use super::schema::{allows, entry, is_unknown, opens};
use crate::text::clean::Line;
use crate::text::words::is_ellipsis;
use crate::yaml;

/// A value, and whether its text was whole and well-formed.
pub struct Parsed {
    pub value: Value,
    pub intact: bool,
}

/// Parses the lines of one YAML document. The error says what was wrong before any repair.
pub fn yaml(lines: &[Line]) -> Result<Parsed, String> {
    let kept: Vec<&Line> = lines.iter().filter(|line| !is_ellipsis(&line.text)).collect();
    let margin = kept.iter().filter(|line| !line.is_blank()).map(|line| line.indent()).min().unwrap_or(0);
    // Blank lines between all lines would become line breaks inside folded values.
    let double_spaced = lines.iter().skip(1).step_by(2).all(|line| line.is_blank());
    let mut texts: Vec<String> = kept
        .iter()
        .filter(|line| !(double_spaced && line.is_blank()))
        .map(|line| " ".repeat(line.indent().saturating_sub(margin)) + line.trimmed())
        .collect();
    restore_first_indent(&mut texts);
    let first = if is_flat(&texts) { Err("its indentation is lost".to_owned()) } else { parse(&texts.join("\n")) };
    let problem = match first {
        Ok(value) => return Ok(Parsed { value, intact: kept.len() == lines.len() }),
        Err(problem) => problem,
    };
    let repaired = (!is_flat(&texts)).then(|| cut_off(&texts)).flatten().or_else(|| cut_off(&nest(&texts)));
    repaired.map(|value| Parsed { value, intact: false }).ok_or(problem)
}

/// A selection that starts at a key leaves out the spaces before it, and the later lines keep theirs.
fn restore_first_indent(texts: &mut [String]) {
    let indent = |text: &String| text.len() - text.trim_ascii_start().len();
    let Some((first, rest)) = texts.split_first_mut() else { return };
    let mut indents = rest.iter().filter(|text| !text.trim().is_empty()).map(indent);
    let (second, least) = (indents.next().unwrap_or(0), indents.min().unwrap_or(0));
    if indent(first) == 0 && (1..second).contains(&least) {
        first.insert_str(0, &" ".repeat(least));
    }
}

fn parse(text: &str) -> Result<Value, String> {
    let mut documents = yaml::documents(text);
    match (documents.pop(), documents.is_empty()) {
        (Some(Ok(document)), true) => Ok(document.value),
        (Some(Err(error)), _) => Err(error.problem.to_string()),
        _ => Err("it is not one document".to_owned()),
    }
}

/// Parses text that may end in the middle of a line.
fn cut_off(texts: &[String]) -> Option<Value> {
    let whole = texts.join("\n");
    let closed = ["", "'", "\""].into_iter().map(|quote| format!("{whole}{quote}"));
    let shortened = (1..=2).filter_map(|lost| Some(texts.get(..texts.len().checked_sub(lost)?)?.join("\n")));
    closed.chain(shortened).find_map(|text| parse(&text).ok().filter(|value| value.is_object() || value.is_array()))
}

/// Whether a key that needs a body is followed by one of its own fields at its own depth.
fn is_flat(texts: &[String]) -> bool {
    let indent = |text: &str| text.len() - text.trim_ascii_start().len();
    texts.windows(2).any(|pair| match (entry(pair[0].trim_ascii_start()), entry(pair[1].trim_ascii_start())) {
        ((_, Some(parent), ""), (false, Some(key), _)) => allows(parent, key) && indent(&pair[1]) <= indent(&pair[0]),
        _ => false,
    })
}

/// A mapping that is still taking keys.
struct Open<'a> {
    name: &'a str,
    keys: Vec<&'a str>,
    is_list: bool,
}

/// Indents the lines anew, by where each key may stand.
fn nest(texts: &[String]) -> Vec<String> {
    let mut open = vec![Open { name: "", keys: Vec::new(), is_list: false }];
    let mut nested: Vec<String> = Vec::new();
    // The quotation mark that the last value left open.
    let mut quote = None;
    let mut texts =
        texts.iter().map(|text| text.trim()).filter(|text| !text.is_empty() && !text.starts_with('#')).peekable();
    while let Some(text) = texts.next() {
        let (item, key, value) = entry(text);
        // `- name:` fits many lists, and the key after it tells which.
        let second = texts.peek().map(|next| entry(next)).and_then(|(item, key, _)| key.filter(|_| !item));
        let in_block = nested.last().is_some_and(|last| {
            last.starts_with(&" ".repeat(200))
                || last.ends_with(['|', '>'])
                || last.ends_with("|-")
                || last.ends_with(">-")
        });
        if quote.is_some() || (key.is_none() && !item) || (in_block && !key.is_some_and(opens)) {
            quote = quote.filter(|&quote| !text.ends_with(quote));
            nested.push(" ".repeat(200) + text);
            continue;
        }
        quote = value.chars().next().filter(|&c| matches!(c, '\'' | '"') && (value.len() == 1 || !value.ends_with(c)));
        if key.is_some() {
            open.pop_if(|list| list.is_list && list.keys.is_empty());
        }
        let top = open.len() - 1;
        let just_opened = top > 0 && open[top].keys.is_empty() && !open[top].is_list;
        let deepest = |fits: &dyn Fn(&Open) -> bool| open.iter().rposition(fits);
        let depth = match key {
            _ if item && just_opened => Some(top),
            _ if item => {
                let fits = |o: &Open, key: Option<&str>| o.is_list && key.is_some_and(|key| allows(o.name, key));
                deepest(&|o| fits(o, key) && fits(o, second)).or(deepest(&|o| fits(o, key))).or(deepest(&|o| o.is_list))
            }
            // An item of a list whose fields are not known keeps what it can.
            Some(key)
                if open[top].is_list
                    && is_unknown(open[top].name)
                    && !open[top].keys.is_empty()
                    && !open[top].keys.contains(&key) =>
            {
                Some(top)
            }
            Some(key) => deepest(&|o| allows(o.name, key) && !o.keys.contains(&key))
                .filter(|_| !just_opened || allows(open[top].name, key) || opens(key) && key != "name")
                .or_else(|| (!just_opened && opens(key) && super::schema::STATUS.contains(&key)).then_some(0))
                .or(Some(top)),
            None => Some(top),
        };
        let depth = depth.unwrap_or_else(|| {
            nested.push("items:".to_owned());
            open.truncate(1);
            open.push(Open { name: "fragment", keys: Vec::new(), is_list: true });
            1
        });
        open.truncate(depth + 1);
        if item {
            open[depth].is_list = true;
            open[depth].keys.clear();
        }
        open[depth].keys.extend(key);
        let margin = (4 * depth).saturating_sub(if item { 2 } else { 0 });
        nested
            .push(" ".repeat(margin) + if item { "- " } else { "" } + if item { text[1..].trim_start() } else { text });
        if let Some(name) = key.filter(|_| value.is_empty() && depth < 40) {
            open.push(Open { name, keys: Vec::new(), is_list: false });
        }
    }
    nested
}

/// Parses the JSON value at the start of `text`, closing it if it was cut off. Also gives how many bytes it took.
pub fn json(text: &str) -> Option<(Parsed, usize)> {
    let mut stream = serde_json::Deserializer::from_str(text).into_iter();
    if let Some(Ok(value)) = stream.next() {
        return Some((Parsed { value, intact: true }, stream.byte_offset()));
    }
    // Each comma, and the end, is a place up to which the text may still be good.
    let (mut closers, mut in_string, mut escaped) = (String::new(), false, false);
    let mut last_comma = None;
    let mut end = text.len();
    for (at, c) in text.char_indices() {
        match c {
            '\n' if in_string => {
                end = at;
                break;
            }
            _ if escaped => escaped = false,
            '\\' => escaped = true,
            '"' => in_string = !in_string,
            _ if in_string => {}
            '{' | '[' if closers.len() < 128 => closers.insert(0, if c == '{' { '}' } else { ']' }),
            '}' | ']' if closers.len() > 1 => drop(closers.remove(0)),
            ',' => last_comma = Some((at, closers.clone())),
            _ if c.is_ascii_whitespace() || c.is_ascii_digit() || ":+-.eEtrufalsn".contains(c) => {}
            _ => {
                end = at;
                break;
            }
        }
    }
    let at_end = format!("{}{}{closers}", text[..end].trim_end_matches('\\'), if in_string { "\"" } else { "" });
    let at_comma = last_comma.map(|(at, closers)| format!("{}{closers}", &text[..at]));
    let value = [Some(at_end), at_comma].into_iter().flatten().find_map(|text| serde_json::from_str(&text).ok())?;
    Some((Parsed { value, intact: false }, end))
}
