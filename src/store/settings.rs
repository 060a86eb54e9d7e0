//! The optional settings file, which the program never writes.

use std::io::ErrorKind;

use serde::Deserialize;

use super::{
    disk,
    folder::Folder,
    formats::{FileFault, UniqueKeyMap, read_unversioned},
    problem::Problem,
};
use crate::text::{Charset, Name};

pub(super) const FILE: &str = "settings.ron";

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub theme: ThemeName,
    pub ascii: bool,
    /// The laptop's owner, whatever the bowlers' records say.
    pub name: Option<Name>,
    pub forecast: bool,
    pub keyboard: Keyboard,
    /// Commands by name, and the keys that they have in place of the keyboard's.
    pub keys: UniqueKeyMap<String, Vec<String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Keyboard {
    #[default]
    Qwerty,
    Azerty,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename = "Theme")]
pub enum ThemeName {
    /// Suits dark and light alike.
    #[default]
    Standard,
    Dark,
    Light,
    /// No colour.
    Plain,
}

impl Default for Settings {
    fn default() -> Settings {
        let (theme, ascii, name, keyboard, keys) = Default::default();
        Settings { theme, ascii, name, forecast: true, keyboard, keys }
    }
}

impl Settings {
    pub fn charset(&self) -> Charset {
        if self.ascii { Charset::Ascii } else { Charset::Unicode }
    }

    pub fn read(folder: &Folder) -> Result<Settings, Problem> {
        let path = folder.path().join(FILE);
        let mut bytes = Vec::new();
        match disk::read_into(&path, &mut bytes) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(Settings::default())
            }
            outcome => (outcome.map_err(FileFault::from).and_then(|_| read_unversioned(&bytes)))
                .map_err(|fault| Problem::unreadable(path, fault)),
        }
    }
}
