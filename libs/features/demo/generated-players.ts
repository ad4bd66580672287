import { asPlayer, SYSTEM } from '@throwdown/access';
import { type BotMove, sendMove } from '@throwdown/bots';
import { loadDictionary } from '@throwdown/dictionary';
import { DIPLOMATIC_STYLES, type DiplomaticStyle, diplomaticMove } from '@throwdown/diplomatic-strategies';
import { HANDS } from '@throwdown/game-basics';
import { ok, type Result, unwrap } from '@throwdown/kernel';
import { addPlayers } from '@throwdown/leagues';
import { Matches, matchesInPlay, remainingCount } from '@throwdown/matches';
import { pick, type Random, secureRandom, seededRandom } from '@throwdown/random';
import { isToMove, type Match, seatViewOf, waitOf } from '@throwdown/referee';
import { command, inLeague, type Platform } from '@throwdown/runtime';
import { WordBot, wordMove } from '@throwdown/word-strategies';
import type { Backstage, PastClock } from './backstage';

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
  private readonly characters: ReadonlyMap<string, Character>;

  private constructor(
    private readonly platform: Platform,
    private readonly leagueId: string,
    readonly ids: readonly string[],
    private readonly random: Random,
    /** Only while the demo's past is being made. */
    private readonly past?: PastClock,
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
    const { platform, leagueId, clock } = backstage;
    return new GeneratedPlayers(platform, leagueId, unwrap(written).ids, seededRandom('demo'), clock);
  }

  static resume(platform: Platform, leagueId: string, ids: readonly string[]): GeneratedPlayers {
    return new GeneratedPlayers(platform, leagueId, ids, secureRandom);
  }

  /** Plays the matches that are open, side by side, to their end or for so many turns. */
  async play(turns = Infinity): Promise<void> {
    const open = await matchesInPlay(this.platform.db, this.leagueId);
    for (let turn = 0; turn < turns; turn++) {
      if (this.past) this.past.time += TURN_MS;
      const moves = await this.takeTurn(open);
      if (moves.length === 0) return;
      for (const result of moves) unwrap(result);
    }
  }

  /** A match with anyone else in it is left alone. */
  async takeTurn(matchIds: readonly string[]): Promise<Result<unknown>[]> {
    const matches = await this.platform.query(Matches, matchIds);
    const isTheirs = ({ terms }: Match): boolean => terms.playerIds.every((id) => this.characters.has(id));
    return Promise.all(
      matches.flatMap((match) => (match && isTheirs(match.state) ? this.movesIn(match.state) : [])),
    );
  }

  /** Those who are to move do so at once, except in Word RPS, where a challenge would cut across a throw. */
  private movesIn(match: Match): Promise<Result<unknown>>[] {
    const toMove = [...this.characters].filter(([id]) => isToMove(match, id, this.platform.clock.now()));
    const movers = match.game.id === 'WORD_RPS' ? toMove.slice(0, 1) : toMove;
    const { platform, leagueId } = this;
    return movers.map(([playerId, character]) =>
      sendMove(platform, asPlayer(leagueId, playerId), match, this.choose(match, playerId, character)),
    );
  }

  private choose(match: Match, playerId: string, { speller, style }: Character): BotMove {
    const { playerIds } = match.terms;
    const wait = waitOf(match)?.kind;
    if (wait === 'READY') return { type: 'Ready' };
    if (match.game.id === 'CLASSIC_RPS') return { type: 'Throw', choice: pick(HANDS, this.random) };
    if (match.game.id === 'DIPLOMATIC_RPS') {
      const view = { playersLeft: remainingCount(match), lastRound: match.rounds.last()?.tally };
      return { type: 'Throw', choice: diplomaticMove(style, view, this.random).choice };
    }

    const textOf = (id = ''): string => seatViewOf(match, id).text ?? '';
    const view = {
      mine: textOf(playerId),
      theirs: textOf(playerIds.find((id) => id !== playerId)),
      lexicon: loadDictionary(),
    };
    return wordMove(speller, wait === 'ANSWER' || wait === 'LAST_CALL' ? wait : 'THROW', view, this.random);
  }
}
