/**
 * Schema 3. Only `pieces` and `documents` hold anything that cannot be worked out again. Every row ends in a checksum,
 * since SQLite would hand back a flipped bit as it found it.
 */
export const VERSION = 3;
export const PAGE_BYTES = 4096;
/** "Tblt", so that another program's database is not taken for ours. */
export const APPLICATION_ID = 0x54626c74;
/** "Tblb", which a backup has until it is first opened. */
export const BACKUP_ID = 0x54626c62;

/** Where the fields of SQLite's header are, in the first page. */
export const HEADER = { versions: 18, count: 28, encoding: 56, version: 60, id: 68, end: 100 } as const;

/** Marks a copy's first page. A copy has no log, so no log that is found beside it can be its own. */
export function markAsBackup<Bytes extends Uint8Array>(first: Bytes): Bytes {
  new DataView(first.buffer, first.byteOffset).setUint32(HEADER.id, BACKUP_ID);
  return first.fill(1, HEADER.versions, HEADER.versions + 2);
}

const [KEY, NUMBER, TEXT, BYTES] = ['INTEGER PRIMARY KEY', 'INTEGER', 'TEXT', 'BLOB'] as const;

/** Bytes can be the last column only. */
export const TABLES = {
  pieces: { number: KEY, items: NUMBER, size: NUMBER, body: BYTES },
  documents: { name: TEXT, body: TEXT },
  games: {
    ...{ number: KEY, id: TEXT, game: TEXT, startedAt: TEXT, began: TEXT, revision: NUMBER, over: NUMBER },
    ...{ aside: NUMBER, loss: TEXT, players: TEXT, items: NUMBER },
  },
  saves: { number: KEY, id: TEXT, summary: TEXT, items: NUMBER },
  /** It is kept small, since a search reads every one. */
  listings: { number: KEY, game: TEXT, counted: NUMBER, names: TEXT },
  sheets: { number: KEY, sheet: TEXT },
  careers: { game: TEXT, key: TEXT, name: TEXT, won: NUMBER, finished: NUMBER, career: TEXT },
} as const;

export type TableName = keyof typeof TABLES;

export type Row<Name extends TableName> = {
  readonly [Column in keyof (typeof TABLES)[Name]]: (typeof TABLES)[Name][Column] extends typeof TEXT
    ? string
    : (typeof TABLES)[Name][Column] extends typeof BYTES
      ? Uint8Array
      : number;
};

export const STATEMENTS: readonly string[] = [
  ...Object.entries(TABLES).map(([name, columns]) => {
    const declared = Object.entries(columns).map((column) => column.join(' '));
    return `CREATE TABLE ${name} (${declared.join(', ')}, sum INTEGER)`;
  }),
  'CREATE UNIQUE INDEX named_documents ON documents (name)',
  'CREATE UNIQUE INDEX game_ids ON games (id)',
  'CREATE INDEX unfinished_games ON games (game, number) WHERE NOT over',
  'CREATE UNIQUE INDEX save_ids ON saves (id)',
  'CREATE INDEX uncounted_games ON listings (number) WHERE NOT counted',
  'CREATE UNIQUE INDEX career_keys ON careers (game, key)',
  'CREATE INDEX best_careers ON careers (game, won DESC, finished DESC, name)',
];

/** With `auto_vacuum`, the file shrinks by whatever is deleted. */
export const CREATE: string = `PRAGMA page_size = ${PAGE_BYTES}; PRAGMA auto_vacuum = FULL; BEGIN; ${STATEMENTS.join(';')};
  PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${VERSION}; COMMIT`;
