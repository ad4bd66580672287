import { type Role, SYSTEM } from '@throwdown/access';
import { type AlarmKind, setAlarm } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import { games } from '@throwdown/games';
import type { Schema } from '@throwdown/graphql';
import { DAY, ok, refuse, type Result } from '@throwdown/kernel';
import { checkPlayers, findCurrentPlayers, findPlayers } from '@throwdown/leagues';
import { hasHouseBot, readTimingIn, saveTitle, startMatch } from '@throwdown/matches';
import { checkSetup, type MatchSetup } from '@throwdown/referee';
import {
  type Actor,
  command,
  inLeague,
  type LeagueFinder,
  type Platform,
  type WritingCommand,
} from '@throwdown/runtime';
import { NO_SUCH_OFFER, type Offer, type OfferCommand, offerStream, playersOf, seatTopic } from './offer';

const OFFER_ALARM = 'offer expiry';
export const OFFER_MS = 7 * DAY;
const MAX_OPEN_OFFERS = 50;

const START: OfferCommand = { type: 'Close', status: 'STARTED' };
export const NOT_HOST = refuse('FORBIDDEN', 'Only the host or an organizer can do that.');

export interface OfferRef {
  readonly offerId: string;
}

/** For a command on an offer, whose host is its owner. */
export const ofOffer: LeagueFinder<OfferRef> = {
  missing: NO_SUCH_OFFER,
  async find({ log }, { offerId }) {
    const [offer] = await log.load(offerStream, [offerId]);
    return offer?.state
      ? { leagueId: offer.leagueId, ownerId: offer.state.hostId, notOwner: NOT_HOST }
      : null;
  },
};

async function checkOpponent(unit: Unit, hostId: string | null, opponentId: string): Promise<Result<null>> {
  if (hostId === null) return refuse('FORBIDDEN', 'Join the league as a player to offer a friendly.');
  if (hostId === opponentId) return refuse('SAME_PLAYER', 'You cannot play yourself.', 'opponentId');
  const stranger = await checkPlayers(unit, unit.leagueId, [opponentId], 'opponentId');
  if (stranger) return stranger;
  const [opponent] = await findPlayers(unit, [opponentId]);
  if (opponent?.accountId || opponent?.kind === 'BOT') return ok(null);
  return refuse('NO_ACCOUNT', `${opponent?.name} has no account, and so could not accept.`, 'opponentId');
}

async function checkRoom(unit: Unit, hostId: string | null): Promise<Result<null>> {
  const open = await unit.query(sql`
    select from open_offers where league_id = ${unit.leagueId} and host_id is not distinct from ${hostId}`);
  if (open.length < MAX_OPEN_OFFERS) return ok(null);
  return refuse('LIMIT_REACHED', `You have ${MAX_OPEN_OFFERS} offers open. Take one back first.`);
}

interface NewOffer
  extends
    Pick<Offer, 'offerId' | 'hostId' | 'opponentId' | 'rematchOf'>,
    Pick<MatchSetup, 'game' | 'settings' | 'timing' | 'closeEarly' | 'rated'> {
  readonly title?: string | null;
  readonly hostPlays?: boolean | null;
  readonly lastsMs: number;
}

export async function openOffer(unit: Unit, wanted: NewOffer): Promise<Result<OfferRef>> {
  const { offerId, hostId, opponentId, rematchOf } = wanted;
  // Tried with two stand-ins, so that what is wrong with it is said now and not when the room has joined.
  const terms = checkSetup({ ...wanted, matchId: offerId, playerIds: ['a', 'b'] }, unit.now);
  if (!terms.ok) return terms;
  const opponent = opponentId === null ? ok(null) : await checkOpponent(unit, hostId, opponentId);
  if (!opponent.ok) return opponent;
  const room = await checkRoom(unit, hostId);
  if (!room.ok) return room;
  const titled = await saveTitle(unit, offerId, wanted.title);
  if (!titled.ok) return titled;

  const { game, settings, timing, closeEarly } = terms.value;
  const rated = terms.value.rated && !(opponentId !== null && (await hasHouseBot(unit, [opponentId])));
  const lapsesAt = unit.now + wanted.lastsMs;
  const expiresAt = new Date(lapsesAt).toISOString();
  const data = { offerId, hostId, opponentId, game, settings, timing, closeEarly, rated, expiresAt };
  unit.start(offerStream, offerId, [
    { type: 'OfferMade', data: { ...data, ...(rematchOf && { rematchOf }) } },
  ]);
  if (hostId !== null && (opponentId !== null || wanted.hostPlays !== false)) {
    await unit.emit(offerStream, offerId, [{ type: 'OfferJoined', data: { offerId, playerId: hostId } }]);
  }
  await setAlarm(unit, OFFER_ALARM, offerId, lapsesAt);
  return ok({ offerId });
}

