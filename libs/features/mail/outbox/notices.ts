import { insertRows, json, type Queryable, sql } from '@throwdown/database';
import type { Wait } from '@throwdown/kernel';
import { currentPlayers } from '@throwdown/leagues';
import { hashInSql } from '../recipients/recipients';

/** What a mail asks a player for. */
export interface Turn {
  readonly round: number;
  readonly wait: Wait['kind'];
}

export type Verdict =
  | { readonly verdict: 'SEALED'; readonly commitment: string }
  | { readonly verdict: 'REFUSED'; readonly reason: string }
  | { readonly verdict: 'MOVED' | 'UNCLEAR' | 'LATE' | 'SUPERSEDED' | 'TOO_LARGE' | 'WHICH_MATCH' };

export type Subject =
  | {
      readonly kind: 'INVITATION';
      readonly detail: { readonly addressHash: string; readonly by: string | null };
    }
  | { readonly kind: 'PASSWORD_RESET'; readonly detail: { readonly addressHash: string } }
  /** A match has moved on: a round closed, the next wait began, or it ended. One mail tells all of that. */
  | {
      readonly kind: 'PROGRESS';
      readonly detail: {
        readonly closed: number | null;
        readonly turn: Turn | null;
        readonly ended: boolean;
      };
    }
  | { readonly kind: 'REMINDER'; readonly detail: { readonly deadline: number } }
  | { readonly kind: 'NEW_DEADLINE'; readonly detail: { readonly deadline: number } }
  | {
      readonly kind: 'ANSWER';
      readonly detail: Verdict & {
        readonly addressHash: string;
        readonly round: number | null;
        readonly arrivedAt: number;
      };
    }
  | {
      readonly kind: 'MAILBOX_DOWN';
      readonly detail: { readonly round: number; readonly extendedTo: number | null };
    };

export type Notice = Subject & {
  readonly id: string;
  readonly leagueId: string | null;
  readonly playerId: string | null;
  readonly accountId: string | null;
  readonly matchId: string | null;
  readonly bundle: string | null;
  readonly dueAt: Date;
  readonly attempts: number;
  /** Of the lease under which it is being sent. */
  readonly claim: string;
};

export type NoticeOf<Kind extends Notice['kind']> = Notice & { readonly kind: Kind };

type NewNotice = Subject & Pick<Notice, 'id' | 'leagueId' | 'playerId' | 'accountId' | 'matchId'>;

/** Queues mail that somebody is waiting for. It goes ahead of the rounds' mail. */
export async function queueNow(db: Queryable, notices: readonly NewNotice[], now: number): Promise<void> {
  if (notices.length === 0) return;
  const at = new Date(now);
  const rows = notices.map((notice) => ({
    ...notice,
    urgent: notice.kind !== 'INVITATION',
    queuedAt: at,
    dueAt: at,
  }));
  await db.query(sql`${insertRows('mail_notices', rows)} on conflict do nothing`);
}

export interface SeatsNotice {
  /** Names the cause. */
  readonly key: string;
  readonly subject: Subject;
  readonly leagueId: string;
  readonly matchId: string;
  readonly seatIds: readonly string[];
  readonly dueAt: number;
  /** If those with an account are to get it at another time, or (null) not at all. */
  readonly accountsDueAt?: number | null;
}

/** Queues one notice for each of these players who has an address, in one statement however many they are. */
export async function queueForSeats(db: Queryable, notice: SeatsNotice, now: number): Promise<void> {
  const { key, subject, leagueId, matchId, seatIds, dueAt, accountsDueAt = dueAt } = notice;
  const forAccounts = accountsDueAt === null ? null : new Date(accountsDueAt);
  await db.query(sql`
    insert into mail_notices (id, kind, league_id, player_id, match_id, detail, bundle, queued_at, due_at)
    select ${key} || ' ' || p.asked_id, ${subject.kind}, ${leagueId}, p.asked_id, ${matchId}, ${json(subject.detail)},
      case when ${subject.kind === 'REMINDER'} then coalesce(p.account_id, ${hashInSql(sql`p.email`)}) end,
      ${new Date(now)}, due.at
    from ${currentPlayers} p,
    lateral (
      select case when p.account_id is not null then ${forAccounts}::timestamptz
        when p.email is not null then ${new Date(dueAt)}::timestamptz end as at
    ) due
    where p.asked_id = any(${seatIds}::text[]) and due.at is not null
    on conflict do nothing`);
}
