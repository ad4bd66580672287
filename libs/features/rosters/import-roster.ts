import type { Unit } from '@throwdown/event-log';
import type { Of, Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { addPlayers, setAddresses } from '@throwdown/leagues';
import { command, inLeague } from '@throwdown/runtime';
import { blameUpload, sourceOf } from '@throwdown/sheets';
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
    if (input.preview) return ok(report(roster.value, await planImport(db, input.leagueId, people)));

    const faults = people.flatMap(({ number, fault }) => (fault ? `Row ${number}: ${fault}` : []));
    if (faults.length > 0) {
      const more = faults.length > FAULTS_NAMED ? ['A preview shows the rest.'] : [];
      const message = ['Nobody was added.', ...faults.slice(0, FAULTS_NAMED), ...more].join(' ');
      return blameUpload(input, refuse('ROSTER_INVALID', message));
    }
    const written = await log.append(input.leagueId, caller, (unit) => apply(unit, people, caller.accountId));
    return written.ok ? ok(report(roster.value, written.value.steps, written.value.position)) : written;
  },
);

async function apply(
  unit: Unit,
  people: readonly Person[],
  byAccountId: string | null,
): Promise<Result<{ steps: Step[] }>> {
  const steps = await planImport(unit, unit.leagueId, people);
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
  return ok({
    steps: steps.map((step) => (step.status === 'NEW' ? { ...step, playerId: ids.next().value } : step)),
  });
}

function report({ people, ...read }: Roster, steps: readonly Step[], position?: string): RosterReport {
  const playerOfRow = new Map(people.map(({ number }, index) => [number, steps[index]?.playerId]));
  const rows = people.map((person, index) => {
    const step = steps[index] ?? { status: 'INVALID' };
    const playerId = playerOfRow.get(step.duplicateOf ?? person.number);
    return { ...person, ...step, playerId, duplicateOf: step.duplicateOf, note: person.fault ?? step.note };
  });
  return {
    ...read,
    guessedEncoding: read.guessedEncoding,
    position,
    rows,
    addedCount: rows.filter(({ status }) => status === 'NEW').length,
  };
}
