// Generated from knobel-view's messages. Do not edit.

import type { Choice, JsonValue, Presentation, RuleFamily } from "./library.d.ts";

export type Message = { "type": "progress", 
/**
 * What it is doing now.
 */
message: string, } | { "type": "warning", 
/**
 * What it is.
 */
message: string, } | { "type": "error" } & ErrorInfo | { "type": "answer", 
/**
 * What was found.
 */
answer: Record<string, JsonValue>, 
/**
 * How to show it.
 */
presentation: Presentation, 
/**
 * A graph as SVG.
 */
picture: string | null, 
/**
 * The printable page that the verb `sheet` asks for.
 */
sheet?: Sheet, };

export type Sheet = { title: string, 
/**
 * One HTML element.
 */
body: string, style: string, };

export type ErrorInfo = { message: string, kind: "input" | "illegal" | "stopped" | "environment", 
/**
 * The setting whose value is wrong.
 */
setting?: string, 
/**
 * Where, in that setting or else in the position. Everything is counted from 1.
 */
place?: { line: number } | { row: number, column?: number } | { move: number }, 
/**
 * The request's id.
 */
id?: JsonValue, 
/**
 * The request's `extra`.
 */
extra?: JsonValue, };

export type GameInfo = { name: string, summary: string, position_help: string, players: number, verbs: Array<VerbInfo>, searches: Array<Choice>, heuristics: Array<Choice>, rules: Array<RuleFamily>, };

export type VerbInfo = { name: string, settings: Array<SettingInfo>, };

export type SettingInfo = { name: string, help: string, 
/**
 * What its value looks like; null for a flag.
 */
value: string | null, };
