/** YAML, and so JSON too, in any letter case. A fault is reported with its line. */
import { OptionError } from '@tablelit/core';
import { Problem, reasonOf } from '@tablelit/runtime';
import { stripComments } from 'jsonc-parser';
import * as yaml from 'yaml';
import type { z } from 'zod';
import { plainName, respeller, type Fault } from './respell.ts';
import { readText, UNREADABLE, unreadableAt } from './text-file.ts';

interface YamlFile<Value> {
  readonly content: Value;
  /** The faults' paths start from `within`. */
  readonly problemOf: (faults: readonly Fault[], within: Fault['path']) => Problem;
  /** Throws, unless there are none. */
  readonly refuse: (faults: readonly Fault[], within?: Fault['path']) => void;
  /** For a part of the content that has a shape of its own. */
  readonly parse: <Part>(shape: z.ZodType<Part>, value: unknown, within: Fault['path']) => Part;
}

const MOST_FAULTS = 10;

/** `guide` has the spellings, where it knows more of them than `shape` does. */
export function readYaml<Value>(file: string, shape: z.ZodType<Value>, guide: z.ZodType = shape): YamlFile<Value> {
  const { document, at } = readYamlSource(file);

  function problemOf(faults: readonly Fault[], within: Fault['path']): Problem {
    const lines = faults.slice(0, MOST_FAULTS).map(({ path: inner, message }) => {
      const path = [...within, ...inner];
      const name = path.length > 0 ? `${path.join('.')}: ` : '';
      return `${at(offsetOf(document, path))}: ${name}${message}`;
    });
    const more = faults.length - lines.length;
    return new Problem([...lines, ...(more > 0 ? [`And ${more} more.`] : [])].join('\n'));
  }
  function refuse(faults: readonly Fault[], within: Fault['path'] = []): void {
    if (faults.length > 0) throw problemOf(faults, within);
  }
  function parse<Part>(part: z.ZodType<Part>, value: unknown, within: Fault['path']): Part {
    const parsed = part.safeParse(value, { error: explain });
    if (!parsed.success) throw problemOf(parsed.error.issues.flatMap(faultsIn), within);
    return parsed.data;
  }

  const { value, faults } = respeller(guide)(contentOf(document, file) ?? {});
  refuse(faults);
  return { content: parse(shape, value, []), problemOf, refuse, parse };
}

/** An engine's refusal, at the option that it names. `path` leads to the value that stood for that option's first key. */
export function optionFault(path: readonly PropertyKey[], error: unknown): Fault {
  const within = error instanceof OptionError ? (error.option.match(/\w+/g) ?? []).slice(1) : [];
  return { path: [...path, ...within], message: reasonOf(error) };
}

function contentOf(document: yaml.Document, file: string): unknown {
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
  return (
    meant?.flatMap((inner) => faultsIn({ ...inner, path: [...issue.path, ...inner.path] })) ?? [
      { path: issue.path, message: issue.message },
    ]
  );
}

/** Where a key or an item stands, or else the nearest thing around it. */
function offsetOf(document: yaml.Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path.map(String)) {
    if (yaml.isAlias(node)) node = node.resolve(document);
    const pairs = yaml.isMap(node) ? node.items : [];
    const pair =
      pairs.find(({ key }) => String(key) === step) ??
      pairs.find(({ key }) => plainName(String(key)) === plainName(step));
    node = yaml.isSeq(node) ? node.items[Number(step)] : pair?.value;
    const mark = pair?.key ?? node;
    if (yaml.isNode(mark) && mark.range) offset = mark.range[0];
  }
  return offset;
}

interface YamlSource {
  readonly document: yaml.Document;
  /** The file and the line. */
  readonly at: (offset: number) => string;
}

const DEEPEST = 32;
const MOST_TOKENS = 100_000;
const MOST_ALIASES = 100;

const ADVICE: Partial<Record<yaml.YAMLError['code'], string>> = {
  MULTILINE_IMPLICIT_KEY: 'Expected "key: value", with a space after the colon. Start a title or a note with #',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation of this line and the next, and put a value with ": " in quotes',
  MULTIPLE_DOCS: 'A second document starts here. Delete the "---"',
  TAG_RESOLVE_FAILED: 'Tags are not supported. Put a value that starts with ! in quotes',
};

const NOT_JSON = 'This is not JSON. Look for a missing comma, quote or bracket here, or text outside the braces';

export const isJson = (file: string): boolean => /\.json$/i.test(file);

/** What the parser would guess at, or take long over, is refused with its line. */
export function readYamlSource(file: string): YamlSource {
  // JSON is often given comments, and pasted text may keep its fence.
  const typed = readText(file).replace(/^[ \t]*(?=\/\/|```)/gm, '$&# ');
  const text = isJson(file) ? stripComments(typed, ' ') : typed;
  checkSize(file, text);
  const lineCounter = new yaml.LineCounter();
  const document = yaml.parseDocument(text, { lineCounter, prettyErrors: false, stringKeys: true, uniqueKeys: false });
  const lineOf = (offset: number) => lineCounter.linePos(offset).line;
  const at = (offset: number) => `${file}, line ${lineOf(offset)}`;
  // This comes first, since an unreadable space would otherwise be reported as some fault of syntax.
  yaml.visit(document, {
    Scalar(_, { source, range }) {
      if (source?.includes(UNREADABLE)) throw unreadableAt(file, text, range?.[0] ?? 0);
    },
  });
  const fault = document.errors[0] ?? document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (fault && isJson(file)) throw new Problem(`${at(fault.pos[0])}: ${NOT_JSON}.`);
  if (fault) throw new Problem(`${at(fault.pos[0])}: ${ADVICE[fault.code] ?? fault.message}.`);

  yaml.visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      const advice = 'Put a value that starts with * in quotes.';
      throw new Problem(`${at(alias.range?.[0] ?? 0)}: There is no anchor &${alias.source} above. ${advice}`);
    },
    // The parser's own check takes quadratic time, and names neither the key nor its first line.
    Map(_, { items }) {
      const seen = new Map<unknown, number>();
      for (const key of items.map((pair) => pair.key).filter(yaml.isScalar)) {
        const [offset, first] = [key.range?.[0] ?? 0, seen.get(key.value)];
        if (first !== undefined)
          throw new Problem(`${at(offset)}: "${String(key)}" is already on line ${lineOf(first)}. Keep only one.`);
        seen.set(key.value, offset);
      }
    },
  });
  return { document, at };
}

/** Stops at the first excess, before any recursion. */
function checkSize(file: string, text: string): void {
  const parser = new yaml.Parser();
  let [tokens, aliases] = [0, 0];
  function refuse(cause: string): never {
    throw new Problem(`${file}, line ${text.slice(0, parser.offset).split('\n').length}: ${cause}.`);
  }
  for (const lexeme of new yaml.Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // Beside the collections, the stack holds the document and a scalar.
    if (parser.stack.length > DEEPEST + 2) refuse(`It is nested more than ${DEEPEST} deep`);
    if (yaml.CST.tokenType(lexeme) === 'alias' && ++aliases > MOST_ALIASES)
      refuse(`It has more than ${MOST_ALIASES} aliases`);
    if (++tokens > MOST_TOKENS) refuse(`It has more than ${MOST_TOKENS} words and marks`);
  }
}
