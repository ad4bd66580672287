import { losingHands } from '@throwdown/diplomatic-rps';
import { seededRandom } from '@throwdown/random';
import {
  DIPLOMATIC_STYLES,
  diplomaticMove,
  type DiplomaticStyle,
  type DiplomaticView,
  type Tally,
  whipCall,
} from '.';

const random = seededRandom('diplomatic');
const moves = (style: DiplomaticStyle, view: DiplomaticView) =>
  Array.from({ length: 200 }, () => diplomaticMove(style, view, random));
const share = (style: DiplomaticStyle, view: DiplomaticView, thrown: string) =>
  moves(style, view).filter(({ choice }) => choice === thrown).length / 200;

it('a loyalist throws the call, whatever the crowd does', () => {
  const view = { playersLeft: 12, call: { choice: 'ROCK', teamLeft: 3 }, pledges: { PAPER: 9 } } as const;
  expect(share('LOYALIST', view, 'ROCK')).toBe(1);
});

it('a follower goes by pledges, or else by the last round', () => {
  const view = {
    playersLeft: 12,
    call: { choice: 'ROCK', teamLeft: 3 },
    lastRound: { SCISSORS: 8, ROCK: 3 },
  } as const;
  expect(share('FOLLOWER', view, 'SCISSORS')).toBeGreaterThan(0.75);
  expect(share('FOLLOWER', { ...view, pledges: { PAPER: 5, ROCK: 1 } }, 'PAPER')).toBeGreaterThan(0.75);
});

it('a traitor pledges the call, and breaks it once the team has the table to itself', () => {
  const call = { choice: 'ROCK', teamLeft: 5 } as const;
  expect(new Set(moves('TRAITOR', { playersLeft: 5, call }).map(({ pledge }) => pledge))).toEqual(
    new Set(['ROCK']),
  );
  expect(share('TRAITOR', { playersLeft: 12, call }, 'ROCK')).toBeGreaterThan(0.9);
  expect(share('TRAITOR', { playersLeft: 5, call }, 'PAPER')).toBeGreaterThan(0.6);
});

it.each([[['LOYALIST']], [['FOLLOWER']], [['TRAITOR']], [DIPLOMATIC_STYLES]] as const)(
  'twelve of %j play to a winner',
  (styles) => {
    for (let game = 0; game < 100; game++) {
      let players = Array.from({ length: 12 }, (_, seat) => styles[seat % styles.length]!);
      let lastRound: Tally = {};
      for (let round = 0; round < 50 && players.length > 1; round++) {
        const choices = players.map(
          (style) => diplomaticMove(style, { playersLeft: players.length, lastRound }, random).choice,
        );
        lastRound = Object.fromEntries(
          choices.map((choice) => [choice, choices.filter((each) => each === choice).length]),
        );
        players = players.filter((_, seat) => !losingHands(lastRound).includes(choices[seat]!));
      }
      expect(players).toHaveLength(1);
    }
  },
);

it('a whip names a fall guy only when nobody is left outside the team', () => {
  const others = ['a', 'b', 'c'];
  for (let round = 0; round < 50; round++) {
    expect(whipCall({ playersLeft: 5, others }, random).fallGuy).toBeNull();
    const { choice, fallGuy } = whipCall({ playersLeft: 4, others }, random);
    expect(others).toContain(fallGuy?.id);
    expect(losingHands({ [choice]: 3, [fallGuy!.choice]: 1 })).toEqual([fallGuy?.choice]);
  }
});
