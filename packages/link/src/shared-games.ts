/** The host's games that one invite is shown. Of each kind, those are the board's game and the guest's own latest. */
import { findPerson, followBoard, peopleIn, seatsOf } from '@tablelit/protocol';
import type { BoardState, LinkShare, News, RecentGame, Snapshot, Table } from '@tablelit/protocol';
import { createChannel, log, type Stop } from '@tablelit/runtime';
import pLimit from 'p-limit';
import { OUTLINE, placeOf, shareOf, shrink, type Outline, type SharedGame, type SharedPlace } from './messages.ts';
import { seatsOfInvite, type Terms } from './seating.ts';

export interface SharedGames {
  /** Resolves once `share` can be asked. It does not wait for the games to open. */
  readonly ready: Promise<unknown>;
  /** What the guest plays in games of these kinds. */
  share(kinds: readonly string[]): LinkShare;
  /** What has another edition than the guest's, in games of these kinds. */
  changedSince(
    editions: Readonly<Record<string, number>>,
    kinds: readonly string[],
  ): Promise<{ readonly places: readonly SharedPlace[]; readonly outline?: Outline }>;
  /** Resolves with a spectator's snapshot of each game, once any change of game has been taken in. */
  games(): Promise<readonly { readonly snapshot: Snapshot; readonly onBoard: boolean }[]>;
  wasShown(id: string): boolean;
  /** Notes games that the guest saw before the host last started. */
  recall(ids: readonly string[]): void;
  /** The guest is shown a game that it started, even if it has no seat there. */
  noteStarted(id: string): void;
  /** Call it when the invite's people have changed. */
  refresh(): void;
  watch(listener: () => void): Stop;
  stop(): void;
}

interface Place {
  readonly kind: string;
  readonly onBoard: boolean;
  edition: number;
  listed?: RecentGame | undefined;
  latest?: Snapshot | undefined;
  shared?: SharedPlace;
}

