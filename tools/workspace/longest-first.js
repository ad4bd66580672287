import Sequencer from '@jest/test-sequencer';

// Jest starts with the largest files. These are small but slow, and begun late would run on with a core idle.
const isLongest = ({ path }) =>
  /(starting\.full|plant\.full|callers|recovery|graph|data-folder)\.spec\.ts$/.test(path);

export default class LongestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((a, b) => isLongest(b) - isLongest(a));
  }
}
