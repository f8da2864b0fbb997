//! A puzzle of your own: measure out some water with two jugs that have no marks.
//!
//! Nothing in the library knows this puzzle, yet every verb answers for it.
//! Run it with `cargo run --example jugs`.

use knobel::answer::Fields;
use knobel::census::{Method, Ranked, Ranking};
use knobel::scene::{Cell, Guide, Look, Scene};
use knobel::search::Toolkit;
use knobel::{
    About, Budget, Distances, Error, Notation, Opening, Playable, Puzzle, Request, Result, Rng,
    Rules, Sample, Sampler, Setting, Solver, Takes, search, text,
};

const SIZES: [u8; 2] = [3, 5];
const WANTED: Setting =
    Setting::new("wanted", Takes::Value("LITRES"), "How much one jug should hold");

#[derive(Clone, Debug)]
struct Jugs {
    wanted: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Move {
    Fill(usize),
    Empty(usize),
    /// From this jug into the other.
    Pour(usize),
}

fn every_move() -> impl Iterator<Item = Move> {
    (0..2).flat_map(|jug| [Move::Fill(jug), Move::Empty(jug), Move::Pour(jug)])
}

fn every_position() -> impl Iterator<Item = [u8; 2]> {
    (0..=SIZES[0]).flat_map(|small| (0..=SIZES[1]).map(move |large| [small, large]))
}

impl Rules for Jugs {
    type Position = [u8; 2];
    type Move = Move;

    fn moves(&self, position: &[u8; 2]) -> impl Iterator<Item = Move> {
        every_move().filter(|step| self.after(position, step).is_ok())
    }

    fn play(&self, litres: &mut [u8; 2], step: &Move) -> Result<()> {
        let before = *litres;
        match *step {
            Move::Fill(jug) => litres[jug] = SIZES[jug],
            Move::Empty(jug) => litres[jug] = 0,
            Move::Pour(jug) => {
                let poured = litres[jug].min(SIZES[1 - jug] - litres[1 - jug]);
                litres[jug] -= poured;
                litres[1 - jug] += poured;
            }
        }
        if *litres == before { Err(Error::illegal("no water would move")) } else { Ok(()) }
    }

    fn is_won(&self, litres: &[u8; 2]) -> bool {
        litres.contains(&self.wanted)
    }
}

impl Puzzle for Jugs {
    fn goals(&self) -> Vec<[u8; 2]> {
        every_position().filter(|position| self.is_won(position)).collect()
    }

    // Spilt water does not come back, so the default would be wrong.
    fn predecessors(&self, position: &[u8; 2]) -> Vec<[u8; 2]> {
        every_position()
            .filter(|before| every_move().any(|step| self.after(before, &step) == Ok(*position)))
            .collect()
    }

    fn has_exact_predecessors(&self) -> bool {
        true
    }
}

// Breadth-first search is quick enough.
impl Solver for Jugs {}

// With ranks, a census takes two bits a position, and can go to disk or to a cluster.
impl Ranking for Jugs {
    fn ranks(&self) -> u64 {
        self.rank(&SIZES) + 1
    }

    fn rank(&self, [small, large]: &[u8; 2]) -> u64 {
        (small * (SIZES[1] + 1) + large).into()
    }

    fn unrank(&self, rank: u64) -> [u8; 2] {
        let rank = u8::try_from(rank).expect("a rank is below 24");
        [rank / (SIZES[1] + 1), rank % (SIZES[1] + 1)]
    }
}

impl Notation for Jugs {
    fn write_position(&self, [small, large]: &[u8; 2]) -> String {
        format!("{small} {large}")
    }

    fn settings(&self) -> Fields {
        Fields::from_iter([(WANTED.name.to_owned(), self.wanted.into())])
    }

    fn describe(&self, _position: &[u8; 2]) -> String {
        format!("Measure out {} litres.", self.wanted)
    }

    fn write_move(&self, step: &Move) -> String {
        match *step {
            Move::Fill(jug) => format!("fill{}", SIZES[jug]),
            Move::Empty(jug) => format!("empty{}", SIZES[jug]),
            Move::Pour(jug) => format!("pour{}", SIZES[jug]),
        }
    }

