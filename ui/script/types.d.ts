// What `ui/src` sends. Its commands are in `command.rs`.

type Side = "white" | "black";
/** In English and in Portuguese. */
type Both<T = string> = [T, T];

interface Message {
  id: number;
  command: string;
  value?: unknown;
}

interface Reply {
  /** The message that it answers, if any. */
  id: number | null;
  scene: Scene;
  failure?: string;
  /** A new game was not started, because it must be asked whether to leave this one. */
  is_in_progress?: boolean;
  is_put_aside?: boolean;
  is_opened?: boolean;
  unopened?: Both;
  games?: Entry[];
  shelf?: Entry[];
  review?: Review;
  pictures?: string[];
  sheet?: { svg: string; turns: string[]; mistake: Both | null };
  /** From the page: its storage is full or forbidden. */
  is_unkept?: boolean;
  /** From the page: what is left of a stored game that could not be read. */
  damaged?: string | null;
}

type Task =
  "roll" | "enter" | "move" | "aim" | "place" | "pass" | "wait" | "resume" | "return" | "over";

interface Scene {
  revision: number;
  language: "en" | "pt-BR";
  task: Task;
  /** Someone has won, and not the computer against the only person. */
  is_won: boolean;
  is_over: boolean;
  trial: string | null;
  turn: number;
  status: string;
  log: string[];
  refusal: string | null;
  advice: string;
  mistake: Both | null;
  svg: string;
  squares: Record<string, { piece: string | null; is_yours: boolean; danger: number }>;
  marks: Record<"selected" | "movable" | "target" | "hinted", (string | null)[]>;
  slide: [string, string] | null;
  heading: Heading;
  /** For White and for Black, drawings of what it has captured and of its reserve. */
  trays: [string, string][];
  bottom: Side;
  side: Side | null;
  danger: Side | null;
  dice: [number, number] | null;
  sum: number | null;
  thrower: Side;
  just_threw: boolean;
  is_spent: boolean;
  table: { sum: number; sign: string; title: string; is_thrown: boolean }[];
  step: number;
  steps: number;
  can_undo: boolean;
  can_redo: boolean;
  real_dice: boolean;
  rules: ("free-knight" | "late-promotion" | "returning-pawn")[];
  has_shelf: boolean;
  record: string;
}

interface Heading
  extends Record<Side, { name: string | null; level: number | null; is_bot: boolean }> {
  date: string | null;
}

interface Entry {
  place: number;
  heading: Heading;
  turns: number;
  result: Both | null;
  mistake: Both | null;
}

interface Review {
  players: {
    side: Side;
    verdict: Both<[string, string]>;
    moments: Moment[];
    tip: Both;
    accuracy: Both;
    page: Both;
  }[];
  record: Both<string | null>;
}

interface Moment {
  kind: string;
  heading: Both;
  text: Both;
  throw: Both | null;
  steps: number;
  svg: string;
  can_try: boolean;
}
