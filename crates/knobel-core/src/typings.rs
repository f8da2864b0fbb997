//! Generates `answers.d.ts`: the answers' JSON as TypeScript types, which the web page is checked
//! against.
//!
//! After changing one, run `UPDATE_TYPINGS=1 cargo test --workspace typings`.

use std::path::Path;
use std::{env, fs};

use ts_rs::TS;

use crate::{answer, scene};

macro_rules! declarations {
    ($($kind:ty),* $(,)?) => { [$(<$kind>::decl()),*] };
}

#[test]
fn the_answers_types_are_current() {
    let declarations = declarations![
        serde_json::Value,
        crate::Count,
        crate::Limit,
        crate::Status,
        scene::Look,
        scene::Guide,
        scene::Scene,
        scene::Cell,
        scene::Piece,
        scene::Reach,
        scene::Grip,
        scene::LegalMove,
        crate::RuleFamily,
        crate::RuleParameter,
        answer::Note,
        answer::Suggestion,
        answer::Presentation,
        answer::PuzzleSolution,
        answer::Step,
        answer::Decision,
        answer::WinningMove,
        answer::Analysis,
        answer::Review,
        answer::MoveOption,
        answer::Verification,
        answer::Cause,
        answer::Marks,
        answer::Hint,
        answer::Turn,
        answer::Drawn,
        answer::Graph,
        answer::GraphNode,
        answer::GraphEdge,
        answer::NodeKind,
        answer::Comparison,
        answer::SearchRow,
        answer::Trace,
        answer::TraceNode,
        answer::Expansion,
        answer::TreeComparison,
        answer::TreeRow,
        answer::TreeTrace,
        answer::Visit,
        answer::Choice,
        crate::search::Side,
    ];
    let declarations = declarations.map(|declaration| format!("export {declaration}\n")).join("\n");
    let typings = format!(
        "// Generated from the library by crates/knobel-core/src/typings.rs. Do not edit.\n\n{declarations}"
    );
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../knobel/answers.d.ts");
    if env::var_os("UPDATE_TYPINGS").is_some() {
        fs::write(&path, &typings).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(committed == typings, "out of date: see the top of typings.rs");
}
