import type { ComponentChildren, JSX } from 'preact';

type Cells = readonly ComponentChildren[];

interface Props {
  readonly class?: string;
  readonly label?: string;
  readonly heads: Cells;
  /** The first cell of each is its heading. */
  readonly rows: readonly Cells[];
}

export function Table({ class: className, label, heads, rows }: Props): JSX.Element {
  return (
    <table class={className} aria-label={label}>
      <tr>
        {heads.map((head) => (
          <th scope="col">{head}</th>
        ))}
      </tr>
      {rows.map((cells) => (
        <tr>{cells.map((cell, index) => (index === 0 ? <th scope="row">{cell}</th> : <td>{cell}</td>))}</tr>
      ))}
    </table>
  );
}
