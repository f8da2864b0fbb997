//! The library's errors as the exceptions of `knobel/_errors.py`.

use std::fmt::Display;

use knobel::view::messages::ErrorInfo;
use knobel::{Error, ErrorKind};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::{PyTypeInfo, import_exception};
use serde_json::json;

use crate::{output, wording};

import_exception!(knobel, InputError);
import_exception!(knobel, IllegalMoveError);
import_exception!(knobel, LimitError);
import_exception!(knobel, KnobelWarning);

/// The exception for `error`, with the attributes that point at its cause.
pub fn raised(py: Python<'_>, error: &Error) -> PyErr {
    raised_within(py, error, "")
}

/// The same for one of several positions.
pub fn at_index(py: Python<'_>, index: usize, error: &Error) -> PyErr {
    let exception = raised_within(py, error, &format!("positions[{index}]: "));
    exception.value(py).setattr("index", index).err().unwrap_or(exception)
}

fn raised_within(py: Python<'_>, error: &Error, context: &str) -> PyErr {
    let message = format!("{context}{}", wording::text(&error.to_string()));
    let exception = match error.kind() {
        ErrorKind::Input => InputError::new_err(message),
        ErrorKind::Illegal => IllegalMoveError::new_err(message),
        ErrorKind::Stopped => LimitError::new_err(message),
        _ => return PyOSError::new_err(message),
    };
    let mut facts = json!(ErrorInfo::new(error, String::new()));
    if let Error::Stopped(limit) = error {
        facts["limit"] = json!(limit);
    }
    let described = ["setting", "place", "limit"].into_iter().try_for_each(|name| {
        let fact = facts.get(name).map(|fact| output::plain(py, fact)).transpose()?;
        fact.map_or(Ok(()), |fact| exception.value(py).setattr(name, fact))
    });
    described.err().unwrap_or(exception)
}

/// Bad input in the keyword `name`.
pub fn in_keyword(py: Python<'_>, name: &str, cause: impl Display) -> PyErr {
    raised(py, &Error::input(cause).in_setting(name))
}

/// Issues a warning at the line that called the package's function.
pub fn warn(py: Python<'_>, text: &str) -> PyResult<()> {
    let arguments = (wording::text(text), KnobelWarning::type_object(py), 2);
    py.import("warnings")?.call_method1("warn", arguments).map(drop)
}
