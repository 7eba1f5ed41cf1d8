use oddsroom_input::{Arguments, InputError, quote, suggest};

/// Where the user says that the people are in a table. What is not said is found from its contents.
#[derive(Clone, Debug, Default)]
pub struct TableOptions {
    pub(super) people: Option<People>,
    pub(super) columns: Vec<String>,
    pub(super) names: Option<String>,
}

/// What one person fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum People {
    Rows,
    Columns,
    One,
}

impl TableOptions {
    /// Reads `people` (`rows`, `columns` or `one`), `columns` (headings, letters or ranges such as
    /// `B:K`) and `names` (a column; rows with one name are one person).
    pub fn read(arguments: &Arguments) -> Result<Self, InputError> {
        let people = arguments.read("people", |text| match text.to_lowercase().as_str() {
            "rows" | "row" => Ok(People::Rows),
            "columns" | "column" => Ok(People::Columns),
            "one" => Ok(People::One),
            _ => Err(InputError::new(format!("people cannot be in {}", quote(text)))
                .mend(suggest(text, ["rows", "columns", "one"]))),
        })?;
        let columns = arguments.all("columns").iter().map(|it| it.text().to_owned()).collect();
        let names = arguments.get("names").map(|it| it.text().to_owned());
        if names.is_some() && people.is_some_and(|people| people != People::Rows) {
            return Err(InputError::new("--names is for people in rows").mend("leave --people out"));
        }
        Ok(Self { people, columns, names })
    }
}
