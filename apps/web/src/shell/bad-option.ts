/** Tells of a refused option by the label of its field, and takes the player to that field. */
import { spelt } from './words.ts';

/** Rethrows a request's error, in the player's words if it is about an option. */
export function blameField(error: Error): never {
  const words = showBadOption(error.cause);
  throw words === undefined ? error : new Error(words);
}

/** Takes the details of any refusal, and returns a sentence if they name an option. */
export function showBadOption(details: unknown): string | undefined {
  const { option, problem } = Object(details) as { option?: string; problem?: string };
  if (option === undefined || problem === undefined) return undefined;
  const path = option.split(/[.[\]]+/).filter(Boolean);
  for (let length = path.length; length > 0; length--) {
    const field = fieldFor(path.slice(0, length));
    if (!field) continue;
    reveal(field);
    const index = Number(path[length]);
    return `${field.dataset.label ?? ''}${index >= 0 ? `: number ${index + 1}` : ''} ${problem}.`;
  }
  return `${spelt(path.findLast((part) => !/^\d/.test(part)) ?? option)} ${problem}.`;
}

/** A field whose label spells its option, as "Points to win" does `rules.pointsToWin`, needs no `data-option`. */
function fieldFor(path: readonly string[]): HTMLElement | undefined {
  const fields = (document.querySelector('dialog[open]') ?? document).querySelectorAll<HTMLElement>('[data-label]');
  return [...fields].find(({ dataset: { option, label } }) =>
    option === undefined ? label === spelt(path.at(-1) ?? '') : option.split(' ').includes(path.join('.')),
  );
}

function reveal(field: HTMLElement): void {
  for (let fold = field.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
  (field.querySelector<HTMLElement>('input, select, button') ?? field).focus({ preventScroll: true });
  field.scrollIntoView({ block: 'center' });
}
