import { sql } from '@throwdown/database';
import { Client, type Data, PASSWORD, TestSite, until } from '@throwdown/test-site';

const DAY_MS = 86_400_000;
const MATCH =
  'match { id rated playerCount league { slug } viewerSeat { player { id name } } seats { nodes { player { id houseBot { level } } } } }';

async function practise(client: Client, input: object = {}): Promise<Data> {
  return (await client.mutate('practiceStart', { game: 'CLASSIC_RPS', ...input }, MATCH)).match;
}

describe('on an open site', () => {
  let site: TestSite;
  beforeAll(async () => {
    site = await TestSite.start({ environment: { RATE_LIMITS: 'on' } });
  });
  afterAll(() => site.stop());

  const newGuest = async () =>
    new Client(site.url, (await site.visitor.mutate('guestCreate', {}, 'token')).token);

  it('guests who come at once share one league and one bot', async () => {
    const guests = await Promise.all([newGuest(), newGuest()]);
    const [one, other] = await Promise.all(
      guests.map((guest) => practise(guest, { game: 'WORD_RPS', level: 'BEGINNER' })),
    );
    expect(one).toMatchObject({ rated: false, league: { slug: 'practice' } });
    expect(one.viewerSeat.player.name).toMatch(/^Guest \w{4}$/);
    expect(one.seats.nodes[1].player.houseBot).toEqual({ level: 'BEGINNER' });
    expect(other.seats.nodes[1]).toEqual(one.seats.nodes[1]);
  });

  it('one person can play a Diplomatic game of twelve', async () => {
    const guest = await newGuest();
    const { id, playerCount } = await practise(guest, { game: 'DIPLOMATIC_RPS' });
    expect(playerCount).toBe(12);
    const ending = await until(async () => {
      const { match } = await guest.query(
        `{ match(id: "${id}") { ending wait { round } viewerSeat { toMove } } }`,
      );
      if (match.viewerSeat.toMove)
        await guest.mutate('throwSubmit', { matchId: id, round: match.wait.round, choice: 'R' });
      return match.ending;
    });
    expect(ending).toBe('PLAYED_OUT');
  });

  it('refuses what cannot be played', async () => {
    const guest = await newGuest();
    const code = async (client: Client, input: object) =>
      (await client.refusal('practiceStart', { game: 'WORD_RPS', ...input })).code;
    expect(await code(site.visitor, {})).toBe('UNAUTHENTICATED');
    expect(await code(guest, { playerCount: 3 })).toBe('OUT_OF_RANGE');
    expect(await code(guest, { game: 'DIPLOMATIC_RPS', playerCount: 51 })).toBe('OUT_OF_RANGE');
    expect(await code(guest, { settings: { throws: 5 } })).toBe('INVALID_SETTINGS');
  });

  it('a guest can do nothing but practise', async () => {
    const [guest, league] = [await newGuest(), await site.league()];
    const { player } = await league.organizer.mutate(
      'playerAdd',
      { leagueId: league.id, name: 'Cy' },
      'player { id }',
    );
    const { token } = await league.organizer.mutate('claimLinkCreate', { playerId: player.id }, 'token');
    const refusals = await Promise.all([
      guest.refusal('leagueCreate', { name: 'Mine', slug: 'mine', timeZone: 'UTC' }),
      guest.refusal('leagueJoin', { inviteCode: league.inviteCode }),
      guest.refusal('playerClaim', { token }),
      guest.refusal('offerCreate', { leagueId: 'practice', game: 'WORD_RPS' }),
      guest.refusal('tokenCreate', { name: 'bot', scopes: ['PLAY'] }),
    ]);
    expect(new Set(refusals.map(({ code }) => code))).toEqual(new Set(['UNAUTHENTICATED']));
    expect(await guest.query('{ viewer { id } viewerIsGuest }')).toEqual({
      viewer: null,
      viewerIsGuest: true,
    });
  });

  it('a guest who signs up keeps their matches, under their name', async () => {
    const [guest, taken] = [await newGuest(), await site.signUp('Other')];
    const before = await practise(guest);
    const account = { name: 'Dee', email: 'dee@example.org', password: PASSWORD };
    expect((await guest.refusal('accountCreate', { ...account, email: taken.email })).code).toBe(
      'EMAIL_TAKEN',
    );
    const dee = new Client(site.url, (await guest.mutate('accountCreate', account, 'token')).token);

    expect((await practise(dee)).viewerSeat.player).toEqual({ id: before.viewerSeat.player.id, name: 'Dee' });
    expect(await dee.query('{ viewer { name } viewerIsGuest }')).toEqual({
      viewer: { name: 'Dee' },
      viewerIsGuest: false,
    });
    expect((await guest.refusal('practiceStart', { game: 'WORD_RPS' })).code).toBe('UNAUTHENTICATED');
  });

  it.each(['has never practised', 'has practised'])(
    'a guest who signs in to an account that %s keeps their matches and teams, and plays on',
    async (history) => {
      const [guest, old] = [await newGuest(), await site.signUp(`One who ${history}`)];
      const earlier = history === 'has practised' ? [(await practise(old)).id] : [];
      const { id: matchId } = await practise(guest, { game: 'DIPLOMATIC_RPS', playerCount: 2 });
      const { team } = await guest.mutate('teamFound', { matchId, name: 'Mine' }, 'team { id }');
      const ownMatches = async (client: Client) => {
        await site.settle();
        const { practiceLeague } = await client.query(
          '{ practiceLeague { viewerPlayer { matches { nodes { id } } } } }',
        );
        return practiceLeague.viewerPlayer.matches.nodes.map(({ id }: Data) => id).sort();
      };
      const signIn = { email: old.email, password: PASSWORD };
      await guest.refusal('sessionCreate', { ...signIn, password: 'not the password' });
      expect(await ownMatches(guest)).toEqual([matchId]);

      const back = new Client(site.url, (await guest.mutate('sessionCreate', signIn, 'token')).token);
      expect(await ownMatches(back)).toEqual([matchId, ...earlier].sort());
      const { match } = await back.query(
        `{ match(id: "${matchId}") { viewerSeat { player { name } } talk { team(id: "${team.id}") { viewerStanding } } } }`,
      );
      expect(match).toEqual({
        viewerSeat: { player: { name: `One who ${history}` } },
        talk: { team: { viewerStanding: 'WHIP' } },
      });
      await back.mutate('throwSubmit', { matchId, round: 1, choice: 'R' });
      expect(
        (await guest.query('{ practiceLeague { viewerPlayer { id } } }')).practiceLeague.viewerPlayer,
      ).toBeNull();
    },
  );

  it('one address gets only so many guests, and one guest so many matches', async () => {
    await site.advance(3_600_000);
    const [guest = site.visitor] = await Promise.all(Array.from({ length: 100 }, newGuest));
    expect((await site.visitor.refusal('guestCreate', {})).code).toBe('THROTTLED');
    await Promise.all(Array.from({ length: 60 }, () => practise(guest)));
    expect((await guest.refusal('practiceStart', { game: 'WORD_RPS' })).code).toBe('THROTTLED');
  });

  it('what is left behind is cleared away', async () => {
    await site.advance(DAY_MS);
    const { league } = await site.visitor.query(
      '{ league(slug: "practice") { matches(status: IN_PLAY) { totalCount } } }',
    );
    expect(league.matches.totalCount).toBe(0);

    await site.outageUntil(site.clock.now() + 31 * DAY_MS);
    await until(
      async () => (await site.db.query(sql`select from accounts where email is null`)).length === 0,
    );
    await site.visitor.mutate('sessionCreate', { email: 'dee@example.org', password: PASSWORD });
  });
});

it('a site by invitation has no guests, but its members practise, whoever has the address', async () => {
  const site = await TestSite.start({ environment: { SIGN_UP: 'invitation' } });
  try {
    expect((await site.visitor.refusal('guestCreate', {})).code).toBe('INVITATION_NEEDED');
    const member = await site.signUp('First');
    await member.mutate('leagueCreate', { name: 'Ours', slug: 'practice', timeZone: 'UTC' });
    expect((await practise(member)).league.slug).toMatch(/^practice-/);
  } finally {
    await site.stop();
  }
});
