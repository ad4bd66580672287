import type { Feature } from '@throwdown/runtime';
import { migrations, promoteHost } from './host';

export const demoFeature: Feature = { name: 'demo', migrations, reactors: [promoteHost] };
