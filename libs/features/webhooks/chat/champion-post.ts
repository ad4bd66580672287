import { Players } from '@throwdown/leagues';
import { Matches } from '@throwdown/matches';
import { fixtureIdOf, championIdsOf, Fixtures, Seasons, type SeasonView } from '@throwdown/seasons';
import type { Detail } from '../outbox/deliveries';
import type { Reader } from '../reader';
import type { Champions } from '../webhooks';
import { namesOf } from './match-posts';
import { plainText, type Post } from './post';

async function seasonOf(reader: Reader, { seasonId, matchIds = [] }: Detail): Promise<SeasonView | null> {
  const fixture = await reader.find(
    Fixtures,
    fixtureIdOf((await reader.find(Matches, matchIds[0]))?.state.terms),
  );
  return reader.find(Seasons, seasonId ?? fixture?.view.seasonId);
}

/** Who they are today, so that a merge is not taken for a change. */
async function keyOf(reader: Reader, ids: readonly string[]): Promise<string> {
  const players = await Promise.all(ids.map((id) => reader.find(Players, id)));
  return String(players.map((player) => player?.id).sort());
}

/**
 * After a correction or a second close, it is posted only if the room was `told` of others. With null it is posted
 * whatever the room knows. A season that is reopened has no news until it closes again.
 */
export async function championPost(
  reader: Reader,
  detail: Detail,
  told: Champions | null,
): Promise<Post | null> {
  const season = await seasonOf(reader, detail);
  if (!season || season.hidden || season.closedAt === null) return null;
  const before = told?.[season.id];
  if (detail.corrected && told && !before) return null;
  const ids = await championIdsOf(
    season,
    async (table, slice) => (await reader.platform.query(table, [slice]))[0],
  );
  const corrects = detail.corrected || before !== undefined;
  if (!corrects && ids.length === 0) return null;
  if (before && (await keyOf(reader, before)) === (await keyOf(reader, ids))) return null;
  const outcome =
    ids.length === 0
      ? `${season.name} has no champion`
      : `🏆 ${plainText(await namesOf(reader, ids))} ${ids.length === 1 ? 'wins' : 'share'} ${season.name}`;
  return {
    title: (corrects ? 'Correction: ' : '') + outcome,
    url: reader.seasonLink(season.id),
    lines: [],
    footer: reader.league.name,
    champions: { [season.id]: ids },
  };
}
