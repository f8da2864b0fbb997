//! A solution as one SVG file that plays itself, with no script and nothing to load.

use std::collections::HashMap;

use knobel_core::scene::{Piece, Scene};

use super::layout::{Layout, Point};
use super::{document, shapes, to_f64};

const STEP_SECONDS: f64 = 0.6;
/// The part of a step in which a piece is on its way.
const MOVING: f64 = 0.8;
/// The steps for which it rests at the start, and again at the end.
const REST: f64 = 2.0;

/// The keyframes of one piece. Times are in steps from the start.
struct Track {
    piece: Piece,
    keyframes: Vec<(f64, Point)>,
    appears: Option<f64>,
    leaves: Option<f64>,
}

/// The pieces of `start` moving through `frames`, over and over.
///
/// An answer has the frames of its solution if the request had `steps`.
///
/// ```
/// use knobel::view::svg;
/// use knobel::{Budget, Request};
///
/// let request = Request::new("hanoi", "solve", "3").with("steps", true);
/// let presentation = knobel::run(&request, &Budget::default())?.presentation;
/// let picture = svg::animation(&presentation.scene.unwrap(), &presentation.frames, "Seven moves");
/// assert_eq!(picture.matches("<animateTransform ").count(), 3);
/// # Ok::<(), knobel::Error>(())
/// ```
#[must_use]
pub fn animation(start: &Scene, frames: &[Scene], title: &str) -> String {
    let layout = Layout::of(start);
    let length = to_f64(frames.len()) + 2.0 * REST;
    let tracks = tracks(start, frames, &layout);
    let pieces: Vec<_> = tracks.iter().map(|track| animated(track, length, &layout)).collect();
    document(&layout, title, &format!("{}\n{}", shapes::board(start, &layout), pieces.join("\n")))
}

fn tracks(start: &Scene, frames: &[Scene], layout: &Layout) -> Vec<Track> {
    let (mut tracks, mut by_id) = (Vec::<Track>::new(), HashMap::new());
    for (index, scene) in [start].into_iter().chain(frames).enumerate() {
        // When the step into this scene begins.
        let time = REST + to_f64(index) - 1.0;
        for piece in &scene.pieces {
            let point = layout.centre_of(piece);
            let slot = *by_id.entry(piece.id).or_insert_with(|| {
                tracks.push(Track {
                    piece: *piece,
                    keyframes: vec![(0.0, point)],
                    appears: (index > 0).then_some(time),
                    leaves: None,
                });
                tracks.len() - 1
            });
            let track = &mut tracks[slot];
            // It leaves in the next step, unless the next scene has it too.
            track.leaves = (index < frames.len()).then_some(time + 1.0);
            if (track.piece.cell, track.piece.level) != (piece.cell, piece.level) {
                let from = layout.centre_of(&track.piece);
                let path = layout.path(from, point);
                let stride = MOVING / to_f64(path.len());
                track.keyframes.extend(
                    [from]
                        .into_iter()
                        .chain(path)
                        .enumerate()
                        .map(|(leg, point)| (time + stride * to_f64(leg), point)),
                );
                track.piece = *piece;
            }
        }
    }
    tracks
}

fn animated(track: &Track, length: f64, layout: &Layout) -> String {
    let written = |(x, y): Point| format!("{x:.1} {y:.1}");
    let mut parts = vec![
        format!(r#"<g transform="translate({})">"#, written(track.keyframes[0].1)),
        shapes::piece(&track.piece, layout),
    ];
    if track.keyframes.len() > 1 {
        let keyframes: Vec<_> =
            track.keyframes.iter().map(|&(time, point)| (time, written(point))).collect();
        parts.push(timeline(
            r#"animateTransform attributeName="transform" type="translate""#,
            &keyframes,
            length,
        ));
    }
    if track.appears.is_some() || track.leaves.is_some() {
        let fade = |time: f64, from: u8| [(time + MOVING / 2.0, from), (time + MOVING, 1 - from)];
        let fades = track
            .appears
            .map(|time| fade(time, 0))
            .into_iter()
            .chain(track.leaves.map(|time| fade(time, 1)))
            .flatten();
        let opacity = [(0.0, u8::from(track.appears.is_none()))].into_iter().chain(fades);
        parts.push(timeline(
            r#"animate attributeName="opacity""#,
            &opacity.map(|(time, value)| (time, value.to_string())).collect::<Vec<_>>(),
            length,
        ));
    }
    parts.concat() + "</g>"
}

/// An animation through `keys`, which holds its last value to the end and then starts again.
fn timeline(element: &str, keys: &[(f64, String)], length: f64) -> String {
    let held = keys.last().map(|(_, value)| (length, value));
    let keys = keys.iter().map(|(time, value)| (*time, value)).chain(held);
    let (times, values): (Vec<String>, Vec<&str>) =
        keys.map(|(time, value)| (format!("{:.7}", time / length), value.as_str())).unzip();
    format!(
        r#"<{element} dur="{:.1}s" repeatCount="indefinite" keyTimes="{}" values="{}"/>"#,
        length * STEP_SECONDS,
        times.join(";"),
        values.join(";")
    )
}
