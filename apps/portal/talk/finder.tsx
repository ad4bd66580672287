import { usePushed } from '@/api/use-pushed';
import { useEffect, useState, type ReactNode } from 'react';
import { TalkPlayersSubscription } from '@/generated/graphql';
import { useRoom } from './room';

const TYPING_PAUSE_MS = 200;

interface Found {
  nodes: unknown[];
  totalCount: number;
}

/** What to search for, and the box for it, which shows only when there is more than one page to search. */
export function useSearch(label: string): [search: string, box: (found: Found | undefined) => ReactNode] {
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const [needed, setNeeded] = useState(false);
  const box = (found: Found | undefined): ReactNode =>
    (needed || (found && found.totalCount > found.nodes.length)) && (
      <input
        className="input"
        type="search"
        aria-label={label}
        placeholder={label}
        value={typed}
        onChange={(event) => {
          setNeeded(true);
          setTyped(event.target.value);
        }}
      />
    );
  return [search, box];
}

type Player = NonNullable<TalkPlayersSubscription['matchAdvanced']['talk']>['players']['nodes'][number];

/** The others who are still in a game of any size, each with what can be done about them. */
export function PlayerFinder({ action }: { action(player: Player): ReactNode }): ReactNode {
  const { match } = useRoom();
  const [search, box] = useSearch('Find a player by name');
  const found = usePushed(TalkPlayersSubscription, { matchId: match.id, search })?.matchAdvanced.talk
    ?.players;
  return (
    <div className="stack-s">
      {box(found)}
      <ul className="people">
        {found?.nodes.map((player) => (
          <li key={player.id}>
            <bdi>{player.name}</bdi>
            {action(player)}
          </li>
        ))}
      </ul>
      {found?.totalCount === 0 && <p className="small soft">Nobody of that name is still in.</p>}
    </div>
  );
}
