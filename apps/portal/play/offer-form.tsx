'use client';

import { useState, type ReactNode } from 'react';
import {
  OfferCreateMutation,
  type Game,
  type LeagueFragment,
  type PlayerNameFragment,
} from '@/generated/graphql';
import { PlayerPicker, type FoundPlayers } from '@/player/player-picker';
import { Checkbox } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { GameChoice, MatchOptionFields, matchOptionsOf } from './match-options';

interface OfferFormProps {
  league: LeagueFragment;
  /** Whom a friendly can be offered to. Without them, the game is open to the league. */
  opponents?: FoundPlayers;
  opponent?: PlayerNameFragment;
  game?: Game;
}

export function OfferForm({ league, opponents, opponent, ...props }: OfferFormProps): ReactNode {
  const [game, setGame] = useState<Game>(props.game ?? (opponents ? 'WORD_RPS' : 'DIPLOMATIC_RPS'));
  const [withBot, setWithBot] = useState(false);
  return (
    <Form
      mutation={OfferCreateMutation}
      input={(values) => ({
        ...matchOptionsOf(values),
        leagueId: league.id,
        // An empty id is refused, where none at all would open the game to everyone.
        opponentId: opponents && values.text('opponentId'),
        hostPlays: Boolean(opponents) || values.checked('hostPlays'),
      })}
      submit={opponents ? 'Offer the friendly' : 'Open the game'}
      onDone={({ offer }) => `/offers/${offer?.id}`}
    >
      <GameChoice game={game} onChange={setGame} />
      {opponents && (
        <PlayerPicker
          slug={league.slug}
          name="opponentId"
          label="Opponent"
          hint="Only bots and players with an account can accept."
          initial={opponents}
          onBot={setWithBot}
          chosen={opponent && [opponent]}
          offer={({ id, claimed, kind }) => (claimed || kind === 'BOT') && id !== league.viewerPlayer?.id}
          single
        />
      )}
      <MatchOptionFields game={game} withBot={withBot}>
        {!opponents && league.viewerPlayer && (
          <Checkbox name="hostPlays" label="I am playing too" defaultChecked />
        )}
      </MatchOptionFields>
    </Form>
  );
}
