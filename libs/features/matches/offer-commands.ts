import { type Caller, SYSTEM } from '@throwdown/access';
import { type AlarmKind, setAlarm } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { newId, type Unit, type Written } from '@throwdown/event-log';
import { games } from '@throwdown/games';
import { DAY, ok, refuse, type Result } from '@throwdown/kernel';
import {
  checkPlayers,
  findCurrentPlayers,
  findLeague,
  findPlayers,
  NO_SUCH_LEAGUE,
} from '@throwdown/leagues';
import { checkSetup } from '@throwdown/referee';
import {
  undeclaredCommand as command,
  type CommandType,
  organizes,
  type Platform,
  playerIn,
} from '@throwdown/runtime';
import { NO_SUCH_OFFER, type Offer, type OfferCommand, offerStream, playersOf } from './offer';
import { type MatchOptions, readTiming, saveTitle, startMatch } from './play/start';

const OFFER_ALARM = 'offer expiry';
const OFFER_MS = 7 * DAY;
const MAX_OPEN_OFFERS = 50;

const START: OfferCommand = { type: 'Close', status: 'STARTED' };
const NOT_HOST = refuse('FORBIDDEN', 'Only the host or an organizer can do that.');

interface NewOffer extends MatchOptions {
  readonly leagueId: string;
  readonly opponentId?: string | null;
  readonly hostPlays?: boolean | null;
}

interface OfferRef {
  readonly offerId: string;
}

export function hosts(caller: Caller, leagueId: string, { hostId }: Pick<Offer, 'hostId'>): boolean {
  return organizes(caller, leagueId) || caller.players.get(leagueId) === hostId;
}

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

export const MakeOffer = command(async ({ log }, input: NewOffer, caller): Promise<Written<OfferRef>> => {
  const { leagueId, opponentId = null } = input;
  const host = playerIn(caller, leagueId);
  if (!host.ok && !organizes(caller, leagueId)) return host;
  const hostId = host.ok ? host.value : null;

  return log.append(leagueId, caller, async (unit) => {
    const league = await findLeague(unit, leagueId);
    if (!league) return NO_SUCH_LEAGUE;
    const clock = readTiming(input.timing, league.timeZone);
    if (!clock.ok) return clock;
    const offerId = newId();
    // Tried with two stand-ins, so that what is wrong with it is said now and not when the room has joined.
    const terms = checkSetup(
      { ...input, matchId: offerId, timing: clock.value, playerIds: ['a', 'b'] },
      unit.now,
    );
    if (!terms.ok) return terms;
    const opponent = opponentId === null ? ok(null) : await checkOpponent(unit, hostId, opponentId);
    if (!opponent.ok) return opponent;
    const room = await checkRoom(unit, hostId);
    if (!room.ok) return room;
    const titled = await saveTitle(unit, offerId, input.title);
    if (!titled.ok) return titled;

    const { game, settings, timing, closeEarly, rated } = terms.value;
    const expiresAt = new Date(unit.now + OFFER_MS).toISOString();
    const data = { offerId, hostId, opponentId, game, settings, timing, closeEarly, rated, expiresAt };
    unit.start(offerStream, offerId, [{ type: 'OfferMade', data }]);
    if (hostId !== null && (opponentId !== null || input.hostPlays !== false)) {
      await unit.emit(offerStream, offerId, [{ type: 'OfferJoined', data: { offerId, playerId: hostId } }]);
    }
    await setAlarm(unit, OFFER_ALARM, offerId, unit.now + OFFER_MS);
    return ok({ offerId });
  });
});

function offerCommand(
  work: (unit: Unit, offer: Offer, caller: Caller) => Promise<Result<OfferRef>>,
): CommandType<OfferRef, OfferRef> {
  return command(async ({ log }, { offerId }: OfferRef, caller): Promise<Result<OfferRef>> => {
    const leagueId = await log.leagueOf(offerStream, offerId);
    if (leagueId === null) return NO_SUCH_OFFER;
    return log.append(leagueId, caller, async (unit) => {
      const offer = await unit.load(offerStream, offerId);
      return offer ? work(unit, offer, caller) : NO_SUCH_OFFER;
    });
  });
}

/** Decides, and does what follows: a closed offer needs no alarm, and one that has started is a match. */
async function act(unit: Unit, { offerId }: Offer, action: OfferCommand): Promise<Result<OfferRef>> {
  const decided = await unit.decide(offerStream, offerId, action);
  if (!decided.ok) return decided;
  const offer = decided.value.state;
  if (!offer) return NO_SUCH_OFFER;
  if (offer.status === 'OPEN') {
    const seats = offer.opponentId === null ? games[offer.game].players.max : 2;
    return offer.joined.size === seats ? act(unit, offer, START) : ok({ offerId });
  }
  await setAlarm(unit, OFFER_ALARM, offerId, null);
  return offer.status === 'STARTED' ? begin(unit, offer) : ok({ offerId });
}

async function begin(unit: Unit, offer: Offer): Promise<Result<OfferRef>> {
  const { offerId, game, settings, timing, closeEarly, rated } = offer;
  // Since joining, someone may have been erased or merged into another.
  const players = await findCurrentPlayers(unit, playersOf(offer));
  const playerIds = new Set(players.flatMap((player) => (!player || player.erased ? [] : player.id)));
  const terms = { game, settings, timing, closeEarly, rated, origin: { kind: 'OFFER', id: offerId } };
  const started = await startMatch(unit, {
    ...terms,
    agreed: true,
    matchId: offerId,
    playerIds: [...playerIds],
  });
  return started.ok ? ok({ offerId }) : refuse(started.error.code, started.error.message);
}

function asJoiner(type: 'Accept' | 'Decline'): CommandType<OfferRef, OfferRef> {
  return offerCommand(async (unit, offer, caller) => {
    const player = playerIn(caller, unit.leagueId);
    return player.ok ? act(unit, offer, { type, playerId: player.value }) : player;
  });
}

function asHost(action: OfferCommand): CommandType<OfferRef, OfferRef> {
  return offerCommand(async (unit, offer, caller) =>
    hosts(caller, unit.leagueId, offer) ? act(unit, offer, action) : NOT_HOST,
  );
}

export const AcceptOffer = asJoiner('Accept');
export const DeclineOffer = asJoiner('Decline');
export const StartOffer = asHost(START);
export const CancelOffer = asHost({ type: 'Close', status: 'CANCELLED' });
export const ExpireOffer = asHost({ type: 'Close', status: 'EXPIRED' });

export const offerAlarm: AlarmKind<Platform> = {
  name: OFFER_ALARM,
  async ring(platform, { key }) {
    // It is refused only if the offer has closed meanwhile, which is as good.
    await platform.command(ExpireOffer, { offerId: key }, SYSTEM);
  },
};
