//! The least that a program could do for each kind of work.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::Path,
};

pub fn run(arguments: &[String]) {
    match arguments {
        [work] if work == "counter" => counter(|| ()),
        [work, like] if work == "counter" => {
            let bytes = fs::read(like).unwrap();
            counter(|| write_durably(Path::new(like).parent().unwrap(), &bytes));
        }
        [work, folder] if work == "read" => read_all(folder),
        _ => panic!("no such floor: {arguments:?}"),
    }
}

fn counter(on_key: impl Fn()) {
    let mut terminal = ratatui::init();
    for count in 0.. {
        terminal.draw(|frame| frame.render_widget(format!("{count}"), frame.area())).unwrap();
        crossterm::event::read().unwrap();
        on_key();
    }
}

fn write_durably(folder: &Path, bytes: &[u8]) {
    let mut file = File::create(folder.join("floor.new")).unwrap();
    file.write_all(bytes).and_then(|()| file.sync_all()).unwrap();
    fs::rename(folder.join("floor.new"), folder.join("floor.old")).unwrap();
    File::open(folder).unwrap().sync_all().unwrap();
}

fn read_all(folder: &str) {
    let mut bytes = Vec::new();
    for entry in fs::read_dir(folder)
        .unwrap()
        .filter(|entry| entry.as_ref().unwrap().file_type().unwrap().is_file())
    {
        bytes.clear();
        File::open(entry.unwrap().path()).unwrap().read_to_end(&mut bytes).unwrap();
    }
}
