/** When two names are one, and when a search finds a name. */

const MOST_WORDS = 8;

/** Through both cases, so that ß meets SS and a final sigma the other. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(/\s/gu, '').toLowerCase().toUpperCase();
}

/** A search forgives accents too, though René and Rene stay two people. */
export function searchable(text: string): string {
  return nameKey(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|\p{Cc}/gu, '');
}

/** What joins names in a list is no part of them, as in "Anna, Ben, Cy and 2 more". Alone, "and" may begin a name. */
export function wordsIn(text = ''): readonly string[] {
  const parts = text
    .normalize('NFKC')
    .replace(/\sand \d+ more\b/iu, '')
    .split(/[\s,;、&·]+/u);
  const words = parts.map(searchable).filter(Boolean);
  const names = words.filter((word) => word !== 'AND');
  return (names.length > 0 ? names : words).slice(0, MOST_WORDS);
}
