// The board in one tag, and beside it a page's own use of the rules.

import { type DetailedHTMLProps, type HTMLAttributes, StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import { Position } from "xadrez-sorte";
import "xadrez-sorte/board";
import type { BoardProps, XadrezSorteBoard } from "xadrez-sorte/board";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "xadrez-sorte-board": DetailedHTMLProps<HTMLAttributes<HTMLElement>, XadrezSorteBoard> &
        BoardProps;
    }
  }
}

function App() {
  const [start, setStart] = useState("rooks");
  const [said, setSaid] = useState("");
  return (
    <main>
      <select aria-label="Start" value={start} onChange={(it) => setStart(it.target.value)}>
        <option>rooks</option>
        <option>kings</option>
      </select>
      <xadrez-sorte-board
        black={2}
        start={start}
        onstep={({ detail }) =>
          setSaid(`${detail.step}. ${new Position(detail.position).describe()}`)
        }
        onend={({ detail }) => setSaid(`The end: ${detail.reason}.`)}
      />
      <output>{said}</output>
    </main>
  );
}

createRoot(document.body.appendChild(document.createElement("div"))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
