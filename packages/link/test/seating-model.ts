/** A test's own account of a game's seats, each `{ who, members, bot }`, and of which of them a key has. */
export const SECRET = ['catan', 'high-card'];

const sitters = ({ who, members }) => [who, ...members].filter(Boolean);

/** A key with `except` was given for every seat. */
export function seatsOf(key, { kind, seats }) {
  const isOwn = (seat) => sitters(seat).some((person) => key.people.includes(person));
  const playsAll = key.except && !SECRET.includes(kind) && seats.some(isOwn);
  const isLeftToIt = ({ who, bot }) => (who ? !key.except.includes(who) : !bot);
  return seats.flatMap((seat, number) => (isOwn(seat) || (playsAll && isLeftToIt(seat)) ? number : []));
}

/** Whoever sits first is a move or two from winning. */
export function optionsFor(kind, seats) {
  if (kind === 'molkky') {
    const team = ({ who, members }, seat) => ({
      name: who?.name ?? `Team ${seat + 1}`,
      players: members.map(({ name }) => name),
    });
    return { first: 0, teams: seats.map((one, seat) => ({ ...team(one, seat), headStart: 40 })) };
  }
  if (kind === 'ludo') return { seats: [...seats.keys()], first: 0, tokens: { 0: [58, 61, 62, 63] } };
  return { players: seats.length, ...(kind === 'catan' && { board: 'beginner' }) };
}

/** Whether every seat of one game, the bots' aside, has someone who sits in the other too. */
export function areAllIn(one, other) {
  const [seats, people] = [one.seats.filter(({ bot }) => !bot), other.seats.flatMap(sitters)];
  return seats.length > 0 && seats.every((seat) => sitters(seat).some((person) => people.includes(person)));
}
