// Bundles the rooms with PartyKit's own entry, as its command line would, to run on plain workerd.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "rollup";
import { bundle } from "../rollup.base.js";

interface PartyKitConfig {
  name: string;
  main: string;
  parties: Record<string, string>;
  compatibilityDate: string;
}

const ENTRY = join(import.meta.dirname, "partykit-entry.js");
/** Left alone, V8 lets garbage grow to a multiple of what the rooms hold, and with it all that workerd has wrapped in it. */
const V8_FLAGS = ["--max-semi-space-size=4", "--initial-old-space-size=16", "--heap-growing-percent=50"];
const ASSETS = "__STATIC_ASSETS_MANIFEST__";

/** The package exports neither its entry nor its manifest, so it is looked for as Node would. */
function readPartyKitEntry(): string {
  for (const folder of createRequire(import.meta.url).resolve.paths("partykit") ?? []) {
    try {
      return readFileSync(join(folder, "partykit/dist/generated.js"), "utf8");
    } catch {
      // Not installed here.
    }
  }
  throw new Error("PartyKit's entry, partykit/dist/generated.js, is missing. Run `npm install`.");
}

function fillEntry({ main, parties }: PartyKitConfig): string {
  const path = (file: string): string => JSON.stringify(join(import.meta.dirname, file));
  const declare = ([name, file]: [string, string]): string => `
    import ${name} from ${path(file)};
    export const ${name}DO = createDurable(${name}, { name: "${name}" });
    Workers["${name}"] = ${name};`;
  const placeholders = {
    '"__WORKER__"': path(main),
    __PARTIES__: Object.entries(parties).map(declare).join("\n"),
    __R2_BINDINGS__: "[]",
    __KV_BINDINGS__: "[]",
    PARTYKIT_HOST: '"localhost"',
    PARTYKIT_API_BASE: '""',
  };
  let source = readPartyKitEntry();
  for (const [placeholder, value] of Object.entries(placeholders)) {
    if (!source.includes(placeholder)) throw new Error(`PartyKit's entry no longer has ${placeholder}.`);
    source = source.replaceAll(placeholder, () => value);
  }
  return source;
}

function roomKinds({ parties }: PartyKitConfig): { name: string; binding: string; className: string }[] {
  return [
    { name: "lobby", binding: "PARTYKIT_DURABLE", className: "PartyKitDurable" },
    ...Object.keys(parties).map((name) => ({ name, binding: name, className: `${name}DO` })),
  ];
}

/** For the operator's own Cloudflare account, which gets the very bundle that workerd runs. */
function wranglerConfig(config: PartyKitConfig): object {
  const rooms = roomKinds(config);
  return {
    name: config.name,
    main: "rooms.js",
    no_bundle: true,
    compatibility_date: config.compatibilityDate,
    send_metrics: false,
    durable_objects: {
      bindings: rooms.map(({ binding, className }) => ({ name: binding, class_name: className })),
    },
    // Cloudflare applies those after the last tag that it knows, so a new kind of room goes last in partykit.json.
    migrations: rooms.map(({ name, className }) => ({ tag: name, new_sqlite_classes: [className] })),
  };
}

/** The site names the socket's address, the storage folder and its own address when it starts workerd. */
function workerdConfig(config: PartyKitConfig): string {
  const rooms = roomKinds(config);
  // A unique key names the folder, and goes into the file names, of all stored rooms: it must never change.
  const namespaces = rooms.map(
    ({ name, className }) => `(className = "${className}", uniqueKey = "${name}")`,
  );
  const bindings = [
    ...rooms.map(
      ({ binding, className }) => `(name = "${binding}", durableObjectNamespace = "${className}")`,
    ),
    ...["SITE_URL", "ROOMS_SECRET"].map((name) => `(name = "pkvar-${name}", fromEnvironment = "${name}")`),
  ];
  return `using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [
    (name = "rooms", worker = .rooms),
    (name = "storage", disk = (writable = true)),
    (name = "site", external = (http = ())),
  ],
  sockets = [(name = "http", http = (), service = "rooms")],
  v8Flags = ${JSON.stringify(V8_FLAGS)},
);

const rooms :Workerd.Worker = (
  modules = [(name = "rooms.js", esModule = embed "rooms.js")],
  compatibilityDate = "${config.compatibilityDate}",
  globalOutbound = "site",
  durableObjectStorage = (localDisk = "storage"),
  durableObjectNamespaces = [${namespaces.join(", ")}],
  bindings = [${bindings.join(", ")}],
);
`;
}

/** Writes `rooms.js`, with `rooms.capnp` for workerd and `wrangler.json` for Cloudflare. */
export async function buildRooms(outDir: string): Promise<void> {
  const config = JSON.parse(
    readFileSync(join(import.meta.dirname, "partykit.json"), "utf8"),
  ) as PartyKitConfig;
  const modules = new Map([
    [ENTRY, fillEntry(config)],
    [ASSETS, "export default { assets: {} };"],
  ]);
  const generated: Plugin = {
    name: "partykit-entry",
    resolveId: { order: "pre", handler: (id) => (modules.has(id) ? id : null) },
    load: (id) => modules.get(id),
  };
  await bundle("browser", { input: ENTRY, plugins: [generated] }, { file: join(outDir, "rooms.js") });
  writeFileSync(join(outDir, "rooms.capnp"), workerdConfig(config));
  writeFileSync(join(outDir, "wrangler.json"), JSON.stringify(wranglerConfig(config), null, 2));
}
