const Z_95 = 1.959964;

/** Wilson's 95% score interval for a share, which stays honest near 0 and 1. */
export function wilson(hits: number, trials: number): readonly [number, number] {
  if (trials === 0) return [0, 1];
  const squared = Z_95 ** 2;
  const centre = (hits + squared / 2) / (trials + squared);
  const margin = (Z_95 * Math.sqrt((hits * (trials - hits)) / trials + squared / 4)) / (trials + squared);
  return [hits === 0 ? 0 : centre - margin, hits === trials ? 1 : centre + margin];
}
