// Runs host.rs in a worker, so that the page never waits for the computer.

/** @typedef {Record<string, string | null>} Stored */
/** @typedef {{stored: Stored, reply: Reply, error?: string}} Served */

/** The worker's whole script. It gets bytes, since Safari lets it read no Blob of a file:// page. */
function serve() {
  /** @type {{memory: WebAssembly.Memory, buffer(length: number): number, answer(): number} | undefined} */
  let wasm;
  self.onmessage = async ({ data: [zipped, request] }) => {
    try {
      if (!wasm) {
        const bytes = new Response(zipped).body?.pipeThrough(new DecompressionStream("gzip"));
        const { instance } = await WebAssembly.instantiate(await new Response(bytes).arrayBuffer());
        wasm = /** @type {NonNullable<typeof wasm>} */ (/** @type {unknown} */ (instance.exports));
      }
      const { memory, buffer, answer } = wasm;
      /** The call comes first, because it may move the memory. @param {number} length */
      const view = (length, at = buffer(length)) => new Uint8Array(memory.buffer, at, length);
      const bytes = new TextEncoder().encode(JSON.stringify(request));
      view(bytes.length).set(bytes);
      postMessage(JSON.parse(new TextDecoder().decode(view(answer()))));
    } catch (error) {
      wasm = undefined;
      postMessage({ error: String(error) });
    }
  };
}

export class Server {
  script = URL.createObjectURL(new Blob([`(${serve})()`], { type: "text/javascript" }));
  worker = new Worker(this.script);
  /** @type {(served?: Served) => void} */
  resolve = () => {};

  /** @param {string} base64 The module, zipped. */
  constructor(base64) {
    this.zipped = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  }

  /**
   * One call at a time. It gives nothing if it is dropped.
   * @type {(stored: Stored, message: Message) => Promise<Served | undefined>}
   */
  call(stored, message) {
    const [high, low] = crypto.getRandomValues(new Uint32Array(2));
    const seed = (high >>> 11) * 2 ** 32 + low;
    return new Promise((resolve) => {
      this.resolve = resolve;
      this.worker.onmessage = ({ data }) => resolve(data);
      this.worker.postMessage([this.zipped, { stored, message, seed }]);
    });
  }

  drop() {
    this.worker.terminate();
    this.worker = new Worker(this.script);
    this.resolve();
  }
}