export const MakeOffer = command('MEMBER', inLeague, ({ log }, input: Schema.OfferCreateInput, caller) =>
  log.append(input.leagueId, caller, async (unit) => {
    const timing = await readTimingIn(unit, input.timing);
    if (!timing.ok) return timing;
    return openOffer(unit, {
      ...input,
      offerId: newId(),
      hostId: caller.playerId,
      opponentId: input.opponentId ?? null,
      timing: timing.value,
      lastsMs: OFFER_MS,
    });
  }),
);

/** Decides, and does what follows: a closed offer needs no alarm, and one that has started is a match. */
export async function act(unit: Unit, offerId: string, action: OfferCommand): Promise<Result<OfferRef>> {
  const decided = await unit.decide(offerStream, offerId, action);
  if (!decided.ok) return decided;
  const offer = decided.value.state;
  if (!offer) return NO_SUCH_OFFER;
  if (action.type !== 'Close') unit.signal(seatTopic(offerId, action.playerId));
  if (offer.status === 'OPEN') {
    const seats = offer.opponentId === null ? games[offer.game].players.max : 2;
    return offer.joined.size === seats ? act(unit, offerId, START) : ok({ offerId });
  }
  await setAlarm(unit, OFFER_ALARM, offerId, null);
  return offer.status === 'STARTED' ? begin(unit, offer) : ok({ offerId });
}

async function begin(unit: Unit, offer: Offer): Promise<Result<OfferRef>> {
  const { offerId, game, settings, timing, closeEarly, rated } = offer;
  // Since joining, someone may have been removed, erased or merged into another.
  const players = await findCurrentPlayers(unit, playersOf(offer));
  const playerIds = new Set(
    players.flatMap((player) => (!player || player.erased || player.removedAt ? [] : player.id)),
  );
  const terms = { game, settings, timing, closeEarly, rated, origin: { kind: 'OFFER', id: offerId } };
  const started = await startMatch(unit, {
    ...terms,
    agreed: true,
    matchId: offerId,
    playerIds: [...playerIds],
  });
  return started.ok ? ok({ offerId }) : refuse(started.error.code, started.error.message);
}

function offerCommand<Held extends Role>(
  role: Held,
  actionOf: (caller: Actor<Held>) => OfferCommand,
): WritingCommand<OfferRef, OfferRef> {
  return command(role, ofOffer, ({ log }, { offerId }: OfferRef, caller) =>
    log.append(caller.leagueId, caller, (unit) => act(unit, offerId, actionOf(caller))),
  );
}

export const AcceptOffer = offerCommand('PLAYER', ({ playerId }) => ({ type: 'Accept', playerId }));
export const DeclineOffer = offerCommand('PLAYER', ({ playerId }) => ({ type: 'Decline', playerId }));
export const StartOffer = offerCommand('OWNER', () => START);
export const CancelOffer = offerCommand('OWNER', () => ({ type: 'Close', status: 'CANCELLED' }));
/** @public Exported for `handlersIn`. */
export const ExpireOffer = offerCommand('SITE', () => ({ type: 'Close', status: 'EXPIRED' }));

export const offerAlarm: AlarmKind<Platform> = {
  name: OFFER_ALARM,
  async ring(platform, { key }) {
    // It is refused only if the offer has closed meanwhile, which is as good.
    await platform.command(ExpireOffer, { offerId: key }, SYSTEM);
  },
};
