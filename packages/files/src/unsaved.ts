/** A full disk must not keep the table from starting. What a start cannot save is told in one line. */

/** Takes what was not saved, and what follows from that. */
export type OnUnsaved = (what: string) => void;

export function reportUnsaved(folder: string, unsaved: readonly string[]): void {
  if (unsaved.length === 0) return;
  console.error(`The disk of ${folder} is full or failing. The table runs, but did not save: ${unsaved.join('; ')}.`);
}
