import { Vocabulary } from './vocabulary';

const list = (words: string): Vocabulary => new Vocabulary(words.trim().split(/\s+/).sort());

const NOUNS = list(`
  actors ants apes artists aunts authors babies bakers bats bears bees birds boats boys brothers buses camels
  cars cats chefs children clowns cooks cousins cows crabs crows cubs dancers doctors dogs doves drivers ducks
  eagles editors elephants experts fans farmers fathers foxes friends frogs geese ghosts giants girls goats
  guards guests hawks hens heroes horses hosts hunters infants insects judges kids kings kittens knights ladies
  lambs lawyers leaders lions lizards men mice miners monkeys moths mothers mules neighbors nephews nuns nurses
  officers otters owls painters parents parrots pets pigs pilots pirates players poets ponies puppies
  queens rabbits rats readers riders robots runners sailors scouts seals sharks singers sisters snails snakes
  soldiers sons spiders students swans tailors teachers tigers toads tourists trains turtles twins uncles users
  visitors voters waiters wasps whales wives wolves women workers writers zebras`);

const VERBS = list(`
  admire adore amaze amuse annoy answer attract avoid blame bother bring call carry catch chase choose copy
  count defend draw enjoy envy escort expect face fear feed find follow forgive frighten greet guard guide hate
  hear help hide hire hold hug ignore imitate inspire interest invite join judge keep kiss know lead leave lift
  like lose love meet miss move need notice obey observe outrun paint pass pay pity please praise protect pull
  push question reach remember rescue respect save scare see seek serve startle stop study support surprise take
  teach tease thank tickle touch train trust understand upset use value visit wake want warn wash watch welcome
  worry`);

const JOINS = list('after although and because before but if since unless until when while');

/**
 * The sentence variant's words, place by place: "cats chase mice because owls watch farmers". Whatever
 * has been spelled from them, finishing the clause makes a sentence.
 */
const PLACES = [NOUNS, VERBS, NOUNS, JOINS];

/** The words that may follow so many finished ones. */
export function wordsForPlace(finished: number): Vocabulary {
  return PLACES[finished % PLACES.length] ?? NOUNS;
}

export function endsClause(finished: number): boolean {
  return finished % PLACES.length === PLACES.length - 1;
}
