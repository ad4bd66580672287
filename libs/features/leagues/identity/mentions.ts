// Only a person can tell the name May from the month, so a name in other people's text is blanked only where an
// organizer has seen it and said so.
import { LEAGUE_IN_KEY } from '@throwdown/access';
import { sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { command, evenIfArchived, digest, inLeague, query } from '@throwdown/runtime';
import { recordInLeague } from '../events';
import { whereNamesStand } from '../hooks';
import { idsOfPlayer } from '../views';
import { BLANKED, type Text } from './prose';
import { erasureTopic } from './topic';

interface Search {
  readonly leagueId: string;
  readonly playerId: string | null;
  readonly name: string | null;
}

type Span = readonly [start: number, end: number];

/** What would make a name part of a longer word. In scripts that put no space after a name, nothing does. */
const WORD = String.raw`(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}])[\p{L}\p{M}\p{N}]`;
const MENTION_ID = /^(.+):(\d{1,5})-(\d{1,5})$/;
/** How much of a long text is shown on each side of a name. */
const AROUND = 500;

/** Also the answer about a text of another league, or one that organizers may not read. */
const OUTDATED = refuse(
  'MENTION_OUTDATED',
  'One of these texts has changed or gone, so nothing was blanked. Look for the mentions again.',
  'mentionIds',
);

/** Names a text as it now reads. A mention's id is this and a span, and so needs nothing stored, least of all the name. */
function versionOf(kind: string, { key, text }: Text): string {
  return `${kind}:${key}:${digest(text).slice(0, 12)}`;
}

// Matched here and not in SQL, where what counts as a letter depends on the database's locale.
function patternOf(names: readonly string[]): RegExp {
  const choices = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/['‘’ʼ]/g, "['‘’ʼ]"));
  return new RegExp(`(?<!${WORD})(?:${choices.join('|')})(?!${WORD})`, 'giu');
}

/** Each place where a name, or any name of a player, stands as a whole word. They are in order of id. */
export const Mentions = query(LEAGUE_IN_KEY, async (platform, { leagueId, playerId, name }: Search) => {
  const selves = await platform.db.query<{ name: string }>(sql`
    select name from players where league_id = ${leagueId} and not erased and id in ${idsOfPlayer(sql`${playerId}`)}`);
  // "Sam Reed (2)" is plain Sam Reed in what people type.
  const names = selves.flatMap((self) => [self.name, self.name.replace(/ \(\d+\)$/, '')]).concat(name ?? []);
  if (names.length === 0) return [];
  const pattern = patternOf(names);
  const found = whereNamesStand.listeners(platform).map(async ({ kind, read }) =>
    (await read(platform, leagueId)).flatMap(({ key, text }) =>
      [...text.matchAll(pattern)].map(({ 0: written, index: start }) => {
        const end = start + written.length;
        const id = `${versionOf(kind, { key, text })}:${String(start).padStart(5, '0')}-${end}`;
        const before = text.slice(Math.max(0, start - AROUND), start).toWellFormed();
        return { id, kind, before, name: written, after: text.slice(end, end + AROUND).toWellFormed() };
      }),
    ),
  );
  return (await Promise.all(found)).flat().sort((a, b) => (a.id < b.id ? -1 : 1));
});

/** Spans that overlap, as "Sam" and "Sam Reed" do, are blanked as one. */
function blank(text: string, spans: readonly Span[]): string {
  let [blanked, reached] = ['', 0];
  for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
    if (start >= reached) blanked += text.slice(reached, start) + BLANKED;
    reached = Math.max(reached, end);
  }
  return blanked + text.slice(reached);
}

export const BlankMentions = command(
  'ORGANIZER',
  evenIfArchived(inLeague),
  async (platform, { leagueId, mentionIds }: Schema.MentionsBlankInput, caller) => {
    if (mentionIds.length === 0) return refuse('BLANK', 'Choose a mention to blank.', 'mentionIds');
    const chosen = new Map<string, Span[]>();
    for (const id of mentionIds) {
      const [, version = '', start, end] = MENTION_ID.exec(id) ?? [];
      if (!chosen.has(version)) chosen.set(version, []);
      chosen.get(version)?.push([Number(start), Number(end)]);
    }
    const found = whereNamesStand.listeners(platform).map(async ({ kind, read, replace }) =>
      (await read(platform, leagueId)).flatMap((old) => {
        const spans = chosen.get(versionOf(kind, old));
        return spans?.every(([start, end]) => start < end && end <= old.text.length)
          ? { replace, old, spans }
          : [];
      }),
    );
    const edits = (await Promise.all(found)).flat();
    // Refused only inside the unit, since a retry finds its texts changed and must get the first answer.
    return platform.log.append(leagueId, caller, async (unit) => {
      if (edits.length < chosen.size) return OUTDATED;
      for (const { replace, old, spans } of edits) {
        if (!(await replace(unit, old, blank(old.text, spans)))) return OUTDATED;
      }
      await recordInLeague(unit, [{ type: 'MentionsBlanked', data: { byAccountId: caller.accountId } }]);
      unit.signal(erasureTopic(leagueId));
      return ok({});
    });
  },
);
