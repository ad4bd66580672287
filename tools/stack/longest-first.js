import Sequencer from '@jest/test-sequencer';

// It installs and builds the project twice. Begun late, it would run on alone with a core idle.
const isLongest = ({ path }) => path.endsWith('starting.full.spec.ts');

export default class LongestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((a, b) => isLongest(b) - isLongest(a));
  }
}
