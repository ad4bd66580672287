import { column, MAX_NAME_LENGTH, type Tables } from '@throwdown/runtime';
import { z } from 'zod';

const name = column.text(MAX_NAME_LENGTH);
/** Folding can turn one character into many. */
const nameKey = column.text(5 * MAX_NAME_LENGTH);

export const tables: Tables = {
  leagues: {
    league: {
      columns: {
        slug: column.text(60),
        name,
        description: column.text(500).nullable(),
        time_zone: column.text(60),
        created_at: column.time,
        visibility: z.enum(['PUBLIC', 'UNLISTED', 'PRIVATE']),
        join_approval: column.flag,
      },
      except: [
        'id',
        'updated_at',
        'invite_code',
        'key_secret',
        'walk_ins',
        'hidden',
        'archived_at',
        'purge_at',
        'deleted_by_site',
      ],
    },
    person: 'NONE',
  },
  players: {
    league: {
      columns: {
        id: column.id,
        kind: z.enum(['PERSON', 'GENERATED', 'BOT']),
        name: name.min(1),
        name_key: nameKey,
        given_key: nameKey,
        email: column.email.nullable(),
        merged_into: column.id.nullable(),
        erased: column.flag,
        removed_at: column.time.nullable(),
        created_at: column.time,
      },
      except: ['account_id', 'claim_hash', 'claimed_at', 'removed_account_id', 'updated_at'],
    },
    person: { by: ['id'], except: ['claim_hash', 'name_key', 'given_key'] },
  },
  mailed_claim_links: { league: 'STAYS', person: 'NONE' },
  organizers: { league: 'STAYS', person: { by: ['account_id'] } },
  scorekeepers: { league: 'STAYS', person: { by: ['account_id'] } },
  league_visits: { league: 'STAYS', person: { by: ['account_id'] } },
  // A ban knows its account's address, which the league's organizers were never shown.
  bans: { league: 'STAYS', person: { by: ['account_id'], except: ['address_hash'] } },
  erased_authors: { league: 'STAYS', person: { by: ['account_id'] } },
  former_authors: {
    league: { columns: { id: column.id, player_id: column.id.nullable(), name: name.nullable() } },
    person: { by: ['player_id'] },
  },
};
