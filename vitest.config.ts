import { availableParallelism } from "node:os";
import { defaultClientConditions, defaultServerConditions } from "vite";
import { defineConfig } from "vitest/config";
import { SOURCE_CONDITION } from "./rollup.base.js";
import { skipReporter } from "./tests/support/skip-reporter.js";

const notInNode = ["**/node_modules/**", "**/dist/**", "**/*.browser.test.ts"];

export default defineConfig({
  resolve: { conditions: [SOURCE_CONDITION, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE_CONDITION, ...defaultServerConditions] } },
  // Tests lie outside tsconfig.json, so they would not inherit its settings.
  oxc: { decorator: { legacy: true } },
  test: {
    reporters: ["default", skipReporter],
    // Timeouts only catch hangs: no test depends on the machine's speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: Math.min(availableParallelism(), 6),
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: [
            "{packages/rules,packages/engine,party,site,bench}/**/*.test.ts",
            "packages/board-element/**/*.node.test.ts",
          ],
          exclude: notInNode,
        },
      },
      {
        extends: true,
        test: {
          name: "journeys",
          include: ["tests/**/*.test.ts"],
          exclude: [...notInNode, "tests/packaging"],
          // What they test runs in other processes, so the files can share one that has Playwright loaded.
          isolate: false,
          testTimeout: 240_000,
          expect: { poll: { timeout: 60_000 } },
        },
      },
      {
        extends: true,
        // These install from the npm registry, so they are no part of `npm test`.
        test: {
          name: "packaging",
          include: ["tests/packaging/*.test.ts"],
          testTimeout: 600_000,
          hookTimeout: 600_000,
          expect: { poll: { timeout: 120_000 } },
        },
      },
    ],
  },
});
