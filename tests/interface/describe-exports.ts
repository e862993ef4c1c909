import ts from "typescript";

const MENTIONS_SCHEMA = /\bv\.[A-Z]/;

const isHidden = (member: ts.Node) =>
  ts.getCombinedModifierFlags(member as ts.Declaration) &
    (ts.ModifierFlags.Private | ts.ModifierFlags.Protected) ||
  /^#private|^static styles/.test(member.getText());

/** A declaration as its users see it: without comments, or members that they cannot reach. */
function print(node: ts.Node) {
  const shown = ts.isClassDeclaration(node)
    ? ts.factory.createClassDeclaration(
        undefined,
        node.name,
        node.typeParameters,
        node.heritageClauses,
        node.members.filter((member) => !isHidden(member)),
      )
    : node;
  const text = ts
    .createPrinter({ removeComments: true })
    .printNode(ts.EmitHint.Unspecified, shown, node.getSourceFile());
  return text.replace(/^(export |declare )+/, "").replace(/import\("\.[^"]*"\)\./g, "");
}

/** The exports of each built entry, and every type of the project's own that they mention. */
export function describeExports(entries: Record<string, string>) {
  const program = ts.createProgram(Object.values(entries), {
    module: ts.ModuleKind.NodeNext,
    types: [],
    skipLibCheck: true,
  });
  const checker = program.getTypeChecker();
  const seen = new Set<ts.Node>();

  function declarationsOf(symbol: ts.Symbol | undefined): string[] {
    const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return (target?.declarations ?? []).flatMap((node) => {
      const isTopLevel = ts.isVariableDeclaration(node) || (node.parent && ts.isSourceFile(node.parent));
      if (!isTopLevel || seen.has(node) || node.getSourceFile().fileName.includes("/node_modules/"))
        return [];
      seen.add(node);
      if (MENTIONS_SCHEMA.test(node.getText())) return [resolved(node)];
      return [print(node), ...mentionedIn(node)];
    });
  }

  /** A schema's own type runs to hundreds of lines, so only the type that follows from it is shown. */
  function resolved(node: ts.NamedDeclaration) {
    if (!ts.isTypeAliasDeclaration(node)) return `${node.name.getText()}: from a schema`;
    const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
    const text = checker.typeToString(checker.getTypeAtLocation(node), undefined, flags);
    return `type ${node.name.text} = ${text.replaceAll("} | {", "}\n    | {")};`;
  }

  function mentionedIn(node: ts.Node): string[] {
    if (ts.isClassElement(node) && isHidden(node)) return [];
    if (ts.isIdentifier(node)) return declarationsOf(checker.getSymbolAtLocation(node));
    const found: string[] = [];
    node.forEachChild((child) => void found.push(...mentionedIn(child)));
    return found;
  }

  return Object.entries(entries).map(([name, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file)!);
    const exported = module ? checker.getExportsOfModule(module) : [];
    const names = exported.map((symbol) => symbol.name).sort();
    return [
      `## ${name}`,
      ...names.map((each) => `export ${each}`),
      ...exported.flatMap(declarationsOf).sort(),
      "",
    ].join("\n");
  });
}

/** One line for each message of the union types with these names, whose fields come from schemas. */
export function describeMessages(file: string, names: RegExp) {
  const options = {
    module: ts.ModuleKind.NodeNext,
    strict: true,
    types: [],
    customConditions: ["@hinoki-go/source"],
  };
  const program = ts.createProgram([file], options);
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!);
  return exported
    .filter(({ name }) => names.test(name))
    .map((symbol) => {
      const union = checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(symbol)) as ts.UnionType;
      const lines = union.types.map((message) => {
        const fields = message.getProperties().filter(({ name }) => name !== "type");
        const written = fields.map(({ name, flags }) => name + (flags & ts.SymbolFlags.Optional ? "?" : ""));
        return `${checker.typeToString(checker.getTypeOfSymbol(message.getProperty("type")!))} ${written.sort().join(" ")}`.trim();
      });
      return [`## ${symbol.name}`, ...lines.sort(), ""].join("\n");
    });
}
