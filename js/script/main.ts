// `xadrez-sorte`. The module is inside the script, so that no bundler or server needs setting up.

import { Engine, Game, initSync, Position, Review, Session } from "../generated/library.js";
import module from "../generated/library_bg.wasm";
import { collect } from "./collect.js";

initSync({ module });
for (const Class of [Engine, Game, Position, Session]) collect(Class, 1024);
collect(Review, 16);

export { missedPuzzles, puzzle, readGames, review } from "../generated/library.js";
export { XadrezSorteError } from "./error.js";
export { Engine, Game, Position, Review, Session };
