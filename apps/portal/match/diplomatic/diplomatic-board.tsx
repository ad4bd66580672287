import type { CSSProperties, ReactNode } from 'react';
import type { MatchFragment, RoundFragment } from '@/generated/graphql';
import { Change } from '@/ui/change';
import { count, fractionValue } from '@/ui/format';
import { HAND_NAMES, HandIcon, HANDS } from '@/ui/hand';
import { Badge } from '@/ui/page';
import type { Board, BoardProps } from '../board';
import { DiplomaticGrid } from './diplomatic-grid';
import { HandButtons } from '../throwing/hand-buttons';
import { campsOf, verdictOn } from '../rules';

function roundReport(round: RoundFragment): string {
  const [out = 0, left = 0] = (round.dividend ?? '').split('/').map(Number);
  const { why } = verdictOn(campsOf(round.tally));
  if (!out) return `${why} Nobody is out.`;
  const missed = round.noThrows ? ` (${round.noThrows} for not throwing)` : '';
  return `${why} ${count(out, 'player')} out${missed} and ${left.toLocaleString('en')} left, for a dividend of ${round.dividend}.`;
}

function Reveal({ round }: { round: RoundFragment }): ReactNode {
  const camps = campsOf(round.tally);
  const { out } = verdictOn(camps);
  const largest = Math.max(1, ...Object.values(camps));
  return (
    <div className="stack-s">
      <p className="kicker">Round {round.number} revealed</p>
      <ul className="camps">
        {HANDS.map((hand) => (
          <li
            key={hand}
            data-hand={hand}
            data-out={out.includes(hand)}
            style={{ '--share': camps[hand] / largest } as CSSProperties}
          >
            <HandIcon hand={hand} />
            <span className="camp-size headline">{camps[hand]}</span>
            <span className="camp-name">
              {HAND_NAMES[hand]} {out.includes(hand) && <Badge tone="bad">Out</Badge>}
            </span>
          </li>
        ))}
      </ul>
      <p className="prose">{roundReport(round)}</p>
    </div>
  );
}

function Table({ match, round }: BoardProps): ReactNode {
  const revealed = match.rounds.nodes[round - 1];
  const wait = round === match.closedRoundCount ? match.wait : null;
  const out = match.viewerSeat?.eliminatedIn;
  return (
    <div className="stack">
      {revealed ? (
        <Reveal key={round} round={revealed} />
      ) : (
        <p className="prose">
          {count(match.playerCount, 'player')} ante a point each. If all three throws appear, the smallest
          camp is out; if only two, the one that loses.
        </p>
      )}
      {wait && match.mode === 'ONLINE' && (
        <label className="turnout">
          <span>
            <strong>{wait.actedCount.toLocaleString('en')}</strong> of{' '}
            {(wait.actedCount + wait.pendingCount).toLocaleString('en')} have thrown in round {wait.round}
          </span>
          <progress value={wait.actedCount} max={wait.actedCount + wait.pendingCount} />
        </label>
      )}
      {out && out <= round ? <p className="notice">You went out in round {out}.</p> : null}
    </div>
  );
}

/** In a large field one player's ante is shared so thinly that two places would show nothing. */
const stakeDigits = (change: number): number => (change !== 0 && Math.abs(change) < 0.01 ? 4 : 2);

function Controls({ match }: { match: MatchFragment }): ReactNode {
  const stakes = match.viewerStakes;
  const outcomes: [string, string | undefined][] = [
    ['If you go out', stakes?.ifEliminated],
    ['If one other does', stakes?.ifOneGoesOut],
    ['If you alone survive', stakes?.ifSoleSurvivor],
  ];
  return (
    <div className="stack">
      <HandButtons match={match} />
      {stakes && match.rated && (
        <div className="stakes">
          <h2 className="visually-hidden">What this game does to your rating</h2>
          <dl>
            {outcomes.map(([label, change = '0']) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd title={change}>
                  <Change value={fractionValue(change)} digits={stakeDigits(fractionValue(change))} />
                </dd>
              </div>
            ))}
          </dl>
        </div>
      )}
    </div>
  );
}

function announce({ match, round }: BoardProps): string {
  const revealed = match.rounds.nodes[round - 1];
  if (!revealed) return '';
  const camps = campsOf(revealed.tally);
  const tally = HANDS.map((hand) => `${HAND_NAMES[hand]} ${camps[hand]}`).join(', ');
  const own = match.viewerSeat;
  // The viewer's seat may come a moment after the reveal.
  const survived = own && (own.eliminatedIn ?? Infinity) > round && own.choices.length >= round;
  const fate = own?.eliminatedIn === round ? 'You are out.' : survived ? 'You are still in.' : '';
  return `Round ${round}. ${tally}. ${roundReport(revealed)} ${fate}`;
}

export const diplomaticBoard: Board = {
  Table,
  Controls,
  Record: DiplomaticGrid,
  announce,
  afterword: ({ status }) => (status === 'VOID' ? null : { path: 'story', label: 'The story of the game' }),
};
