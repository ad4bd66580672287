import { callTo, KEEP_PRIVATE } from './prompt';
import type { Scene, Writing } from './context';
import type { Block, Letter } from './layout';
import type { NoticeOf, Turn } from '../outbox/notices';
import { ending, roundResult } from './result';
import { isOpen, owedTurn } from '../play/turns';

// Each gives null if the reader does not want the mail, or if what it would say is no longer so.

export async function progressLetter(writing: Writing, notice: NoticeOf<'PROGRESS'>): Promise<Letter | null> {
  const { desk, reader } = writing;
  const { closed, turn, ended } = notice.detail;
  const scene = await desk.scene(notice.matchId, reader);
  if (!scene || scene.match.voided) return null;
  const { match, title, league } = scene;
  const { results, rounds } = reader.preferences;

  const round = results && closed !== null ? match.rounds.get(closed - 1) : undefined;
  const end = results && ended ? await ending(desk, scene) : null;
  const owes = rounds && turn && isOpen(match, turn) && owedTurn(match, scene.seatId);
  const call = owes ? callTo(writing, scene, turn) : null;
  const news = call ?? end;
  if (!news && !round) return null;

  const blocks: Block[] = [...(news?.blocks ?? [])];
  if (round && news) blocks.push({ heading: `The result of round ${round.number}` });
  if (round) blocks.push(...(await roundResult(desk, scene, round)));
  if (!call) blocks.push({ button: 'See the match', url: scene.url });
  const headline = news?.headline ?? `The result of round ${closed}`;
  const subject = `${title}: ${headline}${call && round ? `, and the result of round ${closed}` : ''}`;
  return {
    subject,
    kicker: `${league.name} · ${title}`,
    title: headline,
    blocks,
    replyToken: call?.replyToken,
  };
}

interface Debt {
  readonly scene: Scene;
  readonly turn: Turn;
  readonly deadline: number;
}

async function debtOf(
  { desk, reader }: Writing,
  notice: NoticeOf<'REMINDER' | 'NEW_DEADLINE'>,
): Promise<Debt | null> {
  const { deadline } = notice.detail;
  const scene = await desk.scene(notice.matchId, reader);
  const turn = scene && owedTurn(scene.match, scene.seatId);
  const stands = scene?.match.deadline === deadline && deadline > desk.platform.clock.now();
  return turn && stands ? { scene, turn, deadline } : null;
}

function debtLetter(writing: Writing, { scene, turn }: Debt, title: string): Letter {
  const { blocks, replyToken } = callTo(writing, scene, turn);
  return {
    subject: `${scene.title}: ${title}`,
    kicker: `${scene.league.name} · ${scene.title}`,
    title,
    blocks,
    replyToken,
  };
}

export async function newDeadlineLetter(
  writing: Writing,
  notice: NoticeOf<'NEW_DEADLINE'>,
): Promise<Letter | null> {
  const debt = writing.reader.preferences.rounds ? await debtOf(writing, notice) : null;
  return debt && debtLetter(writing, debt, `Round ${debt.turn.round} has a new deadline`);
}

/** One person may be several players, one in each league, so each reminder comes with its own reader. */
export async function reminderLetter(
  reminders: readonly (readonly [Writing, NoticeOf<'REMINDER'>])[],
): Promise<Letter | null> {
  const owed: (Debt & { writing: Writing; due: boolean })[] = [];
  for (const [writing, notice] of reminders) {
    const debt = writing.reader.preferences.reminders ? await debtOf(writing, notice) : null;
    const due = notice.dueAt.getTime() <= writing.desk.platform.clock.now();
    if (debt) owed.push({ ...debt, writing, due });
  }
  const [first] = owed.sort((a, b) => a.deadline - b.deadline);
  if (!first || !owed.some(({ due }) => due)) return null;
  if (owed.length === 1) {
    const { round, wait } = first.turn;
    const title =
      wait === 'THROW' ? `Reminder: you have not thrown in round ${round}` : 'Reminder: it is your move';
    return debtLetter(first.writing, first, title);
  }

  const blocks = owed.flatMap(({ writing, scene, turn, deadline }): Block[] => [
    { heading: `${scene.title}, round ${turn.round}` },
    { paragraph: `In ${scene.league.name}. The deadline is ${scene.time(deadline)}.` },
    callTo(writing, scene, turn).button,
  ]);
  const { desk, mint, reader } = first.writing;
  return {
    subject: `Reminder: ${owed.length} matches are waiting for you`,
    kicker: 'Reminder',
    title: `${owed.length} matches are waiting for you`,
    blocks: [
      { paragraph: 'Use the link under each. A reply to this mail would not say which match it is for.' },
      ...blocks,
      KEEP_PRIVATE,
    ],
    // So that a reply is told just that, and is not met with silence.
    replyToken: desk.platform.settings.IMAP_URL ? mint.forReply(reader, null) : undefined,
  };
}

export async function mailboxDownLetter(
  { desk, reader }: Writing,
  notice: NoticeOf<'MAILBOX_DOWN'>,
): Promise<Letter | null> {
  const { round, extendedTo } = notice.detail;
  const scene = await desk.scene(notice.matchId, reader);
  if (!scene) return null;
  const outcome =
    extendedTo === null
      ? 'The round had been extended twice, so it has closed without any replies that may be waiting.'
      : `The deadline is now ${scene.time(extendedTo)}. A round is extended at most twice. To allow more time, extend or pause the match.`;
  return {
    subject: `${scene.title}: the mailbox cannot be read`,
    kicker: `${scene.league.name} · ${scene.title}`,
    title: 'The mailbox cannot be read',
    blocks: [
      {
        paragraph: `At the deadline of round ${round}, someone who plays by mail had not thrown, and replies could not be fetched.`,
      },
      { paragraph: outcome },
      {
        paragraph: 'Please tell whoever runs the site. Meanwhile the link in each player’s mail still works.',
      },
      { button: 'See the match', url: scene.url },
    ],
  };
}
