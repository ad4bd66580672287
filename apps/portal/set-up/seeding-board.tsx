'use client';

import { useState, type ReactNode } from 'react';
import type { Game } from '@/generated/graphql';
import { Fieldset } from '@/ui/forms/fields';
import { asOnRoster, bySeed, divisionNames, hasAny, placementText, squadsApart } from './placement';
import {
  byRating,
  inSnake,
  inTiers,
  moved,
  seededHigher,
  shuffled,
  type Candidate,
  type Divisions,
} from './seeding';
import { MOST_DIVISIONS } from './templates';

const MOST_SHOWN = 64;
const OUT = 'out';

type Arrangement = [label: string, offered: boolean, arrange: () => Divisions];

interface BoardProps {
  candidates: Candidate[];
  /** Whose ratings seed the players. */
  game: Game;
  divisions: Divisions;
  onChange(divisions: Divisions): void;
}

interface ColumnProps extends Pick<BoardProps, 'divisions' | 'onChange'> {
  /** Null for those who do not play. */
  index: number | null;
  players: Candidate[];
  search: string;
}

function Column({ index, players, search, divisions, onChange }: ColumnProps): ReactNode {
  const names = divisions.length > 1 ? divisionNames(divisions) : ['Playing'];
  const matching = [...players.entries()].filter(([, { name }]) => name.toLowerCase().includes(search));
  return (
    <div>
      <p className="seeds-head">
        <strong>{index === null ? 'Not playing' : names[index]}</strong>{' '}
        <span className="soft">{players.length}</span>
      </p>
      <ol className="seeds">
        {matching.slice(0, MOST_SHOWN).map(([seed, player]) => (
          <li key={player.id}>
            {index !== null && <span className="soft figure">{seed + 1}</span>}
            <bdi title={`${player.name} ${placementText(player.placement)}`.trim()}>
              {player.name}{' '}
              {player.placement?.squad && <span className="small soft">{player.placement.squad}</span>}
            </bdi>
            {index !== null && (
              <button
                type="button"
                className="button quiet small"
                aria-label={`Seed ${player.name} higher`}
                disabled={seed === 0}
                data-repeats
                onClick={() => onChange(seededHigher(divisions, player))}
              >
                ↑
              </button>
            )}
            <select
              className="input"
              aria-label={`Place of ${player.name}`}
              value={index ?? OUT}
              onChange={({ target }) =>
                onChange(moved(divisions, player, target.value === OUT ? null : Number(target.value)))
              }
            >
              {divisions.map((_, division) => (
                <option key={division} value={division}>
                  {divisions.length > 1 ? names[division]?.replace(/^Division /, 'Div ').slice(0, 12) : 'In'}
                </option>
              ))}
              <option value={OUT}>Out</option>
            </select>
          </li>
        ))}
      </ol>
      {matching.length > MOST_SHOWN && (
        <p className="small soft">And {matching.length - MOST_SHOWN} more, whom a search finds.</p>
      )}
    </div>
  );
}

/** Who plays, in which division, and with which seed. */
export function SeedingBoard({ candidates, game, divisions, onChange }: BoardProps): ReactNode {
  const [search, setSearch] = useState('');
  const playing = divisions.flat();
  const playingIds = new Set(playing.map(({ id }) => id));
  const out = candidates.filter(({ id }) => !playingIds.has(id));
  const size = divisions.length;
  const arrangements: Arrangement[] = [
    [
      'As on the roster',
      size > 1 && asOnRoster(candidates).length === size,
      () => asOnRoster(byRating(candidates, game)),
    ],
    ['By seed', hasAny(playing, 'seed'), () => inTiers(bySeed(byRating(playing, game)), size)],
    ['By rating', true, () => inTiers(byRating(playing, game), size)],
    ['Evenly matched', size > 1, () => inSnake(byRating(playing, game), size)],
    [
      'Squads apart',
      size > 1 && hasAny(playing, 'squad'),
      () => squadsApart(bySeed(byRating(playing, game)), size),
    ],
    ['By lot', true, () => inTiers(shuffled(playing), size)],
    ...(size > 1 ? [] : asOnRoster(byRating(candidates, game)).slice(0, MOST_DIVISIONS)).map(
      (division): Arrangement => [`Only ${divisionNames([division])[0]}`, true, () => [division]],
    ),
    ['Everyone in', out.length > 0, () => inTiers([...playing, ...out], size)],
    ['Everyone out', playing.length > 0, () => inTiers([], size)],
  ];
  const shared = { divisions, onChange, search: search.trim().toLowerCase() };
  return (
    <Fieldset name="playerIds" label={`${playing.length} of ${candidates.length} play`}>
      <div className="row">
        {arrangements.map(
          ([label, offered, arrange]) =>
            offered && (
              <button
                key={label}
                type="button"
                className="button quiet small"
                onClick={() => onChange(arrange())}
              >
                {label}
              </button>
            ),
        )}
      </div>
      {candidates.length > MOST_SHOWN && (
        <input
          className="input"
          type="search"
          aria-label="Find a player"
          placeholder="Find a player"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <div className="seeding">
        {divisions.map((players, index) => (
          <Column key={index} index={index} players={players} {...shared} />
        ))}
        {out.length > 0 && <Column index={null} players={out} {...shared} />}
      </div>
    </Fieldset>
  );
}
