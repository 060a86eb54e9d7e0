//! Reading a form's field that holds several values.

use std::{fmt::Display, str::FromStr};

use crate::tui::dialogs::{FieldError, Fields, TextField};

/// Parses the values in a field, which have commas between them.
pub fn read_comma_list<T: FromStr<Err: Display>>(
    fields: &Fields,
    field: TextField<String>,
) -> Result<Vec<T>, FieldError> {
    let text = fields.parse(field)?.unwrap_or_default();
    let parts = text.split(',').map(str::trim).filter(|part| !part.is_empty());
    parts.map(|part| part.parse().map_err(FieldError::in_field(field))).collect()
}
