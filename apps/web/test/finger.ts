import { PHONE } from '@tablelit/testing/browser';
import { expect } from 'vitest';

export const SMALL = { ...PHONE, viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' };
export const SIZES = [
  SMALL.viewport,
  { width: 390, height: 720 },
  { width: 720, height: 390 },
  { width: 640, height: 360 },
];

const inputs = new WeakMap();

/**
 * Touches the screen at each point in turn, `gapMs` apart, and awaits `between` after all but the last. The touches carry
 * their own times, so they are as quick as that however busy the machine is.
 */
export async function tapQuickly(page, points, { gapMs = 175, between = () => settled(page) } = {}) {
  const start = Date.now();
  for (const [index, point] of points.entries()) {
    if (index > 0) await between();
    if (index === 1) await page.evaluate(() => (window.hurried = true));
    await touch(page, point, start + index * gapMs);
  }
  await page.evaluate(() => (window.hurried = false));
}

async function touch(page, point, ms) {
  if (!inputs.has(page)) inputs.set(page, await page.context().newCDPSession(page));
  const input = inputs.get(page);
  await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp: ms / 1000 });
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: ms / 1000 });
}

/** Waits until the page has drawn what it has heard. */
export const settled = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** The middle of something, once it is scrolled into view. */
export async function middleOf(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The second tap lands where the first did, on whatever is there once `answered` has seen the first take effect. */
export async function doubleTap(target, answered, gapMs = 175) {
  const [page, point] = [target.page(), await middleOf(target)];
  const between = async () => {
    await answered?.();
    await settled(page);
  };
  await tapQuickly(page, [point, point], { gapMs, between });
}

/** A tap by someone who has had no time to see what `change` did to the page. */
export async function tapUnawares(page, point, change) {
  await page.evaluate(() => (window.hurried = true));
  const aimed = Date.now();
  await change();
  await touch(page, typeof point === 'function' ? await point() : point, aimed + 150);
  await page.evaluate(() => (window.hurried = false));
}

/** Everything that the locators match lies whole on the screen as it is scrolled now, with nothing over its middle. */
export async function expectInView(...locators) {
  for (const locator of locators) {
    await locator.first().waitFor();
    const hidden = await locator.evaluateAll((elements) =>
      elements.flatMap((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const { width, height } = visualViewport;
        const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        const isWhole = left >= -0.5 && top >= -0.5 && right <= width + 0.5 && bottom <= height + 0.5;
        const isOnTop = over && (element.contains(over) || over.contains(element) || element.closest('.board'));
        const name = element.getAttribute('aria-label') ?? element.textContent;
        return isWhole && isOnTop
          ? []
          : `"${name}" at ${[left, top, right, bottom].map(Math.round)} of ${width}×${height}`;
      }),
    );
    expect(hidden).toEqual([]);
  }
}

/** Runs a check at each of the sizes, and leaves the page at the first. */
export async function atEachSize(page, check) {
  for (const size of SIZES.toReversed()) {
    await page.setViewportSize(size);
    await settled(page);
    await check(size);
  }
}

/** At each size, a stage's prompt and these answers are in view. So is its board, which only an open offer may displace. */
export function expectStageInView(page, ...answers) {
  const subject = page.locator('.stage:not(:has(.offer)) > .board').or(page.locator('.offer').first());
  return atEachSize(page, () => expectInView(...answers, page.locator('.prompt'), subject));
}
