import type { ComponentProps, ReactNode } from 'react';
import type { RaceFragment, StageOutlineFragment } from '@/generated/graphql';
import { type ExtraColumn, NameCell, StageTable, type TableLeague } from '@/season/tables/stage-table';
import { withSearch } from '@/ui/address';
import { isolate, signed } from '@/ui/format';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';
import { numeric, Table } from '@/ui/table';
import { Chance, chanceText, GOALS, goalsIn } from './goals';
import { Stakes } from './stakes';
import { type ShownRace, useRace } from './use-race';

const BRIEF_ROWS = 8;

export const TOO_LARGE = 'Too much is left to play for chances to be worked out. They appear once less is.';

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
      caption={from && 'If your picks came true, and how far each chance would move.'}
      columns={['Player', ...goals.map((goal) => numeric(GOALS[goal].short, GOALS[goal].long))]}
    >
      {rows.map(({ player, chances }) => (
        <tr key={player.id} aria-current={player.id === league?.viewerPlayer?.id || undefined}>
          <NameCell league={league} player={player} />
          {goals.map((goal) => {
            const now = chances[goal] ?? 0;
            const shift = Math.round(100 * now) - Math.round(100 * (before.get(player.id)?.[goal] ?? now));
            return (
              <td key={goal} className="num chance-column">
                <Chance chances={chances} goal={goal} />
                {from && <span className="exact chance-shift">{shift !== 0 && signed(shift)}</span>}
              </td>
            );
          })}
        </tr>
      ))}
    </Table>
  );
}

/** The title's column is there before its figures, so that the rows do not jump. */
export function chanceColumns(race: ShownRace): ExtraColumn[] {
  const contenders = race && race !== 'AWAITED' ? race.contenders.nodes : [];
  if (race !== 'AWAITED' && contenders.length === 0) return [];
  const chances = new Map(contenders.map((each) => [each.player.id, each.chances]));
  return goalsIn(contenders[0]?.chances).map((goal) => ({
    label: GOALS[goal].short,
    title: GOALS[goal].long,
    className: goal === 'title' ? 'num chance-column' : 'num chance-column wide-only',
    cell: (playerId) => <Chance chances={chances.get(playerId)} goal={goal} />,
  }));
}

/** A brief table, with the chance of the title. */
export function TableWithRace(props: ComponentProps<typeof StageTable>): ReactNode {
  return <StageTable {...props} extra={chanceColumns(useRace(props.stage)).slice(0, 1)} />;
}

function favouritesIn({ contenders }: RaceFragment, viewerId: string | undefined): RaceTableProps['rows'] {
  return contenders.nodes.filter(
    ({ player, chances }, place) => (place < BRIEF_ROWS && chances.title > 0) || player.id === viewerId,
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
  const chances = rows.map(
    ({ player, chances: { title } }) => `${isolate(player.name)} ${chanceText(title, 'title')}`,
  );
  return (
    <p className="small soft">
      {GOALS.title.long}: {chances.join(', ')}.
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
  const link = <Link href={withSearch(path, { view: 'race' })}>All chances, and what if</Link>;
  return (
    <>
      {tabular ? (
        <p className="small">{link}</p>
      ) : (
        <Section title="The race" aside={link}>
          <RaceTable league={league} rows={favouritesIn(race, viewerId)} />
        </Section>
      )}
      {viewerId && <Stakes stageId={stageId} playerId={viewerId} />}
    </>
  );
}
