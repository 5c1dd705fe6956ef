/** YAML, and so JSON too, in any letter case. A fault is reported with its line. */
import { OptionError } from '@tablelit/core';
import { Problem, reasonOf } from '@tablelit/runtime';
import { isAlias, isMap, isNode, isSeq, type Document } from 'yaml';
import type { z } from 'zod';
import { plainName, respeller } from './respell.ts';
import { MOST_ALIASES, readYamlSource } from './yaml-syntax.ts';

export interface Fault {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

export interface YamlFile<Content> {
  readonly content: Content;
  /** Throws, unless there are none. */
  readonly refuse: (faults: readonly Fault[]) => void;
}

const MOST_FAULTS = 10;

/** `guide` has the spellings, where it knows more of them than `shape` does. */
export function readYaml<Content>(
  file: string,
  shape: z.ZodType<Content>,
  guide: z.ZodType = shape,
): YamlFile<Content> {
  const { document, at } = readYamlSource(file);

  function problemOf(faults: readonly Fault[]): Problem {
    const lines = faults.slice(0, MOST_FAULTS).map(({ path, message }) => {
      const name = path.length > 0 ? `${path.join('.')}: ` : '';
      return `${at(offsetOf(document, path))}: ${name}${message}`;
    });
    const more = faults.length - lines.length;
    return new Problem([...lines, ...(more > 0 ? [`And ${more} more.`] : [])].join('\n'));
  }
  function refuse(faults: readonly Fault[]): void {
    if (faults.length > 0) throw problemOf(faults);
  }

  const { value, faults } = respeller(guide)(contentOf(document, file) ?? {});
  refuse(faults);
  const parsed = shape.safeParse(value, { error: explain });
  if (!parsed.success) throw problemOf(parsed.error.issues.flatMap(faultsIn));
  return { content: parsed.data, refuse };
}

/** An engine's refusal, at the option that it names. `path` leads to the value that stood for that option's first key. */
export function optionFault(path: readonly PropertyKey[], error: unknown): Fault {
  const within = error instanceof OptionError ? (error.option.match(/\w+/g) ?? []).slice(1) : [];
  return { path: [...path, ...within], message: reasonOf(error) };
}

function contentOf(document: Document, file: string): unknown {
  try {
    return document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch {
    throw new Problem(`${file}: Its aliases repeat a value more than ${MOST_ALIASES} times. Write the values out.`);
  }
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const { code, input } = issue;
  if (code === 'unrecognized_keys') return `"${issue.keys.join('" and "')}" cannot go with the other keys here.`;
  if (input === undefined) return 'This key is missing.';
  if (input === null) return 'This key has no value. Give it one, in quotes if it starts with #, or delete it.';
  if (code !== 'invalid_type') return undefined;
  if (issue.expected === 'string' && typeof input !== 'object') return 'Expected text. Put it in quotes.';
  if (issue.expected === 'number') return 'Expected a plain number, with no unit and a point for decimals.';
  if (issue.expected === 'array') return 'Expected a list, in square brackets and with commas.';
  return issue.expected === 'object' ? 'Expected "key: value" here, with a space after the colon.' : undefined;
}

/** Of a union's members, the one that was meant is the one whose faults all lie inside the value. */
function faultsIn(issue: z.core.$ZodIssue): readonly Fault[] {
  const members = issue.code === 'invalid_union' ? issue.errors : [];
  const meant = members.find((issues) => issues.every(({ path }) => path.length > 0));
  return meant?.flatMap((inner) => faultsIn({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

/** Where a key or an item stands, or else the nearest thing around it. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path.map(String)) {
    if (isAlias(node)) node = node.resolve(document);
    const pairs = isMap(node) ? node.items : [];
    const pair =
      pairs.find(({ key }) => String(key) === step) ??
      pairs.find(({ key }) => plainName(String(key)) === plainName(step));
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const mark = pair?.key ?? node;
    if (isNode(mark) && mark.range) offset = mark.range[0];
  }
  return offset;
}
