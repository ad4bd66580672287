import { Mutation, Resolver } from '@nestjs/graphql';
import type { Context, Input } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import * as draft from './set-up/draft-commands';
import * as season from './season/season-commands';
import * as stage from './stage/stage-commands';

type Outcome = Promise<Result<object>>;

@Resolver()
export class SeasonMutationsResolver {
  @Mutation()
  seasonCreate(_: unknown, { input }: Input<season.NewSeason>, context: Context): Outcome {
    return context.command(season.CreateSeason, input);
  }

  @Mutation()
  seasonRename(_: unknown, { input }: Input<season.SeasonName>, context: Context): Outcome {
    return context.command(season.RenameSeason, input);
  }

  @Mutation()
  seasonStart(_: unknown, { input }: Input<season.SeasonRequest>, context: Context): Outcome {
    return context.command(season.StartSeason, input);
  }

  @Mutation()
  async seasonClose(_: unknown, { input }: Input<season.SeasonClosing>, context: Context): Outcome {
    // The last result may have been sent a moment ago, and its stage not have heard of it yet.
    await context.catchUp();
    return context.command(season.CloseSeason, input);
  }

  @Mutation()
  seasonCopy(_: unknown, { input }: Input<season.SeasonCopy>, context: Context): Outcome {
    return context.command(season.CopySeason, input);
  }

  @Mutation()
  stageCreate(_: unknown, { input }: Input<draft.NewStage>, context: Context): Outcome {
    return context.command(draft.CreateStage, input);
  }

  @Mutation()
  stageUpdate(_: unknown, { input }: Input<draft.StageChange>, context: Context): Outcome {
    return context.command(draft.UpdateStage, input);
  }

  @Mutation()
  stageDelete(_: unknown, { input }: Input<draft.StageRequest>, context: Context): Outcome {
    return context.command(draft.DeleteStage, input);
  }

  @Mutation()
  async stageStart(_: unknown, { input }: Input<draft.StageRequest>, context: Context): Outcome {
    await context.catchUp();
    return context.command(draft.StartStage, input);
  }

  @Mutation()
  stagePause(_: unknown, { input }: Input<stage.StagePause>, context: Context): Outcome {
    return context.command(stage.PauseStage, input);
  }

  @Mutation()
  stageResume(_: unknown, { input }: Input<draft.StageRequest>, context: Context): Outcome {
    return context.command(stage.ResumeStage, input);
  }

  @Mutation()
  stageExtend(_: unknown, { input }: Input<stage.StageExtension>, context: Context): Outcome {
    return context.command(stage.ExtendStage, input);
  }

  @Mutation()
  stageFinish(_: unknown, { input }: Input<draft.StageRequest>, context: Context): Outcome {
    return context.command(stage.FinishStage, input);
  }

  @Mutation()
  entrantAdd(_: unknown, { input }: Input<stage.EntrantRequest>, context: Context): Outcome {
    return context.command(stage.AddEntrant, input);
  }

  @Mutation()
  entrantWithdraw(_: unknown, { input }: Input<stage.EntrantRequest>, context: Context): Outcome {
    return context.command(stage.WithdrawEntrant, input);
  }

  @Mutation()
  entrantLeave(_: unknown, { input }: Input<stage.EntrantRequest>, context: Context): Outcome {
    return context.command(stage.GrantLeave, input);
  }

  @Mutation()
  entrantReturn(_: unknown, { input }: Input<stage.EntrantRequest>, context: Context): Outcome {
    return context.command(stage.EndLeave, input);
  }

  @Mutation()
  entrantSubstitute(_: unknown, { input }: Input<stage.Substitution>, context: Context): Outcome {
    return context.command(stage.SubstituteEntrant, input);
  }

  @Mutation()
  fixtureMove(_: unknown, { input }: Input<stage.FixtureMove>, context: Context): Outcome {
    return context.command(stage.MoveFixture, input);
  }

  @Mutation()
  fixtureReplay(_: unknown, { input }: Input<stage.FixtureReplay>, context: Context): Outcome {
    return context.command(stage.ReplayFixture, input);
  }

  @Mutation()
  fixtureKeep(_: unknown, { input }: Input<stage.FixtureRequest>, context: Context): Outcome {
    return context.command(stage.KeepFixture, input);
  }
}
