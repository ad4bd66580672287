import { asOnRoster, divisionNames, squadsApart } from './placement';

const players = [
  ['Ann', '10', 2, 'Reds'],
  ['Bo', '2', null, 'Blues'],
  ['Cy', '10', 1, 'reds'],
  ['Di', 'Premier', null, 'Blues'],
  ['Ed', null, null, null],
].map(([name, division, seed, squad]) => ({ id: name, name, placement: { division, seed, squad } }));
const namesIn = (divisions) => divisions.map((division) => division.map(({ name }) => name).join(' '));

it('fills and names divisions as the roster has them, in seed order', () => {
  expect(namesIn(asOnRoster(players))).toEqual(['Di', 'Bo', 'Cy Ann']);
  expect(divisionNames(asOnRoster(players))).toEqual(['Premier', 'Division 2', 'Division 10']);
});

it('keeps squads apart, in divisions that are then only numbered', () => {
  expect(namesIn(squadsApart(players, 2))).toEqual(['Ann Bo Ed', 'Cy Di']);
  expect(divisionNames(squadsApart(players, 2))).toEqual(['Division 1', 'Division 2']);
});
