// The custom-elements manifest, from the doc tags on the classes, and the typings for JSX, from the manifest.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error The analyzer's command has no types.
import { cli } from "@custom-elements-manifest/analyzer/cli.js";

interface Member {
  name: string;
  description?: string;
  privacy?: string;
  static?: boolean;
  type?: { text: string };
}

interface Declaration {
  name: string;
  tagName?: string;
  description?: string;
  members?: Member[];
  attributes?: (Member & { fieldName?: string })[];
  events?: Member[];
}

type ElementDeclaration = Declaration & { tagName: string };

const isElement = (declaration: Declaration): declaration is ElementDeclaration => !!declaration.tagName;

/** Lit's own members and the overrides of the DOM's have no doc comment, and neither does anything internal. */
const isDocumented = (member: Member): boolean =>
  !!member.description && !member.static && (member.privacy ?? "public") === "public";

async function analyze(): Promise<ElementDeclaration[]> {
  const { modules } = (await cli({ argv: ["analyze"], cwd: import.meta.dirname, noWrite: true })) as {
    modules: { declarations: Declaration[] }[];
  };
  return modules
    .flatMap(({ declarations }) => declarations.filter(isElement))
    .map((element) => ({
      ...element,
      superclass: { name: "LitElement", package: "lit" },
      members: element.members?.filter(isDocumented),
      events: element.events?.filter(isDocumented),
    }))
    .sort((a, b) => a.tagName.localeCompare(b.tagName));
}

function manifestOf(elements: ElementDeclaration[]): string {
  const path = "dist/index.js";
  const exports = elements.flatMap(({ name, tagName }) => [
    { kind: "js", name, declaration: { name, module: path } },
    { kind: "custom-element-definition", name: tagName, declaration: { name, module: path } },
  ]);
  const modules = [{ kind: "javascript-module", path, declarations: elements, exports }];
  // The classes that members are inherited from are not exported, so the manifest does not point at them.
  return JSON.stringify(
    { schemaVersion: "1.0.0", modules },
    (key, value) => (key === "inheritedFrom" ? undefined : value),
    2,
  );
}

function propsOf({ name, tagName, members = [], attributes = [], events = [] }: ElementDeclaration): string {
  const line = (key: string, type: string, { description = "" }: Member): string =>
    `    /** ${description.replaceAll("\n", " ")} */\n    ${JSON.stringify(key)}?: ${type};\n`;
  const fields = members.filter(
    (member) => "kind" in member && member.kind === "field" && !("readonly" in member),
  );
  const renamed = attributes.filter(
    (attribute) => attribute.fieldName && attribute.fieldName !== attribute.name,
  );
  const lines = [
    ...fields.map((field) => line(field.name, `elements.${name}["${field.name}"]`, field)),
    ...renamed.map((attribute) =>
      line(attribute.name, `elements.${name}["${attribute.fieldName}"]`, attribute),
    ),
    ...events.map((event) =>
      line(`on${event.name}`, `(event: HTMLElementEventMap["${event.name}"]) => void`, event),
    ),
  ];
  return `  "${tagName}": {\n${lines.join("")}  };\n`;
}

function jsxTypingsOf(elements: ElementDeclaration[]): string {
  return `import type * as elements from "./index.js";

/** Each element's own props, from which any JSX library's intrinsic elements can be declared. */
export interface GoProps {
${elements.map(propsOf).join("")}}

declare module "react" {
  type GoElements = {
    [Tag in keyof GoProps]: GoProps[Tag] &
      Omit<DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[Tag]>, HTMLElementTagNameMap[Tag]>, keyof GoProps[Tag]>;
  };
  namespace JSX {
    interface IntrinsicElements extends GoElements {}
  }
}
`;
}

export async function writeManifest(): Promise<void> {
  const elements = await analyze();
  const dist = join(import.meta.dirname, "dist");
  mkdirSync(dist, { recursive: true });
  writeFileSync(join(import.meta.dirname, "custom-elements.json"), manifestOf(elements));
  writeFileSync(join(dist, "jsx.d.ts"), jsxTypingsOf(elements));
  writeFileSync(join(dist, "jsx.js"), "export {};\n");
}
