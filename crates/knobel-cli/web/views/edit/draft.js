// The draft's place in the address.

/** @import { Address } from "../../core/address.js" */
/** @import { Choices } from "../../core/session.js" */
/** @import { Draft } from "../../games/editor.d.ts" */

/**
 * @param {Address} address
 * @returns {Draft | undefined}
 */
export function draftOf({ choices }) {
  const { "edit.start": start, "edit.goal": goal = "", "edit.settings": settings } = choices;
  if (start === undefined) return undefined;
  return { start, goal, settings: Object.fromEntries(new URLSearchParams(settings)) };
}

/**
 * A draft always has the same three fields, so that Back cannot mix two drafts.
 * @param {Draft} [draft] None to discard it.
 * @returns {Choices}
 */
export function choicesOf(draft) {
  return {
    "edit.start": draft?.start,
    "edit.goal": draft?.goal,
    "edit.settings": draft && String(new URLSearchParams(draft.settings)),
  };
}

/**
 * @param {Record<string, string>} settings
 * @param {(string | undefined)[]} names
 * @returns {Record<string, string>}
 */
export function without(settings, ...names) {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
}

/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} item
 * @returns {T[]}
 */
export function times(length, item) {
  return Array.from({ length }, (_, index) => item(index));
}
