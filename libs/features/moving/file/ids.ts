// Every id in a file is replaced on arrival. That is what keeps an import from touching, or asking after, anything else.
import { newId } from '@throwdown/event-log';
import { column, type Travel } from '@throwdown/runtime';
import { mapPaced, type Pace } from '@throwdown/threads';
import type { Row } from './format';

export const HOLDS_IDS = /(?:^id|Ids?|^sides|Sides|^rematchOf)$/;
const ID_AS_KEY = /^[\da-z]{16}$/;

type Change = (id: string, key: string) => string;

/** A copy of an event's data with each id changed. It knows them by the names of their fields. */
export function mapIds(value: unknown, change: Change, key = ''): unknown {
  if (typeof value === 'string') return HOLDS_IDS.test(key) ? change(value, key) : value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => mapIds(each, change, key));
  const copy: Row = {};
  for (const [name, each] of Object.entries(value))
    copy[ID_AS_KEY.test(name) ? change(name, 'playerId') : name] = mapIds(each, change, name);
  return copy;
}

export function mapRowIds(row: Row, { columns }: Travel, change: (id: string) => string): Row {
  const copy = { ...row };
  for (const [name, type] of Object.entries(columns)) {
    const inner = 'innerType' in type.def ? type.def.innerType : type;
    const value = row[name];
    if (inner === column.id && typeof value === 'string') copy[name] = change(value);
    if (inner === column.ids && Array.isArray(value)) copy[name] = value.map(change);
  }
  return copy;
}

/** A fixture's id is its stage's and a number. */
export const ID = /^([\da-z]{16})(-[1-9]\d{0,8})?$/;

/** The new ids sort as the old did, because tables list players who are level by their ids. */
export async function newIdsFor(old: ReadonlySet<string>, pace: Pace): Promise<(id: string) => string> {
  const fresh = (await mapPaced([...old], newId, pace)).sort();
  await pace.giveWay();
  const byOld = new Map([...old].sort().map((id, index) => [id, fresh[index]]));
  return (id) => {
    const renamed = byOld.get(id.slice(0, 16));
    if (renamed === undefined) throw new Error(`${id} was given no new id.`);
    return renamed + id.slice(16);
  };
}
