import { randomUUID } from 'node:crypto';
import { Inject } from '@nestjs/common';
import { Command, CommandHandler } from '@nestjs/cqrs';
import {
  type Caller,
  checkRole,
  holds,
  type NO_LEAGUE,
  type Place,
  playerIn,
  type Role,
} from '@throwdown/access';
import { type Closure, NO_SUCH_LEAGUE } from '@throwdown/event-log';
import type { Refused, Result } from '@throwdown/kernel';
import type { CommandType } from './messages';
import { Platform } from './platform';

/** How a command's input leads to its league. */
export interface LeagueFinder<Input> {
  /** The league's id, or its place if the command has an owner. Null if the input names nothing. */
  readonly find: (platform: Platform, input: Input) => Found | Promise<Found>;
  /** The answer then. Someone who may not read the league gets it too, so that it tells them nothing. */
  readonly missing?: Refused;
  /** For what not everyone may know of: whoever lacks the role is told that it is missing. */
  readonly secret?: true;
  /** The command still writes when the league has been closed this far. */
  readonly despite?: Closure;
}

type Found = Place | string | null;

/** A caller who holds the role that a command needs, in the league that the command is for. */
export interface Actor<Held extends Role = Role> extends Caller {
  /** Empty for a command that has no league. */
  readonly leagueId: string;
  readonly playerId: Held extends 'PLAYER' ? string : string | null;
  readonly accountId: Held extends 'SIGNED_IN' ? string : string | null;
  readonly isOrganizer: boolean;
  readonly cause: { readonly command: string; readonly requestId: string };
  readonly despite: Closure | undefined;
}

export { NO_SUCH_LEAGUE };

/** For an input that names its league. Nobody holds a role in a league that does not exist, so it is not looked up. */
export const inLeague: LeagueFinder<{ readonly leagueId: string }> = { find: (_, { leagueId }) => leagueId };

/** For what an archive must still allow, such as erasing a person. */
export function evenIfArchived<Input>(finder: LeagueFinder<Input>): LeagueFinder<Input> {
  return { ...finder, despite: 'ARCHIVED' };
}

/** Makes a command and its handler for Nest's command bus. `handle` runs only for a caller who holds the role. */
export function command<Held extends Role, Input extends Naming, Value, Naming>(
  role: Held,
  league: LeagueFinder<Naming> | typeof NO_LEAGUE,
  handle: (platform: Platform, input: Input, actor: Actor<Held>) => Promise<Result<Value>>,
): CommandType<Input, Value> {
  const { find, missing, secret, despite }: LeagueFinder<Input> =
    'find' in league ? league : { find: () => '' };

  class Message extends Command<Result<Value>> {
    constructor(
      readonly input: Input,
      readonly caller: Caller,
    ) {
      super();
    }
  }

  @CommandHandler(Message)
  class Handler {
    constructor(@Inject(Platform) private readonly platform: Platform) {}

    async execute({ input, caller }: Message): Promise<Result<Value>> {
      const found = await find(this.platform, input);
      if (found === null) return missing ?? NO_SUCH_LEAGUE;
      const place = typeof found === 'string' ? { leagueId: found } : found;
      const refusal = checkRole(caller, role, place);
      if (!refusal)
        return handle(this.platform, input, actorOf(caller, place, Message.name, despite) as Actor<Held>);
      if (missing && (secret || !(await this.platform.mayRead(place.leagueId, async () => caller))))
        return missing;
      // A command can end its caller's role, as erasing oneself does. Its retry is still answered from the receipt.
      return caller.idempotency
        ? this.platform.log.append<never>(
            place.leagueId,
            { ...caller, despite: 'PURGED' },
            async () => refusal,
          )
        : refusal;
    }
  }
  return Object.assign(Message, { handler: Handler });
}

/** Every throw comes this way, and V8 is ten times slower to add fields after a spread. */
function actorOf(caller: Caller, place: Place, name: string, despite: Closure | undefined): Actor {
  const requestId = caller.requestId ?? randomUUID();
  return Object.assign({}, caller, {
    leagueId: place.leagueId,
    playerId: playerIn(caller, place) ?? null,
    isOrganizer: holds(caller, 'ORGANIZER', place),
    requestId,
    cause: { command: name, requestId },
    // Reactors finish what was under way when a league closed, since it may be opened again.
    despite: caller.system || caller.reacting ? ('DELETED' as const) : despite,
  });
}
