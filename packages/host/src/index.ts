export { requireHost, requirePerson } from './access.ts';
export { accepted, failureOf, refusal, RequestError, toRefused } from './errors.ts';
export { openHost, type Host, type HostOptions } from './host.ts';
export { rulesOf, screensAddress } from './modules.ts';
export type { Page, PageSession } from './page.ts';
export type { SaveReader } from './routes/saves.ts';
