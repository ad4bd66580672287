'use client';

import { useState, type ReactNode } from 'react';
import { AddBots } from '@/bots/add-bots';
import { MatchStartMutation, type Game, type LeagueFragment } from '@/generated/graphql';
import { PlayerPicker, type FoundPlayers } from '@/player/player-picker';
import { Checkbox } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { GAMES } from '@/ui/games';
import { GameChoice, MatchOptionFields, matchOptionsOf } from './match-options';

/** An organizer seats the players, and play begins at once. */
export function StartForm({ league, players }: { league: LeagueFragment; players: FoundPlayers }): ReactNode {
  const [game, setGame] = useState<Game>('WORD_RPS');
  const [withBot, setWithBot] = useState(false);
  return (
    <Form
      mutation={MatchStartMutation}
      input={(values) => ({
        ...matchOptionsOf(values),
        leagueId: league.id,
        playerIds: values.all('playerIds'),
        scorekeeper: values.checked('scorekeeper'),
        selfReport: values.checked('selfReport') ? {} : null,
      })}
      submit="Start the match"
      onDone={({ match }) => `/matches/${match?.id}`}
    >
      <GameChoice game={game} onChange={setGame} />
      <PlayerPicker
        slug={league.slug}
        name="playerIds"
        label="Players"
        hint={GAMES[game].twoPlayers ? 'Pick two.' : 'Pick two or more.'}
        initial={players}
        onBot={setWithBot}
        more={(pick) => <AddBots leagueId={league.id} onAdded={pick} />}
      />
      <MatchOptionFields game={game} withBot={withBot}>
        <Checkbox
          name="scorekeeper"
          label="I will keep score"
          hint="People throw with their hands, and you enter each round."
        />
        {GAMES[game].twoPlayers && (
          <Checkbox
            name="selfReport"
            label="The players report the result"
            hint="They throw with their hands. One reports, and the other confirms."
          />
        )}
      </MatchOptionFields>
    </Form>
  );
}
