import { type ReactNode, useState } from 'react';
import { usePushed } from '@/api/use-pushed';
import { MatchesOnLiveSubscription } from '@/generated/graphql';
import { fixtureName } from '@/season/fixtures/fixture-line';
import { count } from '@/ui/format';
import { Section } from '@/ui/page';
import { ScoreFixture } from './score-fixture';

const MOST_SHOWN = 16;

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();

/** For an official, where a page cannot show every match: all that are on, found by a name or a table. */
export function MatchesOn({ stageId }: { stageId: string }): ReactNode {
  const all = usePushed(MatchesOnLiveSubscription, { id: stageId })?.stageUpdated.fixtures.nodes ?? [];
  const [search, setSearch] = useState('');
  if (all.length === 0) return null;
  const wanted = plain(search);
  const atTable = all.filter(({ table }) => table && String(table) === wanted);
  const found =
    atTable.length > 0
      ? atTable
      : all.filter(({ sides }) => sides.some(({ player }) => plain(player?.name ?? '').includes(wanted)));
  return (
    <Section title="On now" aside={count(all.length, 'match', 'matches')}>
      <input
        className="input"
        type="search"
        aria-label="Find a match by player or table"
        placeholder="Player or table number"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <ul className="list matches-on">
        {found.slice(0, MOST_SHOWN).map((fixture) => (
          <li key={fixture.match?.id}>
            <div>
              <p>{fixtureName(fixture)}</p>
              <p className="small soft">
                {fixture.name}
                {fixture.table && ` · Table ${fixture.table}`}
              </p>
            </div>
            <ScoreFixture fixture={fixture} />
          </li>
        ))}
      </ul>
      {found.length === 0 && <p className="soft">No match that is on has that player or table.</p>}
      {found.length > MOST_SHOWN && (
        <p className="small soft">Type a name to find any of the other {found.length - MOST_SHOWN}.</p>
      )}
    </Section>
  );
}
