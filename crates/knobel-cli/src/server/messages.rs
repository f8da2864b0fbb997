//! What the server says. `web/server.d.ts` is generated from these types: after changing one, run
//! `UPDATE_TYPINGS=1 cargo test -p knobel-cli --bin knobel typings`.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use knobel::answer::{Choice, Presentation};
use knobel::{Answer, Game, Players, Takes};
use serde::Serialize;

/// One line of the reply to a request. Progress and warnings come first, and one of the others last.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    Progress {
        message: String,
    },
    Warning {
        message: String,
    },
    Error {
        message: String,
    },
    Answer {
        #[cfg_attr(test, ts(type = "Record<string, JsonValue>"))]
        answer: Box<Answer>,
        #[cfg_attr(test, ts(type = "Presentation"))]
        presentation: Box<Presentation>,
        /// A graph as SVG.
        picture: Option<String>,
    },
}

impl Message {
    pub fn line(&self) -> String {
        match serde_json::to_string(self) {
            Ok(json) => json + "\n",
            Err(error) => Self::Error { message: error.to_string() }.line(),
        }
    }
}

pub fn refusal(status: StatusCode, message: &str) -> Response {
    (status, Json(Message::Error { message: message.to_owned() })).into_response()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameInfo {
    name: &'static str,
    summary: &'static str,
    position_help: &'static str,
    players: u8,
    verbs: Vec<VerbInfo>,
    #[cfg_attr(test, ts(type = "Array<Choice>"))]
    searches: Vec<Choice>,
    #[cfg_attr(test, ts(type = "Array<Choice>"))]
    heuristics: Vec<Choice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VerbInfo {
    name: &'static str,
    settings: Vec<SettingInfo>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SettingInfo {
    name: &'static str,
    help: &'static str,
    /// What its value looks like; null for a flag.
    value: Option<&'static str>,
}

pub fn games() -> Vec<GameInfo> {
    let setting = |setting: &knobel::Setting| {
        let value = match setting.takes {
            Takes::Value(value) => Some(value),
            Takes::Moves => Some("MOVES"),
            _ => None,
        };
        SettingInfo { name: setting.name, help: setting.help, value }
    };
    let game = |game: &Game| GameInfo {
        name: game.about.name,
        summary: game.about.summary,
        position_help: game.about.position_help,
        players: if game.players == Players::One { 1 } else { 2 },
        verbs: game
            .verbs()
            .map(|verb| VerbInfo {
                name: verb.name,
                settings: game.settings(verb).map(setting).collect(),
            })
            .collect(),
        searches: game.searches(),
        heuristics: game.heuristics(),
    };
    knobel::GAMES.iter().map(game).collect()
}

#[cfg(test)]
mod tests {
    use ts_rs::TS;

    use super::*;

    #[test]
    fn the_pages_typings_are_current() {
        let declarations =
            [Message::decl(), GameInfo::decl(), VerbInfo::decl(), SettingInfo::decl()];
        let typings = format!(
            "// Generated from src/server/messages.rs. Do not edit.\n\n\
             import type {{ Choice, JsonValue, Presentation }} from \"./library.d.ts\";\n\nexport {}\n",
            declarations.join("\n\nexport ")
        );
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/web/server.d.ts");
        if std::env::var_os("UPDATE_TYPINGS").is_some() {
            std::fs::write(path, &typings).unwrap();
        }
        let committed = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(committed == typings, "out of date: see the top of messages.rs");
    }
}
