import {
  type Fixture,
  formatOf,
  isWindowed,
  settingsWith,
  type Span,
  type Stage,
  timingOf,
} from '@throwdown/competition';
import type { Unit } from '@throwdown/event-log';
import { unwrap } from '@throwdown/kernel';
import { startMatch } from '@throwdown/matches';
import type { Loader } from '@throwdown/notifications';
import type { Match } from '@throwdown/referee';
import { FIXTURE, fixtureIdOf } from './origin';
import { Fixtures } from './stage-queries';

/** Starts a fixture's match, and gives its id. Its terms were checked when the stage was set up. */
export async function startFixture(unit: Unit, stage: Stage, fixture: Fixture, span: Span): Promise<string> {
  const { setUp } = stage;
  const { settings, closeEarly, rated, ratedWithBots, scorekeeper } = setUp.play;
  const started = await startMatch(unit, {
    game: setUp.game,
    playerIds: formatOf(stage).lineUp(stage, fixture),
    settings: settingsWith(settings, fixture.target),
    agreed: true,
    closeEarly,
    rated,
    ratedWithBots,
    mode: scorekeeper ? 'SCOREKEEPER' : 'ONLINE',
    selfReport: setUp.play.selfReport,
    timing: timingOf(setUp),
    windowEndsAt: isWindowed(setUp) ? span.closesAt : null,
    origin: { kind: FIXTURE, id: fixture.id },
  });
  return unwrap(started).matchId;
}

/** A fixture keeps only the table of its latest match. */
export async function tableOfMatch(loader: Loader, { terms }: Match): Promise<number | undefined> {
  const fixtureId = fixtureIdOf(terms);
  const found = fixtureId === null ? null : await loader.load(Fixtures, fixtureId);
  return found?.fixture.matchIds.at(-1) === terms.matchId ? found.fixture.table : undefined;
}
