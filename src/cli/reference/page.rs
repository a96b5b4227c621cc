//! A page of the manual as plain text: no links, no ruled tables, and a line to a paragraph.

/// The sections that the compact text leaves out. The linter tells of these when they matter.
const ASIDES: [&str; 4] = ["Other wordings", "What does not combine", "Titles and names", "Notation"];

/// How much of a page is kept.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Full,
    /// Its tables, the paragraphs that open a section or say how something is written, and its first example.
    Compact,
}

enum Block {
    Heading(String),
    Prose(String),
    Table(String),
    Example { text: String, is_valid: bool },
}

/// What the index says of every file.
pub(super) fn opening(index: &str) -> String {
    let without_limits = index.split("\n## Limits").next().unwrap_or(index);
    // The table of pages and the pointers to other files are of no use without the manual.
    let lines: Vec<&str> = without_limits.lines().filter(|line| !line.starts_with("| [")).collect();
    let mut blocks = blocks(&lines.join("\n"));
    for block in &mut blocks {
        if let Block::Prose(text) = block
            && let Some(end) = text.find(" What a page lists")
        {
            text.truncate(end);
        }
    }
    write(compact(blocks, 2))
}

pub(super) fn plain(page: &str, extent: Extent) -> String {
    write(if extent == Extent::Full { blocks(page) } else { compact(blocks(page), 1) })
}

fn blocks(page: &str) -> Vec<Block> {
    let (mut lines, mut blocks) = (page.lines().peekable(), Vec::new());
    while let Some(first) = lines.next() {
        if let Some(language) = first.strip_prefix("```") {
            let text = lines.by_ref().take_while(|line| *line != "```").flat_map(|line| [line, "\n"]).collect();
            blocks.push(Block::Example { text, is_valid: language == "rules" });
        } else if first.starts_with('#') {
            blocks.push(Block::Heading(first.to_owned()));
        } else if !first.is_empty() && !first.starts_with("[All the sentences]") {
            let mut run = vec![first];
            run.extend(std::iter::from_fn(|| lines.next_if(|line| !line.is_empty() && !line.starts_with("```"))));
            if !first.starts_with('|') {
                blocks.push(Block::Prose(paragraph(&run)));
            } else if run.len() > 2 {
                blocks.push(Block::Table(table(&run)));
            }
        }
    }
    blocks
}

fn paragraph(lines: &[&str]) -> String {
    let joined = lines.iter().flat_map(|line| [if line.starts_with("- ") { "\n" } else { " " }, line.trim()]);
    unlinked(joined.collect::<String>().trim())
}

fn table(rows: &[&str]) -> String {
    let rows = rows.iter().filter(|row| !row.starts_with("| ---"));
    rows.map(|row| unlinked(row.trim_matches(['|', ' ']))).collect::<Vec<_>>().join("\n")
}

/// `[words](target)` is `words`. Other brackets mark what is optional, and stay.
fn unlinked(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("](")
        && let Some(((lead, words), (_, tail))) = before.rsplit_once('[').zip(after.split_once(')'))
    {
        plain.extend([lead, words]);
        rest = tail;
    }
    plain + rest
}

fn compact(blocks: Vec<Block>, mut examples: usize) -> Vec<Block> {
    let (mut kept, mut is_aside) = (Vec::new(), false);
    for block in blocks {
        let is_wanted = match &block {
            Block::Heading(heading) => {
                is_aside = ASIDES.contains(&heading.trim_start_matches(['#', ' ']));
                true
            }
            Block::Prose(text) => {
                matches!(kept.last(), Some(Block::Heading(_))) || text.ends_with(':') || shows_how_to_write(text)
            }
            Block::Table(_) => true,
            Block::Example { is_valid, .. } => *is_valid && examples > 0,
        };
        let is_example = matches!(block, Block::Example { .. });
        if is_wanted && !is_aside {
            examples -= usize::from(is_example);
            kept.push(block);
        } else if is_example
            && let Some(Block::Prose(lead)) = kept.last_mut()
            && let Some(words) = lead.strip_suffix(':')
        {
            // It led up to the example that is left out.
            *lead = format!("{words}.");
        }
    }
    kept
}

/// Whether it quotes the language, or names a part of a sentence in capitals.
fn shows_how_to_write(text: &str) -> bool {
    let is_a_part = |word: &str| word.len() > 2 && word.chars().all(|letter| letter.is_ascii_uppercase());
    text.contains('`') || text.split(|it: char| !it.is_alphabetic()).any(is_a_part)
}

fn write(blocks: Vec<Block>) -> String {
    let written = blocks.into_iter().map(|block| match block {
        Block::Heading(text) | Block::Prose(text) | Block::Table(text) => text + "\n\n",
        Block::Example { text, is_valid: true } => format!("```rules\n{text}```\n\n"),
        Block::Example { text, is_valid: false } => format!("This is refused:\n\n```\n{text}```\n\n"),
    });
    written.collect()
}
