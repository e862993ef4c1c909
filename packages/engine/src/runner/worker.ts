// The worker's whole script, for browsers and Node alike. build.ts bundles it into generated/worker-source.ts.
import type { Reply, Request } from "./messages.js";
import { Runner } from "./runner.js";

const parent = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort;
const reply = (message: Reply): void => (parent ? parent.postMessage(message) : postMessage(message));
const runner = new Runner(reply);

if (parent) parent.on("message", (request: Request) => runner.receive(request));
else onmessage = ({ data }: MessageEvent<Request>) => runner.receive(data);
reply({ type: "ready" });
