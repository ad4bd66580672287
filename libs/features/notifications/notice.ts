import { Hook } from '@throwdown/runtime';
import type { Loader } from './loader';
import type { ChannelName, Topic } from './outbox/names';
import type { Person } from './people/people';

export type { ChannelName, Topic };

/** Something to tell people. It holds ids and numbers, never a name or prose: its text is written as it is sent. */
export interface NewNotice<Detail extends object = object> {
  /** The name of a `NoticeKind`. */
  readonly kind: string;
  /** Names the cause. Nobody is told twice under one key. */
  readonly key: string;
  /** For a key that stands for a run of causes: someone who has since looked at the match is told afresh. */
  readonly againAfterLook?: boolean;
  readonly detail: Detail;
  readonly leagueId: string | null;
  /** Whoever is looking at this match is not pushed or mailed. */
  readonly matchId?: string | null;
  /** On the page and on a phone, a notice takes the place of the last of its thread. By default the match, or else the key. */
  readonly thread?: string;
  readonly to: {
    readonly playerIds?: readonly string[];
    readonly accountIds?: readonly string[];
    /** All of the league's organizers. */
    readonly organizers?: boolean;
    /** Keeps only those with an account, or only those without. */
    readonly withAccount?: boolean;
  };
  /** By default, all. */
  readonly channels?: readonly ChannelName[];
  /** Somebody is waiting. It goes ahead of other notices, and never into a digest. */
  readonly urgent?: boolean;
  /** By default, now. */
  readonly dueAt?: number;
  /** When it is dropped if it has not gone out. By default, 3 days after it is due. */
  readonly expiresAt?: number;
  /** When they lose something by not having acted. Neither quiet hours nor a digest hold it back that long. */
  readonly deadline?: number | null;
  /** A reminder of `deadline` that may go early: with another such reminder, or before quiet hours begin. */
  readonly mayGoEarly?: boolean;
}

/** A notice for one person, as it was stored. */
export interface Notice<Detail = unknown> {
  readonly id: string;
  readonly kind: string;
  readonly detail: Detail;
  readonly leagueId: string | null;
  readonly playerId: string | null;
  readonly accountId: string | null;
  readonly matchId: string | null;
  readonly thread: string;
  readonly urgent: boolean;
}

/** What a notice says, in plain text. */
export interface Message {
  readonly title: string;
  readonly body: string;
  /** Where it leads on this site, such as `/matches/…`. */
  readonly path: string;
  /** The words on a mail's button. */
  readonly action?: string;
  /** What the API calls it, if not the name of its kind. */
  readonly kind?: string;
  /** It is no longer so, or no longer needs them. It is not sent, and one that is already listed counts as read. */
  readonly outdated?: boolean;
  /** It is not mailed to someone with no account who has not accepted an invitation: the day's allowance is for play. */
  readonly onlyIfAccepted?: boolean;
  /** It is listed even for someone who may not read its league. */
  readonly forOutsider?: boolean;
}

/** What writing for one person takes. */
export interface Writing {
  readonly loader: Loader;
  readonly person: Person;
  readonly channel: ChannelName;
  readonly now: number;
  /** Whether they take this topic by this channel. */
  wants(topic: Topic): boolean;
  /** A time, in their zone. */
  time(at: number): string;
}

export interface NoticeKind<Detail = unknown> {
  /** It is stored, so it never changes. */
  readonly name: string;
  /**
   * The preference that turns it off. With several, it is sent if any is on, and `write` asks which.
   * With null it is always sent, at once and by itself, as a password reset is.
   */
  readonly topic: Topic | readonly Topic[] | null;
  /** Other kinds say nothing of a deleted league, and only on the page of an archived one. */
  readonly evenIfClosed?: true;
  /** Called at each sending, and each time that the list is read. Null if there is nothing that they may be shown. */
  write(writing: Writing, notice: Notice<Detail>): Promise<Message | null>;
}

/** A feature lists its kinds among its listeners: `noticeKinds.on(kind)`. */
export const noticeKinds = new Hook<NoticeKind>();
