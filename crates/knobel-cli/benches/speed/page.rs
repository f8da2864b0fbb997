//! Markdown, and its place in `docs/performance.md`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Result;

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Puts `figures` between the two comments that name `section`.
pub fn replace(section: &str, figures: &str) -> Result<()> {
    let path = repository().join("docs/performance.md");
    let (page, opening) = (fs::read_to_string(&path)?, format!("<!-- {section} -->"));
    let parts = page
        .split_once(&opening)
        .and_then(|(before, rest)| Some((before, rest.split_once("<!-- end -->")?.1)));
    let (before, after) = parts.ok_or_else(|| format!("{} has no {opening}", path.display()))?;
    Ok(fs::write(path, format!("{before}{opening}\n{figures}\n<!-- end -->{after}"))?)
}

/// A table. A heading that ends in a colon makes its column right-aligned.
pub fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let names = headings.iter().map(|heading| heading.trim_end_matches(':').to_owned()).collect();
    let rule = |heading: &&str| if heading.ends_with(':') { "--:" } else { "---" }.to_owned();
    let lines = [names, headings.iter().map(rule).collect()].into_iter().chain(rows);
    lines.map(|cells: Vec<String>| line(&cells)).collect::<Vec<_>>().join("\n")
}

/// One line of a table.
pub fn line(cells: &[String]) -> String {
    format!("| {} |", cells.join(" | "))
}
