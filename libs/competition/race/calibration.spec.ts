import { around, forecastsIn } from '../fixtures/calibration';

const SEASONS = Number(process.env.RACE_SEASONS ?? 60);
const PLAYINGS = 20;
const BANDS = [0.1, 0.3, 0.5, 0.7, 0.9];

test('things happen about as often as the race says', () => {
  const forecasts = Array.from({ length: SEASONS }, (_, season) => forecastsIn(season, 200, PLAYINGS)).flat();
  const bandsIn = (playings: number) => BANDS.map((band) => around(band, forecasts, playings));
  if (process.env.RACE_SEASONS) for (const playings of [1, PLAYINGS]) console.table(bandsIn(playings));
  for (const { given, happened, count, error } of bandsIn(PLAYINGS)) {
    expect(count).toBeGreaterThan(SEASONS / 10);
    expect(Math.abs(happened - given)).toBeLessThan(3 * error);
  }
  const certain = forecasts.filter(({ chance }) => chance === 0 || chance === 1);
  if (process.env.RACE_SEASONS) console.log(`${certain.length} were certain`);
  expect(certain.length).toBeGreaterThan(SEASONS / 10);
  expect(certain.filter(({ chance, outcomes }) => outcomes.some((outcome) => outcome !== chance))).toEqual(
    [],
  );
}, 900_000);
