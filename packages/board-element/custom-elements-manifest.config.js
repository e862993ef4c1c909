export default {
  globs: ["src/**/*.ts"],
  exclude: ["**/*.test.ts", "**/testing/**"],
  litelement: true,
  quiet: true,
  // Or the analyzer edits the package.json of whichever folder the build runs in.
  packagejson: false,
};
