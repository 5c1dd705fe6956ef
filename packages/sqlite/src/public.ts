/** `tablelit/table`. Whatever is here must keep working. */
export type {
  Admin,
  Answer,
  Archive,
  Catalogue,
  Failure,
  Hint,
  Imported,
  Moment,
  News,
  Paging,
  Play,
  PlayerChanges,
  Receipt,
  Review,
  Search,
  Selection,
  Sender,
  Started,
  StoredJson,
  Table,
} from '@tablelit/protocol';
export { StorageError } from '@tablelit/table/storage';
export { openTable, type FileTable, type TableOptions } from './open-table.ts';
