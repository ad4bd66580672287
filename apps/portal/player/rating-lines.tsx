import type { ReactNode } from 'react';
import { Area, CartesianGrid, ComposedChart, Line, ReferenceLine, XAxis, YAxis } from 'recharts';
import type { Game } from '@/generated/graphql';
import { decimal } from '@/ui/format';
import { changeText, GAMES, ratingText } from '@/ui/games';
import { Link } from '@/ui/link';
import { firstSteps, roundTicks } from './ticks';

export interface ChartProps {
  game: Game;
  zone: string;
  /** The player's history, then the rival's if there is one. Each is oldest first. */
  lines: {
    name: string;
    points: { at: string; value: number; change: number; deviation: number | null; match: { id: string } }[];
  }[];
}

interface Point {
  step: number;
  value: number;
  /** One deviation either side. */
  band?: [number, number];
  label?: string;
  matchId?: string;
}

const CROWDED = 60;

function bandOf(value: number, deviation: number | null): Point['band'] {
  return deviation === null ? undefined : [value - deviation, value + deviation];
}

function Dot(props: { cx?: number; cy?: number; point: Point; colour: string; radius: number }): ReactNode {
  const { cx, cy, point } = props;
  if (!point.matchId) return null;
  return (
    <Link className="chart-point" href={`/matches/${point.matchId}`} aria-label={point.label}>
      <title>{point.label}</title>
      <circle cx={cx} cy={cy} r={12} fill="transparent" />
      <circle cx={cx} cy={cy} r={props.radius} fill={props.colour} stroke="var(--page)" strokeWidth={1.5} />
    </Link>
  );
}

export default function RatingLines({ game, zone, lines }: ChartProps): ReactNode {
  const { start, digits } = GAMES[game].rating;
  // Matches are evenly spaced: on a true time axis an evening's play would be one blot beside an empty month.
  const moments = new Map(
    lines.flatMap(({ points }) => points.map(({ match, at }) => [match.id, at] as const)),
  );
  const order = [...moments].sort(([, a], [, b]) => Date.parse(a) - Date.parse(b));
  const steps = new Map(order.map(([id], index) => [id, index + 1]));
  const day = (at: string): string =>
    new Date(at).toLocaleDateString('en-GB', {
      day: 'numeric',
      month: 'short',
      year: '2-digit',
      timeZone: zone,
    });
  const days = order.map(([, at]) => day(at));

  function pointsOf({ name, points }: ChartProps['lines'][number]): Point[] {
    const played = points
      .map(({ at, value, change, deviation, match }) => ({
        step: steps.get(match.id) ?? 0,
        value,
        band: bandOf(value, deviation),
        matchId: match.id,
        label: `${name}, ${day(at)}: ${changeText(game, change)} to ${ratingText(game, value)}`,
      }))
      .sort((a, b) => a.step - b.step);
    const [first] = points;
    if (!first) return [];
    const value = first.value - first.change;
    return [{ step: (played[0]?.step ?? 1) - 1, value }, ...played];
  }

  const drawn = lines.map(pointsOf);
  const [own = [], ...rivals] = drawn;
  const heights = [
    ...own.flatMap(({ value, band }) => band ?? value),
    ...rivals.flat().map(({ value }) => value),
  ];
  const ticks = roundTicks(Math.min(...heights), Math.max(...heights), 10 ** (1 - digits));

  const tick = { fill: 'var(--ink-soft)', fontSize: 12 };
  return (
    <ComposedChart
      responsive
      width="100%"
      height="100%"
      accessibilityLayer={false}
      margin={{ top: 14, right: 14, bottom: 0, left: 0 }}
    >
      <CartesianGrid vertical={false} stroke="var(--rule)" />
      <XAxis
        dataKey="step"
        type="number"
        domain={[0, order.length]}
        allowDuplicatedCategory={false}
        ticks={firstSteps(days)}
        minTickGap={28}
        tickFormatter={(step: number) => days[step - 1] ?? ''}
        tick={tick}
        stroke="var(--edge)"
      />
      <YAxis
        width={42}
        domain={[Math.min(...ticks), Math.max(...ticks)]}
        ticks={ticks}
        interval={0}
        tickFormatter={(value: number) => decimal(value, ticks.every(Number.isInteger) ? 0 : 1)}
        tick={tick}
        axisLine={false}
        tickLine={false}
      />
      <ReferenceLine y={start} stroke="var(--edge)" />
      {own[1]?.band && (
        <Area
          className="chart-band"
          data={own}
          dataKey="band"
          stroke="none"
          fill="var(--accent)"
          fillOpacity={0.14}
          isAnimationActive={false}
          activeDot={false}
        />
      )}
      {drawn.map((points, index) => {
        const colour = index === 0 ? 'var(--accent)' : 'var(--ink)';
        return (
          <Line
            key={index}
            data={points}
            dataKey="value"
            stroke={colour}
            strokeWidth={index === 0 ? 2.5 : 1.5}
            strokeDasharray={index === 0 ? undefined : '5 4'}
            isAnimationActive={false}
            activeDot={false}
            dot={({ cx, cy, payload }) => (
              <Dot
                key={(payload as Point).step}
                cx={cx}
                cy={cy}
                point={payload as Point}
                colour={colour}
                radius={order.length > CROWDED ? 3 : 5}
              />
            )}
          />
        );
      })}
    </ComposedChart>
  );
}
