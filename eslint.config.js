import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const tests = ["**/*.test.ts", "**/testing/**", "tests/**"];

const byName = {
  regex: "^(\\.\\./)+(packages/|party/|site/)|^(\\.\\./)+(rules|engine|board-element)/src/",
  message: "Import another part of the project by its package name.",
};

/** Imports point one way: rules ← engine ← board-element ← site, and rules ← party. */
function mayImport(files, allowed, ...more) {
  const wrongWay = {
    regex: `^@hinoki-go/(?!(${allowed.join("|")})(/|$))`,
    message: `This part may import only ${allowed.join(", ")}.`,
  };
  return {
    files: [files],
    ignores: tests,
    rules: { "no-restricted-imports": ["error", { patterns: [wrongWay, byName, ...more] }] },
  };
}

export default defineConfig(
  globalIgnores([
    "**/*.frozen.js",
    "**/dist",
    "**/cdn",
    "**/generated",
    "**/.partykit",
    ".cache",
    ".wireit",
    "data",
    "storybook-static",
  ]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/*.ts"],
    ignores: tests,
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  // The type of a chain of routes is what the API's client is typed by.
  {
    files: ["site/src/server/**/*-routes.ts", "site/src/server/app.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  // Chai's assertions may be bare expressions.
  { files: tests, rules: { "@typescript-eslint/no-unused-expressions": "off" } },
  mayImport("packages/rules/src/**", ["rules"], {
    regex: "^(?!\\.|@exodus/bytes/|chardet$|fflate$|valibot$)",
    message: "The rules use no Node API, and libraries only for charsets, archives and messages.",
  }),
  {
    files: ["packages/rules/src/**"],
    ignores: tests,
    rules: { "no-restricted-globals": ["error", "window", "document", "navigator", "process", "Buffer"] },
  },
  mayImport("packages/engine/src/**", ["rules"]),
  mayImport("packages/board-element/src/**", ["rules", "engine"]),
  mayImport("party/src/**", ["rules"]),
  mayImport("site/src/**", ["rules", "engine", "board-element", "party/protocol"]),
);
