/** Plain JSON of any shape, as tables that a person can read. */
import type { Player } from '@tablelit/protocol';
import type { ComponentChildren } from 'preact';
import { Dot } from '../shell/icon.tsx';
import { t } from '../shell/say.ts';
import { colorOf, playerName, spelt } from '../shell/words.ts';
import { inWords, isSeatField, shortened } from './words.ts';

const MOST_ITEMS = 100;
const MOST_VALUES = 3000;
const MOST_COLUMNS = 6;
/** Deeper than this, a value is put on one line. */
const DEEPEST = 4;
/** A list under one of these names, with an item for each player, is taken to be by seat. */
const BY_SEAT = ['players', 'scores', 'points', 'hands'];

type Fields = Readonly<Record<string, unknown>>;
type Plain = string | number | boolean | null;

const isPlain = (value: unknown): value is Plain => typeof value !== 'object' || value === null;
const isPlainList = (value: unknown): value is readonly unknown[] => Array.isArray(value) && value.every(isPlain);
const isFlatObject = (value: unknown): value is Fields =>
  !isPlain(value) &&
  !Array.isArray(value) &&
  Object.values(value as object).every((field) => isPlain(field) || isPlainList(field));

/** The fields of a list of flat objects, if they are few enough to have a column each. */
function columnsOf(value: unknown): string[] {
  const isFlat = Array.isArray(value) && value.every(isFlatObject);
  const fields = isFlat ? [...new Set(value.flatMap(Object.keys))] : [];
  return fields.length > MOST_COLUMNS ? [] : fields;
}

export function View({ value: whole, players }: { value: unknown; players: readonly Player[] }): ComponentChildren {
  const name = (seat: number) => playerName(players, seat);
  let valuesLeft = MOST_VALUES;

  const who = (seat: number) => (
    <span class="named">
      <Dot color={colorOf(players, seat)} /> <bdi>{name(seat)}</bdi>
    </span>
  );

  /** Draws as many items as the limits allow, and a note of the rest. */
  function some<Item>(items: readonly Item[], drawItem: (item: Item, index: number) => ComponentChildren) {
    const drawn = items
      .slice(0, MOST_ITEMS)
      .flatMap((item, index) => (valuesLeft-- > 0 ? [drawItem(item, index)] : []));
    return [
      drawn,
      drawn.length < items.length && <small>{t('general.more', { count: items.length - drawn.length })}</small>,
    ] as const;
  }

  function table<Row>(kind: string, rows: readonly Row[], cells: (row: Row) => ComponentChildren, heads?: string[]) {
    const [drawn, rest] = some(rows, (row) => <tr>{cells(row)}</tr>);
    return (
      <table class={kind}>
        {rest && <caption>{rest}</caption>}
        {heads && (
          <tr>
            {heads.map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        )}
        {drawn}
      </table>
    );
  }

  function draw(value: unknown, field: string, depth: number): ComponentChildren {
    if (isSeatField(field) && typeof value === 'number') return colorOf(players, value) ? who(value) : value;
    if (value === null || value === undefined || value === '') return <span class="soft">–</span>;
    if (isPlain(value) || depth > DEEPEST || Object.keys(value).length === 0)
      return shortened(inWords(value, '', name));

    const inner = (item: unknown, itemField = '') => draw(item, itemField, depth + 1);
    const labelled = (rows: readonly (readonly [ComponentChildren, unknown, string?])[]) =>
      table('fields', rows, ([label, item, itemField]) =>
        // Columns need the whole width of a phone, so their label goes above them.
        columnsOf(item).length > 0 ? (
          <td colSpan={2}>
            <span class="label">{label}</span>
            {inner(item, itemField)}
          </td>
        ) : (
          [<th scope="row">{label}</th>, <td>{inner(item, itemField)}</td>]
        ),
      );
    if (!Array.isArray(value))
      return labelled(Object.entries(value).map(([key, item]) => [shortened(spelt(key)), item, key]));

    const items = value as readonly unknown[];
    const heads = columnsOf(items);
    const columns = (row: unknown) => heads.map((head) => <td key={head}>{inner((row as Fields)[head], head)}</td>);
    if (BY_SEAT.includes(field) && items.length === players.length) {
      const rows = players.map(({ seat }, index) => [who(seat), items[index]] as const);
      if (heads.length === 0) return labelled(rows);
      const cells = ([label, row]: (typeof rows)[number]) => [<th scope="row">{label}</th>, columns(row)];
      return table('records', rows, cells, [t('general.player'), ...heads.map(spelt)]);
    }
    if (items.every(isPlain))
      return (
        <div class="chips">
          {some(items, (item) => (
            <span>{inner(item)}</span>
          ))}
        </div>
      );
    if (items.every(isPlainList)) {
      return table('cells', items, (row) => {
        const [cells, rest] = some(row, (item) => <td>{inner(item)}</td>);
        return [cells, rest && <td>{rest}</td>];
      });
    }
    if (heads.length === 0) return labelled(items.map((item, index) => [index + 1, item]));
    return table('records', items, columns, heads.map(spelt));
  }

  return <div class="view">{draw(whole, '', 0)}</div>;
}
