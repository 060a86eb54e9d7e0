//! Just enough of a shell to run the command lines that the manual and the help show.

use std::{
    fs,
    path::{Component, Path, PathBuf},
};

use super::{Printed, Saves};

/// A line that starts with `pindeck`, taken apart.
pub struct CommandLine {
    words: Vec<String>,
    /// The file after `>`.
    output: Option<String>,
}

impl CommandLine {
    /// Understands quotes, `> FILE` and a comment. Refuses a path that leads out of the folder.
    pub fn parse(line: &str) -> CommandLine {
        let mut words = split_words(line);
        assert_eq!(words.remove(0), "pindeck", "{line}");
        for part in words.iter().flat_map(|word| word.split('=')) {
            assert!(stays_in_folder(part), "{part} is outside the test's folder: {line}");
        }
        let mut output = None;
        if words.len() >= 2 && words[words.len() - 2] == ">" {
            output = words.pop();
            words.pop();
        }
        CommandLine { words, output }
    }

    pub fn arguments(&self) -> Vec<&str> {
        self.words.iter().map(String::as_str).collect()
    }
}

fn split_words(line: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    for letter in line.chars() {
        match (open_quote, letter) {
            (Some(quote), _) if letter == quote => open_quote = None,
            (None, '"' | '\'') => {
                open_quote = Some(letter);
                word.get_or_insert_default();
            }
            (None, ' ') => words.extend(word.take()),
            (None, '#') if word.is_none() => break,
            (None, '|' | '&' | ';' | '<' | '$' | '*' | '\\') => {
                panic!("{letter} needs a real shell: {line}")
            }
            _ => word.get_or_insert_default().push(letter),
        }
    }
    assert!(open_quote.is_none(), "a quote is not closed: {line}");
    words.extend(word);
    words
}

fn stays_in_folder(path: &str) -> bool {
    let mut parts = Path::new(path).components();
    !path.starts_with('~')
        && parts.all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

impl Saves {
    /// The folder that command lines are run in. It starts empty.
    fn working_folder(&self) -> PathBuf {
        let folder = self.0.path().join("work");
        fs::create_dir_all(&folder).unwrap();
        folder
    }

    /// Writes a file where command lines will find it.
    pub fn working_file(&self, name: &str, contents: &str) {
        assert!(stays_in_folder(name), "{name} is outside the test's folder");
        self.file(&format!("work/{name}"), contents);
    }

    pub fn run_line(&self, line: &CommandLine) -> Printed {
        let printed =
            Printed::by(self.program(&line.arguments()).current_dir(self.working_folder()));
        if let Some(name) = &line.output {
            self.working_file(name, &printed.out);
        }
        printed
    }
}

#[test]
fn a_command_line_has_quotes_a_file_to_write_and_a_comment() {
    let line = CommandLine::parse(r#"pindeck  score "X 9/" '' team="Al's"  > a.txt # note"#);
    assert_eq!(line.arguments(), ["score", "X 9/", "", "team=Al's"]);
    assert_eq!(line.output.as_deref(), Some("a.txt"));
}

#[test]
fn a_command_line_keeps_to_its_folder() {
    assert!(stays_in_folder("site/index.html"));
    for path in ["/pindeck.1", "~/pindeck.1", "site/../../pindeck.1"] {
        assert!(!stays_in_folder(path), "{path}");
    }
}
