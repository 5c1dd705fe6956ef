/** Storage throws where the browser blocks it, or when it is full. What was to be kept then lasts as long as the page. */
export function stored<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
