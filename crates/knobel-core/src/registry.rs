//! A game with its types erased, so that a front end can hold a table of them.

use std::borrow::Cow;
use std::mem;
use std::sync::{Arc, Mutex};

use serde_json::Value as Json;

use crate::answer::Choice;
use crate::runtime::sync::lock;
use crate::text::{cleaned, closest, list, quoted};
use crate::{
    About, Answer, Budget, Error, Event, Playable, Players, Request, Result, Setting, Takes, Verb,
    adapters, answer,
};

/// One line of the table of games.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    /// Its name, settings and help.
    pub about: About,
    /// Whether it is a puzzle or a game for two.
    pub players: Players,
    answer: fn(&Request, &Budget) -> Result<Answer>,
    expand: fn(&Request, &Budget) -> Result<Option<Vec<Request>>>,
    is_comment: fn(&str, &Request) -> bool,
    searches: fn() -> Vec<Choice>,
    heuristics: fn() -> Vec<Choice>,
}

/// Answers a request about any game, built in or not.
///
/// # Errors
/// As for `knobel::run`.
///
/// ```
/// use knobel::{Budget, Request, Status};
///
/// let request = Request::new("nim", "solve", "1 2 3");
/// let answer = knobel::run_as::<knobel::nim::Nim>(&request, &Budget::default())?;
/// assert_eq!(answer.status(), Some(Status::Loss));
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn run_as<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    Game::of::<G>().run(request, budget)
}

impl Game {
    /// The line for the game `G`.
    #[must_use]
    pub const fn of<G: Playable>() -> Self {
        Self {
            about: G::ABOUT,
            players: G::PLAYERS,
            answer: adapters::answer::<G>,
            expand: G::expand,
            is_comment: G::is_comment,
            searches: adapters::compare::searches::<G>,
            heuristics: adapters::compare::heuristics::<G>,
        }
    }

    /// Every verb that it answers.
    pub fn verbs(&self) -> impl Iterator<Item = &'static Verb> + use<> {
        adapters::verbs(self.players).iter().chain(self.about.verbs)
    }

    /// The game's settings for `verb`, then the verb's own.
    pub fn settings(&self, verb: &'static Verb) -> impl Iterator<Item = &'static Setting> + use<> {
        let applies =
            |setting: &&Setting| setting.verbs.is_empty() || setting.verbs.contains(&verb.name);
        self.about.settings.iter().filter(applies).chain(verb.settings)
    }

    /// What `verb` asks about, and how to write one.
    #[must_use]
    pub fn subject(&self, verb: &Verb) -> (&'static str, &'static str) {
        verb.subject.unwrap_or(("position", self.about.position_help))
    }

    /// The searches that `compare` can run. A game for two has none.
    #[must_use]
    pub fn searches(&self) -> Vec<Choice> {
        (self.searches)()
    }

    /// The heuristics that `compare` can use, the default first.
    #[must_use]
    pub fn heuristics(&self) -> Vec<Choice> {
        (self.heuristics)()
    }

    /// Answers a request.
    ///
    /// # Errors
    /// As for `knobel::run`.
    pub fn run(&self, request: &Request, budget: &Budget) -> Result<Answer> {
        let verb = self.verb(&request.verb)?;
        let unwrapped = request.unwrapped();
        let request = unwrapped.as_ref().unwrap_or(request);
        if verb.needs_position && request.position.trim().is_empty() {
            let (name, help) = self.subject(verb);
            return Err(Error::input(format!("the {name} is empty. {help}")));
        }
        let (budget, warnings) = recording_warnings(budget);
        self.warn_unknown_fields(request, verb, &budget);
        let answer = (self.answer)(&*self.without_opposites(request)?, &budget)?;
        Ok(Answer { warnings: mem::take(&mut lock(&warnings)), ..answer })
    }

    /// The requests that this one stands for, if it is shorthand for a batch.
    ///
    /// # Errors
    /// Bad input.
    pub fn expand(&self, request: &Request, budget: &Budget) -> Result<Option<Vec<Request>>> {
        (self.expand)(request, budget)
    }

    /// The requests that one line of a batch makes of `base`: none for a blank line or a comment.
    ///
    /// # Errors
    /// If the line starts as a JSON object but is none.
    pub fn read_line(&self, base: &Request, line: &str) -> Result<Vec<Request>> {
        let line = cleaned(line);
        if (self.is_comment)(&line, base) { Ok(Vec::new()) } else { base.for_line(&line) }
    }

    fn verb(&self, name: &str) -> Result<&'static Verb> {
        self.verbs().find(|verb| verb.name == name).ok_or_else(|| {
            let verbs = list(self.verbs().map(|verb| verb.name), "and");
            Error::input(format!(
                "{} has no verb {}; it has {verbs}",
                self.about.name,
                quoted(name)
            ))
        })
    }

    /// A field that nothing reads is most often a slip, unless it came from an earlier answer.
    fn warn_unknown_fields(&self, request: &Request, verb: &'static Verb, budget: &Budget) {
        let names = || self.settings(verb).map(|setting| setting.name);
        for field in request.settings.keys().map(String::as_str) {
            let restated = self.about.settings.iter().any(|setting| setting.name == field);
            let answered =
                answer::FIELDS.contains(&field) || self.about.answer_fields.contains(&field);
            if !restated && !answered && !names().any(|name| name == field) {
                let guess = closest(field, names()).map(|name| format!("; did you mean {name:?}?"));
                budget.warn(format_args!(
                    "the field {} is ignored{}",
                    quoted(field),
                    guess.unwrap_or_default()
                ));
            }
        }
    }

    /// Rewrites `normal: true` as `misere: false`, so that a game reads one flag.
    fn without_opposites<'a>(&self, request: &'a Request) -> Result<Cow<'a, Request>> {
        let mut request = Cow::Borrowed(request);
        for setting in self.about.settings {
            if let (Takes::OppositeOf(flag), Some(_)) = (setting.takes, request.text(setting)) {
                let on = request.is_on(setting)?;
                request.to_mut().settings.insert(flag.to_owned(), Json::Bool(!on));
            }
        }
        Ok(request)
    }
}

/// `budget` with a listener that also keeps the warnings, since a caller need not have one.
fn recording_warnings(budget: &Budget) -> (Budget, Arc<Mutex<Vec<String>>>) {
    let warnings = Arc::<Mutex<Vec<String>>>::default();
    let (outer, kept) = (budget.clone(), Arc::clone(&warnings));
    let listener = move |event: Event<'_>| {
        if let Event::Warning(warning) = event {
            lock(&kept).push(warning.to_string());
        }
        outer.emit(event);
    };
    (budget.clone().with_listener(listener), warnings)
}
