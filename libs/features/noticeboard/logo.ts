import { LEAGUE_IS_KEY } from '@throwdown/access';
import { findEach, sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { command, digest, inLeague, lookup, query } from '@throwdown/runtime';
import { imageDimensionsFromData } from 'image-dimensions';
import { record } from './events';

const MAX_KILOBYTES = 300;
const MAX_SIDE = 1024;

/** Only PNG: an SVG can carry script, and a photograph can say where it was taken. */
export function readLogo(base64: string): Result<string> {
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length > MAX_KILOBYTES * 1000)
    return refuse('TOO_LARGE', `A logo can have at most ${MAX_KILOBYTES} KB.`, 'file');
  const image = imageDimensionsFromData(new Uint8Array(bytes));
  if (image?.type !== 'png') return refuse('UNREADABLE_FILE', 'A logo must be a PNG picture.', 'file');
  if (Math.max(image.width, image.height) > MAX_SIDE)
    return refuse('TOO_LARGE', `A logo can be at most ${MAX_SIDE} pixels wide and high.`, 'file');
  return ok(bytes.toString('base64'));
}

export const LogoVersions = lookup(LEAGUE_IS_KEY, ({ db }, leagueIds: readonly string[]) =>
  findEach<{ leagueId: string; digest: string }>(
    db,
    sql`select league_id, digest from league_logos`,
    'leagueId',
    leagueIds,
  ),
);

export const Logo = query(LEAGUE_IS_KEY, async ({ db }, leagueId: string) => {
  const [logo] = await db.query<{ png: string }>(
    sql`select png_base64 as png from league_logos where league_id = ${leagueId}`,
  );
  return logo ? Buffer.from(logo.png, 'base64') : null;
});

export const UpdateLogo = command(
  'ORGANIZER',
  inLeague,
  ({ log }, { leagueId, file }: Schema.LeagueLogoUpdateInput, caller) =>
    log.append(leagueId, caller, async (unit) => {
      const png = file == null ? null : readLogo(file);
      if (png && !png.ok) return png;
      await unit.send(sql`delete from league_logos where league_id = ${leagueId}`);
      if (png)
        await unit.send(
          sql`insert into league_logos values (${leagueId}, ${png.value}, ${digest(png.value)})`,
        );
      await record(unit, { type: 'LeagueLogoUpdated', data: { byAccountId: caller.accountId } });
      return ok({ leagueId });
    }),
);
