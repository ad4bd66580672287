import type { ReactNode } from 'react';
import type { AuditedResultFragment, AuditEntryFragment, AuditKind } from '@/generated/graphql';
import { ENDINGS, matchName } from '@/match/wording';
import { isolate } from '@/ui/format';
import { Link } from '@/ui/link';
import { Badge } from '@/ui/page';
import { Time } from '@/ui/time';
import { AuditedChange } from './audited-change';
import { seasonPath, stagePath } from '../paths';
import { listOf } from '../wording';

// A result that is given no day ends as it is entered.
const BACK_DATED_MS = 60_000;

const HEADLINES: Record<AuditKind, string> = {
  RESULT_CORRECTED: 'Result changed',
  RECORD_CORRECTED: 'Throws fixed',
  MATCH_VOIDED: 'Match voided',
  RESULT_RECORDED: 'Result entered',
  RESULTS_IMPORTED: 'Results imported',
  PAST_SEASON_ADDED: 'Past champion added',
  PAST_SEASON_DELETED: 'Past champion taken off',
  APPEAL_OVERTURNED: 'Appeal won',
  APPEAL_DISMISSED: 'Appeal dismissed',
  CHALLENGE_RULED: 'Sentence ruled on',
  PLAYER_FORFEITED: 'Forfeit declared',
  MATCH_PAUSED: 'Match paused',
  MATCH_EXTENDED: 'Deadline put back',
  PLAYER_CLAIMED: 'Player claimed by link',
  PLAYERS_MERGED: 'Players merged',
  PLAYER_ERASED: 'Person erased',
  PLAYER_REMOVED: 'Player removed',
  PLAYER_RESTORED: 'Player restored',
  MENTIONS_BLANKED: 'Mentions of a name blanked',
  LEAGUE_ARCHIVED: 'League archived',
  LEAGUE_REOPENED: 'League reopened',
  LEAGUE_DELETED: 'League deleted',
  LEAGUE_RESTORED: 'League restored',
  LEAGUE_HIDDEN: 'League hidden by an administrator',
  LEAGUE_UNHIDDEN: 'League no longer hidden',
  LEAGUE_VISITED: 'Opened by an administrator',
  WEBHOOK_ADDED: 'Webhook added',
  WEBHOOK_ADDRESS_CHANGED: 'Webhook given another address',
  WEBHOOK_DELETED: 'Webhook deleted',
  STAGE_PAUSED: 'Stage paused',
  STAGE_RESUMED: 'Stage resumed',
  STAGE_EXTENDED: 'Stage given more time',
  STAGE_CUT_SHORT: 'Stage ended early',
  ENTRANT_WITHDREW: 'Withdrawal',
  ENTRANT_SUBSTITUTED: 'Substitution',
  FIXTURE_MOVED: 'Fixture moved',
  FIXTURE_KEPT: 'Match let stand',
  ROUND_CLOSED: 'Round closed early',
  MATCH_RESUMED: 'Match resumed',
  MORE_TIME_GRANTED: 'More time granted',
  MORE_TIME_REFUSED: 'More time refused',
  ENTRANT_ADDED: 'Late entry',
  ENTRANT_ON_LEAVE: 'Leave begun',
  ENTRANT_RETURNED: 'Leave ended',
  FIXTURE_REPLAYED: 'Fixture to be replayed',
  SEASON_CLOSED: 'Season closed',
  SEASON_REOPENED: 'Season reopened',
  SEASON_DELETED: 'Season deleted before its start',
  SEASON_HIDDEN: 'Season hidden',
  SQUADS_CHANGED: 'Squads changed',
  SEASON_UNHIDDEN: 'Season listed again',
  ORGANIZER_ADDED: 'Organizer added',
  ORGANIZER_REMOVED: 'Organizer removed',
  SCOREKEEPER_ADDED: 'Scorekeeper added',
  SCOREKEEPER_REMOVED: 'Scorekeeper removed',
  RULES_CHANGED: 'League rules changed',
  WORDS_CHANGED: 'Word list changed',
  ENTRANT_REINSTATED: 'Withdrawal undone',
  STAGE_ROUNDS_SET: 'Rounds changed',
  STAGE_POSTPONED: 'Stage put back',
  PAIRINGS_SWAPPED: 'Pairings swapped',
  DEAD_HEAT_SETTLED: 'Dead heat settled',
  CHAMPION_CHOSEN: 'Champion chosen from a dead heat',
  DRAW_UNDONE: 'Draw undone',
  STAGE_TABLES_SET: 'Tables in the room',
  UNJOINED_RULE_SET: 'Rule for those who have not joined',
  FIXTURE_TIME_GRANTED: 'More time granted',
  FIXTURE_TIME_REFUSED: 'More time refused',
};

