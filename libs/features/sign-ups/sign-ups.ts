import { LEAGUE_IN_ANSWER, NO_LEAGUE } from '@throwdown/access';
import { lookup, query } from '@throwdown/runtime';
import { Seasons, SeasonStages, type SeasonView } from '@throwdown/seasons';
import { type SignUp, signUpStream } from './sign-up';
import { hasStarted } from './sign-up-commands';

export interface LoadedSignUp extends SignUp {
  readonly leagueId: string;
  readonly seasonId: string;
  readonly season: SeasonView;
  /** It was drawn, or its season was started without it. */
  readonly ended: boolean;
}

export const SignUps = lookup(LEAGUE_IN_ANSWER, async (platform, seasonIds: readonly string[]) => {
  const [found, seasons, stages] = await Promise.all([
    platform.log.load(signUpStream, seasonIds),
    platform.query(Seasons, seasonIds),
    platform.query(SeasonStages, seasonIds),
  ]);
  return seasonIds.map((seasonId, index): LoadedSignUp | null => {
    const [signUp, season] = [found[index]?.state, seasons[index]];
    if (!signUp || !season) return null;
    const ended =
      signUp.draw !== null ||
      season.closedAt !== null ||
      hasStarted(stages[index]?.map(({ state }) => state) ?? []);
    return { ...signUp, leagueId: season.leagueId, seasonId, season, ended };
  });
});

/** For the holder of an invitation, who is told this much even of a private league. */
export const InvitedTo = query(NO_LEAGUE, async (platform, asked: { leagueId: string; seasonId: string }) => {
  const [signUp] = await platform.query(SignUps, [asked.seasonId]);
  return signUp?.leagueId === asked.leagueId && !signUp.ended ? signUp.season.name : null;
});

export function pathOf(slug: string, { id, tournament }: SeasonView): string {
  return tournament ? `/leagues/${slug}/tournaments/${id}` : `/leagues/${slug}/seasons/${id}/sign-up`;
}
