import type { JSX } from 'preact';
import { Bars, countOf, figure, shareOf, type ChartsProps, type Line } from '../statistics/charts.tsx';

const [throws, points, misses] = [countOf('throws'), countOf('points'), countOf('misses')];
const average = (line: Line) => points(line) / Math.max(1, throws(line));

export function Charts({ lines: all }: ChartsProps): JSX.Element {
  // A team's counts include its people's, so the two do not share a chart.
  const [teams, lines] = [all.filter(({ isTeam }) => isTeam), all.filter(({ isTeam }) => !isTeam)];
  return (
    <>
      {lines.length > 0 && (
        <>
          <Average title="Average throw" lines={lines} />
          <Bars
            title="Misses"
            lines={lines}
            value={misses}
            note={(line) => shareOf(misses(line), throws(line), 'throw')}
            leaders="missed most often"
            none="Nobody has missed."
          />
          <Bars
            title="Busts"
            lines={lines}
            value={countOf('busts')}
            leaders="went over the target most often"
            none="Nobody has gone over the target."
          />
          <Bars
            title="Finishes"
            lines={lines}
            value={countOf('finishes')}
            leaders="hit the target exactly most often"
            none="Nobody has hit the target exactly."
          />
        </>
      )}
      {teams.length > 0 && <Average title="Teams' average throw" lines={teams} />}
    </>
  );
}

function Average({ title, lines }: ChartsProps & { readonly title: string }): JSX.Element {
  const note = (line: Line) => `from ${figure(throws(line))} ${throws(line) === 1 ? 'throw' : 'throws'}`;
  return (
    <Bars
      title={title}
      lines={lines}
      value={average}
      decimals={1}
      note={note}
      leaders="scored the most a throw"
      none="Nobody has scored."
    />
  );
}
