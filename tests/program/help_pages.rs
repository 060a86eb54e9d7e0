//! `--help` and the man page are whole for every command.

use std::collections::HashSet;

use crate::support::{Saves, shell::CommandLine};

/// The words that a command's sentence may start with.
const VERBS: &str = "Add Bring Choose Draw Go List Make Move Print Put Rename Show Start Take \
                     Withdraw Write";

/// What `--help` prints for one command.
struct Help {
    /// What follows `pindeck`, such as `season new`.
    command: String,
    text: String,
}

/// An argument or a command in a list, and what is said about it.
struct Entry {
    name: String,
    meaning: String,
}

impl Help {
    fn of(saves: &Saves, command: String) -> Help {
        let arguments: Vec<_> = command.split_whitespace().chain(["--help"]).collect();
        let text = saves.out(&arguments);
        Help { command, text }
    }

    fn sentence(&self) -> String {
        on_one_line(self.text.split("\n\n").next().unwrap())
    }

    /// The entries under the headings that `is_wanted` picks.
    fn entries(&self, is_wanted: fn(&str) -> bool) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        let mut is_in_list = false;
        for line in self.text.lines().filter(|line| !line.is_empty()) {
            let words = line.trim_start();
            let indent = line.len() - words.len();
            if indent == 0 {
                is_in_list = line.strip_suffix(':').is_some_and(is_wanted);
            } else if is_in_list && indent <= "  -h, ".len() {
                let (name, meaning) = words.split_once("  ").unwrap_or((words, ""));
                entries.push(Entry { name: name.into(), meaning: on_one_line(meaning) });
            } else if is_in_list {
                let entry = entries.last_mut().unwrap();
                entry.meaning = on_one_line(&format!("{} {words}", entry.meaning));
            }
        }
        entries
    }

    fn arguments(&self) -> Vec<Entry> {
        self.entries(|heading| ["Arguments", "Options", "Filters"].contains(&heading))
    }

    fn examples(&self) -> Vec<&str> {
        let rest = self.text.lines().skip_while(|line| !line.starts_with("Example"));
        rest.skip(1).map(str::trim).collect()
    }
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The help of every command, however deep, that the program's own help leads to.
fn every_commands_help() -> Vec<Help> {
    let saves = Saves::new();
    let mut found = Vec::new();
    let mut waiting = vec![String::new()];
    while let Some(command) = waiting.pop() {
        let help = Help::of(&saves, command);
        for entry in help.entries(|heading| heading == "Commands") {
            if entry.name != "help" {
                waiting.push(on_one_line(&format!("{} {}", help.command, entry.name)));
            }
        }
        if !help.command.is_empty() {
            found.push(help);
        }
    }
    assert!(found.iter().any(|help| help.command == "rename season"));
    found
}

#[test]
fn every_command_has_a_sentence_of_its_own_and_help_for_each_argument() {
    let mut sentences = HashSet::new();
    for help in every_commands_help() {
        let sentence = help.sentence();
        let has_verb = VERBS.split(' ').any(|verb| sentence.starts_with(&format!("{verb} ")));
        assert!(has_verb, "{}: {sentence}", help.command);
        assert!(sentences.insert(sentence), "{} has another's sentence", help.command);
        for Entry { name, meaning } in help.arguments() {
            assert!(meaning.starts_with(char::is_uppercase), "{} {name}: {meaning}", help.command);
        }
    }
}

#[test]
fn every_command_has_examples_that_the_grammar_accepts() {
    for help in every_commands_help() {
        assert!(!help.examples().is_empty(), "{} has no example", help.command);
        for example in help.examples() {
            assert!(example.starts_with(&format!("pindeck {}", help.command)), "{example}");
            let printed = Saves::new().run_line(&CommandLine::parse(example));
            assert!([0, 1].contains(&printed.status), "{example}\n{}", printed.err);
        }
    }
}

#[test]
fn the_man_page_has_every_commands_sentence_arguments_and_examples() {
    let page = Saves::new().out(&["man"]).replace(r"\&", "").replace(r"\-", "-");
    for help in every_commands_help() {
        let Some((_, rest)) = page.split_once(&format!(".SS {}\n", help.command)) else {
            panic!("the man page lacks {}", help.command);
        };
        let section = rest.split("\n.fi\n").next().unwrap();
        let mut wanted = vec![help.sentence(), format!("Usage: pindeck {}", help.command)];
        for Entry { name, .. } in help.arguments() {
            if name != "-h, --help" {
                wanted.push(name);
            }
        }
        for words in wanted {
            assert!(on_one_line(section).contains(&words), "{words} is not in\n{section}");
        }
        for example in help.examples() {
            assert!(section.contains(example), "{example} is not on one line of\n{section}");
        }
    }
}
