/** A Mölkky scorer. For React, import `useState` from 'react' instead. */
import { useState } from 'preact/hooks';
import { molkky, toReducer, type MolkkyAction, type MolkkyTeamView } from 'tablelit/molkky';

const reduce = toReducer(molkky);
const POINTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0];

export function Scorer({ names }: { names: readonly string[] }) {
  // The state follows from the throws, so undoing one is only a matter of forgetting it.
  const [throws, setThrows] = useState<readonly MolkkyAction[]>([]);
  const state = throws.reduce(reduce, molkky.setup({ teams: names.map((name) => ({ name })), first: 0 }));
  const { teams, turn } = molkky.view(state);
  const winners = molkky.result(state)?.ranking[0]?.map((seat) => names[seat]);

  function score(points: number) {
    if (turn !== null) setThrows([...throws, { type: 'throw', seat: turn, points }]);
  }

  return (
    <main>
      <h1>{turn === null ? `${winners?.join(' and ')} won` : `${names[turn]} to throw`}</h1>
      <ul>
        {teams.map((team) => (
          <Team key={team.seat} team={team} isOnTurn={team.seat === turn} />
        ))}
      </ul>
      <div className="pad">
        {POINTS.map((points) => (
          <button key={points} disabled={turn === null} onClick={() => score(points)}>
            {points || 'Miss'}
          </button>
        ))}
        <button disabled={throws.length === 0} onClick={() => setThrows(throws.slice(0, -1))}>
          Undo
        </button>
      </div>
    </main>
  );
}

function Team({ team: { name, score, needs, misses, out }, isOnTurn }: { team: MolkkyTeamView; isOnTurn: boolean }) {
  return (
    <li aria-current={isOnTurn}>
      <b>{name}</b>
      <small>{out ? 'out' : `needs ${needs} ${'✕'.repeat(misses)}`}</small>
      <output>{score}</output>
    </li>
  );
}
