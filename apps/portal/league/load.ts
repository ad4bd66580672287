import { forbidden } from 'next/navigation';
import { signInFirst } from '@/account/load';
import { found, query } from '@/api/server';
import { LeagueQuery, type LeagueFragment } from '@/generated/graphql';
import { previewOf, type PreviewKind } from '@/share/preview';
import { readSearch, type RouteProps } from '@/ui/address';
import type { Metadata } from 'next';
import { describePage } from '@/ui/metadata';

export async function loadLeague(slug: string): Promise<LeagueFragment> {
  return found((await query(LeagueQuery, { slug })).league);
}

export async function isSignedIn(slug: string): Promise<boolean> {
  return (await query(LeagueQuery, { slug })).viewer !== null;
}

/** The league, for an organizer. Anyone else is asked to sign in, or is shown the not-allowed page. */
export async function loadOrganizedLeague(slug: string): Promise<LeagueFragment> {
  const { league, viewer } = await query(LeagueQuery, { slug });
  if (found(league).viewerIsOrganizer) return found(league);
  return viewer ? forbidden() : signInFirst();
}

/** A `generateMetadata` for a page of a league. */
export function leagueMetadata(
  title: string,
  description: string,
  preview?: PreviewKind,
): (props: RouteProps<'slug'>) => Promise<Metadata> {
  return async (props) => {
    const { name, slug } = await loadLeague((await props.params).slug);
    const { game, on } = await readSearch(props);
    // A picture shows today's table, which is not that of an earlier day.
    const picture = preview && !on ? await previewOf(slug, preview, slug, game) : undefined;
    return describePage(`${title} · ${name}`, description, picture);
  };
}
