import { formatOf, roundName, type Standing } from '@throwdown/competition';
import { counted } from '@throwdown/kernel';
import { announcementMarkdown, announcementPath, Announcements } from '@throwdown/noticeboard';
import { Seasons, Stages, StageStandings } from '@throwdown/seasons';
import type { Detail } from '../outbox/deliveries';
import type { Reader } from '../reader';
import { type Line, type Post } from './post';

const ROWS_AT_MOST = 20;

async function lineOf(reader: Reader, { rank, playerId, points, played, movement }: Standing): Promise<Line> {
  const shown = Number(points.toFixed(2));
  const moved = movement === 0 ? '' : ` · ${movement > 0 ? '▲' : '▼'}${Math.abs(movement)}`;
  return [
    `${rank}. `,
    { bold: await reader.nameOf(playerId) },
    ` · ${counted(shown, 'point')} from ${played}${moved}`,
  ];
}

/** With no round, it is the final table. */
export async function tablePost(reader: Reader, { stageId, round }: Detail): Promise<Post | null> {
  const stage = await reader.find(Stages, stageId);
  if (!stage || formatOf(stage.state).isBracket) return null;
  if (round === undefined && stage.state.status !== 'FINISHED') return null;
  const { id, leagueId, name, seasonId, state } = stage;
  const [table] = await reader.platform.query(StageStandings, [{ id, leagueId, limit: ROWS_AT_MOST }]);
  if (!table?.rows.some(({ played }) => played > 0)) return null;
  const more = table.size - table.rows.length;
  const lines = await Promise.all(table.rows.map((row) => lineOf(reader, row)));
  return {
    title: `${name}: ${round === undefined ? 'the final table' : `the table as ${roundName(state, round)} opens`}`,
    url: reader.stageLink(stage),
    lines: [...lines, ...(more > 0 ? [[`… and ${more.toLocaleString('en')} more`]] : [])],
    footer: [reader.league.name, (await reader.find(Seasons, seasonId))?.name].filter(Boolean).join(' · '),
  };
}

export async function announcementPost(reader: Reader, { announcementId }: Detail): Promise<Post | null> {
  const announcement = await reader.find(Announcements, announcementId);
  if (!announcement) return null;
  const excerpt = await announcementMarkdown.excerpt(announcement.text);
  return {
    title: announcement.title,
    url: reader.link(announcementPath(reader.league.slug, announcement.id)),
    lines: excerpt ? [[excerpt]] : [],
    footer: reader.league.name,
  };
}
