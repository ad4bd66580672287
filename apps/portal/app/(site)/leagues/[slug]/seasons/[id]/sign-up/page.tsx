import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { loadSeason, seasonMetadata } from '@/season/load';
import { seasonPath } from '@/season/paths';
import { SeasonHead } from '@/season/season-head';
import { isShownAsTournament, signUpPath, tournamentPath } from '@/tournament/paths';
import { SignUp } from '@/tournament/sign-up';
import { readSearch, type RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { Empty } from '@/ui/page';

export const generateMetadata = seasonMetadata('Sign up');

export default async function SignUpPage(props: RouteProps<'slug' | 'id'>): Promise<ReactNode> {
  const season = await loadSeason(await props.params);
  const { slug } = season.league;
  if (isShownAsTournament(season)) redirect(tournamentPath(slug, season.id));
  return (
    <>
      <SeasonHead season={season} title="Sign up" />
      <SignUp season={season} path={signUpPath(slug, season.id)} search={await readSearch(props)}>
        <Empty title="The draw has been made">
          <Link href={seasonPath(slug, season.id)}>See who plays whom</Link>.
        </Empty>
      </SignUp>
    </>
  );
}
