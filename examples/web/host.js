// Runs host.rs in a worker, and keeps the game in the browser's storage, where every tab finds it.

function serve() {
  let exports;
  onmessage = async ({ data: [wasm, request] }) => {
    try {
      if (!exports) {
        const unzipped = new Response(wasm.stream().pipeThrough(new DecompressionStream("gzip")));
        exports = (await WebAssembly.instantiate(await unzipped.arrayBuffer())).instance.exports;
      }
      const buffer = (length, at = exports.buffer(length)) =>
        new Uint8Array(exports.memory.buffer, at, length);
      const bytes = new TextEncoder().encode(JSON.stringify(request));
      buffer(bytes.length).set(bytes);
      postMessage(JSON.parse(new TextDecoder().decode(buffer(exports.answer()))));
    } catch (error) {
      exports = null;
      postMessage({ error: String(error) });
    }
  };
}

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
const SERVER = URL.createObjectURL(new Blob([`(${serve})()`], { type: "text/javascript" }));
const ZIPPED = new Blob([bytesOf(WASM)]);

// What the browser will not keep lasts as long as the page.
const unkept = new Map();
const storage = {
  get(key) {
    try {
      return unkept.get(key) ?? localStorage.getItem(`xadrez-sorte:${key}`);
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(`xadrez-sorte:${key}`, value);
      unkept.delete(key);
    } catch {
      unkept.set(key, value);
    }
  },
};

class Host {
  worker = new Worker(SERVER);
  queue = Promise.resolve();

  // Resolves to the scene after the command. A review gives way to whatever is asked next.
  ask(request) {
    this.newest = request;
    if (this.running?.command === "review") {
      this.worker.terminate();
      this.worker = new Worker(SERVER);
      this.resolve(null);
    }
    const isWanted = () => request.command !== "review" || request === this.newest;
    return (this.queue = this.queue.then(() => isWanted() && this.run(request)));
  }

  call(request, state) {
    const seed = crypto
      .getRandomValues(new Uint32Array(2))
      .reduce((a, b) => (a >>> 11) * 2 ** 32 + b);
    return new Promise((resolve) => {
      [this.running, this.resolve] = [request, resolve];
      this.worker.onmessage = ({ data }) => resolve(data);
      this.worker.postMessage([ZIPPED, { ...request, state, seed }]);
    }).finally(() => (this.running = null));
  }

  async run(request) {
    const state = storage.get("session");
    const hello = { language: request.language, command: "hello" };
    let reply = await this.call(request, state);
    if (reply?.error) {
      const { error } = reply;
      reply = await this.call(hello, state);
      reply = reply.error ? await this.recover(hello) : { ...reply, more: { refusal: error } };
    }
    if (!reply || reply.error) return reply;
    // Another tab has played meanwhile, and its game stands.
    if (storage.get("session") !== state) return this.run(hello);
    // Only changes are written: a tab that merely looks may not have seen another's last move yet.
    if (reply.state !== state) storage.set("session", reply.state);
    if (reply.scene.record !== storage.get("record")) storage.set("record", reply.scene.record);
    return { ...reply.scene, ...reply.more };
  }

  // The record is the second copy of the game. If it is damaged too, it is kept to be mended.
  async recover(hello) {
    const record = storage.get("record") ?? "";
    const reply = await this.call({
      ...hello,
      command: "open",
      value: [...new TextEncoder().encode(record)],
    });
    if (reply.more?.refusal) {
      storage.set("damaged", record || storage.get("session"));
      reply.more = null;
    }
    return reply;
  }
}
