import { hash } from 'node:crypto';
import { LINK_ONLY } from '@throwdown/access';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { MINUTE, ok, refuse, type Result } from '@throwdown/kernel';
import { findCurrentPlayers } from '@throwdown/leagues';
import { asPlayerOf, matchStream, ofMatch } from '@throwdown/matches';
import { isOver, type Match, opponentOf } from '@throwdown/referee';
import { command } from '@throwdown/runtime';
import { offerStream } from './offer';
import { act, OFFER_MS, type OfferRef, openOffer } from './offer-commands';

const MAX_REMATCHES = 50;
/** On a quick clock, a rematch that was accepted hours later would be lost by whoever offered it. */
const QUICK = { seconds: 300, offerMs: 15 * MINUTE };

/**
 * A match's rematches have ids that follow from its own, so two players who ask at once find the same offer under the
 * league's lock. The table of open offers may be a moment behind.
 */
function rematchId(matchId: string, number: number): string {
  return hash('sha256', `${matchId} rematch ${number}`).slice(0, 16);
}

async function offerAgain(
  unit: Unit,
  offerId: string,
  match: Match,
  seatId: string,
  hostId: string,
): Promise<Result<OfferRef>> {
  const { matchId, game, settings, timing, closeEarly, rated } = match.terms;
  const otherSeat = match.seats.size === 2 ? opponentOf(match, seatId) : undefined;
  const [opponent] = await findCurrentPlayers(unit, otherSeat ? [otherSeat] : []);
  const quick = timing?.kind === 'PER_THROW' && timing.seconds <= QUICK.seconds;
  return openOffer(unit, {
    ...{ offerId, hostId, opponentId: opponent?.id ?? null, rematchOf: matchId },
    ...{ game, settings, timing, closeEarly, rated },
    hostPlays: true,
    lastsMs: quick ? QUICK.offerMs : OFFER_MS,
  });
}

/** The first player to ask makes the offer, and the others accept it. */
export const Rematch = command(
  'PLAYER',
  ofMatch,
  async (platform, { matchId }: Schema.MatchRematchInput, caller) => {
    if (caller.link) return LINK_ONLY;
    return asPlayerOf(platform, matchId, caller, async ({ unit, match, playerId: seatId }) => {
      if (!match.seats.has(seatId))
        return refuse('NOT_IN_MATCH', 'You did not play in this match.', 'matchId');
      if (!isOver(match)) return refuse('MATCH_NOT_FINISHED', 'This match is not over yet.', 'matchId');
      for (let number = 1; number <= MAX_REMATCHES; number++) {
        const offerId = rematchId(matchId, number);
        const offer = await unit.load(offerStream, offerId);
        if (!offer) return offerAgain(unit, offerId, match, seatId, caller.playerId);
        if (offer.status === 'OPEN') return act(unit, offerId, { type: 'Accept', playerId: caller.playerId });
        // A second tap leads to the match that the first one started.
        const begun = offer.joined.has(caller.playerId) && (await unit.load(matchStream, offerId));
        if (begun && !isOver(begun)) return ok({ offerId });
      }
      return refuse(
        'LIMIT_REACHED',
        `A match can have ${MAX_REMATCHES} offers of a rematch. Make a new offer.`,
      );
    });
  },
);
