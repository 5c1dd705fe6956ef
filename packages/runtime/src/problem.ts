/** Something that the person at the terminal can put right. It is printed without a stack. */
export class Problem extends Error {}

/** One that may go away by itself, as when another program has the port, so that a service keeps trying. */
export class PassingProblem extends Problem {}

export function systemCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
