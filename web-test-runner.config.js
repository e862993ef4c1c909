import { esbuildPlugin } from "@web/dev-server-esbuild";
import { chromeLauncher } from "@web/test-runner-chrome";
import { buildSync } from "esbuild";
import { CHROME_FLAGS, findChrome } from "./tests/support/chrome.js";

const chardet = buildSync({ entryPoints: ["chardet"], bundle: true, format: "esm", write: false });

/** chardet is CommonJS, which a browser cannot import. */
const chardetAsModule = {
  name: "chardet",
  serve: ({ path }) => (path.endsWith("/chardet/lib/index.js") ? chardet.outputFiles[0].text : undefined),
};

export default {
  files: [
    "packages/board-element/src/**/*.test.ts",
    "packages/*/src/**/*.browser.test.ts",
    "stories/*.test.ts",
    "!**/*.node.test.ts",
  ],
  // The runner takes "127.0.0.1" and "localhost" to mean every interface. This spelling stays on loopback.
  hostname: "127.1",
  nodeResolve: { exportConditions: ["@hinoki-go/source", "browser"] },
  plugins: [chardetAsModule, esbuildPlugin({ ts: true, target: "es2022", tsconfig: "tsconfig.base.json" })],
  browsers: [chromeLauncher({ launchOptions: { executablePath: findChrome(), args: CHROME_FLAGS } })],
  // One page at a time keeps the focus, and animation frames, with the test that runs.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
};
