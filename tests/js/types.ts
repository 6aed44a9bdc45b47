// What strict TypeScript must take, and what it must refuse.

import { Engine, Game, Position, readGames, review, Session, type View } from "xadrez-sorte";
import "xadrez-sorte/board";

const game = new Game({ seed: 7n, rules: ["free-knight"], start: new Position("rooks") });
game.play(new Engine({ level: 2 }).choose(game.position));
const view: View = new Session({ black: 2 }).view("pt", "white");
const board = document.createElement("xadrez-sorte-board");
board.addEventListener("end", ({ detail }) => detail.winner === view.side);
board.addEventListener("click", ({ clientX }) => clientX);
board.black = 3;
board.record = review(game).toRecord();
for (const it of readGames("")) console.log(it instanceof Game ? it.outcome?.reason : it.code);

// @ts-expect-error: no such option.
new Game({ sed: 7 });
// @ts-expect-error: nothing is freed.
game.free();
// @ts-expect-error: no such side.
game.resign("red");
// @ts-expect-error: no such task.
view.task === "fly";
// @ts-expect-error: an end has no step.
board.addEventListener("end", ({ detail }) => detail.step);
