export { raceFeature } from './race.module';
