import { LEAGUE_IN_ANSWER, NO_LEAGUE } from '@throwdown/access';
import { lookup, query } from '@throwdown/runtime';
import { Seasons, SeasonStages, type SeasonView } from '@throwdown/seasons';
import { type SignUp, signUpStream } from './sign-up';
import { hasStarted } from './sign-up-commands';

export interface LoadedSignUp extends SignUp {
  readonly leagueId: string;
  readonly seasonId: string;
}

export const SignUps = lookup(LEAGUE_IN_ANSWER, async ({ log }, seasonIds: readonly string[]) => {
  const found = await log.load(signUpStream, seasonIds);
  return seasonIds.map((seasonId, index): LoadedSignUp | null => {
    const snapshot = found[index];
    return snapshot?.state ? { ...snapshot.state, leagueId: snapshot.leagueId, seasonId } : null;
  });
});

export interface SeasonSignUp extends LoadedSignUp {
  readonly season: SeasonView;
  /** It was drawn, or its season was started without it. */
  readonly ended: boolean;
}

/** Each sign-up with its season. Null once that has been deleted. */
export const SeasonSignUps = lookup(LEAGUE_IN_ANSWER, async (platform, seasonIds: readonly string[]) => {
  const [signUps, seasons, stages] = await Promise.all([
    platform.query(SignUps, seasonIds),
    platform.query(Seasons, seasonIds),
    platform.query(SeasonStages, seasonIds),
  ]);
  return signUps.map((signUp, index): SeasonSignUp | null => {
    const season = seasons[index];
    if (!signUp || !season) return null;
    const started = hasStarted(stages[index]?.map(({ state }) => state) ?? []);
    return { ...signUp, season, ended: signUp.draw !== null || season.closedAt !== null || started };
  });
});

/** For the holder of an invitation, who is told this much even of a private league. */
export const InvitedTo = query(NO_LEAGUE, async (platform, asked: { leagueId: string; seasonId: string }) => {
  const [signUp] = await platform.query(SeasonSignUps, [asked.seasonId]);
  return signUp?.leagueId === asked.leagueId && !signUp.ended ? signUp.season.name : null;
});

export function pathOf(slug: string, { id, tournament }: SeasonView): string {
  return tournament ? `/leagues/${slug}/tournaments/${id}` : `/leagues/${slug}/seasons/${id}/sign-up`;
}
