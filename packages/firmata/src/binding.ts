/** What we use of serialport's bindings. */

interface RawPort {
  read(buffer: Buffer, offset: number, length: number): Promise<{ bytesRead: number }>;
  write(bytes: Buffer): Promise<void>;
  drain(): Promise<void>;
  flush(): Promise<void>;
  update(options: { baudRate: number }): Promise<void>;
  set(lines: { dtr: boolean; rts: boolean }): Promise<void>;
  close(): Promise<void>;
}

export interface ListedPort {
  readonly path: string;
  readonly vendorId?: string | undefined;
  readonly productId?: string | undefined;
}

export interface Driver {
  list(): Promise<readonly ListedPort[]>;
  /** On Windows, `hupcl` says whether DTR is on. */
  open(options: { path: string; baudRate: number; hupcl?: boolean }): Promise<RawPort>;
}
