//! Which keys each command has: the usual keys for a keyboard, with the user's own on top.

use std::collections::BTreeMap;

use super::{Command, Key, Scope, key::NotAKey};
use crate::{rules::Pin, store::Keyboard};

const QWERTY_KEYS: &str = include_str!("../../../assets/keys/qwerty.ron");
/// This has only the keys that differ from QWERTY's.
const AZERTY_KEYS: &str = include_str!("../../../assets/keys/azerty.ron");

/// A command's name and its keys, as they are written in a file.
type Binding = (String, Vec<String>);

/// The keys of every command. The first of a command's keys is the one that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Keymap {
    keys_by_command: BTreeMap<Command, Vec<Key>>,
}

/// Why some bindings cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum BindingError {
    #[error("there is no command {0:?}: help and docs/keys.md have their names")]
    NoSuchCommand(String),
    #[error("for {}, {reason}", command.name())]
    NotAKey { command: Command, reason: NotAKey },
    #[error(
        "{key} is the key of both {} and {} ({}): give one another key",
        first.name(), second.name(), scope.title()
    )]
    Clash { key: Key, first: Command, second: Command, scope: Scope },
    #[error("{key} is typed into forms, so it cannot be the key of {}", command.name())]
    TypedIntoForms { key: Key, command: Command },
}

impl Keymap {
    /// The usual keys for a keyboard.
    pub fn for_keyboard(keyboard: Keyboard) -> Keymap {
        let mut keymap = Keymap { keys_by_command: BTreeMap::new() };
        keymap.bind_built_in(QWERTY_KEYS);
        match keyboard {
            Keyboard::Qwerty => {}
            Keyboard::Azerty => keymap.bind_built_in(AZERTY_KEYS),
        }
        keymap
    }

    /// Errors are ignored here, because a test shows that each keyboard's keys are complete and
    /// have no clash.
    fn bind_built_in(&mut self, file_text: &str) {
        let bindings: BTreeMap<String, Vec<String>> = ron::from_str(file_text).unwrap_or_default();
        let _ = self.bind(&Vec::from_iter(bindings));
    }

    /// A copy of this keymap with the user's bindings on top, or the reason why they cannot be used.
    pub fn with_bindings(&self, bindings: &[Binding]) -> Result<Keymap, BindingError> {
        let mut keymap = self.clone();
        keymap.bind(bindings)?;
        let customised: Vec<Command> =
            bindings.iter().filter_map(|(name, _)| Command::named(name)).collect();
        for scope in Scope::all() {
            if scope != Scope::Everywhere {
                keymap.give_way_to(&customised, scope);
            }
        }
        for scope in Scope::all() {
            keymap.check(scope)?;
        }
        Ok(keymap)
    }

    /// Replaces the keys of each command in `bindings`.
    fn bind(&mut self, bindings: &[Binding]) -> Result<(), BindingError> {
        for (name, key_names) in bindings {
            if Command::RETIRED_NAMES.contains(&name.as_str()) {
                continue;
            }
            let Some(command) = Command::named(name) else {
                return Err(BindingError::NoSuchCommand(name.clone()));
            };
            let keys: Result<Vec<Key>, NotAKey> = key_names.iter().map(|key| key.parse()).collect();
            let keys = keys.map_err(|reason| BindingError::NotAKey { command, reason })?;
            self.keys_by_command.insert(command, keys);
        }
        Ok(())
    }

    /// Takes the keys of the `customised` commands away from the other commands of `scope`.
    ///
    /// A key that the user has given to one command is no longer its usual command's. So a command
    /// that is new in some release cannot spoil anybody's settings.
    fn give_way_to(&mut self, customised: &[Command], scope: Scope) {
        let mut taken_keys: Vec<Key> = Vec::new();
        for command in commands_that_work_in(scope) {
            if customised.contains(&command) {
                taken_keys.extend(self.keys_of(command));
            }
        }
        for command in scope.commands() {
            if !customised.contains(&command) {
                let keys = self.keys_by_command.entry(command).or_default();
                keys.retain(|key| !taken_keys.contains(key));
            }
        }
    }

    /// Refuses a key that could mean two things in `scope`.
    fn check(&self, scope: Scope) -> Result<(), BindingError> {
        let commands = commands_that_work_in(scope);
        for (index, &command) in commands.iter().enumerate() {
            for &key in self.keys_of(command) {
                let rival = commands[..index]
                    .iter()
                    .find(|&&earlier| earlier != command && self.keys_of(earlier).contains(&key));
                if let Some(&first) = rival {
                    return Err(BindingError::Clash { key, first, second: command, scope });
                }
                if scope == Scope::Form && matches!(key, Key::Char(_)) {
                    return Err(BindingError::TypedIntoForms { key, command });
                }
            }
        }
        Ok(())
    }

    pub fn keys_of(&self, command: Command) -> &[Key] {
        self.keys_by_command.get(&command).map_or(&[], Vec::as_slice)
    }

    /// A command's first key, as it is shown. For a command without a key, this is what to type to
    /// run it from the palette, such as `:foul`.
    pub fn key_label(&self, command: Command) -> String {
        if let Some(key) = self.keys_of(command).first() {
            return key.to_string();
        }
        match self.keys_of(Command::Palette).first() {
            Some(palette_key) => format!("{palette_key}{}", command.name()),
            None => command.name().to_string(),
        }
    }

    /// One label for the keys of commands that go together, such as `←→`. Four or more are shown as
    /// a range, such as `1-0`.
    pub fn group_label(&self, commands: &[Command]) -> String {
        if let [first, _, _, .., last] = *commands {
            return format!("{}-{}", self.key_label(first), self.key_label(last));
        }
        let labels: Vec<String> = commands.iter().map(|&command| self.key_label(command)).collect();
        let are_all_symbols = labels.iter().all(|label| !label.contains(char::is_alphanumeric));
        labels.join(if are_all_symbols { "" } else { " " })
    }

    /// The command of `scope` that `key` is bound to.
    pub fn command_for(&self, scope: Scope, key: Key) -> Option<Command> {
        let key = key.to_lowercase();
        scope.commands().find(|&command| self.keys_of(command).contains(&key))
    }

    /// The digit that a key types: its own, or the last digit of the pin that it marks. So the
    /// digit row of an AZERTY keyboard works without Shift.
    pub fn digit_for(&self, key: Key) -> Option<char> {
        match key {
            Key::Char(digit @ '0'..='9') => Some(digit),
            _ => self.pin_for(key).map(|pin| char::from(b'0' + pin.number() % 10)),
        }
    }

    /// The number that a key picks in a menu: its digit, or that of the pin that it marks.
    pub fn menu_number_for(&self, key: Key) -> Option<u8> {
        match key {
            Key::Char(digit @ '1'..='9') => Some(digit as u8 - b'0'),
            _ => self.pin_for(key).map(Pin::number),
        }
    }

    /// The pin that a key marks. Any scope that has the ten pins would serve to look it up.
    fn pin_for(&self, key: Key) -> Option<Pin> {
        self.command_for(Scope::ReadIt, key)?.pin()
    }
}

/// A scope's own commands and then, unless it is a dialog's, those that work everywhere.
fn commands_that_work_in(scope: Scope) -> Vec<Command> {
    let mut commands: Vec<Command> = scope.commands().collect();
    if !scope.is_modal() {
        commands.extend(Scope::Everywhere.commands());
    }
    commands
}