function resultText({ scores, winner, ending }: AuditedResultFragment): string {
  const score = scores.map(({ player, points }) => `${isolate(player.name)} ${points}`).join(', ');
  if (ending === 'PLAYED_OUT') return score;
  return `${score} (${winner ? `${isolate(winner.name)} won` : 'ended'} ${ENDINGS[ending]})`;
}

function playersText({ kind, players, organizerName }: AuditEntryFragment): string {
  if (organizerName) return isolate(organizerName);
  if (kind === 'SEASON_CLOSED')
    return players.length > 0 ? `${listOf(players)} is champion` : 'No outright champion';
  if (kind === 'ENTRANT_SUBSTITUTED')
    return players.map(({ name }) => isolate(name)).join(' was replaced by ');
  return listOf(players);
}

export function AuditEntry({ slug, entry }: { slug: string; entry: AuditEntryFragment }): ReactNode {
  const { match, stage, season, fixture, resultBefore, resultAfter, fixes, reason } = entry;
  return (
    <li className="dated">
      <p className="small soft">
        <Time at={entry.at} show="date" />
        <br />
        <Time at={entry.at} show="time" />
      </p>
      <div>
        <p>
          <strong>{HEADLINES[entry.kind]}</strong>
          {match && (
            <>
              {' '}
              ·{' '}
              <Link href={`/matches/${match.id}`}>
                <bdi>{matchName(match)}</bdi>
              </Link>
            </>
          )}
          {season && (
            <>
              {' '}
              ·{' '}
              <Link href={seasonPath(slug, season.id)}>
                <bdi>{season.name}</bdi>
              </Link>
            </>
          )}
          {stage && (
            <>
              {' '}
              ·{' '}
              <Link href={stagePath(slug, stage.season.id, stage.id)}>
                <bdi>{stage.name}</bdi>
              </Link>
            </>
          )}
        </p>
        {fixture && (
          <p>
            {fixture.round.name}
            {fixture.players.length > 0 &&
              `: ${fixture.players.map(({ name }) => isolate(name)).join(' v ')}`}
          </p>
        )}
        {!resultAfter && fixes.length === 0 && entry.playersBefore.length === 0 && (
          <p>{playersText(entry)}</p>
        )}
        <AuditedChange entry={entry} />
        {resultBefore && <p className="soft">Was: {resultText(resultBefore)}</p>}
        {resultAfter && (
          <p>
            {resultBefore && 'Now: '}
            {resultText(resultAfter)}
          </p>
        )}
        {entry.kind === 'RESULT_RECORDED' &&
          match?.endedAt &&
          Date.parse(match.endedAt) < Date.parse(entry.at) - BACK_DATED_MS && (
            <p>
              As played on <Time at={match.endedAt} show="date" />
            </p>
          )}
        {fixes.map(({ round, player, was, now }) => (
          <p key={`${round} ${player.id}`}>
            Round {round}, <bdi>{player.name}</bdi>: {was ?? 'empty'} became {now ?? 'empty'}
          </p>
        ))}
        {reason && (
          <p className="prose">
            <q dir="auto">{reason}</q>
          </p>
        )}
        {entry.authorName && (
          <p className="small soft">
            By <bdi>{entry.authorName}</bdi> {entry.ownMatch && <Badge tone="bad">In their own match</Badge>}
          </p>
        )}
      </div>
    </li>
  );
}
