/** The built package's declarations as one stable text: what each subpath exports, and every type that those reach. */
import ts from 'typescript';

/** `entries` maps each subpath to its declaration file. */
export function reportApi(entries: Readonly<Record<string, string>>): string {
  const options = { module: ts.ModuleKind.NodeNext, types: [], noLib: true };
  const program = ts.createProgram(Object.values(entries), options);
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const reached = new Set<ts.Node>();

  /** The bundler heads each part of a file with the path of its source. */
  function isFromLibrary(statement: ts.Node): boolean {
    const file = statement.getSourceFile();
    const part = file.text.lastIndexOf('//#region ', statement.getStart(file));
    return program.isSourceFileFromExternalLibrary(file) || file.text.startsWith('//#region node_modules', part);
  }

  function reach(named: ts.Symbol | undefined): void {
    const symbol = named && named.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(named) : named;
    for (const declaration of symbol?.declarations ?? []) {
      const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
      const file = declaration.getSourceFile();
      if (statement.parent !== file || isFromLibrary(statement) || reached.has(statement)) continue;
      reached.add(statement);
      visit(statement);
    }
  }

  function visit(node: ts.Node): void {
    if (ts.isIdentifier(node)) reach(checker.getSymbolAtLocation(node));
    node.forEachChild(visit);
  }

  const lists = Object.entries(entries).map(([subpath, path]) => {
    const file = program.getSourceFile(path);
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) throw new Error(`${path} is missing. Run "npm run build".`);
    const exported = checker.getExportsOfModule(module);
    exported.forEach(reach);
    return [subpath, ...exported.map(({ name }) => `    ${name}`).sort()].join('\n');
  });

  // The bundler tells equal names apart by numbers, which shift with its chunks.
  const print = (node: ts.Node) =>
    printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/^declare |\$\d+/g, '');
  const byName = (text: string) => text.slice(text.indexOf(' '));
  const declarations = [...reached].map(print).sort((a, b) => (byName(a) < byName(b) ? -1 : 1));
  return `${[...lists, ...declarations].join('\n\n')}\n`;
}
