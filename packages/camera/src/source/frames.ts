import type { Picture } from '../picture.ts';
import { HEIGHT, WIDTH } from './size.ts';

/** Cuts a stream into pictures. Each one's bytes are reused once the next has been passed on. */
export function createFramer(frameBytes: number, onPicture: (picture: Picture) => void): (chunk: Uint8Array) => void {
  const greyBytes = WIDTH * HEIGHT;
  let [filling, spare] = [new Uint8Array(greyBytes), new Uint8Array(greyBytes)];
  let at = 0;

  return (chunk) => {
    for (let from = 0; from < chunk.length;) {
      const isGrey = at < greyBytes;
      const length = Math.min(chunk.length - from, (isGrey ? greyBytes : frameBytes) - at);
      if (isGrey) filling.set(chunk.subarray(from, from + length), at);
      from += length;
      at += length;
      // The colour that follows is not worth waiting for.
      if (at === greyBytes) {
        [filling, spare] = [spare, filling];
        onPicture({ width: WIDTH, height: HEIGHT, data: spare });
      }
      if (at === frameBytes) at = 0;
    }
  };
}
