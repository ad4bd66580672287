import { checkTables, FORMATS, formatsThat, type Option, type SetUp } from '@throwdown/competition';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { checkSetup } from '@throwdown/referee';

const MAX_BEST_OF = 15;
const MAX_ROUND_RULES = 25;
const MAX_HEAT = 100;

type Input = Omit<Schema.StagePreviewInput, 'leagueId'>;
type Options = Pick<SetUp, Exclude<Option, 'rounds' | 'double'> | 'tableCount'>;

/** For each option that not every format has: whether it was asked for, and what it does. */
const ASKED: Record<Exclude<Option, 'rounds'>, [asked: (input: Input) => unknown, does: string]> = {
  double: [({ double }) => double, 'be played twice over'],
  thirdPlace: [({ thirdPlace }) => thirdPlace, 'have a third-place match'],
  finalReset: [({ finalReset }) => finalReset, 'have its final played again'],
  waitForRound: [
    ({ waitForRound }) => waitForRound === false,
    'start a match before the round before has ended',
  ],
  bestOf: [({ bestOf }) => (bestOf ?? 1) !== 1, 'play the best of several matches'],
  roundRules: [({ roundRules }) => roundRules?.length, 'have rules that differ by round'],
  heatSize: [({ heatSize }) => heatSize != null, 'have a size of heat'],
  advancing: [({ advancing }) => advancing != null, 'send some of each table on'],
};

/** What goes back to its default when a draft is given another format. */
export const NO_OPTIONS = Object.fromEntries(Object.keys(ASKED).map((option) => [option, null]));

/** Checks the options of a set-up's format. Those that do nothing are left out. */
export function readOptions(input: Input): Result<Options> {
  const { defaults } = FORMATS[input.format];
  const { thirdPlace, bestOf, tableCount, calendar } = input;
  const finalReset = input.finalReset ?? defaults?.finalReset;
  const waitForRound = input.waitForRound ?? (calendar ? true : defaults?.waitForRound);
  const [heatSize, advancing] = [
    input.heatSize ?? defaults?.heatSize,
    input.advancing ?? defaults?.advancing,
  ];
  const roundRules = (input.roundRules ?? []).map((rule) => ({
    fromRound: rule.fromRound,
    bestOf: rule.bestOf ?? null,
    target: rule.target ?? null,
  }));
  return (
    checkOffered(input) ??
    checkRoom(input) ??
    checkHeats(heatSize, advancing) ??
    checkBestOf(bestOf, 'bestOf') ??
    checkRoundRules(input) ??
    ok({
      ...(thirdPlace && { thirdPlace }),
      ...(finalReset && { finalReset }),
      ...(waitForRound === false && { waitForRound }),
      ...(bestOf != null && bestOf > 1 && { bestOf }),
      ...(roundRules.length > 0 && { roundRules }),
      ...(heatSize !== undefined && { heatSize, advancing }),
      ...(tableCount != null && { tableCount }),
    })
  );
}

function checkOffered(input: Input): Refused | null {
  for (const option of Object.keys(ASKED) as (keyof typeof ASKED)[]) {
    const [asked, does] = ASKED[option];
    if (!asked(input) || FORMATS[input.format].options.includes(option)) continue;
    const others = formatsThat(({ options }) => options.includes(option));
    return refuse('INVALID_SET_UP', `Only ${others} can ${does}.`, option);
  }
  return null;
}

function checkRoom({ calendar, waitForRound, tableCount }: Input): Refused | null {
  if (calendar && waitForRound === false)
    return refuse(
      'INVALID_SET_UP',
      'With a calendar, each match waits for the day of its round.',
      'waitForRound',
    );
  return checkTables(tableCount ?? null, Boolean(calendar));
}

function checkHeats(heatSize: number | undefined, advancing = 1): Refused | null {
  if (heatSize === undefined) return null;
  if (heatSize < 2 || heatSize > MAX_HEAT)
    return refuse('OUT_OF_RANGE', `A heat has from 2 to ${MAX_HEAT} players.`, 'heatSize');
  return advancing < 1 || advancing >= heatSize
    ? refuse(
        'OUT_OF_RANGE',
        `From a heat of ${heatSize}, at least 1 and at most ${heatSize - 1} can go on.`,
        'advancing',
      )
    : null;
}

function checkBestOf(bestOf: number | null | undefined, field: string): Refused | null {
  return bestOf == null || (bestOf % 2 === 1 && bestOf <= MAX_BEST_OF)
    ? null
    : refuse(
        'OUT_OF_RANGE',
        `A fixture is the best of an odd number of matches, from 1 to ${MAX_BEST_OF}.`,
        field,
      );
}

function checkRoundRules({ game, play, roundRules }: Input): Refused | null {
  const invalid = (message: string): Refused => refuse('INVALID_SET_UP', message, 'roundRules');
  const rules = roundRules ?? [];
  if (rules.length > MAX_ROUND_RULES)
    return invalid(`A stage has at most ${MAX_ROUND_RULES} rules by round.`);
  if (new Set(rules.map(({ fromRound }) => fromRound)).size < rules.length)
    return invalid('Two rules start in the same round.');
  for (const { fromRound, bestOf, target } of rules) {
    if (fromRound === 0) return invalid('Rounds are counted from 1, or back from the final, which is -1.');
    if (bestOf == null && target == null) return invalid('A rule needs a number of matches or a target.');
    const refusal = checkBestOf(bestOf, 'roundRules');
    if (refusal) return refusal;
    if (target == null) continue;
    const settings = { ...play?.settings, target };
    const terms = checkSetup({ matchId: '', game, playerIds: ['first', 'second'], settings }, 0);
    if (!terms.ok) return refuse(terms.error.code, terms.error.message, 'roundRules');
  }
  return null;
}
