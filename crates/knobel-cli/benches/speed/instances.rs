//! What goes to standard input.

use std::fs;
use std::path::Path;

use knobel::answer::Finding;
use knobel::{Budget, Request};

use crate::Result;

#[derive(PartialEq, Eq, Hash)]
pub enum Input {
    None,
    /// Sliding-tile positions from a public set, one a line, with the blank last in the goal.
    Tiles(&'static TileSet),
}

/// Some lines of a file of [`Listed`] positions.
#[derive(PartialEq, Eq, Hash)]
pub struct TileSet {
    pub file: &'static str,
    pub side: usize,
    pub blank_first: bool,
    /// The lines wanted, from 1.
    pub lines: &'static [std::ops::RangeInclusive<usize>],
    /// The `random` distances that stand in when the file is not at hand; any, if empty.
    pub stand_in: &'static str,
}

/// A line of a public set.
pub struct Listed {
    pub tiles: String,
    pub shortest: u64,
}

/// Reads a heading, and then an id, the tiles and the shortest length on each line, between tabs.
pub fn listed(path: &Path) -> Result<Vec<Listed>> {
    let table = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let read = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        [_, tiles, shortest, ..] => {
            Ok(Listed { tiles: tiles.to_owned(), shortest: shortest.parse()? })
        }
        _ => Err(format!("{}: {line:?} has too few columns", path.display()).into()),
    };
    table.lines().skip(1).map(read).collect()
}

impl Input {
    pub fn is_public(&self) -> bool {
        matches!(self, Self::Tiles(_))
    }

    pub fn text(&self, instances: Option<&Path>) -> Result<String> {
        match (self, instances) {
            (Self::None, _) => Ok(String::new()),
            (Self::Tiles(set), Some(directory)) => set.read(directory),
            (Self::Tiles(set), None) => set.draw(),
        }
    }
}

impl TileSet {
    fn read(&self, directory: &Path) -> Result<String> {
        let all = (1..).zip(listed(&directory.join(self.file))?);
        let wanted = all.filter(|(number, _)| self.lines.iter().any(|it| it.contains(number)));
        wanted.map(|(_, listed)| self.position(&listed.tiles)).collect()
    }

    /// Half a turn, with the tiles numbered backwards, makes a blank-first goal a blank-last one.
    fn position(&self, written: &str) -> Result<String> {
        let mut tiles =
            written.split(' ').map(str::parse).collect::<std::result::Result<Vec<usize>, _>>()?;
        if self.blank_first {
            let cells = tiles.len();
            tiles = tiles.iter().rev().map(|tile| (cells - tile) % cells).collect();
        }
        let row = |row: &[usize]| row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        Ok(tiles.chunks(self.side).map(row).collect::<Vec<_>>().join("/") + "\n")
    }

    fn draw(&self) -> Result<String> {
        let count: usize = self.lines.iter().map(|lines| lines.clone().count()).sum();
        let request = Request::new("tiles", "random", format!("{0}x{0}", self.side))
            .with("seed", 1)
            .with("count", count);
        let request =
            request.with("distance", Some(self.stand_in).filter(|distances| !distances.is_empty()));
        let Finding::Drawn { positions, .. } = knobel::run(&request, &Budget::default())?.finding
        else {
            return Err("no positions were drawn".into());
        };
        Ok(positions.into_iter().map(|drawn| drawn.position + "\n").collect())
    }
}
