//! Finding the SQLite database in a file, and reading its tables without trusting it.

use std::fs;

use rusqlite::{Connection, ErrorCode, Row, limits::Limit as SqliteLimit, types::ValueRef};

use crate::{
    import::Refusal,
    limits::{self, OverLimit},
    platform,
};

/// Every SQLite database starts with these bytes.
const SIGNATURE: &[u8] = b"SQLite format 3\0";
/// The signature is looked for in this many bytes at the start of a file.
const BYTES_SEARCHED: usize = 1 << 20;
/// These two bytes of a database's header are 2 if it uses a write-ahead log, and otherwise 1.
const JOURNAL_MODE_BYTES: std::ops::Range<usize> = 18..20;

/// This is what Android's backups call each table's key.
pub const KEY: &str = "_id";
/// An iPhone's backups call it this instead.
const IPHONE_KEY: &str = "pk";

/// Returns the database in a file. An iPhone puts a property list before it.
pub fn database_in(bytes: &[u8]) -> Option<&[u8]> {
    let mut candidates = bytes.windows(SIGNATURE.len()).take(BYTES_SEARCHED);
    let start = candidates.position(|candidate| candidate == SIGNATURE)?;
    Some(&bytes[start..])
}

/// Returns a database with what its write-ahead log adds. SQLite reads a log only from a file, and
/// would change the originals, so this works on copies.
pub fn with_log(database: &[u8], log: &[u8]) -> Result<Vec<u8>, Refusal> {
    let temporary = tempfile::tempdir()?;
    // Other users of the computer may be able to read a temporary folder.
    let folder = temporary.path().join("private");
    platform::create_private_folder(&folder)?;
    fs::write(folder.join("backup"), database)?;
    fs::write(folder.join("backup-wal"), log)?;

    let mut connection = Connection::open(folder.join("backup"))?;
    let page_count = read_pragma(&connection, "page_count")?;
    let page_size = read_pragma(&connection, "page_size")?;
    limits::IMPORTED_FILE.check(page_count.saturating_mul(page_size))?;
    Ok(connection.serialize("main")?.to_vec())
}

fn read_pragma(connection: &Connection, name: &str) -> Result<usize, Refusal> {
    let value: u32 = connection.pragma_query_value(None, name, |row| row.get(0))?;
    Ok(value as usize)
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Refusal {
        if error.sqlite_error_code() == Some(ErrorCode::TooBig) {
            return OverLimit(limits::CELL).into();
        }
        Refusal::Database(error)
    }
}

/// This says what is read from one of PinPal's tables.
pub struct TableSchema {
    pub name: &'static str,
    /// A backup that lacks one of these is refused.
    pub columns: &'static [&'static str],
    /// These read as null in a backup that lacks them.
    pub optional_columns: &'static [&'static str],
    /// The limit on games holds the table to this many rows for each.
    pub rows_per_game: usize,
}

pub struct Database {
    connection: Connection,
}

impl Database {
    pub fn open(database: &[u8]) -> Result<Database, Refusal> {
        // A database in memory cannot use a write-ahead log, so its header must not ask for one.
        let mut bytes = database.to_vec();
        if let Some(journal_mode) = bytes.get_mut(JOURNAL_MODE_BYTES) {
            journal_mode.fill(1);
        }
        let mut connection = Connection::open_in_memory()?;
        connection.deserialize_read_exact("main", &bytes[..], bytes.len(), true)?;
        connection.set_limit(SqliteLimit::SQLITE_LIMIT_LENGTH, limits::LINE.max as i32)?;
        Ok(Database { connection })
    }

    /// Passes each row of a table to `visit`. The row has the schema's columns, under those names.
    pub fn for_each_row(
        &self,
        table: &TableSchema,
        mut visit: impl FnMut(&Row),
    ) -> Result<(), Refusal> {
        if !self.has_plain_table(table.name)? {
            return Err(Refusal::NoTable(table.name));
        }
        let query = format!("SELECT {} FROM \"{}\"", self.selection(table)?, table.name);
        let mut statement = self.connection.prepare(&query)?;
        let mut rows = statement.query([])?;
        let mut rows_read = 0;
        while let Some(row) = rows.next()? {
            rows_read += 1;
            limits::IMPORTED_GAMES.check(rows_read / table.rows_per_game)?;
            visit(row);
        }
        Ok(())
    }

    /// Returns the list of columns for a query, with the names that this backup has for them.
    fn selection(&self, table: &TableSchema) -> Result<String, Refusal> {
        let mut selected = Vec::new();
        for &column in table.columns {
            if self.has_column(table.name, column)? {
                selected.push(column.to_string());
            } else if column == KEY && self.has_column(table.name, IPHONE_KEY)? {
                selected.push(format!("{IPHONE_KEY} AS {KEY}"));
            } else {
                let column = if column == KEY { "_id or pk" } else { column };
                return Err(Refusal::NoColumn { table: table.name, column });
            }
        }
        for &column in table.optional_columns {
            if self.has_column(table.name, column)? {
                selected.push(column.to_string());
            } else {
                selected.push(format!("NULL AS {column}"));
            }
        }
        Ok(selected.join(", "))
    }

    /// A view, or a table with a computed column, does not count: reading it could take for ever.
    fn has_plain_table(&self, table: &str) -> Result<bool, Refusal> {
        let query =
            "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?1 AND rootpage > 0
            AND NOT EXISTS (SELECT 1 FROM pragma_table_xinfo(?1) WHERE hidden)";
        Ok(self.connection.prepare(query)?.exists([table])?)
    }

    fn has_column(&self, table: &str, column: &str) -> Result<bool, Refusal> {
        let query = "SELECT 1 FROM pragma_table_xinfo(?1) WHERE name = ?2 COLLATE NOCASE";
        Ok(self.connection.prepare(query)?.exists([table, column])?)
    }
}

/// Reads a whole number, which may be stored as a real or as text. A null gives `None`.
pub fn integer(row: &Row, column: &str) -> Option<i64> {
    match row.get_ref(column) {
        Ok(ValueRef::Integer(number)) => Some(number),
        Ok(ValueRef::Real(number)) => Some(number as i64),
        _ => text(row, column).parse().ok(),
    }
}

/// Reads some text. A null gives the empty string.
pub fn text(row: &Row, column: &str) -> String {
    match row.get_ref(column) {
        Ok(ValueRef::Text(bytes)) => String::from_utf8_lossy(bytes).into_owned(),
        _ => String::new(),
    }
}
