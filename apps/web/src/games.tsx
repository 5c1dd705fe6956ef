/** The games' screens. Whatever a game's screens lack, the general ones supply, unless it is given as undefined. */
import type { GameTypes } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Welcome } from '@tablelit/protocol';
import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { catanScreens } from './catan/index.ts';
import { generalScreens, loadScreens } from './general/index.ts';
import { ludoScreens } from './ludo/index.ts';
import { molkkyScreens } from './molkky/index.ts';
import type { Screens } from './screens.ts';
import { lazy } from './shell/lazy.tsx';
import { Page } from './shell/page.tsx';
import { t } from './shell/say.ts';
import { createStore, useStore } from './shell/state.ts';
import { toast } from './shell/toast.tsx';
import { moduleOf, titleOf } from './table/modules.ts';

const registry = createStore<ReadonlyMap<string, Partial<Screens>>>(new Map());

/** The shell hands a game's screens only that game's snapshots, which the compiler cannot know. */
function register<T extends GameTypes>(game: string, screens: Partial<Screens<T>>): void {
  registry.set(new Map(registry.get()).set(game, screens as Partial<Screens>));
}

register('ludo', ludoScreens);
register('catan', catanScreens);
register('molkky', molkkyScreens);

export function screensOf(game: string): Screens | undefined {
  const module = moduleOf(game);
  return module && { ...generalScreens(module), ...registry.get().get(game), title: module.title };
}

/** What a game can be played on, or nothing where there is no board to have. */
export function hardwareOf(boards: Welcome['boards'], game: string): Screens['hardware'] | undefined {
  const [screens, board] = [screensOf(game), boards[game]];
  return screens && board && (screens.DrawnBoard || board.hardware.length > 0) ? screens.hardware : undefined;
}

function dropScreens(game: string, error: unknown): void {
  console.error(error);
  const problem = phrase('shell.screens-failed', { game: titleOf(game), error: String(error) });
  register(game, { problem });
  toast(problem);
  // The module's narration went with its screens.
  screensOf(game)
    ?.loadNarration()
    .then((narration) => register(game, { ...narration, problem }), console.error);
}

/** By game, whether the screens that its module brings have arrived or failed. They are fetched when first needed. */
const isSettled = new Map<string, boolean>();

async function fetchScreens(game: string, address: string): Promise<void> {
  isSettled.set(game, false);
  await loadScreens(address)
    .finally(() => isSettled.set(game, true))
    .then(
      (screens) => register(game, screens),
      (error: unknown) => dropScreens(game, error),
    );
}

interface Props {
  readonly game: string;
  readonly children: (screens: Screens) => ComponentChildren;
}

/** Every use of a game's screens is inside one of these, which loads them and catches what they throw. */
export function WithScreens({ game, children }: Props): ComponentChildren {
  useStore(registry);
  const [screens, address] = [screensOf(game), moduleOf(game)?.screens];
  if (address && !isSettled.has(game)) void fetchScreens(game, address);
  if (!screens || isSettled.get(game) === false) return null;
  return (
    <Boundary key={screens.problem && 'general'} game={game} screens={screens}>
      {children(screens)}
    </Boundary>
  );
}

const narrators = new Map<string, (props: Props) => ComponentChildren>();

/** For a page that tells of a game's moves, and so has to wait for its narration too. */
export function WithNarration(props: Props): ComponentChildren {
  const { game } = props;
  const load = screensOf(game)?.loadNarration;
  // The screens that a module brings come with their narration.
  if (!load || moduleOf(game)?.screens) return <WithScreens {...props} />;
  const Narrated =
    narrators.get(game) ??
    lazy(async () => {
      register(game, { ...registry.get().get(game), ...(await load()) });
      return WithScreens;
    }, Page);
  narrators.set(game, Narrated);
  return <Narrated {...props} />;
}

function Boundary({ game, screens, children }: { game: string; screens: Screens; children: ComponentChildren }) {
  const { title, styles, problem } = screens;
  const [error] = useErrorBoundary((thrown) => {
    if (moduleOf(game)?.screens && !problem) dropScreens(game, thrown);
  }) as [Error | undefined, unknown];
  // The content security policy forbids a style element, and allows a sheet that a script makes.
  useLayoutEffect(() => {
    if (!styles) return undefined;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return () => void (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((one) => one !== sheet));
  }, [styles]);
  return error ? <p class="problem">{t('shell.cannot-show', { game: title, error: String(error) })}</p> : children;
}
