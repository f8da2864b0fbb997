//! Several problems with room to answer them, and then their key.

use knobel_core::answer::Finding;
use knobel_core::{Answer, Error, Game, Players};

use super::parts::{self, paragraph};
use super::{Sheet, name_of};
use crate::svg::escaped;
use crate::wording;

/// Every problem gets as many, since more would give a long solution away.
const BLANK_LINES: usize = 4;
/// The most moves that the key lists for one problem.
const MAX_LISTED: usize = 2_000;
const ZOOM: f64 = 1.25;

/// A worksheet in the making. Its problems are numbered in the order in which they are added.
///
/// ```
/// use knobel::view::sheet::Worksheet;
/// use knobel::{Budget, Request};
///
/// let nim = knobel::game("nim")?;
/// let mut worksheet = Worksheet::new(nim);
/// for (title, heaps) in [("Warm-up", "3 5"), ("A slip", "3 x")] {
///     let answer = nim.run(&Request::new("nim", "solve", heaps), &Budget::default());
///     worksheet.add(title, answer.as_ref());
/// }
/// assert!(worksheet.finish().html().contains("2:2 leaves 3 3"));
/// # Ok::<(), knobel::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Worksheet {
    game: Game,
    problems: Vec<String>,
    key: Vec<String>,
}

impl Worksheet {
    /// One with no problems yet.
    #[must_use]
    pub fn new(game: &Game) -> Self {
        Self { game: *game, problems: Vec::new(), key: Vec::new() }
    }

    /// Adds a problem by its answer to `solve`, or by the error that it had. `title` may be empty.
    pub fn add(&mut self, title: &str, answer: Result<&Answer, &Error>) {
        let (problem, key) = match answer {
            Ok(answer) => (problem(answer), key(&wording::answer(answer.clone()))),
            Err(error) => {
                let error = paragraph(&format!("Error: {}", wording::worded(&error.to_string())));
                (error.clone(), error)
            }
        };
        let heading = format!("<h2>{}. {}</h2>", self.problems.len() + 1, escaped(title));
        let section =
            |content| format!("<section class=\"problem\">\n{heading}\n{content}</section>\n");
        self.problems.push(section(problem));
        self.key.push(section(key));
    }

    /// The problems and then, from a new page, the key.
    #[must_use]
    pub fn finish(self) -> Sheet {
        let task = parts::rules(&self.game)
            + &paragraph(match self.game.players {
                Players::One => "Write moves that reach the goal, or say why none can.",
                Players::Two => "Does the player to move win? If so, write a winning move.",
            });
        let (name, problems, key) =
            (name_of(&self.game), self.problems.concat(), self.key.concat());
        let key =
            format!("<section class=\"key\">\n<h1>{}: key</h1>\n{key}</section>\n", escaped(name));
        Sheet::new(format!("{name}: worksheet"), &format!("{task}{problems}{key}"))
    }
}

fn problem(answer: &Answer) -> String {
    let blanks = "<div class=\"blank\"></div>".repeat(BLANK_LINES);
    paragraph(&answer.presentation.description)
        + &beside(&parts::start_and_goal(answer, ZOOM), &blanks)
}

fn key(answer: &Answer) -> String {
    let mut text = parts::verdict(answer);
    if let Finding::Solution(found) = &answer.finding {
        let moves = found.moves.as_slice().unwrap_or_default();
        let moves = &moves[..moves.len().min(MAX_LISTED)];
        text += &parts::window(found, moves.len());
        let each: Vec<_> = moves.iter().map(|it| format!("<span>{}</span>", escaped(it))).collect();
        text.extend(["<p class=\"moves\">", &each.join(" "), "</p>\n"]);
    }
    text += &parts::notes(&answer.presentation.notes, 1.0);
    let start = answer.presentation.scene.as_ref().and_then(|it| parts::figure(it, "Start", 1.0));
    beside(&parts::diagrams("ends", start.as_slice()), &text)
}

fn beside(left: &str, right: &str) -> String {
    format!("<div class=\"beside\">\n{left}<div>{right}</div>\n</div>\n")
}
