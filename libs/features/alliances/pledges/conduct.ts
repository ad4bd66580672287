import { LEAGUE_IN_KEY } from '@throwdown/access';
import { inGroups, json, sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { currentRound, type Match } from '@throwdown/referee';
import { lookup } from '@throwdown/runtime';
import { covers, type Moment, type Reader, windowOf } from '../reader';
import { isMember, membersOf, type Roster, standingIn } from '../teams/teams';

/** A call or a pledge. */
export interface Word extends Moment {
  readonly teamId: string;
  readonly kind: 'CALL' | 'PLEDGE';
  readonly authorId: string;
  /** Null for a call to the whole team. */
  readonly memberId: string | null;
  /** Null takes the earlier one back. */
  readonly choice: string | null;
}

/** What one member was told, promised and did in a round. */
interface Conduct {
  readonly playerId: string;
  readonly call: string | null;
  readonly pledge: string | null;
  readonly earlierCalls: readonly string[];
  readonly earlierPledges: readonly string[];
  readonly thrown: string | null;
  readonly callOutcome: Schema.ConductOutcome | null;
  readonly pledgeOutcome: Schema.ConductOutcome | null;
  /** In the open round, whether they are still in the team. */
  readonly member: boolean;
  /** They have been called since they last pledged. */
  readonly unanswered: boolean;
}

export interface TeamRound {
  readonly name: string;
  readonly number: number;
  readonly revealed: boolean;
  readonly call: string | null;
  readonly callerId: string | null;
  readonly conduct: readonly Conduct[];
}

interface RoundKey {
  readonly teamId: string;
  readonly round: number;
}

/** Every call and pledge of each team's round, oldest first. Pass them through `roundAsSeenBy`. */
export const Words = lookup(
  LEAGUE_IN_KEY,
  async ({ db }, keys: readonly (RoundKey & { leagueId: string })[]) => {
    const rows = await db.query<Word>(sql`
    select w.* from jsonb_to_recordset(${json(keys)}) as k ("teamId" text, round int)
    join team_words w on w.team_id = k."teamId" and w.round = k.round order by seq`);
    const keyOf = ({ teamId, round }: RoundKey): string => `${teamId} ${round}`;
    return inGroups(keys.map(keyOf), rows, keyOf);
  },
);

export function playedIn(match: Match, seatId: string, round: number): boolean {
  return (match.eliminations.get(seatId)?.round ?? Infinity) >= round;
}

/** The other throws that were named before the last word, each once. */
function earlierChoices(words: readonly Word[]): string[] {
  const last = words.at(-1)?.choice;
  return [...new Set(words.flatMap(({ choice }) => (choice === null || choice === last ? [] : [choice])))];
}

/** `present` are listed even if nothing was said to or by them. */
function foldRound(
  team: Roster,
  match: Match,
  number: number,
  words: readonly Word[],
  present: ReadonlySet<string>,
): TeamRound {
  const said = { CALL: new Map<string, Word[]>(), PLEDGE: new Map<string, Word[]>() };
  for (const word of words) {
    const memberIds =
      word.memberId === null
        ? team.stints.filter((stint) => covers(stint, word.seq)).map(({ playerId }) => playerId)
        : [word.memberId];
    for (const memberId of memberIds) {
      // Only being thrown out ends another's pledge, and that is no change of mind.
      const lapsed = word.kind === 'PLEDGE' && word.authorId !== memberId;
      const before = (!lapsed && said[word.kind].get(memberId)) || [];
      before.push(word);
      said[word.kind].set(memberId, before);
    }
  }

  // Only closed rounds are looked at, so nothing here depends on a sealed throw.
  const closed = match.rounds.get(number - 1);
  const conduct = [...new Set([...present, ...said.CALL.keys(), ...said.PLEDGE.keys()])]
    .filter((playerId) => playedIn(match, playerId, number))
    .map((playerId): Conduct => {
      const [calls, pledges] = [said.CALL.get(playerId) ?? [], said.PLEDGE.get(playerId) ?? []];
      const [call, pledge] = [calls.at(-1), pledges.at(-1)];
      const thrown = closed?.throws.get(playerId)?.choice ?? null;
      const outcomeOf = (word?: Word): Schema.ConductOutcome | null => {
        if (!closed || !word?.choice) return null;
        if (thrown === null) return 'NO_THROW';
        return thrown === word.choice ? 'KEPT' : 'BROKEN';
      };
      return {
        playerId,
        call: call?.choice ?? null,
        pledge: pledge?.choice ?? null,
        earlierCalls: earlierChoices(calls),
        earlierPledges: earlierChoices(pledges),
        thrown,
        callOutcome: outcomeOf(call),
        pledgeOutcome: outcomeOf(pledge),
        member: present.has(playerId),
        unanswered: call?.choice != null && call.seq > (pledge?.seq ?? 0),
      };
    })
    .filter(
      ({ member, call, pledge, earlierPledges }) =>
        member || call !== null || pledge !== null || earlierPledges.length > 0,
    );

  const calls = words.filter(({ kind }) => kind === 'CALL');
  return {
    name: team.name,
    number,
    revealed: closed !== undefined,
    call: calls.findLast(({ memberId }) => memberId === null)?.choice ?? null,
    callerId: calls.findLast(({ choice }) => choice !== null)?.authorId ?? null,
    conduct,
  };
}

export function roundAsSeenBy(
  reader: Reader,
  team: Roster,
  match: Match,
  number: number,
  words: readonly Word[],
): TeamRound {
  const seesRoster = number === currentRound(match) && isMember(standingIn(team, match, reader));
  const present = seesRoster ? membersOf(team, match).map(({ playerId }) => playerId) : [];
  return foldRound(team, match, number, words.filter(windowOf(team.stints, reader)), new Set(present));
}

/** A game that was voided before it had a result never came to its end, and stays private. */
export function isPublished({ terms, outcome }: Match): boolean {
  return terms.settings['publishTeams'] === true && outcome !== null;
}

/** The whole of a round, for a game that `isPublished`. */
export function roundAsPublished(
  team: Roster,
  match: Match,
  number: number,
  words: readonly Word[],
): TeamRound {
  const present = team.stints
    .filter(({ joinedRound, leftRound }) => joinedRound <= number && number <= (leftRound ?? Infinity))
    .map(({ playerId }) => playerId);
  return foldRound(team, match, number, words, new Set(present));
}
