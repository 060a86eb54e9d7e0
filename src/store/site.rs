//! Writing a league's web pages into a folder of the user's choosing.

use std::{fs, io, path::Path};

use crate::text::GENERATOR;

fn is_ours(path: &Path) -> bool {
    fs::read_to_string(path).is_ok_and(|page| page.contains(GENERATOR))
}

/// Each page comes with its file's name. Pages of an earlier site that has had names changed are
/// removed. A file that pindeck did not write is never replaced.
pub fn write_site(folder: &Path, pages: &[(String, String)]) -> io::Result<()> {
    let paths: Vec<_> = pages.iter().map(|(name, _)| folder.join(name)).collect();
    if let Some(path) = paths.iter().find(|path| path.exists() && !is_ours(path)) {
        let why = format!("{} was not written by pindeck: choose another folder", path.display());
        return Err(io::Error::new(io::ErrorKind::AlreadyExists, why));
    }
    fs::create_dir_all(folder)?;
    for (path, (_, page)) in paths.iter().zip(pages) {
        fs::write(path, page)?;
    }
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = super::file_name(&path);
        let is_a_sites =
            ["bowler-", "team-", "league-week-"].iter().any(|own| name.starts_with(own));
        if is_a_sites && !paths.contains(&path) && is_ours(&path) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}
