import { fixtureName } from '@throwdown/competition';
import { sql } from '@throwdown/database';
import { isMailed, type LoadedMatch, Matches, matchStream, MatchTitles, owedTurn } from '@throwdown/matches';
import { formatTime } from '@throwdown/notifications';
import { formatDividend, isOver, opponentOf, seatViewOf } from '@throwdown/referee';
import { fixtureIdOf, Fixtures } from '@throwdown/seasons';
import type { Detail } from '../outbox/deliveries';
import type { Reader } from '../reader';
import { type Line, listOf, plainText, type Post, type Span } from './post';

const NAMED_AT_MOST = 15;
const MATCHES_AT_MOST = 30;

const linkOf = (reader: Reader, { id }: LoadedMatch): string => reader.link(`/matches/${id}`);

export async function namesOf(reader: Reader, ids: readonly string[]): Promise<Span[]> {
  return listOf(await Promise.all(ids.slice(0, NAMED_AT_MOST).map((id) => reader.nameOf(id))), ids.length);
}

async function matchesOf(reader: Reader, { matchIds = [] }: Detail): Promise<LoadedMatch[]> {
  const found = await Promise.all([...new Set(matchIds)].map((id) => reader.find(Matches, id)));
  return found.flatMap((match) => match ?? []);
}

async function importedAmong({ platform: { db } }: Reader, matchIds: readonly string[]): Promise<string[]> {
  const rows = await db.query<{ streamId: string }>(sql`
    select stream_id from events
    where stream_type = ${matchStream.type} and stream_id = any(${matchIds}::text[]) and version = 1 and imported`);
  return rows.map(({ streamId }) => streamId);
}

/** Such as "Division 1, Round 3", or else the match's title or game. */
async function occasionOf(reader: Reader, match: LoadedMatch): Promise<string> {
  const found = await reader.find(Fixtures, fixtureIdOf(match.state.terms));
  if (found) return `${found.view.name}, ${fixtureName(found.view.state, found.fixture)}`;
  return (await reader.find(MatchTitles, match.id))?.title ?? match.state.game.name;
}

async function resultOf(reader: Reader, { state: match }: LoadedMatch): Promise<Line> {
  const { terms, outcome, eliminations } = match;
  if (match.voided || !outcome)
    return ['The match of ', ...(await namesOf(reader, terms.playerIds)), ' was voided'];
  const { winnerId, ending, scores } = outcome;
  const firstId = winnerId ?? terms.playerIds[0] ?? '';
  const first = { bold: await reader.nameOf(firstId) };
  const secondId = scores.length > 0 ? opponentOf(match, firstId) : undefined;
  if (secondId === undefined) {
    if (winnerId) return [first, ` won a game of ${terms.playerIds.length.toLocaleString('en')} players`];
    const left = terms.playerIds.filter((id) => !eliminations.has(id));
    return left.length > 0 ? [...(await namesOf(reader, left)), ' drew'] : ['Nobody won'];
  }

  const second = { bold: await reader.nameOf(secondId) };
  const score = [firstId, secondId].map((id) => seatViewOf(match, id).points ?? 0).join('–');
  if (!winnerId)
    return [first, ' and ', second, ending === 'DOUBLE_FORFEIT' ? ' both forfeited' : ` drew ${score}`];
  const onPoints = ending === 'PLAYED_OUT' || ending === 'ROUND_LIMIT';
  return [first, ' beat ', second, onPoints ? ` ${score}` : ` by ${ending.toLowerCase()}`];
}

export async function resultsPost(reader: Reader, detail: Detail): Promise<Post | null> {
  // Not even a correction makes imported history news.
  const imported = detail.corrected ? await importedAmong(reader, detail.matchIds ?? []) : [];
  const over = (await matchesOf(reader, detail)).filter(
    ({ id, state }) => isOver(state) && !imported.includes(id),
  );
  const results = await Promise.all(
    over.map(async (match) => ({
      result: await resultOf(reader, match),
      occasion: await occasionOf(reader, match),
      url: linkOf(reader, match),
    })),
  );
  const [first, ...others] = results;
  if (!first) return null;
  const footer = reader.league.name;
  if (others.length === 0) {
    const title = (detail.corrected ? 'Correction: ' : '') + plainText(first.result);
    return { title, url: first.url, lines: [[first.occasion]], footer };
  }
  return {
    title: `${results.length} ${detail.corrected ? 'corrections' : 'results'}`,
    url: reader.leagueLink('/matches'),
    lines: results.map(({ result, occasion, url }) => [
      ...result,
      ' · ',
      occasion,
      ' · ',
      { label: 'Open', url },
    ]),
    footer,
  };
}

export async function roundPost(reader: Reader, detail: Detail): Promise<Post | null> {
  const [match] = await matchesOf(reader, detail);
  const closed = match?.state.rounds.get((detail.round ?? 0) - 1);
  if (!match || !closed?.dividend || match.state.voided) return null;
  const { state } = match;
  const { number, tally, noThrows, dividend } = closed;
  // In quick play, a round that changes nothing would only be noise.
  if (dividend.eliminated === 0 && !(isMailed(state) && state.terms.timing)) return null;

  const outIds = state.terms.playerIds.filter((id) => state.eliminations.get(id)?.round === number);
  const thrown = state.game.choices.map(
    (choice) => `${choice[0]}${choice.slice(1).toLowerCase()} ${tally[choice] ?? 0}`,
  );
  const lines: Line[] = [[[...thrown, ...(noThrows > 0 ? [`No Throw ${noThrows}`] : [])].join(' · ')]];
  if (outIds.length > 0)
    lines.push(
      ['Out: ', ...(await namesOf(reader, outIds))],
      ['Dividend: ', { bold: formatDividend(dividend) }],
    );
  return {
    title: `Round ${number}: ${outIds.length || 'nobody'} out, ${dividend.survivors} still in`,
    url: `${linkOf(reader, match)}?round=${number}`,
    lines,
    footer: `${reader.league.name} · ${await occasionOf(reader, match)}`,
  };
}

/** It says who has thrown, which is public, and nothing of what. */
export async function reminderPost(reader: Reader, detail: Detail): Promise<Post | null> {
  const { deadline = 0 } = detail;
  if (deadline <= reader.platform.clock.now()) return null;
  const owing = (await matchesOf(reader, detail))
    .filter(({ state }) => state.deadline === deadline && state.mode === 'ONLINE')
    .map((match) => ({ match, ids: match.state.terms.playerIds.filter((id) => owedTurn(match.state, id)) }))
    .filter(({ ids }) => ids.length > 0);
  const [first] = owing;
  if (!first) return null;
  const lines = await Promise.all(
    owing
      .slice(0, MATCHES_AT_MOST)
      .map(async ({ match, ids }): Promise<Line> => [
        ...(await namesOf(reader, ids)),
        ' · ',
        await occasionOf(reader, match),
        ' · ',
        { label: 'Play', url: linkOf(reader, match) },
      ]),
  );
  const count = new Set(owing.flatMap(({ ids }) => ids)).size;
  const verb = owing.every(({ match }) => !match.state.ready) ? 'throw' : 'play';
  const more = owing.length - lines.length;
  return {
    title: `${count === 1 ? '1 player has' : `${count.toLocaleString('en')} players have`} yet to ${verb}`,
    url: owing.length === 1 ? linkOf(reader, first.match) : reader.leagueLink(),
    lines: [
      ['Deadline: ', { time: deadline, fallback: formatTime(deadline, reader.league.timeZone) }],
      ...lines,
      ...(more > 0 ? [[`… and ${more} more`]] : []),
    ],
    footer: reader.league.name,
  };
}
