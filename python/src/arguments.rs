//! A function's keywords, as the arguments that a model reads.

use std::ffi::CString;
use std::path::PathBuf;
use std::sync::Arc;

use oddsroom_host::Disk;
use oddsroom_input::{Arguments, Note, Options};
use pyo3::exceptions::{PyTypeError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyTuple};

use crate::bridge::{Answer, in_python_words};

/// A dict of keywords. `None` is left out, bytes are a file's contents, and a list is several
/// values. The user hears how files were read through `logging`, and doubts through `warnings`.
pub struct Keywords(Arguments);

impl Keywords {
    pub fn arguments(&self) -> &Arguments {
        &self.0
    }

    pub fn options<O: Options>(&self) -> Answer<O> {
        Ok(self.0.options()?)
    }
}

impl FromPyObject<'_, '_> for Keywords {
    type Error = PyErr;

    fn extract(keywords: Borrowed<PyAny>) -> PyResult<Self> {
        let mut arguments = Arguments::new(Arc::new(Disk::default()), tell);
        for (name, value) in keywords.cast::<PyDict>()?.iter() {
            add(&mut arguments, &name.extract::<String>()?, &value)?;
        }
        Ok(Self(arguments))
    }
}

fn add(arguments: &mut Arguments, name: &str, value: &Bound<PyAny>) -> PyResult<()> {
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        return value.try_iter()?.try_for_each(|item| add(arguments, name, &item?));
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        arguments.push_file(name, name, bytes.as_bytes());
    } else if let Ok(path) = value.extract::<PathBuf>() {
        arguments.push_path(name, &path);
    } else if value.extract::<f64>().is_ok() {
        arguments.push(name, value.str()?);
    } else if !value.is_none() {
        let kind = value.get_type().name()?;
        return Err(PyTypeError::new_err(format!("{name} cannot be a {kind}")));
    }
    Ok(())
}

fn tell(Note { text, is_warning, .. }: Note) {
    let text = in_python_words(&text);
    Python::attach(|py| {
        let told = if is_warning {
            let text = CString::new(text).unwrap_or_default();
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &text, 2)
        } else {
            // Below a warning's level, Python would show nothing until logging is set up.
            let logger =
                py.import("logging").and_then(|it| it.call_method1("getLogger", ("oddsroom",)));
            logger.and_then(|logger| logger.call_method1("warning", ("%s", text)).map(drop))
        };
        told.unwrap_or_else(|error| error.write_unraisable(py, None));
    });
}
