const DOUBLE_TAP_MS = 600;
let lastTapAt = -Infinity;

/** For buttons whose tap moves the page, so that the second tap of a double one would land on another of them. */
export function singleTap(work: () => void): (event: Event) => void {
  return ({ timeStamp }) => {
    if (timeStamp < lastTapAt + DOUBLE_TAP_MS) return;
    lastTapAt = timeStamp;
    work();
  };
}