    fn read_move(&self, _position: &[u8; 2], text: &str) -> Result<Move> {
        every_move()
            .find(|step| self.write_move(step) == text)
            .ok_or_else(|| Error::illegal("a move is like fill3, empty5 or pour3"))
    }

    fn scene(&self, litres: &[u8; 2]) -> Scene {
        let jug = |index: usize| {
            Cell::new(SIZES[index].to_string(), 0, index)
                .with_label(text::counted(litres[index], "litre"))
        };
        Scene::new(Look::Discs, Guide::Names, vec![jug(0), jug(1)], Vec::new())
    }
}

impl Sampler for Jugs {
    fn sample(
        &self,
        _like: &[u8; 2],
        distances: Option<&Distances>,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Sample<Self>>> {
        let all = search::positions_at(self, distances, usize::MAX, budget)?;
        Ok(all.and_then(|all| rng.pick(&all).cloned()))
    }

    fn population(
        &self,
        _like: &[u8; 2],
        distances: Option<&Distances>,
        most: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Sample<Self>>>> {
        search::positions_at(self, distances, most, budget)
    }
}

impl Playable for Jugs {
    const ABOUT: About = About::new("jugs", "Two water jugs", "Give the litres in each jug")
        .with_settings(&[WANTED]);

    // Gives `compare` its bidirectional search. Heuristics would go in the list.
    const TOOLKIT: Toolkit<Self> = Toolkit::of_puzzle(&[]);

    fn read(request: &Request, _budget: &Budget) -> Result<(Self, [u8; 2])> {
        let page = text::Page::read(&request.position)?;
        let words: Vec<_> = page.words().collect();
        let [small, large] = words[..] else { return Err(Error::input("there are two jugs")) };
        let wanted = request.number(&WANTED, 1..=SIZES[1])?.unwrap_or(4);
        Ok((Self { wanted }, [small.number(SIZES[0])?, large.number(SIZES[1])?]))
    }

    fn census(&self, start: &[u8; 2]) -> Method<[u8; 2]> {
        Method::numbered(Ranked::new("jugs of 3 and 5 litres", self.clone(), start))
    }

    fn opening(_request: &Request, _rng: &mut Rng) -> Result<Opening> {
        Ok("0 0".into())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let budget = Budget::default();
    for request in [
        Request::new("jugs", "solve", "0 0"),
        Request::new("jugs", "analyze", "0 0").with("wanted", 1),
        Request::new("jugs", "verify", "0 0").with("moves", "fill3 pour3").with("grade", true),
        Request::new("jugs", "compare", "0 0"),
        Request::new("jugs", "census", "0 0"),
        Request::new("jugs", "random", "").with("distance", 2).with("seed", 1),
    ] {
        knobel::run_as::<Jugs>(&request, &budget)?.write_json(&mut std::io::stdout(), &budget)?;
    }
    Ok(())
}

#[test]
fn four_litres_take_six_moves() {
    let answer = knobel::run_as::<Jugs>(&Request::new("jugs", "solve", "0 0"), &Budget::default());
    assert_eq!(serde_json::json!(answer.unwrap())["length"], 6);
}

#[test]
fn every_search_finds_four_litres() {
    let answer =
        knobel::run_as::<Jugs>(&Request::new("jugs", "compare", "0 0"), &Budget::default());
    let answer = serde_json::json!(answer.unwrap());
    let rows = answer["searches"].as_array().unwrap();
    assert_eq!(rows.len(), 7);
    assert!(rows.iter().all(|row| row["length"] == 6 || row["search"] == "dfs"));
}

#[test]
fn one_jug_is_always_full_or_empty() {
    let answer = knobel::run_as::<Jugs>(&Request::new("jugs", "census", "0 0"), &Budget::default());
    assert_eq!(
        serde_json::json!(answer.unwrap())["layers"],
        serde_json::json!([1, 2, 3, 2, 2, 2, 2, 2])
    );
}
