//! Writing and drawing positions and moves.

use knobel_core::answer::Fields;
use knobel_core::scene::{Cell, Gesture, Guide, Look, Piece, Scene};
use knobel_core::text::{counted, quoted};
use knobel_core::{Error, Notation, Result};
use serde_json::json;

use super::explain;
use crate::model::{Hanoi, Labels, MAX_PEGS, Move, Position, Variant, letter, tower_peg};

/// More discs than this are counted, not drawn.
const MAX_DRAWN: usize = 64;

/// With more discs than this, neighbours in the triangle differ by less than a float can hold.
const MAX_PLACED: usize = 40;

impl Hanoi {
    /// The disc that a move names, counted from 0, and its peg.
    fn find_disc(&self, position: &Position, name: &str) -> Result<(usize, u8)> {
        let disc = name.parse().ok().and_then(|number: usize| number.checked_sub(1));
        disc.and_then(|disc| Some((disc, *position.pegs.get(disc)?))).ok_or_else(|| {
            let last = self.goal.pegs.len();
            Error::illegal(format!(
                "there is no disc {}: the smallest is 1 and the largest {last}",
                quoted(name)
            ))
        })
    }

    fn check_top(&self, position: &Position, disc: usize, peg: u8) -> Result<()> {
        match position.top(peg).filter(|&top| top != disc) {
            None => Ok(()),
            Some(top) => Err(Error::illegal(format!(
                "the top disc of peg {} is {}, not {}",
                self.labels.name(peg),
                top + 1,
                disc + 1
            ))),
        }
    }
}

impl Notation for Hanoi {
    fn write_position(&self, position: &Position) -> String {
        position.to_string()
    }

    fn settings(&self) -> Fields {
        let to = tower_peg(&self.goal.pegs)
            .map_or_else(|| self.goal.to_string(), |peg| letter(peg).to_string());
        let mut fields = Fields::from_iter([
            ("to".to_owned(), json!(to)),
            ("pegs".to_owned(), json!(self.pegs.count)),
            ("variant".to_owned(), json!(self.pegs.variant.name())),
        ]);
        let numbered = Labels::NAMES[1..].iter().find(|(_, labels)| *labels == self.labels);
        fields.extend(numbered.map(|(name, _)| ("notation".to_owned(), json!(name))));
        fields
    }

    fn describe(&self, position: &Position) -> String {
        explain::puzzle(self, position)
    }

    fn write_move(&self, step: &Move) -> String {
        step.written(self.labels)
    }

    /// A line such as `A C` or `1 A C` is one move, and `AB AC` is two.
    fn split_move<'a>(&'a self, text: &'a str) -> Box<dyn Iterator<Item = String> + 'a> {
        let pegs = text.split(' ').rev().take(2);
        if pegs.filter(|peg| peg.len() == 1).count() == 2 {
            return Box::new(std::iter::once(text.to_owned()));
        }
        Box::new(text.split(' ').map(str::to_owned))
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move> {
        // `1-2-3` could be two moves, so only a list or a phrase names a disc.
        let signs: &[char] = if text.contains('-') { &['-'] } else { &[',', ' '] };
        let mut parts = text.split(signs);
        let (disc, from, to) = match [(); 4].map(|()| parts.next()) {
            [Some(from), Some(to), None, _] => (None, from, to),
            [disc, Some(from), Some(to), None] if signs != ['-'] => (disc, from, to),
            _ => text.split_at_checked(1).map_or((None, "", ""), |(from, to)| (None, from, to)),
        };
        let disc = disc.map(|disc| self.find_disc(position, disc)).transpose()?;
        let from = match (disc, from) {
            (Some((_, peg)), "") => Some(peg),
            _ if to.len() != 1 => None,
            _ => self.labels.peg(from)?,
        };
        if let Some(from) = from
            && let Some(to) = self.labels.peg(to)?
        {
            disc.map_or(Ok(()), |(disc, _)| self.check_top(position, disc, from))?;
            return Ok(Move { from, to });
        }
        let example = self.write_move(&Move {
            from: 0,
            to: if self.pegs.variant == Variant::Classic { 2 } else { 1 },
        });
        Err(Error::illegal(format!("a move names two pegs, as in {example}")))
    }

    fn scene(&self, position: &Position) -> Scene {
        let (mut heights, mut pieces) = ([0; MAX_PEGS as usize], Vec::new());
        let drawn = position.pegs.len() <= MAX_DRAWN;
        for (disc, &peg) in position.pegs.iter().enumerate().rev() {
            let height = &mut heights[usize::from(peg)];
            if drawn {
                let home = self.goal.pegs.get(disc..) == Some(&position.pegs[disc..]);
                pieces.push(
                    Piece::new(disc, peg.into()).with_level(*height).with_number(disc + 1, home),
                );
            }
            *height += 1;
        }
        let tower = tower_peg(&self.goal.pegs);
        let cells = self.pegs.all().zip(heights).map(|(peg, height)| {
            Cell::new(self.labels.name(peg), 0, peg.into())
                .with_goal(tower == Some(peg))
                .with_label((!drawn).then(|| counted(height, "disc")))
        });
        Scene::new(Look::Discs, Guide::Names, cells.collect(), pieces)
    }

    fn goal(&self) -> Option<Position> {
        Some(self.goal.clone())
    }

    /// Sierpinski's triangle. The largest disc picks a corner, and inside it the other two pegs
    /// change places, so that the three parts touch where that disc can move.
    fn place(&self, position: &Position) -> Option<(f64, f64)> {
        const HEIGHT: f64 = 0.866;
        if self.pegs.count > 3 {
            return None;
        }
        let mut corners = [(0.0, 0.0), (-0.5, HEIGHT), (0.5, HEIGHT)];
        let (mut x, mut y) = (0.0, 0.0);
        for &peg in position.pegs.iter().rev().take(MAX_PLACED) {
            let peg = usize::from(peg);
            (x, y) = (2.0 * x + corners[peg].0, 2.0 * y + corners[peg].1);
            corners.swap((peg + 1) % 3, (peg + 2) % 3);
        }
        // One-way edges need room for their arrows.
        let scale = if self.pegs.is_reversible() { 1.0 } else { 1.4 };
        (position.pegs.len() <= MAX_PLACED).then_some((scale * x, scale * y))
    }

    fn gesture(&self, _scene: &Scene, position: &Position, step: &Move) -> Gesture {
        position.top(step.from).map(|disc| Gesture::carry(disc, step.to.into())).unwrap_or_default()
    }
}
