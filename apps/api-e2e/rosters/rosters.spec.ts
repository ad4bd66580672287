import { readFileSync } from 'node:fs';
import { type Data, type TestLeague, TestSite } from '@throwdown/test-site';
import iconv from 'iconv-lite';

let site: TestSite;
beforeAll(async () => {
  site = await TestSite.start();
});
afterAll(() => site.stop());

const REPORT =
  'addedCount updatedCount warnings columns { header field } rows { number name status duplicateOf note player { name } }';

function importRoster(league: TestLeague<never>, input: object): Promise<Data> {
  return league.organizer.attempt('rosterImport', { leagueId: league.id, ...input }, REPORT);
}

async function playersOf({ organizer, slug }: TestLeague<never>): Promise<Data[]> {
  const { league } = await organizer.query(
    `{ league(slug: "${slug}") { players(first: 1000) { nodes { name email } } } }`,
  );
  return league.players.nodes;
}

describe('a roster', () => {
  it('tells namesakes apart, and reports a repeated address', async () => {
    const league = await site.league();
    const text = 'Sam Reed,sam1@example.org\nSam Reed,sam2@example.org\nS. Reed, SAM1@example.org ';
    expect((await importRoster(league, { text })).rows).toMatchObject([
      { status: 'NEW', player: { name: 'Sam Reed' } },
      { status: 'NEW', player: { name: 'Sam Reed (2)' } },
      { number: 3, status: 'DUPLICATE', duplicateOf: 1, player: { name: 'Sam Reed' } },
    ]);
    expect(await importRoster(league, { text })).toMatchObject({ addedCount: 0, userErrors: [] });
    expect(await playersOf(league)).toHaveLength(2);
  });

  it('lets a family share an address, and still knows one who has changed their name', async () => {
    const league = await site.league();
    const text =
      'Name,Email\nM. Holt,holts@example.org\nMia Holt,holts@example.org\nMax Holt,holts@example.org';
    const { rows } = await league.organizer.mutate(
      'rosterImport',
      { leagueId: league.id, text },
      'rows { status player { id } }',
    );
    expect(rows.map(({ status }) => status)).toEqual(['DUPLICATE', 'NEW', 'NEW']);
    await league.organizer.mutate('playerAdd', {
      leagueId: league.id,
      name: 'Leo Holt',
      email: 'holts@example.org',
    });
    await league.organizer.mutate('playerUpdate', {
      playerId: rows[1].player.id,
      name: 'Rocky',
      email: 'holts@example.org',
    });
    expect(await importRoster(league, { text })).toMatchObject({
      addedCount: 0,
      updatedCount: 0,
      userErrors: [],
    });
    expect((await playersOf(league)).map(({ name }) => name)).toEqual(['Leo Holt', 'Max Holt', 'Rocky']);

    const crowd = Array.from({ length: 48 }, (_, n) => `Pupil ${n},holts@example.org`).join('\n');
    expect((await importRoster(league, { text: crowd })).userErrors).toMatchObject([
      {
        code: 'ROSTER_INVALID',
        message: 'Nobody was added. Row 48: At most 50 players can share an address.',
      },
    ]);
  });

  it('keeps division, seed and squad, and changes only the columns that a later roster has', async () => {
    const league = await site.league(['Bo']);
    const placements = async () => {
      const { league: found } = await league.organizer.query(
        `{ league(slug: "${league.slug}") { players { nodes { placement { division seed squad } } } } }`,
      );
      return found.players.nodes.map(({ placement }) => Object.values(placement));
    };
    const text = 'Name,Division,Seed,Squad\nAnn,A,1,Reds\nBo,B,2,Blues';
    expect(await importRoster(league, { text })).toMatchObject({ addedCount: 1, updatedCount: 1 });
    expect(await importRoster(league, { text })).toMatchObject({ addedCount: 0, updatedCount: 0 });
    await importRoster(league, { text: 'Name,Division\nAnn,\nBo,A' });
    const { playerId } = league.players.Bo;
    await league.organizer.mutate('placementUpdate', { playerId, seed: null });
    expect(await placements()).toEqual([
      [null, 1, 'Reds'],
      ['A', null, 'Blues'],
    ]);
    expect(
      await league.organizer.mutate('playerErase', { playerId }, 'player { placement { squad } }'),
    ).toMatchObject({
      player: { placement: { squad: null } },
    });
  });

  it('keeps names intact, and adds nobody the second time', async () => {
    const league = await site.league();
    const file = Buffer.from('\ufeffName,Email\r\n"Ruiz, Zoë",zoe@example.org\r\nBo,\r\n\r\n').toString(
      'base64',
    );
    expect(await importRoster(league, { file })).toMatchObject({ addedCount: 2, warnings: [] });
    expect(await importRoster(league, { file })).toMatchObject({
      addedCount: 0,
      rows: [{ status: 'EXISTING' }, { status: 'EXISTING' }],
    });
    expect(await playersOf(league)).toEqual([
      { name: 'Bo', email: null },
      { name: 'Ruiz, Zoë', email: 'zoe@example.org' },
    ]);
  });

  it('says which code page it assumed, and takes the one it is given', async () => {
    const league = await site.league();
    const file = iconv.encode('Łukasz Żak\r\nJiří Dvořák', 'windows-1250').toString('base64');
    const send = (input: object) =>
      league.organizer.attempt(
        'rosterImport',
        { leagueId: league.id, file, ...input },
        'guessedEncoding warnings rows { name }',
      );
    expect(await send({ preview: true })).toMatchObject({
      guessedEncoding: 'windows-1252',
      warnings: [expect.stringContaining('windows-1252')],
    });
    expect((await send({ encoding: 'polish' })).userErrors).toMatchObject([
      { code: 'UNKNOWN_ENCODING', field: 'encoding' },
    ]);
    const rows = [{ name: 'Łukasz Żak' }, { name: 'Jiří Dvořák' }];
    for (const preview of [true, false]) {
      expect(await send({ encoding: 'windows-1250', preview })).toMatchObject({
        guessedEncoding: null,
        warnings: [],
        rows,
      });
    }
    expect(await playersOf(league)).toMatchObject(rows.toReversed());
  });

  it('shows in a preview which columns it found, and stores nothing', async () => {
    const league = await site.league();
    const file = readFileSync(
      new URL('../../../libs/features/rosters/fixtures/form.xlsx', import.meta.url),
      'base64',
    );
    expect(await importRoster(league, { file, preview: true })).toMatchObject({
      addedCount: 2,
      columns: [
        { header: 'Timestamp', field: null },
        { header: 'Email Address', field: 'EMAIL' },
        { header: 'Name', field: 'NAME' },
      ],
    });
    expect(await importRoster(league, { text: 'Id,GamerTag\n81,Rocky', preview: true })).toMatchObject({
      columns: [{ field: null }, { header: 'GamerTag', field: 'NAME' }],
      rows: [{ name: 'Rocky', status: 'NEW', player: null }],
    });
    expect(await playersOf(league)).toEqual([]);
  });

  it('adds nobody if one row is invalid', async () => {
    const league = await site.league();
    const text = 'Name,Email\nAnn,ann@example.org\nBo,bo@\n,cy@example.org';
    const { rows } = await importRoster(league, { text, preview: true });
    expect(rows.map(({ status }: Data) => status)).toEqual(['NEW', 'INVALID', 'INVALID']);
    expect((await importRoster(league, { text })).userErrors).toEqual([
      {
        code: 'ROSTER_INVALID',
        field: 'text',
        message: expect.stringMatching(/Row 3: .*address.*Row 4: .*blank/),
      },
    ]);
    expect(await playersOf(league)).toEqual([]);
  });

  it('gives an address to a player who had neither one nor an account', async () => {
    const league = await site.league(['Bo']);
    await importRoster(league, { text: 'Ann' });
    const text = 'ann,ann@example.org\nBo,bo@example.org';
    expect(await importRoster(league, { text })).toMatchObject({ addedCount: 0, updatedCount: 1 });
    expect(await playersOf(league)).toEqual([
      { name: 'Ann', email: 'ann@example.org' },
      { name: 'Bo', email: null },
    ]);
  });

  it('takes 10,000 people, and answers a retry as it did the first time', async () => {
    const { organizer, id: leagueId } = await site.league();
    const text = Array.from({ length: 10_000 }, (_, n) => `Entrant ${n},e${n}@example.org`).join('\n');
    const send = () =>
      organizer.mutate('rosterImport', { leagueId, text, idempotencyKey: 'big' }, 'addedCount');
    expect([await send(), await send()]).toMatchObject([{ addedCount: 10_000 }, { addedCount: 10_000 }]);
  });

  it('is for organizers, and needs one source', async () => {
    const { id: leagueId, organizer, players } = await site.league(['Ann']);
    const preview = { leagueId, text: 'Bo', preview: true };
    expect(await players.Ann.refusal('rosterImport', preview)).toMatchObject({ code: 'FORBIDDEN' });
    for (const source of [{}, { text: 'Bo', file: 'Qm8=' }, { file: 'Bo,Cy' }]) {
      expect(await organizer.refusal('rosterImport', { leagueId, ...source })).toMatchObject({
        code: 'INVALID_SOURCE',
      });
    }
  });
});

