import { playSchema } from './play.schema';
import { viewSchema } from './view.schema';
import { officiatingSchema } from './officiating.schema';

export const typeDefs = [viewSchema, playSchema, officiatingSchema].join('\n');
