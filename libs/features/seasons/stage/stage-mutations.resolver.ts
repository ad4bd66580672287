import { implement } from '@throwdown/graphql';
import * as commands from './stage-commands';

export const stageMutations = implement('stage-mutations.graphql', import.meta.url, {
  Mutation: {
    stagePause: commands.PauseStage,
    stageResume: commands.ResumeStage,
    stageExtend: commands.ExtendStage,
    stageFinish: commands.FinishStage,
    entrantAdd: commands.AddEntrant,
    entrantWithdraw: commands.WithdrawEntrant,
    entrantLeave: commands.GrantLeave,
    entrantReturn: commands.EndLeave,
    entrantSubstitute: commands.SubstituteEntrant,
    fixtureMove: commands.MoveFixture,
    fixtureReplay: commands.ReplayFixture,
    fixtureKeep: commands.KeepFixture,
  },
});
