import type { SeasonFragment, SeasonOutlineFragment } from '@/generated/graphql';

/** The league of a season, with the viewer's place in it. It comes with the page, and is no part of what is pushed. */
export type SeasonLeague = SeasonFragment['league'];

export type ShownSeason = SeasonOutlineFragment & { league: SeasonLeague };
