// What may import what inside a package. Imports of types count too. ESLint holds the arrows between packages.
const ELEMENTS = "^packages/board-element/src/";

/** The elements' folders, from the bottom up. Each may import those of lower rows, and none beside or above it. */
const LAYERS = [
  ["theme"],
  ["context", "paint"],
  ["element", "sound"],
  ["navigation", "record-files", "room-client", "stone"],
  ["editor", "figure", "study-client"],
  ["viewer"],
  ["live"],
  ["board"],
  ["review"],
  ["game"],
  ["lesson", "study"],
  ["puzzle"],
  ["exercise"],
  ["embed"],
];

const wrongArrows = LAYERS.flatMap((layer, row) =>
  layer.map((folder) => ({
    name: `${folder}-imports-upward`,
    severity: "error",
    from: { path: `${ELEMENTS}${folder}/` },
    to: { path: `${ELEMENTS}(${LAYERS.slice(row).flat().join("|")})/`, pathNot: `${ELEMENTS}${folder}/` },
  })),
);

export default {
  forbidden: [
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
    ...wrongArrows,
    {
      name: "folder-without-a-layer",
      severity: "error",
      from: { path: `${ELEMENTS}(?!(language|${LAYERS.flat().join("|")})/).+/` },
      to: {},
    },
    {
      name: "catalogues-import-only-types",
      comment: "A language is downloaded alone, and the site's server reads it too.",
      severity: "error",
      from: { path: "/language/[^/]+/" },
      to: {
        path: `${ELEMENTS}|^site/src/(client|server)/`,
        pathNot: "/language/",
        dependencyTypesNot: ["type-only"],
      },
    },
    {
      name: "server-imports-client",
      severity: "error",
      from: { path: "^site/src/(api|server)/" },
      to: { path: "^site/src/client/" },
    },
    {
      name: "client-imports-server",
      comment: "Only the routes' types, for hono/client.",
      severity: "error",
      from: { path: "^site/src/(api|client)/" },
      to: { path: "^site/src/server/", dependencyTypesNot: ["type-only"] },
    },
  ],
  options: {
    includeOnly: "^(packages/[^/]+|party|site)/src/",
    exclude: "\\.test\\.ts$|/(testing|generated|assembly)/",
    tsPreCompilationDeps: true,
  },
};
