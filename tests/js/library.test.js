// The package as it is installed. `tests/run web` copies this beside it, and names the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as xs from "xadrez-sorte";

const { Engine, Game, Position, Session, XadrezSorteError } = xs;
const file = (path) => readFileSync(`${process.env.CHECKOUT}/${path}`);
const data = (path) => file(`tests/data/${path}`);
const lines = (path) => String(data(path)).trim().split("\n").map(JSON.parse);
const run = (program, ...flags) =>
  execFileSync(process.execPath, [...flags, "--input-type=module", "--eval", program], {
    encoding: "utf8",
  });
const STARTS = [undefined, "pawns", "kings", "rooks", "bishops", "knights", "queens", "chess"];
const KING_IN_REACH = "p7/8/3k4/8/3R4/8/8/8[] w V2";
const LOST = '[FEN "8/8/3k4/8/3R4/8/1p6/8[] w -"] 4+4 Rd2 3+4 b2xd2';

function playOn(game, actions = Infinity) {
  for (let made = 0; made < actions && !game.isOver; made++) {
    if (game.needsRoll) game.roll();
    game.play(game.legalActions()[0]);
  }
  return game;
}

/** Makes so many objects that every earlier one is packed. */
function crowdOut() {
  const game = Game.fromRecord(LOST);
  for (let at = 0; at < 1100; at++)
    for (const Class of [Engine, Game, Position, Session]) new Class();
  for (let at = 0; at < 20; at++) xs.review(game);
}

test("seed 7 gives the golden record, as a number and as a bigint", () => {
  for (const seed of [7, 7n]) {
    assert.equal(playOn(new Game({ seed })).toRecord(), String(data("fixtures/seed-7-v2.xds")));
  }
  assert.equal(new Game({ seed: 2n ** 64n - 1n }).seed, 2n ** 64n - 1n);
  assert.notEqual(new Game().seed, new Game().seed);
});

test("a session of seed 7 plays what the terminal plays", () => {
  const session = new Session({ white: 0, black: 0, seed: 7 });
  while (session.advance());
  assert.deepEqual(
    session.game.history,
    Game.fromRecord(data("fixtures/session-seed-7.xds")).history,
  );
});

test("the conformance data", () => {
  for (const { position, roll, rolled, after } of lines("conformance/cases.jsonl")) {
    const it = roll ? new Position(position).afterRoll(roll) : new Position(position);
    assert.equal(it.fen(), rolled);
    const found = it.legalActions().map((action) => [action, it.after(action).fen()]);
    assert.deepEqual(Object.fromEntries(found), after);
  }
  for (const { position, counts } of lines("conformance/perft.jsonl")) {
    const found = [1, 2, 3].map((depth) => new Position(position).perft(depth));
    assert.deepEqual(found, counts.slice(0, 3));
  }
  const squares = [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank));
  for (const line of lines("conformance/reach.jsonl")) {
    const position = new Position(line.position);
    for (const side of ["white", "black"]) {
      const found = squares.map((it) => [it, position.reach(side, it)]).filter((it) => it[1]);
      assert.deepEqual(Object.fromEntries(found), line[side]);
    }
  }
});

test("every sample file reads as in the other languages", () => {
  for (const folder of ["sheets", "tables", "clubs"]) {
    for (const { file, positions, errors } of lines(`${folder}/expected.jsonl`)) {
      const read = xs.readGames(data(`${folder}/${file}`));
      const games = read.filter((it) => it instanceof Game).map((it) => it.position.fen());
      const faults = read.filter((it) => it instanceof Error).map((it) => it.line);
      assert.deepEqual([games, faults], [positions ?? [], errors ?? []], file);
    }
  }
});

test("a game goes on across a save, from every start and with house rules", () => {
  for (const start of STARTS) {
    const options = { seed: 3, start, rules: ["free-knight", "late-promotion"] };
    const [game, whole] = [playOn(new Game(options), 5), playOn(new Game(options), 200)];
    const bytes = new TextEncoder().encode(game.toRecord());
    for (const saved of [game.toRecord("pt"), JSON.stringify(game), bytes, bytes.buffer]) {
      assert.equal(playOn(Game.fromRecord(saved, game.seed), 195).toRecord(), whole.toRecord());
    }
    const [session, loaded] = [new Session({ ...options, white: 1, black: 2 }), new Session()];
    for (let step = 0; step < 9; step++) session.advance();
    loaded.load(session.save(true));
    for (let step = 0; step < 99; step++) assert.equal(loaded.advance(), session.advance());
    assert.equal(loaded.save(), session.save());
    assert.match(session.view().position, /free-knight,late-promotion$/);
  }
});

