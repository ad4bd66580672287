import type { ReactNode } from 'react';
import type { FixtureFragment } from '@/generated/graphql';
import { isolate } from '@/ui/format';
import { Link } from '@/ui/link';
import { Badge } from '@/ui/page';
import { Time } from '@/ui/time';

export function Window({
  opensAt,
  closesAt,
  zone,
}: {
  opensAt: string | null;
  closesAt: string | null;
  zone?: string;
}): ReactNode {
  return (
    <>
      {opensAt && <Time at={opensAt} zone={zone} />}
      {closesAt && (
        <>
          {' '}
          to <Time at={closesAt} zone={zone} />
        </>
      )}
    </>
  );
}

export function lengthText({ bestOf, target }: Pick<FixtureFragment, 'bestOf' | 'target'>): string {
  return [bestOf > 1 && `Best of ${bestOf}`, target && `First to ${target}`].filter(Boolean).join(' · ');
}

export function sideName(
  { player }: FixtureFragment['sides'][number],
  { status }: Pick<FixtureFragment, 'status'>,
): string {
  if (player) return player.name;
  return status === 'SCHEDULED' ? 'To be decided' : status === 'CANCELLED' ? 'Nobody' : 'Bye';
}

export function fixtureName(fixture: Pick<FixtureFragment, 'name' | 'status' | 'sides'>): string {
  return fixture.sides.map((side) => isolate(sideName(side, fixture))).join(' v ') || fixture.name;
}

export function ToMatch(props: {
  fixture: Pick<FixtureFragment, 'match'>;
  className: string;
  children: ReactNode;
}): ReactNode {
  const { fixture, className, children } = props;
  return fixture.match ? (
    <Link className={className} href={`/matches/${fixture.match.id}`}>
      {children}
    </Link>
  ) : (
    <div className={className}>{children}</div>
  );
}

export function FixtureState({
  fixture,
}: {
  fixture: Pick<FixtureFragment, 'status' | 'sides' | 'match'>;
}): ReactNode {
  const { status, sides, match } = fixture;
  if (status === 'PLAYING' && match?.meeting?.opensAt) return <Badge>Moved</Badge>;
  if (status === 'PLAYING')
    return match?.wait?.kind === 'READY' ? <Badge>Open</Badge> : <Badge tone="live">Live</Badge>;
  if (status === 'CANCELLED') return <Badge>Off</Badge>;
  if (status === 'WALKOVER')
    return (
      <abbr className="small soft" title="Walkover">
        w/o
      </abbr>
    );
  if (sides.length === 0) return <Badge>{status === 'PLAYED' ? 'Played' : 'To come'}</Badge>;
  if (status === 'SCHEDULED') return <span className="soft">v</span>;
  return <span className="headline">{sides.map(({ score }) => score ?? 0).join('–')}</span>;
}

function HeatLine({ fixture }: { fixture: FixtureFragment }): ReactNode {
  const { name, seats, winner } = fixture;
  return (
    <ToMatch fixture={fixture} className="heat">
      <span className="row spread">
        <strong>{name}</strong>
        <FixtureState fixture={fixture} />
      </span>
      <span>
        {seats.map(({ player, through }, index) => (
          <span key={player.id} data-won={through || player.id === winner?.id}>
            {index > 0 && ', '}
            <bdi>{player.name}</bdi>
            {through ? ' (through)' : player.id === winner?.id && ' (won)'}
          </span>
        ))}
      </span>
    </ToMatch>
  );
}

/** A fixture as a results column prints it: two names with the score between them. */
export function FixtureLine({ fixture }: { fixture: FixtureFragment }): ReactNode {
  const { winner, sides, seats } = fixture;
  if (seats.length > 0) return <HeatLine fixture={fixture} />;
  const [upper, lower] = sides.map((side, index) => (
    <span
      key={index}
      data-won={winner !== null && side.player?.id === winner.id}
      className={side.player ? undefined : 'soft'}
    >
      <bdi>{sideName(side, fixture)}</bdi>
    </span>
  ));
  return (
    <ToMatch fixture={fixture} className="fixture">
      {upper ?? <span>{fixture.name}</span>}
      <span>
        <FixtureState fixture={fixture} />
      </span>
      {lower ?? (
        <span data-won>
          {winner && (
            <>
              <bdi>{winner.name}</bdi> won
            </>
          )}
        </span>
      )}
    </ToMatch>
  );
}
