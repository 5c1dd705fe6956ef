/** From a file to a YAML document. What the parser would guess at, or take long over, is refused with its line. */
import { Problem } from '@tablelit/runtime';
import { stripComments } from 'jsonc-parser';
import { CST, isScalar, Lexer, LineCounter, parseDocument, Parser, visit, type Document, type YAMLError } from 'yaml';
import { readText, UNREADABLE, unreadableAt } from './text-file.ts';

export interface YamlSource {
  readonly document: Document;
  /** The file and the line. */
  readonly at: (offset: number) => string;
}

const DEEPEST = 32;
const MOST_TOKENS = 100_000;
export const MOST_ALIASES = 100;

const ADVICE: Partial<Record<YAMLError['code'], string>> = {
  MULTILINE_IMPLICIT_KEY: 'Expected "key: value", with a space after the colon. Start a title or a note with #',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation of this line and the next, and put a value with ": " in quotes',
  MULTIPLE_DOCS: 'A second document starts here. Delete the "---"',
  TAG_RESOLVE_FAILED: 'Tags are not supported. Put a value that starts with ! in quotes',
};

const NOT_JSON = 'This is not JSON. Look for a missing comma, quote or bracket here, or text outside the braces';

export const isJson = (file: string): boolean => /\.json$/i.test(file);

export function readYamlSource(file: string): YamlSource {
  // JSON is often given comments, and pasted text may keep its fence.
  const typed = readText(file).replace(/^[ \t]*(?=\/\/|```)/gm, '$&# ');
  const text = isJson(file) ? stripComments(typed, ' ') : typed;
  checkSize(file, text);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, stringKeys: true, uniqueKeys: false });
  const lineOf = (offset: number) => lineCounter.linePos(offset).line;
  const at = (offset: number) => `${file}, line ${lineOf(offset)}`;
  // This comes first, since an unreadable space would otherwise be reported as some fault of syntax.
  visit(document, {
    Scalar(_, { source, range }) {
      if (source?.includes(UNREADABLE)) throw unreadableAt(file, text, range?.[0] ?? 0);
    },
  });
  const fault = document.errors[0] ?? document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (fault && isJson(file)) throw new Problem(`${at(fault.pos[0])}: ${NOT_JSON}.`);
  if (fault) throw new Problem(`${at(fault.pos[0])}: ${ADVICE[fault.code] ?? fault.message}.`);

  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      const advice = 'Put a value that starts with * in quotes.';
      throw new Problem(`${at(alias.range?.[0] ?? 0)}: There is no anchor &${alias.source} above. ${advice}`);
    },
    // The parser's own check takes quadratic time, and names neither the key nor its first line.
    Map(_, { items }) {
      const seen = new Map<unknown, number>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        const [offset, first] = [key.range?.[0] ?? 0, seen.get(key.value)];
        if (first !== undefined)
          throw new Problem(
            `${at(offset)}: "${String(key.value)}" is already on line ${lineOf(first)}. Keep only one.`,
          );
        seen.set(key.value, offset);
      }
    },
  });
  return { document, at };
}

/** Stops at the first excess, before any recursion. */
function checkSize(file: string, text: string): void {
  const parser = new Parser();
  let [tokens, aliases] = [0, 0];
  function refuse(cause: string): never {
    throw new Problem(`${file}, line ${text.slice(0, parser.offset).split('\n').length}: ${cause}.`);
  }
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // Beside the collections, the stack holds the document and a scalar.
    if (parser.stack.length > DEEPEST + 2) refuse(`It is nested more than ${DEEPEST} deep`);
    if (CST.tokenType(lexeme) === 'alias' && ++aliases > MOST_ALIASES)
      refuse(`It has more than ${MOST_ALIASES} aliases`);
    if (++tokens > MOST_TOKENS) refuse(`It has more than ${MOST_TOKENS} words and marks`);
  }
}
