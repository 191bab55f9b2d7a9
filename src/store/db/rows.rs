//! Statements over many rows at once.

use sqlx::any::AnyArguments;
use sqlx::{Any, AssertSqlSafe, Decode, Type};

use crate::store::{Result, Tx};

pub(in crate::store) type Query<'q> = sqlx::query::Query<'q, Any, AnyArguments>;

/// A value that keeps its type when it is NULL, which PostgreSQL insists on.
#[derive(Clone, Copy)]
pub(in crate::store) enum Cell<'a> {
    Whole(Option<i64>),
    Real(Option<f64>),
    Text(Option<&'a str>),
}

impl From<i64> for Cell<'_> {
    fn from(number: i64) -> Self {
        Self::Whole(Some(number))
    }
}

impl From<f64> for Cell<'_> {
    fn from(number: f64) -> Self {
        Self::Real(Some(number))
    }
}

impl From<bool> for Cell<'_> {
    fn from(flag: bool) -> Self {
        i64::from(flag).into()
    }
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(Some(text))
    }
}

/// `($1, $2), ($3, $4)`
pub(in crate::store) fn placeholders(rows: usize, width: usize) -> String {
    let row =
        |row: usize| (1..=width).map(|column| format!("${}", row * width + column)).collect::<Vec<_>>().join(", ");
    (0..rows).map(|index| format!("({})", row(index))).collect::<Vec<_>>().join(", ")
}

/// The statement must hold nothing that came from outside.
pub(in crate::store) fn with_cells<'a, 'q>(sql: String, cells: impl IntoIterator<Item = Cell<'a>>) -> Query<'q> {
    cells.into_iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, cell| match cell {
        Cell::Whole(number) => query.bind(number),
        Cell::Real(number) => query.bind(number),
        Cell::Text(text) => query.bind(text),
    })
}

/// A statement that reads some rows from a table `given`.
pub(in crate::store) struct Statement<'a> {
    columns: &'static str,
    width: usize,
    cells: Vec<Cell<'a>>,
    sql: &'static str,
}

/// None if there are no rows.
///
/// The last row is repeated up to a power of two, so that few statements need preparing. An insert
/// must therefore select `DISTINCT`.
pub(in crate::store) fn with_rows<'a, const WIDTH: usize>(
    columns: &'static str,
    rows: impl IntoIterator<Item = [Cell<'a>; WIDTH]>,
    sql: &'static str,
) -> Option<Statement<'a>> {
    let mut rows: Vec<_> = rows.into_iter().collect();
    rows.resize(rows.len().next_power_of_two(), *rows.last()?);
    Some(Statement { columns, width: WIDTH, cells: rows.into_flattened(), sql })
}

impl Statement<'_> {
    pub fn into_query<'q>(self, is_sqlite: bool) -> Query<'q> {
        let Self { columns, width, cells, sql } = self;
        let rows = cells.len() / width;
        // SQLite looks each numbered parameter up in a list of them all, which is slow for hundreds.
        let values = if is_sqlite {
            vec![format!("({})", vec!["?"; width].join(",")).as_str(); rows].join(",")
        } else {
            placeholders(rows, width)
        };
        with_cells(format!("WITH given ({columns}) AS (VALUES {values}) {sql}"), cells)
    }
}

impl Tx {
    /// Runs a statement, if there is one.
    pub(in crate::store) async fn execute(&mut self, statement: Option<Statement<'_>>) -> Result<()> {
        self.run::<i64>(statement).await.map(drop)
    }

    /// Runs a statement, if there is one, and gives the ids that it returns.
    pub(in crate::store) async fn run<Id>(&mut self, statement: Option<Statement<'_>>) -> Result<Vec<Id>>
    where
        Id: for<'r> Decode<'r, Any> + Type<Any> + Send + Unpin,
    {
        let Some(statement) = statement else { return Ok(Vec::new()) };
        let query = statement.into_query(self.is_sqlite);
        Ok(query.try_map(|row| sqlx::Row::try_get(&row, 0)).fetch_all(&mut *self.sql).await?)
    }
}
