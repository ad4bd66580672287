import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, XAxis, YAxis } from 'recharts';
import type { Game } from '@/generated/graphql';
import { decimal } from '@/ui/format';
import { changeText, GAMES, ratingText } from '@/ui/games';
import { Link } from '@/ui/link';

export interface ChartProps {
  game: Game;
  zone: string;
  /** The player's history, then the rival's if there is one. Each is oldest first. */
  lines: { name: string; points: { at: string; value: number; change: number; match: { id: string } }[] }[];
}

interface Point {
  step: number;
  value: number;
  label?: string;
  matchId?: string;
}

const CROWDED = 60;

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
  const { start } = GAMES[game].rating;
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

  function pointsOf({ name, points }: ChartProps['lines'][number]): Point[] {
    const played = points
      .map(({ at, value, change, match }) => ({
        step: steps.get(match.id) ?? 0,
        value,
        matchId: match.id,
        label: `${name}, ${day(at)}: ${changeText(game, change)} to ${ratingText(game, value)}`,
      }))
      .sort((a, b) => a.step - b.step);
    const [first] = points;
    return first ? [{ step: (played[0]?.step ?? 1) - 1, value: first.value - first.change }, ...played] : [];
  }

  const tick = { fill: 'var(--ink-soft)', fontSize: 12 };
  return (
    <LineChart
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
        ticks={[...steps.values()]}
        minTickGap={28}
        tickFormatter={(step: number) => day(order[step - 1]?.[1] ?? '')}
        tick={tick}
        stroke="var(--edge)"
      />
      <YAxis
        width={42}
        domain={['auto', 'auto']}
        tickFormatter={(value: number) => decimal(value, Number.isInteger(value) ? 0 : 2)}
        tick={tick}
        axisLine={false}
        tickLine={false}
      />
      <ReferenceLine y={start} stroke="var(--edge)" />
      {lines.map((line, index) => {
        const colour = index === 0 ? 'var(--accent)' : 'var(--ink)';
        return (
          <Line
            key={index}
            data={pointsOf(line)}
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
    </LineChart>
  );
}
