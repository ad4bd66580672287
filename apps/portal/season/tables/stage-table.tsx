import type { ReactNode } from 'react';
import type {
  PlayerNameFragment,
  RoundOutcome,
  StageOutlineFragment,
  StandingRowFragment,
} from '@/generated/graphql';
import { count, signed } from '@/ui/format';
import { Badge } from '@/ui/page';
import { PlayerLink } from '@/ui/player-link';
import { numeric, Table, wideNumeric, type Column } from '@/ui/table';
import type { Cut } from './cut';
import { FORMATS } from '../formats';
import { ABSENCES, OUTCOMES } from '../wording';

/** The league that a table's names lead into. An embedded table has none, so that its frame stays on the table. */
export type TableLeague = { slug: string; viewerPlayer: { id: string } | null } | null;

export function NameCell(props: {
  league: TableLeague;
  player: PlayerNameFragment;
  children?: ReactNode;
}): ReactNode {
  const { league, player } = props;
  return (
    <th scope="row">
      {league ? <PlayerLink slug={league.slug} player={player} /> : <bdi>{player.name}</bdi>} {props.children}
    </th>
  );
}

export function Movement({ places }: { places: number }): ReactNode {
  if (places === 0) return null;
  const up = places > 0;
  return (
    <span
      className={up ? 'good' : 'bad'}
      role="img"
      aria-label={`${up ? 'Up' : 'Down'} ${count(Math.abs(places), 'place')}`}
    >
      {up ? '▲' : '▼'}
      {Math.abs(places)}
    </span>
  );
}

export const PLACE_COLUMNS: Column[] = [
  { label: '#', title: 'Rank', className: 'rank' },
  { label: <span className="visually-hidden">Movement</span>, className: 'movement' },
  { label: 'Player' },
];

export function PlaceCells({ row }: { row: { rank: number; movement: number } }): ReactNode {
  return (
    <>
      <td className="rank">{row.rank}</td>
      <td className="movement">
        <Movement places={row.movement} />
      </td>
    </>
  );
}

function Form({ outcomes }: { outcomes: RoundOutcome[] }): ReactNode {
  if (outcomes.length === 0) return null;
  return (
    <span className="form-guide" role="img" aria-label={outcomes.map((each) => OUTCOMES[each]).join(', ')}>
      {outcomes.map((outcome, index) => (
        <span key={index} data-outcome={outcome}>
          {outcome[0]}
        </span>
      ))}
    </span>
  );
}

/** A column after the points. It is handed in, so that a page without it loads none of its code. */
export interface ExtraColumn extends Column {
  cell(playerId: string): ReactNode;
}

export function ExtraCells({ columns, playerId }: { columns: ExtraColumn[]; playerId: string }): ReactNode {
  return columns.map(({ className, cell }, index) => (
    <td key={index} className={className}>
      {cell(playerId)}
    </td>
  ));
}

interface StageTableProps {
  league: TableLeague;
  stage: StageOutlineFragment;
  rows: StandingRowFragment[];
  /** For a narrow column: only played and points. */
  brief?: boolean;
  cut?: Cut | null;
  extra?: ExtraColumn[];
}

export function StageTable({ league, stage, rows, brief, cut, extra = [] }: StageTableProps): ReactNode {
  const { twoPlayers, pointsHeading, pointsText } = FORMATS[stage.format];
  const duels = twoPlayers && !brief;
  const wins = brief && extra.length === 0 ? 'num' : 'num wide-only';
  return (
    <Table
      label={`${stage.name} table`}
      caption={!brief && cut?.caption}
      columns={[
        ...PLACE_COLUMNS,
        numeric('P', 'Played'),
        { label: 'W', title: 'Won', className: wins },
        duels && wideNumeric('D', 'Drawn'),
        duels && wideNumeric('L', 'Lost'),
        duels && wideNumeric('+/−', 'Score difference'),
        !brief && { label: 'Form', className: 'form-column' },
        numeric('Pts', pointsHeading),
        ...extra,
      ]}
    >
      {rows.map((row) => (
        <tr
          key={row.player.id}
          aria-current={row.player.id === league?.viewerPlayer?.id || undefined}
          data-cut={row.player.id === cut?.playerId || undefined}
        >
          <PlaceCells row={row} />
          <NameCell league={league} player={row.player}>
            {row.status !== 'ACTIVE' && <Badge>{ABSENCES[row.status]}</Badge>}
          </NameCell>
          <td className="num">{row.played}</td>
          <td className={wins}>{row.wins}</td>
          {duels && (
            <>
              <td className="num wide-only">{row.draws}</td>
              <td className="num wide-only">{row.losses}</td>
              <td className="num wide-only">{signed(row.scoreFor - row.scoreAgainst)}</td>
            </>
          )}
          {!brief && (
            <td className="form-column">
              <Form outcomes={row.form} />
            </td>
          )}
          <td className="num key">{pointsText(row.points)}</td>
          <ExtraCells columns={extra} playerId={row.player.id} />
        </tr>
      ))}
    </Table>
  );
}
