import { badInput, implement, onlyFor, pageOf, readPage } from '@throwdown/graphql';
import { readLine } from '@throwdown/runtime';
import { ErasePlayer } from './erase';
import { BlankMentions, Mentions } from './mentions';
import { MergePlayers } from './merge';

export const identityResolvers = implement('identity.graphql', import.meta.url, {
  League: {
    mentions: onlyFor('ORGANIZER', async ({ leagueId }, { playerId = null, name, ...args }, { query }) => {
      const line = name == null ? null : readLine(name, 'name');
      if (line?.ok === false) throw badInput(line.error.message);
      const mentions = await query(Mentions, { leagueId, playerId, name: line?.value ?? null });
      return pageOf(mentions, readPage(args, 'string'), ({ id }) => [id]);
    }),
  },
  Mutation: {
    playersMerge: MergePlayers,
    playerErase: ErasePlayer,
    mentionsBlank: BlankMentions,
  },
});
