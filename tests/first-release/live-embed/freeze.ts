// `npx tsx tests/first-release/live-embed/freeze.ts CHECKOUT` wrote go-game.frozen.js, from a built checkout of the
// first release. It holds that release's own code alone: the test links the libraries to it.
import { join, resolve } from "node:path";
import { build } from "esbuild";

const LIBRARIES = ["lit", "lit/*", "@lit/context", "partysocket/*"];
/** What watching a game never loads. */
const UNUSED = /(open-local|review\/define|viewer\/viewer|loupe|charsets|record)\.js$|^@hinoki-go\/engine$/;

const { metafile } = await build({
  entryPoints: [resolve(process.argv[2], "packages/board-element/dist/game/define.js")],
  outfile: join(import.meta.dirname, "go-game.frozen.js"),
  bundle: true,
  minify: true,
  format: "esm",
  metafile: true,
  external: LIBRARIES,
  plugins: [
    {
      name: "leave-out",
      setup: ({ onResolve }) =>
        onResolve({ filter: UNUSED }, ({ kind }) =>
          kind === "dynamic-import" ? { path: "left-out", external: true } : undefined,
        ),
    },
  ],
});
const foreign = Object.keys(metafile.inputs).filter((path) => path.includes("node_modules"));
if (foreign.length > 0) throw new Error(`Other people's code got in: ${foreign.join(", ")}`);