test("a long loop does not grow", () => {
  const program = `
    import { Engine, Game, Session } from "xadrez-sorte";
    const sizes = [];
    for (let round = 0; round < 2; round++) {
      for (let seed = 0; seed < 3000 + 20000 * round; seed++) {
        const [game, engine] = [new Game({ seed, start: "kings" }), new Engine({ level: 0 })];
        new Session().roll();
        while (!game.isOver) {
          if (game.position.needsRoll) game.roll();
          game.play(engine.choose(game.position));
          try { game.play("a1a1") } catch {}
          if (seed % 20) break;
        }
      }
      gc();
      sizes.push(process.memoryUsage().external + process.memoryUsage().heapUsed);
    }
    console.log(sizes[1] - sizes[0]);`;
  assert.ok(Number(run(program, "--expose-gc")) < 1e6);
});

test("an object that was packed is the same when it is used again", () => {
  const make = () => {
    const [game, session] = [playOn(new Game({ seed: 5 }), 9), new Session({ seed: 5, black: 1 })];
    const [engine, rollingOff] = [new Engine({ level: 0, seed: 5 }), session.game];
    game.setTag("White", "Turma A");
    game.addComment("1. 5+6");
    engine.choose(KING_IN_REACH);
    session.load("1. 5+6 e1e4");
    session.undo();
    session.touch("a1");
    const review = xs.review(Game.fromRecord(LOST));
    return { game, session, engine, rollingOff, review, position: Object.freeze(game.position) };
  };
  const use = ({ game, session, engine, rollingOff, review, position }) => [
    [playOn(game).toRecord(), position.fen(), review.describe("pt"), review.moments()],
    [session.view(), session.redo(), session.advance(), session.save(true)],
    Array.from({ length: 9 }, () => engine.choose(KING_IN_REACH)),
    playOn(rollingOff, 3).toRecord(),
  ];
  const [packed, expected] = [make(), use(make())];
  crowdOut();
  assert.deepEqual(use(packed), expected);
  crowdOut();
  assert.equal(packed.game.toRecord(), expected[0][0]);
  assert.equal(packed.game.free, undefined);
});

test("a refusal is an Error with its code and both languages, and changes nothing", () => {
  const [game, session] = [Game.fromRecord("1. 5+6"), new Session({ seed: 1 })];
  const refusals = {
    "wrong-distance-or-direction": [() => game.play("e1e2"), () => game.position.after("e1e2")],
    "not-an-action": [undefined, null, 5, {}].map((it) => () => game.play(it)),
    "action-owed": [() => game.roll(), () => game.position.afterRoll(7)],
    "no-such-die": [() => new Position().afterRoll(7, 1), () => session.roll(0, 1)],
    "no-such-level": [() => new Engine({ level: 6 }), () => new Session({ black: 9 })],
    "not-a-house-rule": [() => new Game({ rules: "none" })],
    "not-a-color": [() => game.resign("red"), () => session.view("en", "red")],
    "not-a-language": [() => session.view("white")],
    "several-starts": [{ first: "white" }, { start: "rooks" }].map(
      (it) => () => new Game({ ...it, position: "kings" }),
    ),
    spectator: [() => session.roll("spectator")],
    "bad-argument": [
      ...[-1, 1.5, NaN, 2 ** 53, 2n ** 64n, "seven"].map((seed) => () => new Game({ seed })),
      ...[7, "rooks", [], { sed: 7 }, game.position].map((it) => () => new Game(it)),
      () => new Session({ black: () => "--" }),
      () => session.save({ seeds: false }),
      () => Game.fromRecord({}),
      () => game.positionAt(2),
      () => new Engine().choose(game),
      () => session.supplyDice(Math.random),
      () => game.setTag("White"),
      () => xs.puzzle(7, 0, { theme: "mate" }),
    ],
  };
  for (const [code, calls] of Object.entries(refusals)) {
    for (const call of calls) {
      const isRight = (error) =>
        error instanceof XadrezSorteError &&
        error.code === code &&
        error.message === error.english &&
        error.describe("pt-BR") === error.portuguese &&
        error.portuguese !== error.english;
      assert.throws(call, isRight, String(call));
    }
  }
  for (const read of [Game.fromRecord, (text) => new Session().load(text)]) {
    assert.throws(() => read("1. 5+6\n2. e9"), { name: "XadrezSorteError", line: 2, token: "e9" });
  }
  assert.deepEqual([game.history, session.waitingFor], [["5+6"], "roll-off"]);
});

