import type { ReactNode } from 'react';
import type { WhatsOnFragment } from '@/generated/graphql';
import { seasonPhase } from '@/season/wording';
import { Link } from '@/ui/link';
import { Badge, Section } from '@/ui/page';
import { signUpPath, tournamentPath } from './paths';

/** For a league's home page: what can be signed up to, and the tournaments that are on. */
export function WhatsOn({ slug, signUps, tournaments }: WhatsOnFragment & { slug: string }): ReactNode {
  const coming = signUps.nodes.map(({ season }) => ({
    ...season,
    phase: 'Sign-up',
    path: signUpPath(slug, season.id),
  }));
  const playing = tournaments.nodes
    .filter(({ stages }) => stages.some(({ status }) => status !== 'DRAFT'))
    .map((season) => ({ ...season, phase: seasonPhase(season), path: tournamentPath(slug, season.id) }));
  if (coming.length + playing.length === 0) return null;
  return (
    <Section title="What’s on">
      <ul className="list">
        {[...playing, ...coming].map(({ id, name, phase, path }) => (
          <li key={id} className="row spread">
            <Link className="headline player" href={path}>
              <bdi>{name}</bdi>
            </Link>
            <Badge tone="live">{phase}</Badge>
          </li>
        ))}
      </ul>
    </Section>
  );
}
