import type { INestApplicationContext, Provider } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CqrsModule } from '@nestjs/cqrs';
import { handlersIn } from './operations';
import type { Platform } from './platform';

class BusModule {}

/** The Nest context that holds the command and query buses, with every feature's handlers on them. */
export function openBuses(platform: Platform): Promise<INestApplicationContext> {
  const providers = handlersIn(platform.features.flatMap(({ operations = [] }) => operations)).map(
    (Handler): Provider => ({ provide: Handler, useFactory: () => new Handler(platform), inject: [] }),
  );
  return NestFactory.createApplicationContext(
    { module: BusModule, imports: [CqrsModule.forRoot()], providers },
    { logger: false, abortOnError: false },
  );
}