test("a view is the core's JSON, and a seat sees and does only its own", () => {
  const stored = JSON.parse(data("fixtures/view-v1.json"));
  const session = new Session({ undo: false });
  session.load("1. 5+6 e1e4 2. 3+4");
  for (const key of ["position", "task", "lost_turn", "last_events", "must_pass", "names"]) {
    assert.deepEqual(session.view()[key], stored[key]);
  }
  assert.throws(() => session.play("--", "white"), { code: "not-your-turn" });
  const { revision } = session.view();
  session.play("--", "black");
  assert.deepEqual(session.eventsSince(revision), [{ "turn-lost": { color: "black" } }]);
  assert.throws(() => session.roll(6, 6, "white"), { code: "not-real-dice" });
  session.supplyDice(() => 4);
  session.roll("white");
  session.hint("white");
  assert.equal(session.view("pt", "white").roll, "4+4");
  assert.ok(session.view("pt", "white").hint && !session.view("pt", "black").hint);
  assert.deepEqual([session.undo(), session.view().refusal.code], [false, "undo-off"]);
});

test("real dice are entered with or without a side, and turns are listed", () => {
  for (const given of [[3, 4], [7], ["3+4", "white"], [7, "white"], [3, 4, "white"]]) {
    const session = new Session({ realDice: true });
    session.load('[First "white"]');
    session.roll(...given);
    assert.match(session.view().position, / w H2$/);
  }
  assert.deepEqual(Game.fromRecord(LOST).turns("pt"), [
    { number: 1, side: "white", text: "4+4 Td4-d2" },
    { number: 2, side: "black", text: "3+4 b2xd2" },
  ]);
});

test("an error in the caller's die comes through, and the system throws when none is supplied", () => {
  const [session, own] = [new Session({ white: 0, black: 0, start: "kings" }), new Error("own")];
  const broken = () => {
    throw own;
  };
  assert.throws(() => session.supplyDice(broken), own);
  session.supplyDice();
  while (session.advance());
  assert.deepEqual([session.view().dice, session.game.isOver], ["host", true]);
});

test("the engine, the review, puzzles and pictures", () => {
  const [engine, game] = [new Engine(), Game.fromRecord(LOST)];
  assert.equal(engine.choose(new Position(KING_IN_REACH)), "d4d6");
  assert.deepEqual(
    [engine.rank(KING_IN_REACH)[0], engine.evaluate(KING_IN_REACH)],
    [["d4d6", 1], 1],
  );
  const review = xs.review(game);
  assert.match(review.describe("pt", "white"), /você perdeu/);
  assert.equal(review.moments("en", "white")[0].action, "d4d6");
  assert.ok(review.accuracy("white") < 0.9);
  assert.deepEqual(Game.fromRecord(review.toRecord()).history, game.history);

  const puzzle = xs.puzzle(7, 3, { theme: "win", start: "rooks", language: "pt" });
  assert.ok(puzzle.answers.every((it) => new Position(puzzle.position).after(it).isOver));
  const missed = Game.fromRecord('[FEN "pp6/8/3k4/8/3R4/8/8/7P[] w -"] 4+4 Rd2');
  assert.deepEqual(xs.missedPuzzles(missed, "white")[0].answers, ["d4d6"]);

  game.setTag("White", "<script>");
  const svg = game.svg({ size: 123, caption: "<b>", arrows: ["a1a3"], language: "pt" });
  assert.ok(svg.includes('width="123"') && svg.includes("Pretas") && !/<(script|b)>/.test(svg));
});

test("the rules come without the board, which a server can import too", async () => {
  const folder = new URL("node_modules/xadrez-sorte/", import.meta.url);
  const library = readFileSync(new URL("index.js", folder), "latin1");
  const module = Buffer.from(library.match(/[\w+/]{100000,}/)[0], "base64");
  assert.ok(module.includes("king-captured") && !module.includes("kings-game"));
  assert.doesNotMatch(library, /customElements|^import/m);
  assert.ok(!module.includes("/.cargo/") && readdirSync(folder).includes("LICENSE-MIT"));
  assert.equal(typeof (await import("xadrez-sorte/board")).XadrezSorteBoard, "function");
});

test("the manual's programs run", () => {
  for (const page of ["docs/javascript.md", "js/README.md"]) {
    const blocks = [...String(file(page)).matchAll(/^```js\n(import \{.*?)^```/gms)];
    assert.ok(blocks.length > 0);
    for (const [, program] of blocks) assert.notEqual(run(program), "");
  }
});
