// A loop of random games in JavaScript, beside the same loop in chessops and in chess.js.

import { Chess as ChessJs } from "chess.js";
import { Chess } from "chessops/chess";
import { Engine, Game, Position, puzzle, review, Session } from "xadrez-sorte";

/** Random chess seldom ends by itself. */
const MOST_MOVES = 300;
const below = (count) => Math.floor(Math.random() * count);
const anyOf = (list) => list[below(list.length)];

function ours() {
  const game = new Game();
  let actions = 0;
  for (; !game.isOver; actions++) {
    if (game.needsRoll) game.roll();
    game.play(anyOf(game.legalActions()));
  }
  return actions;
}

function byPositions() {
  let [position, actions] = [new Position(), 0];
  for (; !position.isOver; actions++) {
    if (position.needsRoll) position = position.afterRoll(1 + below(6), 1 + below(6));
    position = position.after(anyOf(position.legalActions()));
  }
  return actions;
}

/** Its fastest use: it counts the moves without listing them, and plays one without a check. */
function chessops() {
  const position = Chess.default();
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const all = position.allDests();
    let count = 0;
    for (const targets of all.values()) count += targets.size();
    if (count === 0) return moves;
    let left = below(count);
    for (const [from, targets] of all) {
      if (left >= targets.size()) {
        left -= targets.size();
        continue;
      }
      const to = [...targets][left];
      const promotes = position.board.pawn.has(from) && (to < 8 || to > 55);
      position.play({ from, to, promotion: promotes ? "queen" : undefined });
      break;
    }
  }
  return MOST_MOVES;
}

function chessJs() {
  const game = new ChessJs();
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const legal = game.moves();
    if (legal.length === 0) return moves;
    game.move(anyOf(legal));
  }
  return MOST_MOVES;
}

/** How many of what `work` counts it does in a second of processor time. */
function rate(work, seconds) {
  const start = process.cpuUsage();
  const used = () => Object.values(process.cpuUsage(start)).reduce((a, b) => a + b) / 1e6;
  let count = 0;
  for (let batch = 1; used() < seconds; batch = Math.ceil(batch * 1.2)) {
    for (let at = 0; at < batch; at++) count += work();
  }
  return count / used();
}

// The loops take turns, and each one's median counts.
const loops = { Game: ours, Position: byPositions, chessops, "chess.js": chessJs };
const rounds = Array.from({ length: 7 }, () => Object.values(loops).map((it) => rate(it, 1)));
const medians = rounds[0].map((_, at) => rounds.map((it) => it[at]).sort((a, b) => a - b)[3]);
Object.keys(loops).forEach((name, at) => {
  const ratio = (medians[0] / medians[at]).toFixed(1);
  console.log(`${name}: ${Math.round(medians[at])} actions/s; Game is ${ratio} times as fast`);
});

function played(start, steps) {
  const game = new Game({ start });
  while (game.history.length < steps) {
    if (game.needsRoll) game.roll();
    else game.play(anyOf(game.legalActions()));
    if (game.isOver) return played(start, steps);
  }
  if (game.needsRoll) game.roll();
  return game;
}

function features(game) {
  const [position, record, session] = [game.position, game.toRecord(), new Session()];
  const [fen, engine, action] = [position.fen(), new Engine({ level: 2 }), game.legalActions()[0]];
  session.load(record);
  let number = 0;
  return {
    "read position text": () => new Position(fen),
    "legal actions": () => position.legalActions(),
    "after an action": () => position.after(action),
    SVG: () => position.svg(),
    "choose, level 2": () => engine.choose(position),
    "write a record": () => game.toRecord(),
    "read a record": () => Game.fromRecord(record),
    history: () => game.history,
    "a view": () => session.view(),
    "a review": () => review(game),
    "a puzzle": () => puzzle(game.seed, number++),
  };
}

console.log("\nMicroseconds, in a game of 20 steps / of 600:");
const [small, large] = [features(played("kings", 20)), features(played("chess", 600))];
for (const name of Object.keys(small)) {
  const time = (work) => Number((1e6 / rate(() => work() !== undefined, 0.5)).toPrecision(2));
  console.log(`${name}: ${time(small[name])} / ${time(large[name])}`);
}
