import { asPlayer, SYSTEM } from '@throwdown/access';
import { loadDictionary } from '@throwdown/dictionary';
import { DIPLOMATIC_STYLES, type DiplomaticStyle, diplomaticMove } from '@throwdown/diplomatic-strategies';
import { ok, type Result, unwrap } from '@throwdown/kernel';
import { addPlayers } from '@throwdown/leagues';
import {
  AnswerChallenge,
  Concede,
  Matches,
  matchesInPlay,
  RaiseChallenge,
  SayReady,
  SubmitThrow,
} from '@throwdown/matches';
import { pick, seededRandom } from '@throwdown/random';
import { currentRound, isToMove, type Match, seatViewOf, waitOf } from '@throwdown/referee';
import { command, inLeague } from '@throwdown/runtime';
import { WordBot, wordMove } from '@throwdown/word-strategies';
import type { Backstage } from './backstage';

const NAMES = ['Avocet', 'Bittern', 'Curlew', 'Dunlin', 'Egret', 'Fulmar', 'Godwit', 'Heron'];
const TURN_MS = 20_000;

interface Character {
  readonly speller: WordBot;
  readonly style: DiplomaticStyle;
}

export const AddGeneratedPlayers = command(
  'SITE',
  inLeague,
  ({ log }, { leagueId }: { leagueId: string }, caller) =>
    log.append(leagueId, caller, async (unit) => {
      const people = NAMES.map((name) => ({ name, kind: 'GENERATED' as const }));
      return ok({ ids: unwrap(await addPlayers(unit, people)) });
    }),
);

/** Players who are nobody, and make their moves through the same commands as anybody. */
export class GeneratedPlayers {
  private readonly random = seededRandom('demo');
  private readonly characters: ReadonlyMap<string, Character>;

  private constructor(
    private readonly backstage: Backstage,
    readonly ids: readonly string[],
  ) {
    const [regular, beginner] = [
      new WordBot('REGULAR', loadDictionary()),
      new WordBot('BEGINNER', loadDictionary()),
    ];
    this.characters = new Map(
      ids.map((id, index) => [
        id,
        { speller: index % 2 ? beginner : regular, style: pick(DIPLOMATIC_STYLES, this.random) },
      ]),
    );
  }

  static async add(backstage: Backstage): Promise<GeneratedPlayers> {
    const written = await backstage.platform.command(AddGeneratedPlayers, backstage, SYSTEM);
    return new GeneratedPlayers(backstage, unwrap(written).ids);
  }

  /** Plays the matches that are open, side by side, to their end or for so many turns. */
  async play(turns = Infinity): Promise<void> {
    const { platform, clock, leagueId } = this.backstage;
    const open = await matchesInPlay(platform.db, leagueId);
    for (let turn = 0; turn < turns; turn++) {
      clock.time += TURN_MS;
      const matches = await platform.query(Matches, open);
      const moves = matches.flatMap((match) => (match ? this.movesIn(match.state) : []));
      if (moves.length === 0) return;
      for (const result of await Promise.all(moves)) unwrap(result);
    }
  }

  /** Those who are to move do so at once, except in Word RPS, where a challenge would cut across a throw. */
  private movesIn(match: Match): Promise<Result<unknown>>[] {
    const toMove = [...this.characters].filter(([id]) => isToMove(match, id, this.backstage.clock.now()));
    const movers = match.game.id === 'WORD_RPS' ? toMove.slice(0, 1) : toMove;
    return movers.map(([playerId, character]) => this.move(match, playerId, character));
  }

  private move(match: Match, playerId: string, { speller, style }: Character): Promise<Result<unknown>> {
    const { platform, leagueId } = this.backstage;
    const { matchId, playerIds } = match.terms;
    const caller = asPlayer(leagueId, playerId);
    const round = currentRound(match);
    const wait = waitOf(match)?.kind ?? 'THROW';
    if (wait === 'READY') return platform.command(SayReady, { matchId }, caller);
    if (match.game.id === 'DIPLOMATIC_RPS') {
      const view = {
        playersLeft: playerIds.length - match.eliminations.size,
        lastRound: match.rounds.last()?.tally,
      };
      const { choice } = diplomaticMove(style, view, this.random);
      return platform.command(SubmitThrow, { matchId, round, choice }, caller);
    }

    const textOf = (id = ''): string => seatViewOf(match, id).text ?? '';
    const view = {
      mine: textOf(playerId),
      theirs: textOf(playerIds.find((id) => id !== playerId)),
      lexicon: loadDictionary(),
    };
    const move = wordMove(
      speller,
      wait === 'ANSWER' || wait === 'LAST_CALL' ? wait : 'THROW',
      view,
      this.random,
    );
    switch (move.type) {
      case 'Throw':
        return platform.command(SubmitThrow, { matchId, round, choice: move.choice }, caller);
      case 'Challenge':
        return platform.command(RaiseChallenge, { matchId, round: round - 1 }, caller);
      case 'Answer':
        return platform.command(AnswerChallenge, { matchId, answer: move.answer }, caller);
      case 'Concede':
        return platform.command(Concede, { matchId }, caller);
    }
  }
}
