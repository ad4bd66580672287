import type { ComponentProps, ReactNode } from 'react';
import type { RaceFragment, StageOutlineFragment } from '@/generated/graphql';
import { type ExtraColumn, NameCell, StageTable, type TableLeague } from '@/season/tables/stage-table';
import { withSearch } from '@/ui/address';
import { count, isolate } from '@/ui/format';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';
import { numeric, Table } from '@/ui/table';
import { Chance, chanceText, goalName, GOALS, goalsIn, mainGoal } from './goals';
import { Stakes } from './stakes';
import { type ShownRace, useRace } from './use-race';

const BRIEF_ROWS = 8;
/** A smaller move may be only the luck of the sample. */
const NOTICEABLE = 0.02;

export const TOO_LARGE = 'Too much is left to play for chances to be worked out. They appear once less is.';

/** How a race was worked out, to follow "from". */
export function howWorkedOut({ runs }: { runs: number | null }): string {
  return runs ? `playing out the rest ${count(runs, 'time')}` : 'counting every way that it can end';
}

interface RaceTableProps {
  league: TableLeague;
  rows: RaceFragment['contenders']['nodes'];
  /** The race that the rows are compared with. */
  from?: RaceFragment | undefined;
}

export function RaceTable({ league, rows, from }: RaceTableProps): ReactNode {
  const goals = goalsIn(rows[0]?.chances);
  const before = new Map(from?.contenders.nodes.map(({ player, chances }) => [player.id, chances]));
  return (
    <Table
      label={from ? 'Chances with your picks' : 'Chances'}
      columns={['Player', ...goals.map((goal) => numeric(GOALS[goal].short, goalName(goal)))]}
    >
      {rows.map(({ player, chances }) => (
        <tr key={player.id} aria-current={player.id === league?.viewerPlayer?.id || undefined}>
          <NameCell league={league} player={player} />
          {goals.map((goal) => {
            const now = chances[goal] ?? 0;
            const was = before.get(player.id)?.[goal] ?? now;
            return (
              <td key={goal} className="num chance-column">
                <Chance chances={chances} goal={goal} />
                {Math.abs(now - was) >= NOTICEABLE && (
                  <span className="exact">was {chanceText(was, goal)}</span>
                )}
              </td>
            );
          })}
        </tr>
      ))}
    </Table>
  );
}

/** The first column is there before its figures, so that the rows do not jump. */
export function chanceColumns(race: ShownRace): ExtraColumn[] {
  if (race === 'AWAITED')
    return [
      {
        label: <span className="visually-hidden">Chance</span>,
        className: 'num chance-column',
        cell: () => null,
      },
    ];
  const contenders = race?.contenders.nodes ?? [];
  if (contenders.length === 0) return [];
  const chances = new Map(contenders.map((each) => [each.player.id, each.chances]));
  return goalsIn(contenders[0]?.chances).map((goal, index) => ({
    label: GOALS[goal].short,
    title: goalName(goal),
    className: index === 0 ? 'num chance-column' : 'num chance-column wide-only',
    cell: (playerId) => <Chance chances={chances.get(playerId)} goal={goal} />,
  }));
}

/** A table with one column of chances. */
export function TableWithRace(props: ComponentProps<typeof StageTable>): ReactNode {
  return <StageTable {...props} extra={chanceColumns(useRace(props.stage)).slice(0, 1)} />;
}

function favouritesIn({ contenders }: RaceFragment, viewerId: string | undefined): RaceTableProps['rows'] {
  return contenders.nodes.filter(
    ({ player, chances }, place) =>
      (place < BRIEF_ROWS && chances[mainGoal(chances)] !== 0) || player.id === viewerId,
  );
}

/** One line for a bracket that shares its page with other stages. */
export function Favourites({
  league,
  stage,
}: {
  league: TableLeague;
  stage: StageOutlineFragment;
}): ReactNode {
  const race = useRace(stage);
  const rows = race && race !== 'AWAITED' ? favouritesIn(race, league?.viewerPlayer?.id) : [];
  if (rows.length === 0) return null;
  const goal = mainGoal(rows[0]?.chances);
  const chances = rows.map(
    ({ player, chances }) => `${isolate(player.name)} ${chanceText(chances[goal] ?? 0, goal)}`,
  );
  return (
    <p className="small soft">
      {goalName(goal)}: {chances.join(', ')}.
    </p>
  );
}

interface BesideProps {
  league: TableLeague;
  stageId: string;
  race: ShownRace;
  /** The stage's own page. */
  path: string;
  /** Whether a table above already has everyone's chances. */
  tabular: boolean;
}

/** What goes under a running table or bracket: the favourites, the viewer's stakes and the way to the whole race. */
export function RaceBeside({ league, stageId, race, path, tabular }: BesideProps): ReactNode {
  if (race === null || race === 'AWAITED') return null;
  if (race.method === 'TOO_LARGE') return <p className="small soft">{TOO_LARGE}</p>;
  const viewerId = league?.viewerPlayer?.id;
  const goal = mainGoal(race.contenders.nodes[0]?.chances);
  const link = <Link href={withSearch(path, { view: 'race' })}>All chances, and what if</Link>;
  return (
    <>
      {tabular ? (
        <p className="small">
          <span className="soft">
            {GOALS[goal].short} is the chance of {GOALS[goal].noun}.
          </span>{' '}
          {link}
        </p>
      ) : (
        <Section title="The race" aside={link}>
          <RaceTable league={league} rows={favouritesIn(race, viewerId)} />
        </Section>
      )}
      {viewerId && <Stakes stageId={stageId} playerId={viewerId} />}
    </>
  );
}
