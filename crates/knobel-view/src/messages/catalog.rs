//! The games as the page learns of them.

use knobel_core::answer::Choice;
use knobel_core::{Game, Players, RuleFamily, Setting, Takes};
use serde::Serialize;

use crate::wording::{self, in_words};

/// What a game offers.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameInfo {
    name: &'static str,
    summary: String,
    position_help: String,
    players: u8,
    verbs: Vec<VerbInfo>,
    #[cfg_attr(test, ts(type = "Array<Choice>"))]
    searches: Vec<Choice>,
    #[cfg_attr(test, ts(type = "Array<Choice>"))]
    heuristics: Vec<Choice>,
    #[cfg_attr(test, ts(type = "Array<RuleFamily>"))]
    rules: Vec<RuleFamily>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct VerbInfo {
    name: &'static str,
    settings: Vec<SettingInfo>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SettingInfo {
    name: &'static str,
    help: String,
    /// What its value looks like; null for a flag.
    value: Option<&'static str>,
}

impl GameInfo {
    /// The entry for `game`.
    #[must_use]
    pub fn of(game: &Game) -> Self {
        let verbs = game.verbs().map(|verb| VerbInfo {
            name: verb.name,
            settings: game.settings(verb).map(SettingInfo::of).collect(),
        });
        Self {
            name: game.about.name,
            summary: in_words(game.about.summary),
            position_help: wording::position_help(game),
            players: if game.players == Players::One { 1 } else { 2 },
            verbs: verbs.collect(),
            searches: game.searches(),
            heuristics: game.heuristics(),
            rules: game.about.rules.to_vec(),
        }
    }
}

impl SettingInfo {
    fn of(setting: &Setting) -> Self {
        let value = match setting.takes {
            Takes::Value(value) => Some(value),
            Takes::Moves => Some("MOVES"),
            _ => None,
        };
        Self { name: setting.name, help: in_words(setting.help), value }
    }
}
