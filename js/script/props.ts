// The element's attributes and events.

import type { XadrezSorteError } from "./error.js";
import type { Language, Level, Outcome, PlayedStep } from "./index.js";

/** The attributes, `record` and the events, for a framework's types such as React's `IntrinsicElements`. */
export type BoardProps = BoardAttributes & { record?: string | undefined } & {
  [Name in keyof BoardEvents as `on${Name}`]?: (event: BoardEvents[Name]) => void;
};

/** Each is a property too. */
export interface BoardAttributes {
  /** The computer's level, from 0 to 5. Without one, a person plays the side. */
  white?: Level | `${Level}` | undefined;
  black?: Level | `${Level}` | undefined;
  /** A start's name, such as "rooks", or position text. */
  start?: string | undefined;
  /** House rules, such as "free-knight late-promotion". */
  rules?: string | undefined;
  seed?: number | string | undefined;
  /** The name under which the browser keeps the game. Without one, nothing is stored. */
  keep?: string | undefined;
  theme?: "light" | "dark" | undefined;
  /** Begins with the start screen, unless a game is kept. */
  menu?: boolean | undefined;
}

export interface BoardEvents {
  /** A throw or an action was made. */
  step: CustomEvent<PlayedStep>;
  end: CustomEvent<Outcome>;
  /** The board has appeared, with this record. */
  ready: CustomEvent<string>;
  /** The record is another: the moment to save it. */
  change: CustomEvent<string>;
  language: CustomEvent<Language>;
  /** How many screens are open over the game has changed. */
  screens: CustomEvent<number>;
  /** An attribute or a record is wrong, or the browser cannot run the board. */
  error: CustomEvent<XadrezSorteError>;
}

export type Listen = (<Name extends keyof BoardEvents>(
  name: Name,
  listener: (event: BoardEvents[Name]) => void,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement["addEventListener"];
