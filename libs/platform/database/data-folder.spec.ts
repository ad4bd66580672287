import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataFolderLocked, openDataFolder, sql } from '.';

const folder = fs.mkdtempSync(join(tmpdir(), 'throwdown-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

test('a data folder has one owner, syncs each commit to disk, and opens again', async () => {
  const db = await openDataFolder(folder);
  await expect(openDataFolder(folder)).rejects.toThrow(DataFolderLocked);
  await db.query(sql`create table throws (n int)`);

  const fsync = jest.spyOn(fs, 'fsyncSync');
  for (let n = 1; n <= 5; n++) {
    fsync.mockClear();
    await db.query(sql`insert into throws values (${n})`);
    expect(fsync).toHaveBeenCalled();
  }
  await db.close();

  const again = await openDataFolder(folder);
  expect(await again.query(sql`select count(*) from throws`)).toEqual([{ count: 5 }]);
  await again.close();
});

test('a folder that cannot be made is named', async () => {
  fs.writeFileSync(join(folder, 'file'), '');
  await expect(openDataFolder(join(folder, 'file', 'data'))).rejects.toThrow('DATA_DIR cannot be used');
});