describe('merging', () => {
  it('leaves one player, who has the account and answers to both names', async () => {
    const league = await site.league(['Annie']);
    const { organizer, players } = league;
    const { player } = await organizer.mutate(
      'playerAdd',
      { leagueId: league.id, name: 'Ann' },
      'player { id }',
    );
    const pair = { playerId: player.id, duplicateId: players.Annie.playerId };
    expect(await players.Annie.refusal('playersMerge', pair)).toMatchObject({ code: 'FORBIDDEN' });
    await organizer.mutate('playersMerge', pair);
    expect(await players.Annie.query(`{ player(id: "${pair.duplicateId}") { name isViewer } }`)).toEqual({
      player: { name: 'Ann', isViewer: true },
    });
    expect((await importRoster(league, { text: 'Annie' })).rows).toMatchObject([{ player: { name: 'Ann' } }]);
    expect(await organizer.refusal('playersMerge', pair)).toMatchObject({ code: 'NOT_FOUND' });
  });

  it('refuses one player twice, or one of another league', async () => {
    const [{ organizer, players }, other] = [await site.league(['Ann']), await site.league(['Bo'])];
    const merge = (duplicateId: string) =>
      organizer.refusal('playersMerge', { playerId: players.Ann.playerId, duplicateId });
    expect(await merge(players.Ann.playerId)).toMatchObject({ code: 'SAME_PLAYER' });
    expect(await merge(other.players.Bo.playerId)).toMatchObject({ code: 'NOT_FOUND' });
  });
});

describe('erasing', () => {
  it('is for the player or an organizer, and not of an organizer', async () => {
    const league = await site.league(['Ann', 'Bo']);
    const { Ann, Bo } = league.players;
    expect(await Bo.refusal('playerErase', { playerId: Ann.playerId })).toMatchObject({ code: 'FORBIDDEN' });
    expect(
      await Ann.mutate('playerErase', { playerId: Ann.playerId }, 'player { name claimed }'),
    ).toMatchObject({
      player: { name: 'Erased player', claimed: false },
    });
    await league.organizer.mutate('organizerAdd', { playerId: Bo.playerId });
    expect(await Bo.refusal('playerErase', { playerId: Bo.playerId })).toMatchObject({
      code: 'STILL_ORGANIZER',
    });
    expect(await playersOf(league)).toMatchObject([{ name: 'Bo' }]);
  });
});
