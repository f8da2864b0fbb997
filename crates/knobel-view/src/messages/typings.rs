//! Generates the page's `server.d.ts`: the messages as TypeScript types.
//!
//! After changing one, run `UPDATE_TYPINGS=1 cargo test -p knobel-view typings`.

use std::{env, fs};

use ts_rs::TS;

use super::catalog::{SettingInfo, VerbInfo};
use super::{ErrorInfo, GameInfo, Message};
use crate::sheet::Sheet;

#[test]
fn the_pages_types_are_current() {
    let declarations = [
        Message::decl(),
        Sheet::decl(),
        ErrorInfo::decl(),
        GameInfo::decl(),
        VerbInfo::decl(),
        SettingInfo::decl(),
    ];
    let typings = format!(
        "// Generated from knobel-view's messages. Do not edit.\n\n\
         import type {{ Choice, JsonValue, Presentation, RuleFamily }} from \"./library.d.ts\";\n\nexport {}\n",
        declarations.join("\n\nexport ")
    );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../knobel-cli/web/server.d.ts");
    if env::var_os("UPDATE_TYPINGS").is_some() {
        fs::write(path, &typings).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(committed == typings, "out of date: see the top of {}", file!());
}
