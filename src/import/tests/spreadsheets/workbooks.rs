//! What only a workbook can have: formats, formulas and merged cells.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Formula, Workbook, Worksheet};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{LINE, read};

fn xlsx(headers: &[&str], fill: impl Fn(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, headers.iter().copied()).unwrap();
    fill(sheet);
    workbook.save_to_buffer().unwrap()
}

/// Each row is the XML of its cells. Three empty rows stand above them, and an empty sheet before.
fn ods(rows: &[String]) -> Vec<u8> {
    let empty_rows =
        r#"<table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row>"#;
    let mut content = format!(
        r#"<office:document-content><table:table table:name="Empty">{empty_rows}</table:table>
        <table:table table:name="Ann &amp; Bo">{empty_rows}"#
    );
    for cells in rows {
        let margin = r#"<table:table-cell table:number-columns-repeated="2"/>"#;
        content += &format!("<table:table-row>{margin}{cells}</table:table-row>");
    }
    content += "</table:table></office:document-content>";

    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, text) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ] {
        archive.start_file(name, options).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods_text(text: &str) -> String {
    format!(r#"<table:table-cell office:value-type="string" office:string-value="{text}"/>"#)
}

fn ods_date(date: &str, height: usize) -> String {
    format!(
        r#"<table:table-cell office:date-value="{date}" table:number-rows-spanned="{height}"/>"#
    )
}

#[track_caller]
fn assert_skipped(remarks: &[String], reason: &str) {
    let is_the_skip = |remark: &String| remark.contains("skipped") && remark.contains(reason);
    assert!(remarks.iter().any(is_the_skip), "{remarks:?}");
}

#[test]
fn a_score_in_a_cell_that_is_formatted_as_a_date_is_that_score() {
    for number_format in ["yyyy-mm-dd", "d-mmm", "h:mm"] {
        let format = Format::new().set_num_format(number_format);
        let bytes = xlsx(&["Date", "Game 1", "Game 2", "Series"], |sheet| {
            sheet.write_row_with_format(1, 0, [46098, 161, 59, 220], &format).unwrap();
        });
        assert_eq!(read(bytes).0, ["2026-03-17 Me 1: total 161", "2026-03-17 Me 2: total 59"]);
    }
}

#[test]
fn an_ods_saves_such_a_score_as_a_date_which_is_skipped() {
    let bytes = ods(&[
        ods_text("Name") + &ods_text("Game 1"),
        ods_text("Ann") + &ods_date("1900-06-09", 1),
    ]);
    let (games, remarks) = read(bytes);
    assert!(games.is_empty());
    assert_skipped(&remarks, "1900-06-09 looks like a date");
}

#[test]
fn a_formula_that_was_never_calculated_is_skipped_in_every_kind_of_workbook() {
    let saved_as_zero = xlsx(&["Name", "Score"], |sheet| {
        sheet.write_column(1, 0, ["Ann", "Bo"]).unwrap().write(1, 1, 150).unwrap();
        sheet.write(2, 1, Formula::new("100+61")).unwrap();
    });
    // This has the same cells, and was written by xlwt, which saves a formula as blank.
    let saved_as_blank = include_bytes!("uncalculated.xls").to_vec();
    let saved_with_nothing = ods(&[
        ods_text("Name") + &ods_text("Score"),
        ods_text("Ann") + &ods_text("150"),
        ods_text("Bo") + r#"<table:table-cell table:formula="of:=100+61"/>"#,
    ]);
    for bytes in [saved_as_zero, saved_as_blank, saved_with_nothing] {
        let (games, remarks) = read(bytes);
        assert_eq!(games, ["- Ann 1: total 150"]);
        assert_skipped(&remarks, "a formula has no saved value");
    }
}

#[test]
fn a_total_that_was_never_calculated_loses_no_game() {
    for (headers, cell, game) in
        [(["Line", "Score"], LINE, LINE), (["Game 1", "Series"], "161", "total 161")]
    {
        let bytes = xlsx(&headers, |sheet| {
            sheet.write(1, 0, cell).unwrap().write(1, 1, Formula::new("A2")).unwrap();
        });
        assert_eq!(read(bytes), (vec![format!("- Me 1: {game}")], vec![]));
    }
}

#[test]
fn a_zero_among_calculated_formulas_is_no_game_and_is_mentioned() {
    let bytes = xlsx(&["Game 1", "Game 2"], |sheet| {
        sheet.write(1, 0, Formula::new("100+61").set_result("161")).unwrap();
        sheet.write(1, 1, Formula::new("Z1").set_result("0")).unwrap();
    });
    let (games, remarks) = read(bytes);
    assert_eq!(games, ["- Me 1: total 161"]);
    assert!(remarks[0].starts_with("1 formula: saved as 0"), "{remarks:?}");
}

#[test]
fn a_merged_date_in_an_ods_holds_for_its_own_rows_only() {
    let bytes = ods(&[
        ods_text("Name") + &ods_text("Date") + &ods_text("Score"),
        ods_text("Ann") + &ods_date("2026-03-17", 2) + &ods_text("150"),
        ods_text("Bo") + "<table:covered-table-cell/>" + &ods_text("160"),
        ods_text("Cy") + "<table:table-cell/>" + &ods_text("170"),
        ods_text("Di") + &ods_date("2026-03-24", 1) + &ods_text("180"),
    ]);
    let mut games = read(bytes).0;
    games.sort();
    assert_eq!(
        games,
        [
            "- Cy 1: total 170",
            "2026-03-17 Ann 1: total 150",
            "2026-03-17 Bo 1: total 160",
            "2026-03-24 Di 1: total 180"
        ]
    );
}
