//! A line of a batch: a position, or JSON objects that lay their fields over the command's.

use serde_json::Value as Json;

use super::Request;
use crate::model::note::Fields;
use crate::text::cleaned;
use crate::{Error, Result};

impl Request {
    /// The requests that a line makes of this one. The brackets and commas of a JSON list are
    /// forgiven, so that a list of objects is a batch too.
    pub(crate) fn for_line(&self, line: &str) -> Result<Vec<Self>> {
        let bare = line.trim().trim_start_matches('[').trim_end_matches([']', ',']).trim();
        if bare.is_empty() && line.trim() != "[]" {
            return Ok(Vec::new());
        }
        if !is_object(bare) {
            return Ok(vec![Self { position: line.to_owned(), ..self.clone() }]);
        }
        let objects: Vec<Fields> = serde_json::from_str(&format!("[{bare}]")).map_err(|error| {
            let indent = line.find('{').unwrap_or(0);
            let cause = error.to_string();
            let cause = cause.split(" at line ").next().unwrap_or_default();
            let column = (indent + error.column()).saturating_sub(1).min(line.len());
            Error::input(format!("bad JSON at column {column}: {cause}"))
        })?;
        Ok(objects.into_iter().map(|fields| self.clone().overlaid(fields)).collect())
    }

    /// This request with its position's own fields laid over it, if that is a whole request in
    /// JSON, such as a saved answer.
    pub(crate) fn unwrapped(&self) -> Option<Self> {
        let position = cleaned(&self.position);
        let text = Some(position.trim()).filter(|text| is_object(text))?;
        match serde_json::from_str(text) {
            Ok(Json::Object(fields)) if fields.contains_key("position") => {
                Some(self.clone().overlaid(fields))
            }
            _ => None,
        }
    }
}

/// Braces around numbers are a list, as C writes one.
fn is_object(text: &str) -> bool {
    let inside = text.strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|rest| !rest.starts_with(|it: char| it == '{' || it.is_ascii_digit()))
}
