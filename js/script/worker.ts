// The board's worker, which answers each `Call` by `ui/src/element.rs`.

import start, { serve } from "../generated/worker.js";
import zipped from "../generated/worker_bg.wasm.gz";

const unzipped = new Response(zipped).body?.pipeThrough(new DecompressionStream("gzip"));
const started = start({ module_or_path: new Response(unzipped).arrayBuffer() });

self.onmessage = ({ data }: MessageEvent<Call>) =>
  started
    .then(() => postMessage(JSON.parse(serve(JSON.stringify(data)))))
    .catch((error) => postMessage({ broken: String(error) }));
