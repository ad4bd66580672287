import type { ReactNode } from 'react';
import type { Game, LeagueFragment, RatedRecordFragment, RatedRecordKind } from '@/generated/graphql';
import { changeText, ratingText } from '@/ui/games';
import { Link } from '@/ui/link';
import { PlayerLink } from '@/ui/player-link';
import { Time } from '@/ui/time';

const matches = (_: Game, value: number): string => value.toLocaleString('en');

const RECORDS: Record<RatedRecordKind, [label: string, text: (game: Game, value: number) => string]> = {
  LONGEST_STREAK: ['Most wins in a row', matches],
  CURRENT_STREAK: ['Longest run still going', matches],
  HIGHEST_RATING: ['Highest rating', ratingText],
  BIGGEST_GAIN: ['Biggest gain in a match', changeText],
  MOST_WINS: ['Most wins', matches],
  MOST_PLAYED: ['Most matches', matches],
};

interface RecordsProps {
  league: LeagueFragment;
  game: Game;
  records: RatedRecordFragment[];
}

export function Records({ league, game, records }: RecordsProps): ReactNode {
  return (
    <dl className="records">
      {records.map(({ kind, value, player, match, at }) => {
        const [label, text] = RECORDS[kind];
        return (
          <div key={kind}>
            <dt>{label}</dt>
            <dd className="headline figure">{text(game, value)}</dd>
            <dd className="excerpt">
              <PlayerLink slug={league.slug} player={player} />
            </dd>
            <dd className="small soft">
              <Link href={`/matches/${match.id}`}>
                <Time at={at} show="date" zone={league.timeZone} />
              </Link>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