export function shareGames(table: Table, kinds: readonly string[], terms: () => Terms): SharedGames {
  const places = kinds.flatMap((kind) => [true, false].map((onBoard): Place => ({ kind, onBoard, edition: 1 })));
  const changes = createChannel<undefined>();
  const switches = createChannel<News>();
  const inTurn = pLimit(1);
  const shown = new Set<string>();
  let outline: Outline = { edition: 0, seats: terms().seats, people: terms().people, known: [], order: [] };
  let started: string | undefined;
  let [isOpen, isLookDue] = [true, false];

  async function hasSeat(game: RecentGame): Promise<boolean> {
    if (game.id === started || seatsOfInvite(terms(), game).length > 0) return true;
    // A list does not say whether a game hides anything.
    const opened = terms().everySeat && (await table.snapshot(game.id, []));
    return opened?.ok === true && opened.snapshot.hidesNothing === true;
  }

  /** `games` are of one kind. One from before the board's game stays only while the guest's people can play on in it. */
  async function gameAside(games: readonly RecentGame[]): Promise<RecentGame | undefined> {
    for (const game of games) {
      if (game.onBoard) break;
      if (await hasSeat(game)) return game;
    }
    const own = games.find((game) =>
      game.onBoard ? seatsOfInvite(terms(), game).length > 0 : seatsOf(terms(), game).length > 0,
    );
    return own && !own.onBoard && !own.over && !terms().everySeat ? own : undefined;
  }

  async function makeOutline(recent: readonly RecentGame[]): Promise<Omit<Outline, 'edition'>> {
    const everyone = await table.people.list();
    const games = recent.filter(({ id }) => shown.has(id));
    const present = (given: readonly string[] = []) => [
      ...new Set(given.flatMap((id) => findPerson(everyone, id)?.id ?? [])),
    ];
    const { seats, everySeat } = terms();
    const [people, except] = [present(terms().people), present(terms().except)];
    const ids = new Set([...people, ...games.flatMap(({ players }) => players.flatMap(peopleIn))]);
    return {
      seats,
      people,
      ...(everySeat && { everySeat }),
      ...(except.length > 0 && { except }),
      known: everyone.filter(({ id }) => ids.has(id)),
      order: games.map(({ id, follows }) => ({ id, follows: follows.filter((earlier) => shown.has(earlier)) })),
    };
  }

  async function choose(): Promise<void> {
    const recent = await table.recent();
    for (const place of places) {
      const games = recent.filter(({ game }) => game === place.kind);
      const before = place.listed?.id;
      place.listed = place.onBoard ? games.find(({ onBoard }) => onBoard) : await gameAside(games);
      if (place.listed) shown.add(place.listed.id);
      if (place.listed?.id !== before) switches.send({ type: 'board', game: placeOf(place), anew: true });
    }
    const next = { edition: outline.edition, ...(await makeOutline(recent)) };
    if (JSON.stringify(next) !== JSON.stringify(outline) || outline.edition === 0)
      outline = { ...next, edition: outline.edition + 1 };
    changes.send(undefined);
  }

  /** A look that is still waiting will see this change too. */
  function look(): void {
    if (isLookDue) return;
    isLookDue = true;
    inTurn(() => {
      isLookDue = false;
      return isOpen ? choose() : undefined;
    }).catch((error: unknown) => {
      if (isOpen) log.error("A linked board's games could not be found.", error);
    });
  }

  function show(place: Place, state: BoardState): void {
    if (state.id === null && !place.latest) return;
    place.latest = state.id === null ? undefined : state;
    place.edition += 1;
    changes.send(undefined);
  }

  const watches = Promise.all(
    places.map((place) => {
      const source = { ...table, onBoard: () => Promise.resolve(place.listed?.id), watchNews: switches.watch };
      return followBoard(source, placeOf(place), (state) => show(place, state));
    }),
  );
  const stopNews = table.watchNews(({ type }) => ['games', 'board', 'people'].includes(type) && look());
  const looks = () => inTurn(() => undefined);
  look();

  async function settled(): Promise<void> {
    await looks();
    await Promise.all((await watches).map((watch) => watch.settled()));
  }

  async function describe(latest: Snapshot, before: SharedGame | null | undefined): Promise<SharedGame | null> {
    const { id } = latest;
    const { startedAt = '', variant } =
      (before?.summary.id === id ? before.summary : (await table.list({ ids: [id], described: true }))[0]) ?? {};
    const wanted = seatsOfInvite(terms(), latest);
    // Asked for together, so that no move can come between them.
    const answers = await Promise.all([[], ...wanted.map((seat) => [seat])].map((some) => table.snapshot(id, some)));
    const [spectator, ...all] = answers.flatMap((answer) => (answer.ok ? answer.snapshot : []));
    if (!spectator || spectator.seat !== null) return null;
    // Asked again of each snapshot, since someone else may have sat down meanwhile.
    const snapshots = all.filter((one) => one.seat !== null && seatsOfInvite(terms(), one).includes(one.seat));
    const own = snapshots.flatMap(({ seat }) => seat ?? []);
    const { game, revision, result, players } = spectator;
    const together =
      snapshots.filter(({ actions }) => actions.length > 0).length > 1 && (await table.snapshot(id, own));
    const { actions = snapshots.flatMap((one) => one.actions) } = together && together.ok ? together.snapshot : {};
    return {
      summary: { id, game, revision, over: result !== null, startedAt, players, ...(variant && { variant }) },
      mark: await table.commits.commitHash(id, revision),
      spectator,
      seats: snapshots.map((snapshot) => shrink(spectator, snapshot)),
      acting: [...new Set(actions.map(({ seat }) => seat))],
    };
  }

  return {
    ready: looks(),
    share(wanted) {
      const games = places.flatMap(({ kind, listed, latest }) =>
        listed && wanted.includes(kind) ? (latest?.id === listed.id ? latest : listed) : [],
      );
      const seatsIn = Object.fromEntries(games.map((game) => [game.id, seatsOfInvite(terms(), game)]));
      return shareOf(outline, seatsIn);
    },
    async changedSince(editions, wanted) {
      await settled();
      const changed: SharedPlace[] = [];
      for (const place of places) {
        const { kind, onBoard, edition, latest, shared } = place;
        if (edition === editions[placeOf(place)] || !wanted.includes(kind)) continue;
        if (place.shared?.edition !== edition)
          place.shared = { kind, onBoard, edition, game: latest ? await describe(latest, shared?.game) : null };
        changed.push(place.shared);
      }
      return { places: changed, ...(outline.edition !== editions[OUTLINE] && { outline }) };
    },
    games: () =>
      settled().then(() => places.flatMap(({ latest, onBoard }) => (latest ? { snapshot: latest, onBoard } : []))),
    wasShown: (id) => shown.has(id),
    recall(ids) {
      for (const id of ids) shown.add(id);
      look();
    },
    noteStarted(id) {
      started = id;
      look();
    },
    refresh() {
      for (const place of places) place.edition += 1;
      look();
    },
    watch: changes.watch,
    stop() {
      isOpen = false;
      stopNews();
      void watches.then((all) => all.forEach((watch) => watch.stop()));
    },
  };
}
