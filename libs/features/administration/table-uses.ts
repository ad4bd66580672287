import type { Tables } from '@throwdown/runtime';

export const tables: Tables = {
  site_settings: { league: 'NONE', person: 'NONE' },
  founders: { league: 'NONE', person: { by: ['account_id'] } },
  administrator_links: { league: 'NONE', person: 'NONE' },
  // Whoever was reported is not told by whom, so a report is only its sender's.
  reports: { league: 'STAYS', person: { by: ['account_id'] } },
  administrator_acts: { league: 'NONE', person: { by: ['account_id', 'subject_account_id'] } },
};
