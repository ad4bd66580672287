import { around, forecastsIn } from '../fixtures/calibration';

const SEASONS = Number(process.env.RACE_SEASONS ?? 60);

test('things happen about as often as the race says', () => {
  const forecasts = Array.from({ length: SEASONS }, (_, season) => forecastsIn(season, 200)).flat();
  const bands = [0.1, 0.3, 0.5, 0.7, 0.9].map((chance) => around(chance, forecasts));
  if (process.env.RACE_SEASONS) console.table(bands);
  for (const { chance, happened, count } of bands) {
    expect(count).toBeGreaterThan(SEASONS / 10);
    expect(Math.abs(happened - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / count));
  }
  const certain = forecasts.filter(({ chance }) => chance === 0 || chance === 1);
  expect(certain.length).toBeGreaterThan(SEASONS / 10);
  expect(certain.filter(({ chance, happened }) => chance !== happened)).toEqual([]);
}, 600_000);
