import type { Tables } from '@throwdown/runtime';

export const tables: Tables = {
  accounts: { league: 'NONE', person: { by: ['id'], except: ['password_hash'] } },
  tokens: { league: 'NONE', person: { by: ['account_id'], except: ['hash'] } },
  administrators: { league: 'NONE', person: { by: ['account_id'] } },
  suspensions: { league: 'NONE', person: { by: ['account_id'] } },
  sign_in_links: { league: 'NONE', person: { by: ['account_id'], except: ['hash', 'next'] } },
  identities: { league: 'NONE', person: { by: ['account_id'] } },
  former_addresses: { league: 'NONE', person: { by: ['account_id'] } },
  attempts: { league: 'NONE', person: 'NONE' },
};
