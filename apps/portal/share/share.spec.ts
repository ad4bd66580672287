import { inflateSync } from 'node:zlib';
import { quiltOf } from '../player/quilt';
import { Canvas } from './canvas';
import { easel } from './easel';

const card = (title: string) => ({ league: 'Club', kicker: 'Ratings', title, rows: [] });
const square = (from: number, to: number) =>
  [
    [from, from],
    [to, from],
    [to, to],
    [from, to],
  ] as const;

test('a canvas shades a pixel by how much of it is covered, leaves holes, and clips', async () => {
  const canvas = new Canvas(4, 3);
  canvas.fill([square(-5, 2.5), square(1, 2).toReversed()], '#c80000');
  const png = await canvas.png();
  const bytes = inflateSync(png.subarray(png.indexOf('IDAT') + 4));
  const reds = [0, 1, 2].map((y) => [0, 1, 2, 3].map((x) => bytes[y * 13 + 1 + 3 * x]));
  expect(reds).toEqual([
    [200, 200, 100, 0],
    [200, 0, 100, 0],
    [100, 100, 50, 0],
  ]);
});

test('a crowd costs one drawing, and only 60 are made in a minute', async () => {
  let [now, drawn] = [0, 0];
  const picture = easel(
    async () => Buffer.from([++drawn]),
    () => now,
  );
  await Promise.all(Array.from({ length: 100 }, () => picture(card('0'))));
  expect(drawn).toBe(1);
  const pictures = await Promise.all(Array.from({ length: 100 }, (_, index) => picture(card(String(index)))));
  expect([drawn, pictures.filter(Boolean).length]).toEqual([60, 60]);
  expect(await picture(card('0'))).toEqual(Buffer.from([1]));
  now = 60_000;
  expect(await picture(card('99'))).toEqual(Buffer.from([61]));
});

test('a drawing that fails does not stop the next', async () => {
  const picture = easel(async ({ title }) =>
    title ? Buffer.from(title) : Promise.reject(new Error('No font')),
  );
  await expect(picture(card(''))).rejects.toThrow('No font');
  expect(await picture(card('A'))).toEqual(Buffer.from('A'));
});

test('players whose ids are nearly the same get different avatars', () => {
  const quilts = Array.from({ length: 200 }, (_, index) => JSON.stringify(quiltOf(`player${index}`)));
  expect(new Set(quilts).size).toBeGreaterThanOrEqual(198);
});
