// The names and links that go with an event, so that a receiver need not ask for them.
import { fixtureName, parseFixtureId } from '@throwdown/competition';
import { Players } from '@throwdown/leagues';
import { Matches, MatchTitles } from '@throwdown/matches';
import { announcementPath, Announcements } from '@throwdown/noticeboard';
import { fixtureIdOf, Fixtures, Seasons, Stages } from '@throwdown/seasons';
import type { Reader } from '../reader';

const MAX_PLAYERS = 100;
const ID = /^[\da-z]{16}$/;

/** The fields of events that lead to something with a name. */
export interface References {
  readonly matchId?: string | null;
  readonly fixtureId?: string;
  readonly stageId?: string;
  readonly seasonId?: string;
  readonly announcementId?: string;
}

function idsIn(value: unknown): string[] {
  if (typeof value === 'string') return ID.test(value) ? [value] : [];
  return value !== null && typeof value === 'object' ? Object.values(value).flatMap(idsIn) : [];
}

/** By the id that the event uses, which for a player who was merged is not their id today. */
async function playersAmong(reader: Reader, ids: readonly string[]): Promise<object> {
  // Some of the ids are not players', so a few more are looked up than are wanted.
  const asked = [...new Set(ids)].slice(0, 2 * MAX_PLAYERS);
  const found = await Promise.all(asked.map((id) => reader.find(Players, id)));
  const entries = found.flatMap((player, at) =>
    player
      ? [[asked[at], { id: player.id, name: player.name, url: reader.leagueLink(`/players/${player.id}`) }]]
      : [],
  );
  return Object.fromEntries(entries.slice(0, MAX_PLAYERS));
}

/** Of a match it takes only the terms, which are public, and never a throw. */
export async function includedWith(reader: Reader, data: References): Promise<object> {
  const { id, slug, name, timeZone } = reader.league;
  const match = await reader.find(Matches, data.matchId);
  const fixtureId = data.fixtureId ?? fixtureIdOf(match?.state.terms);
  const terms = match?.state.terms;
  const [fixture, stage, title, announcement, players] = await Promise.all([
    reader.find(Fixtures, fixtureId),
    reader.find(Stages, data.stageId ?? (fixtureId && parseFixtureId(fixtureId).stageId)),
    reader.find(MatchTitles, match?.id),
    reader.find(Announcements, data.announcementId),
    playersAmong(reader, [...idsIn(data), ...(terms?.playerIds.length === 2 ? terms.playerIds : [])]),
  ]);
  const season = await reader.find(Seasons, data.seasonId ?? stage?.seasonId);
  return {
    league: { id, slug, name, timeZone, url: reader.leagueLink() },
    season: season && { id: season.id, name: season.name, url: reader.seasonLink(season.id) },
    stage: stage && { id: stage.id, name: stage.name, url: reader.stageLink(stage) },
    fixture: fixture && {
      id: fixture.fixture.id,
      round: fixture.fixture.round,
      name: fixtureName(fixture.view.state, fixture.fixture),
    },
    match: match && {
      id: match.id,
      game: match.state.terms.game,
      title: title?.title ?? null,
      url: reader.link(`/matches/${match.id}`),
    },
    announcement: announcement && {
      id: announcement.id,
      title: announcement.title,
      text: announcement.text,
      url: reader.link(announcementPath(slug, announcement.id)),
    },
    players,
  };
}
