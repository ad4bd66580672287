import type { Schema } from '@throwdown/graphql';
import { Matches, matchesInPlay } from '@throwdown/matches';
import type { Platform } from '@throwdown/runtime';
import { POST_LIFE_MS } from '../limits';
import { type Detail, type NewDelivery, TEST } from '../outbox/deliveries';
import type { Reader } from '../reader';
import type { Receiver } from '../receiver';
import type { Champions } from '../webhooks';
import { championPost } from './champion-post';
import { announcementPost, tablePost } from './league-posts';
import { reminderPost, resultsPost, roundPost } from './match-posts';
import { gathered, planPosts, reminderOf, typesOf } from './planner';
import type { ChatService, Post } from './post';

type Subject = Schema.ChatTopic | typeof TEST;

type Writer = (reader: Reader, detail: Detail, told: Champions | null) => Promise<Post | null>;

const WRITERS: Readonly<Record<Subject, Writer>> = {
  RESULTS: resultsPost,
  ROUNDS: roundPost,
  REMINDERS: reminderPost,
  TABLES: tablePost,
  ANNOUNCEMENTS: announcementPost,
  CHAMPIONS: championPost,
  [TEST]: async (reader) => ({
    title: `${reader.league.name} is connected`,
    url: reader.leagueLink(),
    lines: [['This is a test. News of the league will be posted here.']],
    footer: reader.league.name,
  }),
};

/** A channel of a chat service. */
export function roomAt(service: ChatService): Receiver {
  return {
    ...service,
    lifeMs: POST_LIFE_MS,
    needsDecisions: true,
    typesFor: (_, { subjects }) => typesOf(subjects ?? []),
    plan: (events, { subjects }) => planPosts(events, subjects ?? []),
    async write(reader, { address, champions }, { subject, detail, manual }) {
      const told = manual ? null : champions;
      const post = reader.league.purgeAt ? null : await WRITERS[subject as Subject](reader, detail, told);
      if (!post) return null;
      const body = JSON.stringify(service.render(post));
      return { address: service.addressOf(address), body, champions: post.champions };
    },
  };
}

/** For a room that joins in the middle of the week: the deadlines that are already set. */
export async function openReminders(platform: Platform, leagueId: string): Promise<NewDelivery[]> {
  const matches = await platform.query(Matches, await matchesInPlay(platform.db, leagueId));
  const now = platform.clock.now();
  return gathered(
    matches.flatMap((match) =>
      match?.state.deadline ? reminderOf(match.id, match.state.deadline, now) : [],
    ),
  );
}
