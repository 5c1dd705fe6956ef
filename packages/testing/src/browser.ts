import axe from 'axe-core';
import { chromium, type Browser as Chromium, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, type TestContext } from 'vitest';
import { LOOK_BEFORE_EACH_TAP } from './look-first.ts';
import { needsProgram } from './needs.ts';
import { findProgram } from './programs.ts';

/** Not localhost, so that pages run as they do on a phone: outside a secure context. */
export const TEST_HOST = 'tablelit.test';

export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const TV: BrowserContextOptions = { viewport: { width: 1920, height: 1080 } };

export interface Browser {
  /** Each page is another device, with storage of its own. */
  open(url: string, options?: BrowserContextOptions): Promise<Page>;
  /** What the pages' consoles complained of, and any request that left the table. */
  readonly errors: readonly string[];
}

/** A file's tests share one Chromium, and nothing in it. */
let launched: Promise<Chromium> | undefined;
afterAll(async () => (await launched)?.close());

export async function launchBrowser(context: TestContext): Promise<Browser> {
  launched ??= chromium.launch({
    // The shell is the same engine without a browser's windows, and takes far less of the processor.
    executablePath: findProgram('chromium-headless-shell') ?? needsProgram(context, 'chromium'),
    args: [
      `--host-resolver-rules=MAP ${TEST_HOST} 127.0.0.1, MAP * ~NOTFOUND`,
      '--no-proxy-server',
      '--disable-quic',
      '--disable-gpu',
    ],
  });
  const browser = await launched;
  onTestFinished(async () => {
    await Promise.all(browser.contexts().map((device) => device.close()));
  });
  const errors: string[] = [];
  return {
    errors,
    async open(url, options) {
      const page = await (await browser.newContext(options)).newPage();
      page.setDefaultTimeout(20_000);
      await page.addInitScript(LOOK_BEFORE_EACH_TAP);
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        if (message.type() === 'error') errors.push(message.text());
      });
      page.on('request', (request) => {
        if (!request.url().includes(TEST_HOST)) errors.push(`Loaded ${request.url()}`);
      });
      await page.goto(url);
      return page;
    },
  };
}

/** The dark scheme changes nothing but colours, so only the rules about those can find more in it. */
const AXE_RUNS = [
  ['dark', { runOnly: { type: 'rule', values: ['color-contrast', 'link-in-text-block'] } }],
  ['light', { rules: { 'target-size': { enabled: true } } }],
] as const;

/** No finding from axe, by any of its rules, in either colour scheme. The page must also fit its width. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(axe.source);
  for (const [colorScheme, options] of AXE_RUNS) {
    await page.emulateMedia({ colorScheme });
    // Listing every element that passes takes axe longer than the checks do.
    const run = JSON.stringify({ ...options, resultTypes: ['violations'] });
    const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${run})`);
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );
}
