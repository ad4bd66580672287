import { setTimeout as sleep } from 'node:timers/promises';
import { inCheckout } from '@throwdown/stack';
import { audience, signedOut } from '../clients/audience';
import { Club, nth } from '../club';
import type { Finding } from '../findings';
import { exchange } from '../clients/http';
import { type Lab, WITH_RATE_LIMITS, WITH_TYPESCRIPT } from '../lab';
import { check, inTurn, perSecond, timed, within } from '../measure';
import { TabSocket } from '../clients/tab-socket';
import { usageOf } from '../usage';
import { Visitor } from '../clients/visitor';

/** They make the three throws in equal numbers, so nobody goes out. */
const PLAYERS = 21;
const HANDS = ['ROCK', 'PAPER', 'SCISSORS'];
// Longer than a subscription's quiet period, so that a sample does not wait out the one before.
const PAUSE_MS = 300;

/** Gives a function that has a bare `ws` server send messages to so many sockets, and times their arrival. */
async function bareBroadcast(
  lab: Lab,
  count: number,
): Promise<(messages: string[], last: string) => Promise<number>> {
  const { url } = await lab.start(
    'bare',
    WITH_TYPESCRIPT,
    inCheckout('tools/bench/scenarios/bare-broadcast.ts'),
  );
  const sockets: TabSocket[] = [];
  await perSecond({ count }, async () => {
    const socket = await TabSocket.connect(url, {}, () => undefined);
    lab.afterwards(() => socket.close());
    socket.follow({ MatchBoard: {}, MatchPulse: {}, Floor: {} });
    sockets.push(socket);
  });
  return async (messages, last) => {
    await exchange(new URL(url), { method: 'PUT' }, JSON.stringify(messages));
    await sleep(PAUSE_MS);
    const arrivals = sockets.map((socket) => socket.shows('MatchBoard', last));
    return timed(() =>
      within(
        30,
        'the bare broadcast',
        Promise.all([exchange(new URL(url), { method: 'POST' }), ...arrivals]),
      ),
    );
  };
}

/** A Diplomatic game with an audience that is signed out, and behind one address. */
export async function* spectators(lab: Lab): AsyncIterable<Finding> {
  const { settings, matchId, playerIds } = await lab.prepare(async (platform) => {
    const club = await Club.found(platform, PLAYERS);
    await club.signIn();
    return { playerIds: club.playerIds, matchId: await club.startMatch('DIPLOMATIC_RPS', club.playerIds) };
  });
  const { url, service } = await lab.start('serve', { ...settings, ...WITH_RATE_LIMITS });
  const visitor = new Visitor(lab, url);
  const before = usageOf(service).megabytes;
  const tabs = await audience(lab, url, 'matches', matchId, signedOut(lab.scaled(1000)));
  const added = usageOf(service).megabytes - before;
  const bare = await bareBroadcast(lab, tabs.length);

  let round = 0;
  let messages: string[] = [];
  const witness = nth(tabs, 0).socket;
  const throwAs = (seat: number): Promise<string> =>
    visitor.throw({ matchId, playerId: nth(playerIds, seat), round, choice: nth(HANDS, seat + round) });
  const samples = await inTurn(
    { runs: 11, warmUps: 3 },
    {
      async ours() {
        round++;
        await perSecond({ count: PLAYERS - 1 }, throwAs);
        const pulses = tabs.map(({ socket }) => socket.shows('MatchPulse', `"actedCount":${PLAYERS - 1},`));
        await within(30, 'the sealed throws', Promise.all(pulses));
        await sleep(PAUSE_MS);
        const seen: string[] = [];
        const stop = witness.onUpdate((_, message) => seen.push(message.toString()));
        const arrivals = tabs.map((tab) => tab.reveals(round));
        const ms = await timed(() =>
          within(30, 'the reveal', Promise.all([throwAs(PLAYERS - 1), ...arrivals])),
        );
        stop();
        // What follows the board is not waited for, on either side.
        messages = seen.slice(0, 1 + seen.findIndex((text) => text.includes('"matchAdvanced"')));
        check(messages.length > 0, 'a board among the messages');
        return ms;
      },
      baseline: () => bare(messages, `"closedRoundCount":${round},`),
    },
  );
  const name = `A reveal reaching the last of ${tabs.length} tabs, against a bare broadcast`;
  yield { name, unit: 'ms', ...samples, target: { atMost: 3 } };
  yield {
    name: 'What a tab is sent for the last reveal',
    unit: 'bytes',
    ours: [Buffer.byteLength(messages.join(''))],
  };
  yield { name: "The site's memory for those tabs", unit: 'MB', ours: [added] };
}
