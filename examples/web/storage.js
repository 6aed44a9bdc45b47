// Keeps what host.rs gives it in the browser's storage.

import { isOnlyInTab, readKey, writeKey } from "../../ui/script/store.js";

/** The shelf comes first, so that a game is on it before the next one takes its place. */
const KEYS = ["shelf", "session", "record", "damaged", "language"];

export function readStored() {
  return Object.fromEntries(KEYS.map((key) => [key, readKey(key)]));
}

/**
 * Only changes are written: a tab that merely looks may not have seen another's last move yet.
 *
 * @type {(before: Record<string, string | null>, after: Record<string, string | null>) => void}
 */
export function writeStored(before, after) {
  for (const key of KEYS) if (after[key] !== before[key]) writeKey(key, after[key] ?? "");
}

/** Whether closing this tab would lose a game. */
export function isUnkept() {
  return ["session", "shelf"].some(isOnlyInTab);
}
