import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Bundler {
  getModuleIds(): Iterable<string>;
  emitFile(file: { type: 'asset'; fileName: string; source: string }): string;
}

/** A plug-in for tsdown or Vite, which writes the licences of every library in a bundle to one file. */
export function licenses(fileName: string): { name: string; generateBundle(this: Bundler): void } {
  return {
    name: 'licenses',
    generateBundle() {
      const roots = [...this.getModuleIds()].flatMap(
        (id) => /^[^\0].*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? [],
      );
      const source = [...new Set(roots)].map(sectionOf).sort().join('\n\n');
      this.emitFile({ type: 'asset', fileName, source });
    },
  };
}

/** A few libraries ship no text, so the heading names the licence too. */
function sectionOf(root: string): string {
  const manifest = readFileSync(join(root, 'package.json'), 'utf8');
  const { name, version, license } = JSON.parse(manifest) as Record<string, unknown>;
  const texts = readdirSync(root)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(join(root, file), 'utf8'));
  return [
    `## ${String(name)} - ${String(version)}${typeof license === 'string' ? ` (${license})` : ''}`,
    ...texts,
  ].join('\n\n');
}
