//! Which keys each command has: a keyboard's set, and the user's own on top.

use std::collections::BTreeMap;

use super::{Command, Key, Scope, key::NotAKey};
use crate::{rules::Pin, store::Keyboard, text::listed};

/// Commands by name, each with its keys as they are written.
type Bindings = [(String, Vec<String>)];

#[derive(Clone, Debug, PartialEq)]
pub struct Keymap(BTreeMap<Command, Vec<Key>>);

/// Why some bindings cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum BindingError {
    #[error("there is no command {0:?}: help and docs/keys.md have their names")]
    NoSuchCommand(String),
    #[error("for {0}, {1}")]
    NotAKey(String, NotAKey),
    #[error(
        "{key} is the key of both {} and {} ({}): give one another key",
        first.name(), second.name(), scope.title()
    )]
    Clash { key: Key, first: Command, second: Command, scope: Scope },
    #[error("{key} is typed into forms, so it cannot be the key of {}", command.name())]
    TypedIntoForms { key: Key, command: Command },
}

impl Keymap {
    /// A test shows that each keyboard's set is whole and has no clash.
    pub fn for_keyboard(keyboard: Keyboard) -> Keymap {
        let qwerty = include_str!("../../../assets/keys/qwerty.ron");
        let sets = match keyboard {
            Keyboard::Qwerty => &[qwerty][..],
            Keyboard::Azerty => &[qwerty, include_str!("../../../assets/keys/azerty.ron")],
        };
        let mut keymap = Keymap(BTreeMap::new());
        for set in sets {
            let bindings: BTreeMap<_, _> = ron::from_str(set).unwrap_or_default();
            let _ = keymap.bind(&Vec::from_iter(bindings));
        }
        keymap
    }

    /// The same with some commands on other keys, or why that cannot be. A key that the user has given
    /// away is no longer its usual command's, so a new command cannot spoil anybody's settings.
    pub fn rebound(&self, bindings: &Bindings) -> Result<Keymap, BindingError> {
        let mut keymap = self.clone();
        keymap.bind(bindings)?;
        let chosen = Vec::from_iter(bindings.iter().filter_map(|(name, _)| Command::named(name)));
        for scope in Scope::all().filter(|&scope| scope != Scope::Everywhere) {
            let (own, usual): (Vec<_>, Vec<_>) =
                scope.commands().partition(|command| chosen.contains(command));
            let everywhere = Scope::Everywhere
                .commands()
                .filter(|command| !scope.is_modal() && chosen.contains(command));
            let taken = Vec::from_iter(
                everywhere.chain(own).flat_map(|command| keymap.keys(command)).copied(),
            );
            for command in usual {
                keymap.0.entry(command).or_default().retain(|key| !taken.contains(key));
            }
        }
        Scope::all().try_for_each(|scope| keymap.check(scope)).map(|()| keymap)
    }

    fn bind(&mut self, bindings: &Bindings) -> Result<(), BindingError> {
        for (name, keys) in bindings {
            if Command::RETIRED.contains(&name.as_str()) {
                continue;
            }
            let command =
                Command::named(name).ok_or_else(|| BindingError::NoSuchCommand(name.clone()))?;
            let keys = keys.iter().map(|key| key.parse()).collect::<Result<_, _>>();
            self.0.insert(command, keys.map_err(|why| BindingError::NotAKey(name.clone(), why))?);
        }
        Ok(())
    }

    fn check(&self, scope: Scope) -> Result<(), BindingError> {
        let mut commands: Vec<_> = scope.commands().collect();
        if !scope.is_modal() {
            commands.extend(Scope::Everywhere.commands());
        }
        for (at, &command) in commands.iter().enumerate() {
            for &key in self.keys(command) {
                let has_it =
                    |&&other: &&Command| other != command && self.keys(other).contains(&key);
                if let Some(&first) = commands[..at].iter().find(has_it) {
                    return Err(BindingError::Clash { key, first, second: command, scope });
                } else if scope == Scope::Form && matches!(key, Key::Char(_)) {
                    return Err(BindingError::TypedIntoForms { key, command });
                }
            }
        }
        Ok(())
    }

    pub fn keys(&self, command: Command) -> &[Key] {
        self.0.get(&command).map_or(&[], Vec::as_slice)
    }

    /// A command's first key, as it is shown. One without a key is run from the palette.
    pub fn key(&self, command: Command) -> String {
        match (self.keys(command), self.keys(Command::Palette)) {
            ([key, ..], _) => key.to_string(),
            ([], palette) => format!("{}{}", listed(palette.first(), ""), command.name()),
        }
    }

    /// The first keys of commands that go together: `←→`, `1-0`.
    pub fn joined(&self, commands: &[Command]) -> String {
        match *commands {
            [first, _, _, .., last] => format!("{}-{}", self.key(first), self.key(last)),
            _ => {
                let keys: Vec<_> = commands.iter().map(|&command| self.key(command)).collect();
                let are_signs = keys.iter().all(|key| !key.contains(char::is_alphanumeric));
                keys.join(if are_signs { "" } else { " " })
            }
        }
    }

    pub fn command(&self, scope: Scope, key: Key) -> Option<Command> {
        scope.commands().find(|&command| self.keys(command).contains(&key.folded()))
    }

    /// The digit that a key stands for: its own, or that of the pin that it marks.
    pub fn digit(&self, key: Key) -> Option<char> {
        match key {
            Key::Char(digit @ '0'..='9') => Some(digit),
            _ => Some(char::from(b'0' + self.command(Scope::Reading, key)?.pin()?.number() % 10)),
        }
    }

    /// The number that a key picks in a menu: its digit, or that of the pin that it marks.
    pub fn number(&self, key: Key) -> Option<u8> {
        match key {
            Key::Char(digit @ '1'..='9') => Some(digit as u8 - b'0'),
            _ => self.command(Scope::Reading, key)?.pin().map(Pin::number),
        }
    }
}
