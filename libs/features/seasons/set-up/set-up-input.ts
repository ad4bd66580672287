import {
  type Calendar,
  calendarSchema,
  FORMATS,
  formatsThat,
  MAX_ROUNDS,
  type SetUp,
} from '@throwdown/competition';
import { games } from '@throwdown/games';
import type { Schema } from '@throwdown/graphql';
import { type GameId, ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { readTiming, timingFields } from '@throwdown/matches';
import { checkSetup } from '@throwdown/referee';
import { NO_OPTIONS, readOptions } from './options-input';

const MAX_WEIGHT = 100;

/** A set-up as an organizer states it. Null and absent both mean the default. */
export type SetUpInput = Omit<Schema.StagePreviewInput, 'leagueId'>;
export type SetUpChange = Omit<Schema.StageUpdateInput, 'stageId' | 'name'>;

/** Checks a set-up and fills in its defaults. `timeZone` is the league's. */
export function readSetUp(input: SetUpInput, timeZone: string): Result<SetUp> {
  const { game, format, qualification } = input;
  const refusal = checkGame(input) ?? checkRanking(input) ?? checkQualification(input);
  if (refusal) return refusal;
  const calendar = input.calendar ? readCalendar(input.calendar, timeZone) : ok(null);
  if (!calendar.ok) return calendar;
  const play = readPlay(game, input.play ?? {}, calendar.value?.timeZone ?? timeZone);
  if (!play.ok) return play;
  const options = readOptions(input);
  if (!options.ok) return options;

  const setUp: SetUp = {
    game,
    format,
    rounds: FORMATS[format].options.includes('rounds') ? (input.rounds ?? null) : null,
    double: input.double ?? false,
    weight: input.weight ?? 1,
    tieBreaks: [...(input.tieBreaks ?? FORMATS[format].defaultTieBreaks)],
    calendar: calendar.value,
    play: play.value,
    qualification: qualification
      ? { stageIds: [...qualification.stageIds], count: qualification.count }
      : null,
    ...options.value,
  };
  const tooFew = qualification && FORMATS[format].checkStart?.(setUp, qualification.count);
  return tooFew ?? checkRounds(setUp, input) ?? ok(setUp);
}

/** A set-up with some fields changed. What belonged to the old game or format goes with it. */
export function withChange(setUp: SetUp, change: SetUpChange): SetUpInput {
  const game = change.game ?? setUp.game;
  const format = change.format ?? setUp.format;
  const { settings, timing, ...play } = setUp.play;
  return {
    ...setUp,
    finalReset: setUp.finalReset ?? false,
    waitForRound: setUp.calendar || change.calendar ? null : (setUp.waitForRound ?? true),
    ...(format !== setUp.format && { rounds: null, tieBreaks: null, ...NO_OPTIONS }),
    play: { ...play, timing: timingFields(timing), settings: game === setUp.game ? settings : null },
    ...change,
    game,
    format,
  };
}

function checkGame({ game, format }: SetUpInput): Refused | null {
  const rules = FORMATS[format];
  if (!rules.suits(game)) {
    const { name, ratingSystem } = games[game];
    const players = ratingSystem === 'ANTES' ? 'played by everyone at once' : 'for two players';
    const others = formatsThat((other) => other.suits(game));
    const message = `${name} is ${players}, so it cannot be a ${rules.name}. Choose ${others}.`;
    return refuse('GAME_DOES_NOT_SUIT', message, 'format');
  }
  return null;
}

function checkRanking({ format, weight, tieBreaks }: SetUpInput): Refused | null {
  if (weight != null && !(weight >= 0 && weight <= MAX_WEIGHT && Number(weight.toFixed(3)) === weight)) {
    return refuse(
      'OUT_OF_RANGE',
      `A weight is from 0 to ${MAX_WEIGHT}, with at most three decimals.`,
      'weight',
    );
  }
  const { name, defaultTieBreaks, otherTieBreaks } = FORMATS[format];
  const unfit = tieBreaks?.find((each) => !defaultTieBreaks.includes(each) && !otherTieBreaks.includes(each));
  if (unfit) return refuse('INVALID_SET_UP', `${unfit} is not a tie-break of a ${name}.`, 'tieBreaks');
  if (tieBreaks && new Set(tieBreaks).size < tieBreaks.length) {
    return refuse('INVALID_SET_UP', 'A tie-break is listed more than once.', 'tieBreaks');
  }
  return null;
}

function checkQualification({ qualification }: SetUpInput): Refused | null {
  if (!qualification) return null;
  const { stageIds, count } = qualification;
  if (count < 2) return refuse('TOO_FEW_ENTRANTS', 'At least two players must go through.', 'qualification');
  if (stageIds.length === 0 || new Set(stageIds).size < stageIds.length) {
    return refuse('INVALID_SET_UP', 'Name the stages that fill it, once each.', 'qualification');
  }
  return null;
}

function checkRounds(setUp: SetUp, { rounds, playerIds }: SetUpInput): Refused | null {
  if (rounds == null) return null;
  const { name, plannedRounds } = FORMATS[setUp.format];
  if (setUp.rounds === null) {
    const entrants = setUp.qualification?.count ?? playerIds?.length ?? 0;
    const planned = plannedRounds(setUp, entrants);
    if (rounds === planned) return null;
    const message = `A ${name} of ${entrants} has ${planned} ${planned === 1 ? 'round' : 'rounds'}. Leave the number out.`;
    return refuse(rounds > planned ? 'TOO_MANY_ROUNDS' : 'TOO_FEW_ROUNDS', message, 'rounds');
  }
  if (rounds < 1) return refuse('TOO_FEW_ROUNDS', `A ${name} has at least one round.`, 'rounds');
  return rounds > MAX_ROUNDS
    ? refuse('TOO_MANY_ROUNDS', `A ${name} has at most ${MAX_ROUNDS} rounds.`, 'rounds')
    : null;
}

function readCalendar(input: Schema.StageCalendarInput, timeZone: string): Result<Calendar> {
  const { data, error } = calendarSchema.safeParse({
    startDate: input.startDate,
    startTime: input.startTime ?? '00:00',
    roundDays: input.roundDays ?? 7,
    timeZone: input.timeZone ?? timeZone,
    holidays: (input.holidays ?? []).map(({ from, to }) => ({ from, to: to ?? from })),
  });
  return error ? refuse('INVALID_CALENDAR', error.issues[0]?.message ?? '', 'calendar') : ok(data);
}

/** The referee is asked to start a match on these terms, so that no fixture can be refused later. */
function readPlay(game: GameId, input: Schema.StagePlayInput, timeZone: string): Result<SetUp['play']> {
  const timing = readTiming(input.timing, timeZone);
  if (!timing.ok) return refuse(timing.error.code, timing.error.message, 'play');
  const scorekeeper = input.scorekeeper ?? false;
  const trial = {
    matchId: '',
    game,
    playerIds: ['first', 'second'],
    settings: input.settings,
    timing: timing.value,
    selfReport: input.selfReport,
  };
  const terms = checkSetup({ ...trial, mode: scorekeeper ? 'SCOREKEEPER' : 'ONLINE' }, 0);
  if (!terms.ok) return refuse(terms.error.code, terms.error.message, 'play');
  return ok({
    settings: terms.value.settings,
    timing: timing.value,
    closeEarly: input.closeEarly ?? null,
    rated: input.rated ?? true,
    ratedWithBots: input.ratedWithBots ?? false,
    scorekeeper: terms.value.mode === 'SCOREKEEPER',
    ...(terms.value.selfReport && { selfReport: terms.value.selfReport }),
    ...(input.unjoined && { unjoined: input.unjoined }),
  });
}
