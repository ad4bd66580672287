import {
  bySeed,
  currentRound,
  fixturesOf,
  formatOf,
  isListed,
  isPaused,
  isWaiting,
  isWindowed,
  roundNumbers,
  type Stage,
  timingOf,
  unjoinedRuleOf,
} from '@throwdown/competition';
import { badInput, implement, pageOf, readPage } from '@throwdown/graphql';
import { timingFields } from '@throwdown/matches';
import { SquadVersions } from '../squads/squads';
import { unmet, watch } from '../standings/watch';
import { fixtureView, SeasonStages, Stages, type StageView } from './stage-queries';

declare module '@throwdown/graphql' {
  interface Models {
    Stage: StageView;
  }
}

function pausedUntil(stage: Stage, now: number): number | null {
  return stage.status === 'RUNNING' && isPaused(stage, now) ? stage.pausedUntil : null;
}

export const stagesResolvers = implement('stages.graphql', import.meta.url, {
  Query: {
    stage: (_, { id }, { load }) => load(Stages, id),
  },
  Stage: {
    __load: Stages,
    async status({ seasonId, state }, _, { load, now }) {
      if (pausedUntil(state, now()) !== null) return 'PAUSED';
      if (state.status !== 'DRAFT' || !state.setUp.qualification) return state.status;
      const siblings = (await load(SeasonStages, seasonId)).map((sibling) => sibling.state);
      return isWaiting(state, siblings) ? 'WAITING' : 'DRAFT';
    },
    pausedUntil: ({ state }, _, { now }) => pausedUntil(state, now()),
    endedEarly: ({ state }) => state.cutShort,
    thirdPlace: ({ thirdPlace }) => thirdPlace ?? false,
    finalReset: ({ finalReset }) => finalReset ?? false,
    waitForRound: ({ waitForRound }) => waitForRound ?? true,
    bestOf: ({ bestOf }) => bestOf ?? 1,
    roundRules: ({ roundRules }) => roundRules ?? [],
    play: ({ state: { setUp } }) => ({
      ...setUp.play,
      timing: timingFields(timingOf(setUp)),
      windowed: isWindowed(setUp),
      selfReport: setUp.play.selfReport,
      unjoined: unjoinedRuleOf({ setUp }),
    }),
    entrants({ state }, args) {
      // A substitute shares a seed with whoever they replaced.
      const entrants = bySeed(state)
        .filter(isListed)
        .sort((a, b) => a.seed - b.seed || (a.playerId < b.playerId ? -1 : 1));
      return pageOf(entrants, readPage(args, 'number', 'string'), ({ seed, playerId }) => [seed, playerId]);
    },
    entrantCount: ({ state }) => state.entrants.count((each) => isListed(each) && each.status !== 'REPLACED'),
    roundCount: ({ state }) => state.roundCount,
    round: (view, { number }) => (number >= 1 && number <= view.state.roundCount ? { view, number } : null),
    rounds(view, args) {
      const rounds = roundNumbers(view.state).map((number) => ({ view, number }));
      return pageOf(rounds, readPage(args, 'number'), ({ number }) => [number]);
    },
    bracket(view, { depth }) {
      if (depth < 1) throw badInput('depth must be at least 1.');
      const { isBracket, roundsAtDepth } = formatOf(view.state);
      const numbers = isBracket ? roundNumbers(view.state) : [];
      return numbers.slice(-(roundsAtDepth?.(view, depth) ?? depth)).map((number) => ({ view, number }));
    },
    currentRound(view) {
      const number = currentRound(view.state);
      return number === null ? null : { view, number };
    },
    fixtures(view, args) {
      const fixtures = fixturesOf(view.state, args).map((fixture) => fixtureView(view, fixture));
      return pageOf(fixtures, readPage(args, 'number', 'number'), ({ fixture: { round, slot } }) => [
        round,
        slot,
      ]);
    },
  },
  Subscription: {
    async stageUpdated(_, { stageId }, context) {
      return watch(context, await context.require(Stages, stageId, 'stage'), async () => {
        const view = await context.require(Stages, stageId, 'stage');
        const squads = await context.load(SquadVersions, {
          seasonId: view.seasonId,
          leagueId: view.leagueId,
        });
        return [view, view.name, view.version, squads, await unmet(context, view)];
      });
    },
  },
});
