import { sql } from '@throwdown/database';
import { currentPlayers } from '@throwdown/leagues';
import { column, type Tables } from '@throwdown/runtime';
import { z } from 'zod';
import { LIMITS } from './limits';

const ON_FLOOR = sql`(team_id is null and recipient_id is null)`;
/** A chat of two goes with the seat, on the board as here. */
const CHAT_BY_LINK = sql`(recipient_id is not null and author_account_id is null)`;

// An organizer can hand a seat to another account, so private talk is a person's by their account and never by their
// seat. Its place in `talk_order` is left out, because the gaps would tell how much others have said.
export const tables: Tables = {
  teams: {
    league: 'STAYS',
    person: {
      by: ({ accountId }) =>
        sql`(id, founder_id) in (select team_id, player_id from team_stints where account_id = ${accountId})`,
      except: ['name_key'],
    },
  },
  team_stints: {
    league: 'STAYS',
    person: { by: ['account_id'], except: ['joined_seq', 'left_seq', 'appointed_seq'] },
  },
  team_invitations: { league: 'STAYS', person: { by: ['player_id'], except: ['inviter_id'] } },
  team_words: {
    league: 'STAYS',
    person: {
      by: ({ accountId }) => sql`exists (
        select from team_stints s
        where s.team_id = team_words.team_id and s.player_id = author_id and s.account_id = ${accountId}
          and seq > s.joined_seq and (s.left_seq is null or seq < s.left_seq))`,
      except: ['seq'],
    },
  },
  messages: {
    league: {
      columns: {
        id: column.id,
        match_id: column.id,
        round: column.count,
        kind: z.literal('SAID'),
        author_id: column.id,
        text: column.text(LIMITS.messageLength).nullable(),
        sent_at: column.time,
      },
      except: ['seq', 'team_id', 'author_account_id', 'recipient_id', 'recipient_account_id'],
      where: sql`${ON_FLOOR} and kind = 'SAID'`,
      slicedBy: 'seq',
    },
    person: {
      by: ({ accountId, playerIds }) =>
        sql`author_id = any(${playerIds}::text[]) and (${ON_FLOOR} or ${CHAT_BY_LINK} or author_account_id = ${accountId})`,
      except: ['seq', 'recipient_account_id'],
    },
  },
  message_reports: {
    league: 'STAYS',
    person: {
      by: ({ playerIds }) => sql`reporter_id = any(${playerIds}::text[]) and exists (
        select from ${currentPlayers} p
        where p.asked_id = reporter_id and p.id = reporter_id and reported_at >= coalesce(p.claimed_at, '-infinity'))`,
    },
  },
  mutes: { league: 'STAYS', person: { by: ['account_id'] } },
  chat_mutes: { league: 'STAYS', person: { by: ['player_id'] } },
  talk_rates: { league: 'STAYS', person: { by: ['account_id'] } },
};
