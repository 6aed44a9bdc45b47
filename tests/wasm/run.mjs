// node run.mjs FILE.wasm: calls every function that it exports. A panic traps, and so throws.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const module = new WebAssembly.Module(readFileSync(process.argv[2]));
assert.deepEqual(WebAssembly.Module.imports(module), []);

const checks = WebAssembly.Module.exports(module).filter(({ kind }) => kind === "function");
assert.notEqual(checks.length, 0);
for (const { name } of checks) {
  console.log(name);
  new WebAssembly.Instance(module).exports[name]();
}
