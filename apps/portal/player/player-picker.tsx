'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { query } from '@/api/browser';
import { FindPlayersQuery, type PlayerNameFragment } from '@/generated/graphql';
import { Fieldset } from '@/ui/forms/fields';

const TYPING_PAUSE_MS = 150;

export type FoundPlayers = NonNullable<FindPlayersQuery['league']>['players'];

type Picked = PlayerNameFragment & Partial<FoundPlayers['nodes'][number]>;

interface PlayerPickerProps {
  slug: string;
  /** The input's field. Read the ids with `values.all(name)`. */
  name: string;
  label: string;
  hint?: ReactNode;
  /** The first of the league's players, from FindPlayersQuery. A search reaches the rest. */
  initial: FoundPlayers;
  single?: boolean;
  chosen?: Picked[];
  /** Who may be picked. */
  offer?(player: FoundPlayers['nodes'][number]): boolean;
  /** Told whether a house bot is among those picked, whenever that changes. */
  onBot?(picked: boolean): void;
  /** Another way to come by players, who are then picked. */
  more?(pick: (players: Picked[]) => void): ReactNode;
}

function useFoundPlayers(slug: string, search: string, initial: FoundPlayers): FoundPlayers {
  const [found, setFound] = useState(initial);
  useEffect(() => {
    if (!search) return;
    let current = true;
    const timer = setTimeout(async () => {
      const answer = await query(FindPlayersQuery, { slug, search }).catch(() => null);
      if (current && answer?.league) setFound(answer.league.players);
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [slug, search]);
  return search ? found : initial;
}

/** Picks one player or several, from a league of any size. */
export function PlayerPicker({
  slug,
  name,
  label,
  hint,
  initial,
  single,
  offer,
  onBot,
  ...props
}: PlayerPickerProps): ReactNode {
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState(props.chosen ?? []);
  const found = useFoundPlayers(slug, search.trim(), initial);
  const offered = found.nodes.filter((player) => offer?.(player) ?? true);
  const shown = [...chosen.filter(({ id }) => !offered.some((player) => player.id === id)), ...offered];
  const botPicked = chosen.some(({ kind, claimed }) => kind === 'BOT' && !claimed);
  useEffect(() => onBot?.(botPicked), [onBot, botPicked]);

  function choose(player: Picked, wanted: boolean): void {
    const others = single ? [] : chosen.filter(({ id }) => id !== player.id);
    setChosen(wanted ? [...others, player] : others);
  }

  return (
    <Fieldset name={name} label={label} hint={hint}>
      {initial.totalCount > initial.nodes.length && (
        <input
          className="input"
          type="search"
          aria-label="Find a player"
          placeholder={`Search all ${initial.totalCount.toLocaleString('en')} players`}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <div className="picks">
        {shown.map((player) => (
          <label key={player.id} className="option">
            <input
              type={single ? 'radio' : 'checkbox'}
              name={name}
              value={player.id}
              checked={chosen.some(({ id }) => id === player.id)}
              onChange={(event) => choose(player, event.target.checked)}
              required={single}
            />
            <bdi>{player.name}</bdi>
          </label>
        ))}
        {shown.length === 0 && <p className="small soft">Nobody to pick.</p>}
      </div>
      {props.more?.((players) => setChosen((before) => [...before, ...players]))}
    </Fieldset>
  );
}
