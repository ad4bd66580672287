import { sql } from '@throwdown/database';
import { refuse } from '@throwdown/kernel';
import { blankNames, type Feature } from '@throwdown/runtime';
import { formerIdsOf } from './seating';

export const forget: NonNullable<Feature['forget']> = async (unit, person) => {
  await blankNames(unit, person, { table: 'match_titles', key: 'match_id', column: 'title' });
  await blankNames(unit, person, { table: 'reasons', key: 'id', column: 'text' });
};

/** One person cannot have two seats in a match. The log is asked, since the list may be behind. */
export const checkMerge: NonNullable<Feature['checkMerge']> = async (unit, player, duplicate) => {
  const [formerIds = [], duplicateFormerIds = []] = await formerIdsOf(unit, [player.id, duplicate.id]);
  const met = await unit.query(sql`
    select from events e where league_id = ${unit.leagueId} and type = 'MatchStarted'
      and jsonb_exists_any(data::jsonb->'playerIds', ${[player.id, ...formerIds]}::text[])
      and jsonb_exists_any(data::jsonb->'playerIds', ${[duplicate.id, ...duplicateFormerIds]}::text[])
      and not exists (select from events where stream_id = e.stream_id and type = 'MatchVoided')
    limit 1`);
  if (met.length === 0) return null;
  const message = `${player.name} and ${duplicate.name} have been in the same match. If they are one person, void it first.`;
  return refuse('HAVE_MET', message, 'duplicateId');
};
