import type { ReactNode } from 'react';
import type { PlayerNameFragment, WallFixtureFragment } from '@/generated/graphql';
import { lengthText, sideName } from '@/season/fixtures/fixture-line';
import { listOf } from '@/season/wording';
import { Panel } from './panel';

type Fixture = WallFixtureFragment;

const MOST_MATCHES = 64;
/** With more than this to show, each match takes one line. */
const MOST_CARDS = 8;

function placeOf({ status, table, awaitsTable }: Fixture): string {
  if (status === 'PLAYING') return table ? `Table ${table}` : 'Now';
  if (status === 'SCHEDULED') return awaitsTable ? 'Next' : 'Later';
  return status === 'CANCELLED' ? 'Off' : 'Ended';
}

function Match({ fixture, card, title }: { fixture: Fixture; card: boolean; title: string }): ReactNode {
  const { name, status, sides, seats, winner, bestOf } = fixture;
  const scored = status === 'PLAYED' || (status === 'PLAYING' && bestOf > 1);
  const stillIn = seats.filter(({ out }) => !out).length;
  const notes = [
    !title.startsWith(name) && name,
    lengthText(fixture),
    status === 'PLAYING' && stillIn < seats.length && `${stillIn} of ${seats.length} still in`,
  ];
  return (
    <li data-on={status === 'PLAYING'}>
      <p>
        <strong>{placeOf(fixture)}</strong>
        {card && <span className="soft">{notes.filter(Boolean).join(' · ')}</span>}
      </p>
      {sides.map((side, index) => (
        <p key={index} data-faint={winner !== null && winner.id !== side.player?.id}>
          {index > 0 && !card && <span className="soft">v</span>}
          <bdi>{sideName(side, fixture)}</bdi>
          {scored && <b>{side.score ?? 0}</b>}
        </p>
      ))}
      {seats.map(({ player, through, out }) => (
        <p key={player.id} data-out={out && !through}>
          <bdi>{player.name}</bdi>
          {through && <small>through</small>}
        </p>
      ))}
      {sides.length + seats.length === 0 && <p>Everyone plays</p>}
    </li>
  );
}

interface MatchesProps {
  title: string;
  fixtures: Fixture[];
  byes?: PlayerNameFragment[];
}

/** Who plays whom, and where. Those that are on come first, by table. */
export function Matches({ title, fixtures, byes = [] }: MatchesProps): ReactNode {
  const turnOf = ({ status, table }: Fixture): number =>
    status === 'PLAYING' ? (table ?? 0) : status === 'SCHEDULED' ? 1e4 : 1e5;
  const shown = fixtures.toSorted((a, b) => turnOf(a) - turnOf(b)).slice(0, MOST_MATCHES);
  const cards = shown.length <= MOST_CARDS || shown.some(({ seats }) => seats.length > 0);
  return (
    <Panel title={title}>
      <ul className="wall-matches" data-cards={cards}>
        {shown.map((fixture) => (
          <Match key={fixture.id} fixture={fixture} card={cards} title={title} />
        ))}
      </ul>
      {byes.length > 0 && <p>Bye: {listOf(byes)}</p>}
      {fixtures.length > shown.length && <p className="soft">The rest are on the players’ phones.</p>}
    </Panel>
  );
}
