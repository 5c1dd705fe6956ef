import type { Picture } from './picture.ts';

/** Scales a picture down until its longer side fits. Each pixel is the mean of those it covers, so pips stay round. */
export function shrink(picture: Picture, longestSide: number): Picture {
  const scale = longestSide / Math.max(picture.width, picture.height);
  if (scale >= 1) return picture;
  const [width, height] = [
    Math.max(1, Math.round(picture.width * scale)),
    Math.max(1, Math.round(picture.height * scale)),
  ];
  return squeezeAndTurn(squeezeAndTurn(picture, width), height);
}

/** Shortens the rows, and writes them as columns. Doing it twice scales both ways. */
function squeezeAndTurn({ width, height, data }: Picture, length: number): Picture {
  const turned = new Uint8Array(length * height);
  const span = width / length;
  for (let y = 0; y < height; y++) {
    for (let cell = 0; cell < length; cell++) {
      const from = cell * span;
      const to = Math.min(from + span, width);
      let sum = 0;
      for (let x = Math.floor(from); x < to; x++) {
        sum += (data[y * width + x] ?? 0) * (Math.min(x + 1, to) - Math.max(x, from));
      }
      turned[cell * height + y] = Math.round(sum / span);
    }
  }
  return { width: height, height: length, data: turned };
}
