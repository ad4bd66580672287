import postgres from 'postgres';
import { privatePostgres, requireAll, scratchFolder, Service } from '.';

const scratch = scratchFolder();
afterAll(scratch.remove);

test('a private PostgreSQL comes back from kill -9 at the same address, with its rows', async () => {
  const { url, service } = await privatePostgres(scratch.path);
  const sql = postgres(url);
  try {
    await service.start();
    await sql`create table kept as select 1 as n`;
    await service.kill();
    await service.start();
    expect([...(await sql`select n from kept`)]).toEqual([{ n: 1 }]);
  } finally {
    await sql.end();
    await service.stop();
  }
});

test('a service that does not start says why', async () => {
  const service = new Service({
    name: 'Grumpy',
    command: [process.execPath, '-e', 'console.error("no room")'],
    logFile: `${scratch.path}/grumpy.log`,
    ready: /ready/,
  });
  await expect(service.start()).rejects.toThrow('Grumpy did not start.\nno room');
});

test('every missing program is named, with how to get it', () => {
  const { PATH } = process.env;
  process.env.PATH = scratch.path;
  try {
    expect(() => requireAll(['maven', 'kcat'])).toThrow(/apt install maven.*\nkcat is missing/);
  } finally {
    process.env.PATH = PATH;
  }
});
