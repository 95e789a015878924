//! Fits text into columns.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};
use unstick_model::redact::printable;
use unstick_model::{Finding, Table};

use crate::wording;

pub(crate) fn width(text: &str) -> usize {
    text.width()
}

/// `text` as one printable line. A gap of two or more spaces stays a gap of two, since it separates columns.
pub(crate) fn one_line(text: &str) -> String {
    let text = printable(text).replace(['\n', '\t'], " ");
    text.split("  ").map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("  ")
}

/// Breaks `text` into printable lines of at most `columns`, inside a word only where the word is longer than that.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let text = one_line(text);
    let mut lines = Vec::new();
    let mut rest = text.as_str();
    while !rest.is_empty() {
        let fits = fitting(rest.chars(), columns.max(2));
        let end = if fits == rest.len() || rest[fits..].starts_with(' ') {
            fits
        } else {
            let space = rest[..fits].rfind(' ').unwrap_or(0);
            let word = rest[space..].trim_start().chars().take(columns + 1).take_while(|&c| c != ' ');
            if space > 0 && word.count() <= columns { space } else { after_slash(&rest[..fits], space) }
        };
        lines.push(rest[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}

/// Where to break a long name or URL that starts at `word`.
fn after_slash(line: &str, word: usize) -> usize {
    line[word..].rfind(['/', '@', '?', '&', ',']).map_or(line.len(), |at| word + at + 1)
}

/// The length in bytes of as many of `chars` as fit `columns`.
fn fitting(chars: impl Iterator<Item = char>, columns: usize) -> usize {
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= columns
    };
    chars.take_while(fits).map(char::len_utf8).sum()
}

/// Shortens `text` to `columns` by cutting its middle: a wrapped error names its subject first and its cause last.
pub(crate) fn elide(text: &str, columns: usize) -> String {
    let text = one_line(text);
    if width(&text) <= columns {
        return text;
    }
    let room = columns.saturating_sub(3);
    let head = &text[..fitting(text.chars(), room * 2 / 5)];
    let head = head.rfind(": ").or(head.rfind(' ')).map_or(head, |end| &head[..end]);
    let tail = &text[text.len() - fitting(text.chars().rev(), room - width(head))..];
    // Of a last clause that is too long, the start says more than the end.
    if let Some((_, cause)) = text[head.len()..].rsplit_once(": ").filter(|(before, _)| !before.is_empty())
        && cause.len() > tail.len()
    {
        let start = &cause[..fitting(cause.chars(), (room - width(head)).saturating_sub(2))];
        return format!("{head} … {} …", start.rsplit_once(' ').map_or(start, |(words, _)| words));
    }
    let clause = tail.find(": ").map(|colon| colon + 1).filter(|&space| space < tail.len() / 3);
    let tail = clause.or(tail.find(' ').filter(|&space| space < tail.len() / 2)).map_or(tail, |at| &tail[at + 1..]);
    format!("{head} … {tail}")
}

/// Like [`wrap`], in at most `most` lines.
pub(crate) fn wrap_elided(text: &str, columns: usize, most: usize) -> Vec<String> {
    let mut room = columns.saturating_mul(most);
    loop {
        let lines = wrap(&elide(text, room), columns);
        if lines.len() <= most || room <= columns {
            return lines;
        }
        room -= columns.div_ceil(8);
    }
}

pub(crate) fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Breaks a shell command between arguments, with `\`, so that it can still be pasted. No argument is ever split.
pub(crate) fn wrap_command(command: &str, columns: usize) -> Vec<String> {
    let command = printable(command);
    let command = command.trim();
    if command.contains('\n') || command.contains(" # ") || width(command) <= columns {
        return command.lines().map(str::to_owned).collect();
    }
    let mut lines: Vec<String> = Vec::new();
    for argument in arguments(command) {
        match lines.last_mut() {
            Some(line) if width(line) + width(argument) + 3 <= columns => *line += &format!(" {argument}"),
            Some(line) => {
                *line += " \\";
                lines.push(argument.to_owned());
            }
            None => lines.push(argument.to_owned()),
        }
    }
    lines
}

fn arguments(command: &str) -> impl Iterator<Item = &str> {
    let (mut quote, mut escaped) = (None, false);
    let is_gap = move |c: char| {
        let is_gap = c == ' ' && quote.is_none() && !escaped;
        if !escaped && matches!(c, '\'' | '"') && quote.is_none_or(|open| open == c) {
            quote = quote.xor(Some(c));
        }
        escaped = c == '\\' && !escaped && quote != Some('\'');
        is_gap
    };
    command.split(is_gap).filter(|argument| !argument.is_empty())
}

/// The chain as a tree. A cycle gets a rail that leads from its last link back to its first.
pub(crate) fn chain(finding: &Finding, columns: usize, most_lines: usize) -> Vec<String> {
    let cycle = wording::cycle_start(finding);
    let mut lines = Vec::new();
    for (index, link) in finding.chain.iter().enumerate() {
        let (rail, rail_below) = match cycle {
            None => ("", ""),
            Some(start) if index < start => ("   ", "   "),
            Some(start) if index == start => ("╭▶ ", "│  "),
            Some(_) => ("│  ", "│  "),
        };
        // Deep chains stop indenting, to leave room for their text.
        let depth = index.min(columns / 16);
        let branch =
            if index == 0 { String::new() } else { format!("{}└─ ", "   ".repeat(depth.saturating_sub(1))) };
        let text = if link.inferred { format!("{} (inferred)", link.text) } else { link.text.clone() };
        let hanging = " ".repeat(width(&branch).max(2));
        let room = columns.saturating_sub(width(rail) + hanging.len());
        for (row, line) in wrap_elided(&text, room, most_lines).into_iter().enumerate() {
            lines.push(if row == 0 { format!("{rail}{branch}{line}") } else { format!("{rail_below}{hanging}{line}") });
        }
    }
    if cycle.is_some() {
        lines.push("╰─ and round again".into());
    }
    lines
}

/// The table in aligned columns, or one candidate after another where those would not fit.
pub(crate) fn table(table: &Table, columns: usize) -> Vec<String> {
    let cells = |row: &Vec<String>| row.iter().map(|cell| one_line(cell)).collect::<Vec<_>>();
    let grid: Vec<Vec<String>> = [&table.columns].into_iter().chain(&table.rows).map(cells).collect();
    let widest = |column| grid.iter().filter_map(|row| row.get(column)).map(|cell: &String| width(cell) + 2).max();
    let widths: Vec<usize> = (0..table.columns.len()).filter_map(widest).collect();
    let mut lines = Vec::new();
    if widths.iter().sum::<usize>() <= columns + 2 {
        for row in &grid {
            lines.push(row.iter().zip(&widths).map(|(cell, &to)| pad(cell, to)).collect::<String>().trim_end().into());
        }
    } else {
        for row in grid.iter().skip(1) {
            lines.extend(wrap(row.first().map_or("", String::as_str), columns));
            let named = || grid[0].iter().zip(row).skip(1);
            let passed: Vec<_> = named().filter(|(_, cell)| *cell == "ok").map(|(name, _)| name.as_str()).collect();
            let failed = named().filter(|(_, cell)| *cell != "ok").map(|(name, cell)| format!("{name}: {cell}"));
            for item in failed.chain((!passed.is_empty()).then(|| format!("ok: {}", passed.join(", ")))) {
                lines.extend(wrap(&item, columns.saturating_sub(2)).into_iter().map(|line| format!("  {line}")));
            }
        }
    }
    if table.omitted > 0 {
        lines.push(format!("and {} more", table.omitted));
    }
    lines
}
