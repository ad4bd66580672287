import type { ReactNode } from 'react';
import type { InterventionKind, MatchFragment, MatchMode } from '@/generated/graphql';
import { Change } from '@/ui/change';
import { GAMES, ratingText } from '@/ui/games';
import { Link } from '@/ui/link';
import { FactList, Section } from '@/ui/page';
import { PlayerLink } from '@/ui/player-link';
import { numeric, Table } from '@/ui/table';
import { Time } from '@/ui/time';
import { clockText, formatText } from './wording';

const MODES: Record<MatchMode, string> = {
  ONLINE: 'Online, with sealed throws',
  SCOREKEEPER: 'In a room, entered by a scorekeeper',
  IMPORTED: 'Imported from a record',
  RESULT_ONLY: 'Elsewhere; only the result was entered',
};

const INTERVENTIONS: Record<InterventionKind, string> = {
  ROUND_CLOSED: 'Round closed',
  EXTENDED: 'Deadline extended',
  COUNTDOWN: 'Countdown started',
  PAUSED: 'Paused',
  RESUMED: 'Resumed',
  OUTAGE: 'Deadline moved after an outage',
  FORFEITED: 'Forfeit declared',
  RESULT_RECORDED: 'Result entered',
  RESULT_CORRECTED: 'Result corrected',
  RECORD_CORRECTED: 'Record corrected',
  VOIDED: 'Voided',
  CHALLENGE_RULED: 'Sentence ruled on',
  APPEAL_RULED: 'Appeal heard',
};

export function Facts({ match }: { match: MatchFragment }): ReactNode {
  const zone = match.league.timeZone;
  const facts: [string, ReactNode][] = [
    ['Format', `${formatText(match.settings)}, ${match.rated ? 'rated' : 'unrated'}`],
    ['Played', match.selfReport ? 'In a room, for its players to report' : MODES[match.mode]],
    ['Clock', match.mode === 'ONLINE' && clockText(match.timing)],
    [
      'Rounds close',
      match.wait &&
        match.mode === 'ONLINE' &&
        (match.closeEarly ? 'Once all have thrown' : 'Only when time is up'),
    ],
    ['Run by', match.coordinator && <bdi>{match.coordinator}</bdi>],
    // A result can be dated before its match was set up.
    [
      'Began',
      match.wait?.kind !== 'READY' && !(match.endedAt && match.endedAt < match.startedAt) && (
        <Time key="began" at={match.startedAt} show="date" zone={zone} />
      ),
    ],
    ['Ended', match.endedAt && <Time at={match.endedAt} show="date" zone={zone} />],
  ];
  return (
    <Section title="The match" aside={<Link href={`/rules#${GAMES[match.game].slug}`}>How to play</Link>}>
      <FactList facts={facts} />
      {match.selfOfficiated && (
        <p className="notice small">
          An organizer who plays in this match has ruled on it, as the league had no other.
        </p>
      )}
    </Section>
  );
}

export function RatingChanges({ match }: { match: MatchFragment }): ReactNode {
  const { nodes, totalCount } = match.ratingChanges;
  if (nodes.length === 0) return null;
  return (
    <Section title="Ratings" aside={totalCount > nodes.length && `The ${nodes.length} who gained most`}>
      <Table label="Rating changes" columns={['Player', numeric('Change'), numeric('After')]}>
        {nodes.map(({ player, change, value }) => (
          <tr key={player.id}>
            <th scope="row">
              <PlayerLink slug={match.league.slug} player={player} />
            </th>
            <td className="num">
              <Change value={change} digits={GAMES[match.game].rating.digits} />
            </td>
            <td className="num key">{ratingText(match.game, value)}</td>
          </tr>
        ))}
      </Table>
    </Section>
  );
}

export function Interventions({ match }: { match: MatchFragment }): ReactNode {
  if (match.interventions.nodes.length === 0) return null;
  return (
    <Section title="From the officials">
      <ul className="list small">
        {match.interventions.nodes.map(({ kind, at, authorName, reason, ownMatch, until }, index) => (
          <li key={index}>
            <p>
              <strong>{INTERVENTIONS[kind]}</strong>
              {until && (
                <>
                  , to <Time at={until} />
                </>
              )}
            </p>
            {reason && <p dir="auto">“{reason}”</p>}
            <p className="soft">
              <Time at={at} />
              {authorName && (
                <>
                  {' '}
                  by <bdi>{authorName}</bdi>
                  {ownMatch && ', who plays in it'}
                </>
              )}
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
