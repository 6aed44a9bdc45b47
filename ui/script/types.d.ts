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
  /** No new game was started: first ask the person whether to leave the one in progress. */
  is_in_progress?: boolean;
  is_put_aside?: boolean;
  unopened?: Both;
  games?: Entry[];
  shelf?: Entry[];
  review?: Review;
  catalog?: Catalog;
  sheet?: { svg: string; turns: string[]; mistake: Both | null };
  /** From the page: its storage is full or forbidden. */
  is_unkept?: boolean;
  /** From the page: what is left of a stored game that could not be read. */
  damaged?: string | null;
}

type Task = GameTask | "go_further" | "again" | "play";
type GameTask =
  "roll" | "enter" | "move" | "aim" | "place" | "pass" | "wait" | "resume" | "return" | "over";

interface Scene {
  revision: number;
  language: "en" | "pt-BR";
  task: Task;
  /** The game has a winner, unless the computer has beaten the only person. */
  is_won: boolean;
  is_over: boolean;
  is_played_out: boolean;
  trial: string | null;
  turn: number;
  status: string;
  log: string[];
  refusal: string | null;
  advice: string;
  mistake: Both | null;
  svg: string;
  squares: Record<string, { piece: string | null; is_yours: boolean; danger: number }>;
  marks: Record<"selected" | "movable" | "target" | "hinted" | "star", (string | null)[]>;
  cues: Cue[];
  /** The kind of the person's next step, if they have no choice and a quick pace may make it. */
  forced: "roll" | "move" | "pass" | null;
  heading: Heading;
  /** For White and for Black, drawings of what it has captured and of its reserve. */
  trays: [string, string][];
  bottom: Side;
  side: Side | null;
  danger: Side | null;
  dice: [number, number] | null;
  sum: number | null;
  thrower: Side;
  is_spent: boolean;
  table: { sum: number; sign: string; title: string; is_thrown: boolean }[];
  step: number;
  steps: number;
  can_undo: boolean;
  can_redo: boolean;
  real_dice: boolean;
  rules: ("free-knight" | "late-promotion" | "returning-pawn")[];
  /** The named start, "original" for the inventor's, and the squares that a handicap empties. */
  start: { name: string; without: string[] };
  /**
   * While a lesson is shown, every field but `record`, `is_under_way` and `game_lesson` describes
   * the lesson and not the game.
   */
  lesson?: { id: string; say: string; figure: string; has_dice: boolean; is_solved: boolean };
  /** If the game is a lesson's short game: the ids of that lesson and of the child who plays it. */
  game_lesson: { id: string; child: string } | null;
  is_under_way: boolean;
  has_shelf: boolean;
  record: string;
}

/** Something that has just happened. */
interface Cue {
  kind:
    | "throw"
    | "move"
    | "capture"
    | "place"
    | "pass"
    | "arrival"
    | "promotion"
    | "win"
    | "loss"
    | "solved"
    | "missed";
  from?: string;
  square?: string;
  piece?: string;
}

/** A piece is its letter, in upper case for White. */
interface Catalog {
  pieces: Record<string, { svg: string; name: Both }>;
  throws: { sum: number; sign: string; way: Both; brings: string }[];
  /** By name, the piece on each square. */
  starts: Record<string, Record<string, string | undefined>>;
  chapters: {
    figure: string;
    title: Both;
    lessons: { id: string; kind: "turn" | "picture" | "game" }[];
  }[];
}

interface Heading extends Record<Side, { name: string | null; player: "person" | "bot" | number }> {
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
