import { currentRound, waitOf } from '@throwdown/referee';
import fc from 'fast-check';
import { author, lexicon, Table } from '../../referee/fixtures/table';
import { Discrepancy } from './discrepancy';
import { MatchCheck } from './match-check';

const setups = fc.record({
  terms: fc.constantFrom(
    ['DIPLOMATIC_RPS', 'abcde', {}],
    ['CLASSIC_RPS', 'ab', { target: 2 }],
    ['WORD_RPS', 'ab', { target: 1 }],
    ['WORD_RPS', 'ab', { defence: 'AUTOMATIC' }],
    ['WORD_RPS', 'ab', { sentences: true }],
  ),
  options: fc.constantFrom({}, { timing: { kind: 'PER_THROW', seconds: 60 } }, { mode: 'SCOREKEEPER' }),
  picks: fc.infiniteStream(fc.noBias(fc.nat(1000))),
});

/** Plays a match of commands picked at random, most of them throws, and gives its decisions as the log has them. */
function play({ terms: [game, ids, settings], options, picks }) {
  const table = new Table(game, [...ids], { settings, ...options });
  const pick = (items) => items[picks.next().value % items.length];
  const decisions = [];
  let position = 0;
  const keep = () => {
    const added = table.events.slice(position).map(({ type, data, occurredAt = table.now }) => {
      return { type, data, occurredAt, position: ++position, streamType: 'match', streamId: 'm' };
    });
    if (added.length > 0) decisions.push(added);
  };
  keep();

  for (let step = 0; step < 40; step++) {
    const { match } = table;
    const round = currentRound(match);
    const playerId = pick([...ids]);
    const choice = () => (game === 'WORD_RPS' ? pick([...(round % 2 ? 'AI' : '__T')]) : pick([...'RPS']));
    const answer = `${match.challenge?.text ?? ''}${pick(['', '', 'S', 'ZZ'])}`;
    const entry = () =>
      pick([choice(), choice(), choice(), choice(), choice(), 'NT', 'concede', 'challenge']);
    const entries = [...(waitOf(match)?.playerIds ?? [])].map((id) => ({ playerId: id, entry: entry() }));
    const result = { scores: [...ids].map((id) => ({ playerId: id, points: pick([0, 1, 2]) })) };
    const common = [
      table.throwing(playerId, choice()),
      table.throwing(playerId, choice()),
      { type: 'EnterRound', round, entries, lexicon, author },
      { type: 'Answer', playerId, answer, lexicon },
      { type: 'JudgeGrammar', grammar: pick(['accepted', 'rejected', 'no-judge', 'failed']) },
      { type: pick(['AcceptVerdict', 'CallReferee']), playerId },
      { type: 'Rule', stands: pick([true, false]), author },
      { type: 'Appeal', playerId, reasonId: null },
      { type: 'DecideAppeal', overturn: pick([true, false]), author },
    ];
    if (match.meeting) {
      const expire = { type: 'Expire', deadline: match.deadline ?? 0, outage: false };
      common.push({ type: 'Ready', playerId }, { type: pick(['Ready', 'Unready']), playerId }, expire);
      const at = match.meeting.proposal?.at ?? table.now + 200_000;
      common.push(
        { type: pick(['ProposeTime', 'AcceptTime', 'AcceptTime', 'DeclineTime']), playerId, at },
        pick([
          { type: 'AskForTime', playerId, days: 1 },
          { type: 'AnswerTimeRequest', grant: pick([true, false]), author },
        ]),
      );
    }
    const rare = [
      { type: 'Challenge', playerId, round: round - 1, lexicon },
      { type: 'Challenge', playerId, round: round - 1, lexicon },
      { type: 'Concede', playerId },
      { type: 'CallTime', round, author },
      { type: 'Expire', deadline: match.deadline ?? 0, outage: pick([true, false]) },
      { type: 'Pause', until: table.now + 5000, author },
      { type: 'Forfeit', playerIds: [playerId], author },
      { type: pick(['RecordResult', 'CorrectResult']), result, author },
      { type: 'CorrectRecord', fixes: [{ playerId, round: 1, entry: choice() }], lexicon, author },
      ...(step > 30 ? [{ type: 'Void', author }] : []),
    ];
    table.now += 20_000;
    const allowed = (step % 8 === 7 ? rare : common).filter((action) => table.refusalOf(action) === null);
    if (allowed.length > 0) table.do(pick(allowed));
    keep();
  }
  return decisions;
}

function check(decisions) {
  const match = new MatchCheck(() => lexicon);
  for (const decision of decisions) match.add(decision);
}

test('whatever the referee has decided holds', () => {
  const seen = new Set();
  fc.assert(
    fc.property(setups, (setup) => {
      const decisions = play(setup);
      for (const { type } of decisions.flat()) seen.add(type);
      check(decisions);
    }),
    { seed: 1999, numRuns: 400, endOnFailure: true },
  );
  expect(
    ['RefereeRuled', 'AppealDecided', 'RecordCorrected', 'LastCallOpened'].filter((type) => !seen.has(type)),
  ).toEqual([]);
});

test('so does a window, with times agreed, readiness taken back and first throws missed', () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.infiniteStream(fc.noBias(fc.nat(1000))), (picks) => {
      const options = {
        timing: { kind: 'PER_THROW', seconds: 10 },
        windowEndsAt: Date.parse('2027-01-04T08:27Z'),
      };
      const decisions = play({ terms: ['CLASSIC_RPS', 'ab', {}], options, picks });
      for (const { type } of decisions.flat()) seen.add(type);
      check(decisions);
    }),
    { seed: 1999, numRuns: 100, endOnFailure: true },
  );
  expect(
    ['ReadinessWithdrawn', 'FirstThrowMissed', 'TimeAgreed', 'TimeDeclined', 'MoreTimeAnswered'].filter(
      (type) => !seen.has(type),
    ),
  ).toEqual([]);
});

const forgeries = {
  ThrowRevealed: (data) => data.salt && { choice: data.choice === 'ROCK' ? 'PAPER' : 'ROCK' },
  PlayerEliminated: (data) => ({ playerId: data.playerId === 'a' ? 'b' : 'a' }),
  RoundClosed: (data) => ({ scorerId: data.scorerId ? null : 'a' }),
  ChallengeRuled: (data) => ({ stands: !data.stands }),
  MatchEnded: ({ outcome }) => ({ outcome: { ...outcome, winnerId: outcome.winnerId === 'a' ? 'b' : 'a' } }),
};

test('a forged or lost reveal, elimination, round, ruling or result never does', () => {
  fc.assert(
    fc.property(setups, fc.nat(), fc.boolean(), (setup, index, lost) => {
      const decisions = play(setup);
      const forgeable = decisions.flat().filter(({ type, data }) => forgeries[type]?.(data));
      fc.pre(forgeable.length > 0);
      const target = forgeable[index % forgeable.length];
      const forged = lost
        ? []
        : [{ ...target, data: { ...target.data, ...forgeries[target.type](target.data) } }];
      const tampered = decisions.map((events) =>
        events.flatMap((event) => (event === target ? forged : [event])),
      );
      expect(() => check(tampered)).toThrow(Discrepancy);
    }),
    { seed: 1999, numRuns: 150, endOnFailure: true },
  );
});
