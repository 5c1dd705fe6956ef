/** From a JPEG or PNG file to grey bytes. */
import { readFileSync, statSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { shrink, type Picture } from '@tablelit/camera';
import { Problem, reasonOf, systemCode } from '@tablelit/runtime';

const MOST_MEGABYTES = 64;
const MOST_MEGAPIXELS = 52;
const LONGEST_SIDE = 1280;
const TOO_LARGE = `It has more than ${MOST_MEGAPIXELS} million pixels. Scale it down first.`;

/** Four bytes a pixel: red, green, blue and alpha. */
type Colored = Picture;

/** Throws a `Problem` that says what is wrong with the file. */
export async function loadPhoto(file: string): Promise<Picture> {
  const bytes = readBytes(file);
  const mark = bytes.subarray(0, 8).toString('hex');
  const kind = mark.startsWith('ffd8ff') ? 'JPEG' : mark === '89504e470d0a1a0a' ? 'PNG' : undefined;
  if (!kind) throw new Problem(bytes.length === 0 ? 'It is empty.' : 'It is not a JPEG or a PNG.');
  const colored = await (kind === 'JPEG' ? decodeJpeg(bytes) : decodePng(bytes)).catch((error: unknown) => {
    if (error instanceof Problem) throw error;
    if (/maxResolutionInMP|maxMemoryUsageInMB/.test(reasonOf(error))) throw new Problem(TOO_LARGE);
    throw new Problem(`This ${kind} is damaged, cut short or of a rare kind (${reasonOf(error)}).`);
  });
  return shrink(toGrey(colored), LONGEST_SIDE);
}

function readBytes(file: string): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Problem(stats.isDirectory() ? 'It is a folder.' : 'It is not a file.');
    if (stats.size > MOST_MEGABYTES * 1e6) throw new Problem(`It is larger than ${MOST_MEGABYTES} MB.`);
    return readFileSync(file);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(
      systemCode(error) === 'ENOENT' ? 'There is no such file.' : `It cannot be read (${reasonOf(error)}).`,
    );
  }
}

async function decodeJpeg(bytes: Buffer): Promise<Colored> {
  const { decode } = await import('jpeg-js');
  return decode(bytes, { useTArray: true, maxResolutionInMP: MOST_MEGAPIXELS, maxMemoryUsageInMB: 1536 });
}

async function decodePng(bytes: Buffer): Promise<Colored> {
  const chunks = chunksOf(bytes);
  const [header, ...others] = chunks.filter(({ type }) => type === 'IHDR').map(({ body }) => body);
  if (header?.length !== 13 || others.length > 0) throw new Error('its header is broken');
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  if (width * height > MOST_MEGAPIXELS * 1e6) throw new Problem(TOO_LARGE);
  // pngjs would inflate an interlaced picture without limit, and fill one that is short of rows with stray memory.
  const packed = Buffer.concat(chunks.filter(({ type }) => type === 'IDAT').map(({ body }) => body));
  const { length } = inflateSync(packed, { maxOutputLength: 8 * (width + 8) * (height + 8) });
  const channels = [1, 0, 3, 1, 2, 0, 4][header.readUInt8(9)] ?? 0;
  if (length < height * (1 + Math.ceil((width * channels * header.readUInt8(8)) / 8)))
    throw new Error('rows are missing');
  return (await import('pngjs')).PNG.sync.read(bytes);
}

function chunksOf(png: Buffer): readonly { readonly type: string; readonly body: Buffer }[] {
  const chunks = [];
  for (let at = 8; at + 8 <= png.length; at += 12 + png.readUInt32BE(at)) {
    const type = png.toString('latin1', at + 4, at + 8);
    if (type === 'IHDR' || type === 'IDAT')
      chunks.push({ type, body: png.subarray(at + 8, at + 8 + png.readUInt32BE(at)) });
  }
  return chunks;
}

/** By the same weights as a camera's luma. What is transparent lies on mid grey. */
function toGrey({ width, height, data }: Colored): Picture {
  if (width * height === 0) throw new Problem('It has no pixels.');
  const grey = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < grey.length; pixel++, at += 4) {
    const luma = 0.299 * (data[at] ?? 0) + 0.587 * (data[at + 1] ?? 0) + 0.114 * (data[at + 2] ?? 0);
    grey[pixel] = Math.round(128 + ((luma - 128) * (data[at + 3] ?? 0)) / 255);
  }
  return { width, height, data: grey };
}
