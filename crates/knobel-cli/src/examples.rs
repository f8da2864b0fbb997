//! The examples in the help.

use knobel::Game;

use crate::wording;

/// For those who have typed no more than `knobel`.
pub const FIRST: &str = "\
Examples:
  knobel tiles solve '8 1 3/4 0 2/7 6 5'
  knobel peg solve english
  knobel hanoi solve 4 --steps
  knobel nim play 3 5 7 --computer perfect";

/// Examples with flags that only the command line has. Each replaces the game's own example that
/// it starts with.
const WITH_OWN_FLAGS: &[(&str, &str)] = &[
    ("nim", "play --computer perfect"),
    ("nim", "play --rule marbles --seed 7 --computer medium"),
    ("nim", "graph 1 2 3 --format svg"),
    ("nim", "grundy sub:1,3,4 --format bfile"),
    ("peg", "graph cross --format svg"),
    ("hanoi", "graph 3 --format svg"),
    ("hanoi", "census 5 --variant cyclic --format csv"),
    ("tiles", "graph '1 2 3/4 0 5/7 8 6' --depth 2 --format svg"),
    ("tiles", "census 4x4 --max-depth 12 --format bfile"),
];

/// A game's examples, each from its verb on.
pub struct Examples {
    game: &'static str,
    lines: Vec<String>,
}

impl Examples {
    /// They come in the order of the verbs, and for each verb the plain ones come first.
    pub fn of(game: &Game) -> Self {
        let about = &game.about;
        let own = || WITH_OWN_FLAGS.iter().filter(|it| it.0 == about.name).map(|it| it.1);
        let is_replaced = |line: &str| {
            own().any(|it| it.strip_prefix(line).is_some_and(|rest| rest.starts_with(" --")))
        };
        let plain = about.examples.iter().map(|&line| line.to_owned());
        let mut lines: Vec<_> = plain.chain(about.requests.iter().map(wording::example)).collect();
        lines.retain(|line| !is_replaced(line));
        lines.extend(own().map(str::to_owned));
        lines.sort_by_key(|line| game.verbs().position(|verb| verb.name == verb_of(line)));
        Self { game: about.name, lines }
    }

    /// The section of the help, for one verb or for all.
    pub fn section(&self, verb: Option<&str>) -> String {
        let lines = self.lines.iter().filter(|line| verb.is_none_or(|verb| verb == verb_of(line)));
        let lines = lines.map(|line| format!("\n  knobel {} {line}", self.game));
        ["Examples:".to_owned()].into_iter().chain(lines).collect()
    }
}

fn verb_of(line: &str) -> &str {
    line.split_once(' ').map_or(line, |(verb, _)| verb)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_verb_has_an_example() {
        for game in knobel::GAMES {
            let examples = Examples::of(game);
            for verb in game.verbs() {
                let command = format!("knobel {} {}", game.about.name, verb.name);
                assert!(examples.section(Some(verb.name)).contains(&command), "{command}");
            }
        }
    }
}
