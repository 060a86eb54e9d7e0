//! The manual's commands run, its links lead somewhere, and it stays short.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::support::{Saves, shell::CommandLine};

/// The most words in the README and the bowler's pages, apart from the two that are lists.
const MOST_WORDS: usize = 9_000;

/// A page of Markdown, parted into its prose and its fenced blocks.
struct Page {
    path: PathBuf,
    prose: Vec<String>,
    blocks: Vec<Block>,
}

struct Block {
    /// The last line of prose before the block.
    introduction: String,
    language: String,
    text: String,
}

impl Page {
    fn read(path: &Path) -> Page {
        let mut page = Page { path: path.into(), prose: Vec::new(), blocks: Vec::new() };
        let source = fs::read_to_string(path).unwrap();
        let mut lines = source.lines();
        let mut introduction = "";
        while let Some(line) = lines.next() {
            if let Some((indent, language)) = fence(line) {
                let mut text = String::new();
                for inner in lines.by_ref().take_while(|inner| fence(inner).is_none()) {
                    text.push_str(inner.strip_prefix(indent).unwrap_or(inner));
                    text.push('\n');
                }
                let introduction = std::mem::take(&mut introduction).into();
                page.blocks.push(Block { introduction, language: language.into(), text });
            } else if !line.trim().is_empty() {
                introduction = line.trim();
                page.prose.push(line.into());
            }
        }
        page
    }

    /// Where the page's links and pictures lead, apart from those on the web.
    fn relative_links(&self) -> Vec<String> {
        let outside_code: String = self.prose.join("\n").split('`').step_by(2).collect();
        let mut links = Vec::new();
        for (opening, closing) in [("](", ')'), ("src=\"", '"'), ("href=\"", '"')] {
            for rest in outside_code.split(opening).skip(1) {
                let link = rest.split([closing, ' ']).next().unwrap();
                if !link.contains(':') {
                    links.push(link.into());
                }
            }
        }
        links
    }

    fn has_anchor(&self, anchor: &str) -> bool {
        let mut headings = self.prose.iter().filter(|line| line.starts_with('#'));
        headings.any(|heading| anchor_of(heading) == anchor)
    }

    fn leads_somewhere(&self, link: &str) -> bool {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let target = if file.is_empty() {
            self.path.clone()
        } else {
            self.path.parent().unwrap().join(file)
        };
        target.exists() && (anchor.is_empty() || Page::read(&target).has_anchor(anchor))
    }
}

impl Block {
    /// The file that the block is to be saved as, when it follows "Save this as `weeks.csv`:".
    fn file_name(&self) -> Option<&str> {
        let (_, name) = self.introduction.strip_suffix("`:")?.rsplit_once('`')?;
        (name.contains('.') && !name.contains(' ')).then_some(name)
    }
}

/// The indent and the language of a line that opens or closes a block.
fn fence(line: &str) -> Option<(&str, &str)> {
    line.split_once("```").filter(|(indent, _)| indent.trim().is_empty())
}

/// The anchor that GitHub gives a heading.
fn anchor_of(heading: &str) -> String {
    let mut anchor = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    anchor.retain(|letter| letter.is_alphanumeric() || ['-', '_'].contains(&letter));
    anchor
}

fn in_repository(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// The pages in a folder and in those below it.
fn pages_below(folder: &Path) -> Vec<PathBuf> {
    let mut pages = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            pages.extend(pages_below(&path));
        } else if path.extension().is_some_and(|ending| ending == "md") {
            pages.push(path);
        }
    }
    pages.sort();
    pages
}

/// The README, and the pages that are directly in `docs`.
fn bowlers_pages() -> Vec<PathBuf> {
    let docs = in_repository("docs");
    let mut pages = pages_below(&docs);
    pages.retain(|page| page.parent() == Some(&docs));
    pages.push(in_repository("README.md"));
    pages
}

/// Runs one of the manual's lines, and gives what went wrong. Screens are opened and then left.
fn complaint_about(line: &str, saves: &Saves) -> Option<String> {
    let command = CommandLine::parse(line);
    let arguments = command.arguments();
    if matches!(arguments.first(), None | Some(&("play" | "practice"))) {
        let status = saves.open(&arguments).send("q").wait_for_exit();
        return (status != 0).then(|| format!("status {status}"));
    }
    let printed = saves.run_line(&command);
    (printed.status != 0)
        .then(|| format!("status {}\n{}{}", printed.status, printed.out, printed.err))
}

#[test]
fn every_command_in_the_manual_succeeds_when_its_page_is_followed_from_the_top() {
    let mut lines_run = 0;
    let mut failures = Vec::new();
    for path in bowlers_pages() {
        let saves = Saves::new();
        for block in Page::read(&path).blocks {
            if block.language == "sh" {
                let text = block.text.replace("\\\n", " ");
                for line in text.lines().filter(|line| line.split(' ').next() == Some("pindeck")) {
                    lines_run += 1;
                    if let Some(complaint) = complaint_about(line, &saves) {
                        failures.push(format!("{}: {line}: {complaint}", path.display()));
                    }
                }
            } else if let Some(name) = block.file_name() {
                saves.working_file(name, &block.text);
            }
        }
    }
    assert!(lines_run > 0);
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_relative_link_leads_to_a_file_and_a_heading() {
    let mut paths = pages_below(&in_repository("docs"));
    paths.extend(["README.md", "CHANGELOG.md"].map(in_repository));
    let mut links_followed = 0;
    let mut broken = Vec::new();
    for path in paths {
        let page = Page::read(&path);
        for link in page.relative_links() {
            links_followed += 1;
            if !page.leads_somewhere(&link) {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(links_followed > 0);
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn the_bowlers_pages_stay_short() {
    let mut words = 0;
    for path in bowlers_pages() {
        if !path.ends_with("keys.md") && !path.ends_with("commands.md") {
            words += fs::read_to_string(path).unwrap().split_whitespace().count();
        }
    }
    assert!(words <= MOST_WORDS, "the manual has {words} words");
}
