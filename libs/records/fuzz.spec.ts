import { loadDictionary } from '@throwdown/dictionary';
import { unwrap } from '@throwdown/kernel';
import { add, formatFraction, parseFraction, ZERO } from '@throwdown/rating';
import { refereeGrid } from '@throwdown/referee';
import fc from 'fast-check';
import { publishedGames, readRecord, scoreRecord, writeRecord } from './index';

const lexicon = loadDictionary();
const CODED = {
  code: expect.stringMatching(/^[A-Z]+(_[A-Z]+)*$/),
  message: expect.stringMatching(/^[A-Z].*\.$/s),
};

it('refuses with a code and a reason, or reads, any bytes and any jumble of cells', async () => {
  const cell = fc.constantFrom(
    ...'Ann Bo R P S NT _ A 1 2 0/0 -1 4/7 7/2/99 Round Dividend Total " # : , , ; | \t \n \n \r \0'.split(
      ' ',
    ),
    ' ',
  );
  const jumble = fc.array(cell, { size: 'medium' }).map((cells) => cells.join(''));
  // These begin as a workbook and as UTF-16 do.
  const start = fc.constantFrom([], [0x50, 0x4b, 3, 4], [0xff, 0xfe]);
  const bytes = fc.tuple(start, fc.uint8Array({ size: 'medium' })).map(([a, b]) => Buffer.from([...a, ...b]));
  await fc.assert(
    fc.asyncProperty(fc.oneof(jumble, bytes), async (source) => {
      const record = await readRecord(source);
      const card = record.ok ? scoreRecord(record.value, lexicon) : record;
      expect(card).toMatchObject(card.ok ? { value: { warnings: expect.any(Array) } } : { error: CODED });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('refuses a damaged record with a reason, or scores it to a sum of zero', async () => {
  const bytes = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.constantFrom(...' ,\t\n"RPS1/').map((each) => Buffer.from(each)),
  );
  const edits = fc.array(fc.record({ at: fc.nat(), cut: fc.nat(6), bytes }), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...publishedGames()), edits, async ({ text }, damage) => {
      let file = Buffer.from(text);
      for (const edit of damage) {
        const at = edit.at % (file.length + 1);
        file = Buffer.concat([file.subarray(0, at), edit.bytes, file.subarray(at + edit.cut)]);
      }
      const record = await readRecord(file);
      const card = record.ok ? scoreRecord(record.value, lexicon) : record;
      if (!card.ok) return expect(card.error).toMatchObject(CODED);
      const changes = Object.values(card.value.changes ?? {}).map(parseFraction);
      expect(formatFraction(changes.reduce(add, ZERO))).toBe('0');
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('reads back a grid that it wrote, whatever the match and its players are called', async () => {
  const words =
    'Ann R S NT Rock Total Name Round 1 2 7/2/99 unrated first to 5 = - , ; | " : # Word RPS Dividend 李'.split(
      ' ',
    );
  const phrase = fc
    .array(fc.constantFrom(...words), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.join(' '));
  const name = phrase.filter((each) => /\p{L}/u.test(each));
  const rows = [['R', 'P'], ['R', 'R'], ['S']].map((cells, seat) => ({ playerId: `${seat}`, cells }));
  const times = { startedAt: 0, endedAt: 0 };
  const { match } = unwrap(refereeGrid({ matchId: 'm', game: 'DIPLOMATIC_RPS', rows, lexicon, ...times }));
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(name, { minLength: 3, maxLength: 3 }),
      name,
      name,
      async (names, title, coordinator) => {
        const heading = { title, coordinator, startedOn: '2026-05-01', endedOn: '2026-05-05' };
        const record = unwrap(
          await readRecord(writeRecord(match, heading, (seat) => names[Number(seat)] ?? '')),
        );
        expect(record).toMatchObject({ ...heading, game: 'DIPLOMATIC_RPS', rated: true, warnings: [] });
        expect(record.settings).toEqual({});
        expect(record.players.map((player) => [player.name, player.cells.length])).toEqual(
          names.map((each, seat) => [each, rows[seat]?.cells.length]),
        );
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});
