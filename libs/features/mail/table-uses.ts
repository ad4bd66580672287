import type { Tables } from '@throwdown/runtime';

export const tables: Tables = {
  mail_tokens: {
    league: 'STAYS',
    person: { by: ['account_id', 'player_id'], except: ['hash', 'address_hash'] },
  },
  mail_contacts: { league: 'STAYS', person: { by: ['player_id'], except: ['address_hash', 'invited_by'] } },
  mail_allowances: { league: 'NONE', person: { by: ['account_id'] } },
  mail_replies: { league: 'STAYS', person: { by: ['player_id'], except: ['token_scope'] } },
  mail_extensions: { league: 'STAYS', person: 'NONE' },
  mail_unreadable: { league: 'NONE', person: 'NONE' },
  mail_farewells: { league: 'NONE', person: 'NONE' },
  mail_servers: { league: 'NONE', person: 'NONE' },
};
