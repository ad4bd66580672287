import {
  type EventDefinitions,
  type EventOf,
  instantSchema,
  ok,
  refuse,
  type Result,
} from '@throwdown/kernel';
import { z } from 'zod';

const matchId = z.string();
const playerId = z.string();
const scoresSchema = z.array(z.object({ playerId, points: z.int() })).describe('In the order of the seats.');

export const reportEvents = {
  ResultReported: {
    description: 'A player said how their match ended. It replaces what they said before.',
    data: z.object({
      matchId,
      playerId,
      scores: scoresSchema,
      confirmsAt: instantSchema.nullable().describe('When silence confirms it. Null in a dispute.'),
    }),
  },
  ResultReportExtended: {
    description: 'The site was down while a report waited, so the wait began again.',
    data: z.object({ matchId, confirmsAt: instantSchema }),
  },
  ResultReportWithdrawn: {
    description: 'A player took back a report that had not been answered.',
    data: z.object({ matchId, playerId }),
  },
  ResultDisputed: {
    description: "A player disagreed with their opponent's report. Silence no longer confirms it.",
    data: z.object({ matchId, playerId }),
  },
  ResultConfirmed: {
    description: 'A report became the result. ResultRecorded follows in the match.',
    data: z.object({
      matchId,
      playerId: playerId.nullable().describe('Who agreed. Null if silence confirmed it.'),
      scores: scoresSchema,
    }),
  },
} satisfies EventDefinitions;

export type ReportEvent = EventOf<typeof reportEvents>;
export type Scores = z.infer<typeof scoresSchema>;

export interface Claim {
  readonly playerId: string;
  readonly scores: Scores;
}

/** What the two players of a match have said about its result. */
export interface Report {
  readonly status: 'WAITING' | 'DISPUTED' | 'CONFIRMED';
  /** At most one for each player, oldest first. */
  readonly claims: readonly Claim[];
  readonly waitingSince: number;
  readonly confirmsAt: number | null;
}

export type ReportAction =
  | ({ readonly type: 'Report' | 'Confirm' } & Claim)
  | { readonly type: 'Dispute' | 'Withdraw'; readonly playerId: string }
  | { readonly type: 'Expire'; readonly outage: boolean };

type ReportCommand = ReportAction & {
  readonly matchId: string;
  readonly now: number;
  readonly waitMs: number;
};

function evolve(report: Report | null, { type, data }: ReportEvent, at: number): Report | null {
  switch (type) {
    case 'ResultReported': {
      const others = report?.claims.filter((claim) => claim.playerId !== data.playerId) ?? [];
      return {
        status: report?.status ?? 'WAITING',
        claims: [...others, { playerId: data.playerId, scores: data.scores }],
        waitingSince: at,
        confirmsAt: data.confirmsAt === null ? null : Date.parse(data.confirmsAt),
      };
    }
    case 'ResultReportExtended':
      return report && { ...report, waitingSince: at, confirmsAt: Date.parse(data.confirmsAt) };
    case 'ResultReportWithdrawn':
      return null;
    case 'ResultDisputed':
      return report && { ...report, status: 'DISPUTED', confirmsAt: null };
    case 'ResultConfirmed':
      return report && { ...report, status: 'CONFIRMED', confirmsAt: null };
  }
}

const NO_REPORT = refuse('NO_REPORT', 'Your opponent has reported no result, or has taken it back.');

function agree(claim: Claim | undefined, scores: Scores): boolean {
  return claim?.scores.every(({ points }, seat) => points === scores[seat]?.points) ?? false;
}

function decide(command: ReportCommand, report: Report | null): Result<ReportEvent[]> {
  const { matchId, now } = command;
  const confirmsAt = new Date(now + command.waitMs).toISOString();
  const confirm = (playerId: string | null, scores: Scores): Result<ReportEvent[]> =>
    ok([{ type: 'ResultConfirmed', data: { matchId, playerId, scores } }]);

  if (command.type === 'Expire') {
    const [claim] = report?.claims ?? [];
    if (!claim || (report?.confirmsAt ?? Infinity) > now) return ok([]);
    return command.outage
      ? ok([{ type: 'ResultReportExtended', data: { matchId, confirmsAt } }])
      : confirm(null, claim.scores);
  }

  const { playerId } = command;
  const own = report?.claims.find((claim) => claim.playerId === playerId);
  const theirs = report?.claims.find((claim) => claim.playerId !== playerId);
  const disputed = report?.status === 'DISPUTED';
  const dispute: ReportEvent[] =
    theirs && !disputed ? [{ type: 'ResultDisputed', data: { matchId, playerId } }] : [];
  switch (command.type) {
    case 'Report': {
      const { scores } = command;
      if (agree(theirs, scores)) return confirm(playerId, scores);
      if (agree(own, scores)) return ok([]);
      const data = { matchId, playerId, scores, confirmsAt: theirs || disputed ? null : confirmsAt };
      return ok([...dispute, { type: 'ResultReported', data }]);
    }
    case 'Confirm':
      if (!theirs) return NO_REPORT;
      return agree(theirs, command.scores)
        ? confirm(playerId, command.scores)
        : refuse('REPORT_CHANGED', 'Your opponent now reports another score. Look at it first.', 'scores');
    case 'Dispute':
      return theirs ? ok(dispute) : NO_REPORT;
    case 'Withdraw':
      if (disputed)
        return refuse('DISPUTED', 'It is in dispute. Agree on a score, or wait for an organizer.');
      return ok(own ? [{ type: 'ResultReportWithdrawn', data: { matchId, playerId } }] : []);
  }
}

/** It has the id of its match. */
export const reportStream = { type: 'result-report', initial: null as Report | null, evolve, decide };
