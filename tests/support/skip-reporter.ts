import { relative } from "node:path";
import type { Reporter } from "vitest/node";

/** Ends a run by naming what it left out. A skip's own warning has scrolled away by then. */
export const skipReporter: Reporter = {
  onTestRunEnd(modules) {
    const lines = modules.flatMap(({ moduleId, children }) => {
      const skipped = [...children.allSuites(), ...children.allTests()].filter(
        ({ options, parent }) =>
          options.mode === "skip" && (parent.type === "module" || parent.options.mode !== "skip"),
      );
      return skipped.map(({ name }) => `  ${relative(".", moduleId)}: ${name}`);
    });
    if (lines.length) console.warn(["SKIPPED, so this run did not check:", ...lines].join("\n"));
  },
};
