// Runs the board's host in a worker, so that the page never waits for the computer.

import source from "../generated/worker.txt";
import { XadrezSorteError } from "./error.js";

type Answer = { Ok?: Served; Err?: [string, string]; broken?: string };

/** A script of the page's own, which runs from a file and from another site's server too. */
let script: string | undefined;

export class Server {
  #worker?: Worker;
  #settle: (answer: Answer) => void = () => {};

  /** One call at a time. It gives nothing if it is dropped. */
  async call(call: Call): Promise<Served | undefined> {
    script ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.#worker ??= new Worker(script);
    this.#worker.onmessage = ({ data }) => this.#settle(data);
    this.#worker.onerror = ({ message }) =>
      this.#settle({ broken: message ?? "no worker started; does the site allow blob: workers?" });
    this.#worker.postMessage(call);
    const { Ok, Err, broken } = await new Promise<Answer>((settle) => (this.#settle = settle));
    if (Err) throw new XadrezSorteError("bad-attribute", ...Err);
    if (!broken) return Ok;
    this.drop();
    throw broken;
  }

  /** Stops the worker. The next call starts another. */
  drop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#settle({});
  }
}
