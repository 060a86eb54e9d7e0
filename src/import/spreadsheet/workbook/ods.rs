//! The merged cells of an .ods workbook, which calamine does not report.

use std::{
    collections::HashMap,
    io::{BufReader, Cursor},
};

use calamine::Dimensions;
use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use crate::import::Refusal;

/// Returns the cells that are merged downward, under the name of each sheet.
pub fn merged_cells(workbook: &[u8]) -> Result<HashMap<String, Vec<Dimensions>>, Refusal> {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(workbook)).map_err(Refusal::damaged_workbook)?;
    let content = archive.by_name("content.xml").map_err(Refusal::damaged_workbook)?;
    let mut reader = Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;

    let mut merges = HashMap::<String, Vec<Dimensions>>::new();
    let mut sheet = String::new();
    let mut row = 0_u32;
    let mut next_row = 0_u32;
    let mut column = 0_u32;
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let element =
            match reader.read_event_into(&mut buffer).map_err(Refusal::damaged_workbook)? {
                Event::Start(element) => element,
                Event::Eof => return Ok(merges),
                _ => continue,
            };
        // A run of equal rows or cells is written once, with its length.
        match element.name().0 {
            "table:table" => {
                sheet = attribute(&element, "table:name").unwrap_or_default();
                next_row = 0;
            }
            "table:table-row" => {
                row = next_row;
                next_row = row.saturating_add(count(&element, "table:number-rows-repeated"));
                column = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let height = count(&element, "table:number-rows-spanned");
                if height > 1 {
                    let end = (row.saturating_add(height - 1), column);
                    let merge = Dimensions { start: (row, column), end };
                    merges.entry(sheet.clone()).or_default().push(merge);
                }
                column = column.saturating_add(count(&element, "table:number-columns-repeated"));
            }
            _ => {}
        }
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let attribute = element.try_get_attribute(name).ok()??;
    Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

/// Reads a number of rows or columns, which is 1 unless it is given.
fn count(element: &BytesStart, name: &str) -> u32 {
    attribute(element, name).and_then(|number| number.parse().ok()).unwrap_or(1)
}
