/**
 * The pages ignore a tap on what has only just appeared. Rather than wait before every tap, this moves the page's clock on
 * by a second, as if the user had looked first. While `hurried` is set on the window, it does not.
 */
export const LOOK_BEFORE_EACH_TAP = `{
  let looked = 0;
  const now = performance.now.bind(performance);
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  const stamps = new WeakMap();
  performance.now = () => now() + looked;
  Object.defineProperty(Event.prototype, 'timeStamp', { get() { return stamps.get(this) ?? get.call(this) + looked; } });
  addEventListener('pointerdown', (press) => {
    if (!window.hurried) looked += 1000;
    stamps.set(press, press.timeStamp);
  }, true);
}`;
