import type { Unit } from '@throwdown/event-log';
import type { Of, Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { addPlayers, setAddresses } from '@throwdown/leagues';
import { command, inLeague } from '@throwdown/runtime';
import { blameUpload, sourceOf } from '@throwdown/sheets';
import { Pace } from '@throwdown/threads';
import { BLANK_ENTRY, type Entry, saveEntries } from './entries';
import { planImport, type Step } from './plan';
import { type Person, readRoster, type Roster } from './read-roster';

type RosterReport = Of<'RosterImportPayload'>;

const FAULTS_NAMED = 5;

export const ImportRoster = command(
  'ORGANIZER',
  inLeague,
  async ({ db, log }, input: Schema.RosterImportInput, caller): Promise<Result<RosterReport>> => {
    const source = sourceOf(input);
    if (!source.ok) return source;
    const roster = await readRoster(source.value, input);
    if (!roster.ok) return blameUpload(input, roster);
    const { people } = roster.value;
    if (input.preview)
      return ok(report(roster.value, (await planImport(db, input.leagueId, people, new Pace())).steps));

    const written = await log.append(input.leagueId, caller, (unit) => apply(unit, people, caller.accountId));
    return written.ok
      ? ok(report(roster.value, written.value.steps, written.value.position))
      : blameUpload(input, written);
  },
);

async function apply(
  unit: Unit,
  people: readonly Person[],
  byAccountId: string | null,
): Promise<Result<{ steps: Step[] }>> {
  const { steps, entries } = await planImport(unit, unit.leagueId, people, unit);
  const faults = people.flatMap(({ number, fault }, index) =>
    steps[index]?.status === 'INVALID' ? `Row ${number}: ${fault ?? steps[index].note}` : [],
  );
  if (faults.length > 0) {
    const more = faults.length > FAULTS_NAMED ? ['A preview shows the rest.'] : [];
    return refuse(
      'ROSTER_INVALID',
      ['Nobody was added.', ...faults.slice(0, FAULTS_NAMED), ...more].join(' '),
    );
  }
  const added = await addPlayers(
    unit,
    people.filter((_, index) => steps[index]?.status === 'NEW'),
  );
  if (!added.ok) return added;

  const addressed = steps.flatMap(({ takesAddress, playerId }, index) =>
    takesAddress && playerId ? { playerId, email: people[index]?.email ?? null } : [],
  );
  await setAddresses(unit, addressed, byAccountId);
  const ids = added.value.values();
  const done = steps.map((step) => (step.status === 'NEW' ? { ...step, playerId: ids.next().value } : step));

  const changed = new Map<string, Entry>();
  for (const [index, { name, email, placement }] of people.entries()) {
    const { playerId, moves } = done[index] ?? {};
    if (playerId === undefined) continue;
    const old = entries.get(playerId) ?? BLANK_ENTRY;
    const listedAs = email ? name : old.listedAs;
    if (moves || listedAs !== old.listedAs || (old === BLANK_ENTRY && Object.values(placement).some(Boolean)))
      changed.set(playerId, { ...old, ...placement, playerId, leagueId: unit.leagueId, listedAs });
  }
  await saveEntries(unit, [...changed.values()]);
  return ok({ steps: done });
}

function report({ people, ...read }: Roster, steps: readonly Step[], position?: string): RosterReport {
  const playerOfRow = new Map(people.map(({ number }, index) => [number, steps[index]?.playerId]));
  const rows = people.map((person, index) => {
    const step = steps[index] ?? { status: 'INVALID' };
    const playerId = playerOfRow.get(step.duplicateOf ?? person.number);
    const placement = { ...BLANK_ENTRY, ...person.placement };
    return {
      ...person,
      ...step,
      placement,
      playerId,
      duplicateOf: step.duplicateOf,
      note: person.fault ?? step.note,
    };
  });
  return {
    ...read,
    guessedEncoding: read.guessedEncoding,
    sheet: read.sheet,
    sheets: read.sheets ?? [],
    position,
    rows,
    addedCount: rows.filter(({ status }) => status === 'NEW').length,
    updatedCount: steps.filter(({ takesAddress, moves }) => takesAddress || moves).length,
  };
}
