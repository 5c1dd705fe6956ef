import { axesOf, type Decoded } from './fields.ts';

const FRAME_BYTES = 16;
const AXES_START = 4;

/** An axis is four bytes: a sign, and then the units, tenths and hundredths of a g. */
export function radioland(data: Uint8Array): Decoded {
  // The frame has no type, and its id is also a standard service's, so only its form tells it from a stranger's.
  const digits = data.subarray(AXES_START);
  if (data.length !== FRAME_BYTES || digits.some((digit, index) => digit > (index % 4 === 0 ? 1 : 9))) return 'other';
  return axesOf((index) => {
    const [isNegative, ...places] = digits.subarray(4 * index, 4 * index + 4);
    const hundredths = places.reduce((sum, digit) => 10 * sum + digit);
    return (isNegative ? 0 - hundredths : hundredths) / 100;
  });
}
