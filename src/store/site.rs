//! Writing a season's web pages into a folder of the user's choosing.
//!
//! Each page ends with a seal: a comment that has the season's id and a digest of the page. A page
//! is the site's own only while its seal holds, and no other file is replaced or removed.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::{disk, output::write_whole, problem::file_name};
use crate::{
    season::Season,
    series::{Digest, SeasonId},
    text::GENERATOR_TAG,
};

const SEAL_START: &str = "<!-- pindeck site ";

#[derive(Debug, thiserror::Error)]
pub enum SiteError {
    #[error("{} is not a page of this season's site: move it, or choose another folder", file_name(.0))]
    ForeignFile(PathBuf),
    #[error("{} belongs to another season's site: choose another folder", file_name(.0))]
    OtherSeason(PathBuf),
    #[error("{} has been edited since pindeck wrote it: move it, or choose another folder", file_name(.0))]
    Edited(PathBuf),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Writes `pages`, each of which comes with its file's name. The site's earlier pages that it no
/// longer has, such as a renamed bowler's, are removed.
pub fn write_site(
    folder: &Path,
    season: &Season,
    pages: &[(String, String)],
) -> Result<(), SiteError> {
    let folder = std::path::absolute(folder)?;
    let mut changed_pages = Vec::new();
    for (name, html) in pages {
        let path = folder.join(name);
        let sealed = format!("{html}{}\n", seal(name, html, season.id));
        if let Some(bytes) = disk::read_if_present(&path)? {
            if bytes == sealed.as_bytes() {
                continue;
            }
            check_replaceable(&path, &String::from_utf8_lossy(&bytes), season)?;
        }
        changed_pages.push((path, sealed));
    }

    fs::create_dir_all(&folder)?;
    changed_pages.par_iter().try_for_each(|(path, page)| write_whole(path, page.as_bytes()))?;

    for path in disk::files_in(&folder)? {
        let name = file_name(&path);
        let is_current = pages.iter().any(|(page_name, _)| *page_name == name);
        if is_current || !name.ends_with(".html") {
            continue;
        }
        if fs::read_to_string(&path).is_ok_and(|page| is_sealed_by(&path, &page, season.id)) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

/// The digest takes in the file's name, so that a copy under another name is the user's. It goes by
/// lines, so that a tool that changes line ends does not break the seal.
fn seal(name: &str, html: &str, season: SeasonId) -> String {
    format!("{SEAL_START}{season} {} -->", Digest::derived(html.lines().chain([name])))
}

fn is_sealed_by(path: &Path, page: &str, season: SeasonId) -> bool {
    let Some(position) = page.rfind(SEAL_START) else { return false };
    let (html, found_seal) = page.split_at(position);
    found_seal.trim_end() == seal(&file_name(path), html, season)
}

fn check_replaceable(path: &Path, page: &str, season: &Season) -> Result<(), SiteError> {
    if is_sealed_by(path, page, season.id) || is_unsealed_page_of(page, season) {
        Ok(())
    } else if page.contains(&format!("{SEAL_START}{} ", season.id)) {
        Err(SiteError::Edited(path.into()))
    } else if page.contains(SEAL_START) {
        Err(SiteError::OtherSeason(path.into()))
    } else {
        Err(SiteError::ForeignFile(path.into()))
    }
}

/// Version 0.3 sealed no pages. Those of its sites have their own class, and the season's name.
fn is_unsealed_page_of(page: &str, season: &Season) -> bool {
    let name_in_html = maud::html! { (season.name) }.into_string();
    !page.contains(SEAL_START)
        && page.contains(GENERATOR_TAG)
        && page.contains(r#"<body class="site">"#)
        && page.contains(&name_in_html)
}
