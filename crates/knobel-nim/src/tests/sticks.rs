//! What a view is told about sticks, held against the rules.

use std::collections::BTreeSet;

use knobel_core::scene::{Gesture, Reach, Scene};
use knobel_core::{Budget, Notation, Request, Rules};

use super::{SMALL, game};
use crate::{Convention, GAME, Position};

fn shown(rule: &str, position: &str, after: &str) -> Scene {
    let request = Request::new("nim", "play", position).with("rule", rule).with("after", after);
    GAME.run(&request, &Budget::default()).unwrap().presentation.scene.unwrap()
}

/// Every choice of sticks in one heap that the scene's grip offers, as it is written and made.
fn attempts(scene: &Scene) -> Vec<(String, Gesture)> {
    let (grip, mut attempts) = (scene.grip.unwrap(), Vec::new());
    for (index, cell) in scene.cells.iter().enumerate() {
        let row = scene.pieces.iter().filter(|piece| piece.cell == index);
        let (name, ids) = (&cell.name, row.map(|piece| piece.id).collect::<Vec<_>>());
        for first in 1..=ids.len() {
            if grip.cuts && first > 1 {
                let cut = Gesture::cut_off(ids[first - 1..].to_vec());
                attempts.push((format!("{name}@{}/{first}", first - 1), cut));
            }
            for last in first..=ids.len() {
                if grip.reach == Reach::Run || grip.reach == Reach::End && last == ids.len() {
                    let run = Gesture::take(ids[first - 1..last].to_vec());
                    attempts.push((format!("{name}@{first}..{last}"), run));
                }
            }
        }
    }
    attempts
}

#[test]
fn the_legal_choices_of_sticks_are_the_listed_moves_and_their_mirror_images() {
    let more: [(&str, &[u64]); 3] =
        [("octal:4.7", &[1, 6]), ("octal:4.0", &[4, 5]), ("octal:0.137", &[1, 2, 3, 8])];
    for (rule, heaps) in SMALL.iter().chain(&more) {
        let nim = game(rule, Convention::Normal);
        let position = Position::new(heaps.to_vec()).unwrap();
        let scene = shown(rule, &position.to_string(), "");
        let read = |text: &str| nim.read_move(&position, text).unwrap();
        let reached = |text: &str| nim.after(&position, &read(text)).map(|it| it.sorted());
        let legal: BTreeSet<_> = attempts(&scene)
            .into_iter()
            .filter(|(text, _)| reached(text).is_ok())
            .map(|(text, it)| (nim.write_move(&read(&text)), it.pick, it.cut))
            .collect();

        let (grip, mut listed) = (scene.grip.unwrap(), BTreeSet::new());
        for it in &scene.moves {
            let takes: Vec<_> = read(&it.text).takes().collect();
            if takes.len() > 1 {
                let parts = it.text.split(grip.joiner);
                let picks = parts.flat_map(|part| &legal.iter().find(|it| it.0 == part).unwrap().1);
                assert!(picks.eq(&it.gesture.pick), "{rule} {}", it.text);
                assert!(takes.len() <= grip.max_cells);
                assert!(!grip.equal || takes.iter().all(|take| take.1 == takes[0].1));
                continue;
            }
            for way in [it].into_iter().chain(it.mirror.as_deref()) {
                assert_eq!(reached(&way.text).unwrap(), reached(&it.text).unwrap());
                assert!(listed.insert((
                    way.text.clone(),
                    way.gesture.pick.clone(),
                    way.gesture.cut
                )));
            }
        }
        assert_eq!(listed, legal, "{rule}");
    }
}

#[test]
fn sticks_that_are_not_there_are_no_move() {
    let (nim, position) = (game("octal:4.7", Convention::Normal), "5".parse().unwrap());
    for text in ["1@0..2", "1@4..6", "1@3..2", "2@1..1", "1@2/4", "1@5/6", "1@2", "1@2..3+1:1"] {
        assert!(nim.read_move(&position, text).is_err(), "{text}");
    }
}

#[test]
fn sticks_keep_their_ids_through_splits() {
    let ids = |scene: Scene| scene.pieces.iter().map(|piece| piece.id).collect::<Vec<_>>();
    assert_eq!(ids(shown("kayles", "9 2", "1:2=2+5 3:1=1+3")), [0, 1, 100, 101, 4, 6, 7, 8]);
    let from_undrawn = ids(shown("grundy", "150 3", "1=60+90 3=89+1"));
    assert_eq!(from_undrawn.iter().collect::<BTreeSet<_>>().len(), 153);
    let scene = shown("kayles", "5", "1:1=1+3");
    assert_eq!(scene.moves.iter().find(|it| it.text == "2:2").unwrap().gesture.pick, [3, 4]);
}
