// The thread that renders the pages of `throwdown serve`. It tells its parent the loopback port that it listens on.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { type NextOptions, openNext } from './next';

const { render } = await openNext(workerData as NextOptions);
// Its one client decides when a connection has been idle for long enough.
const server = createServer({ keepAliveTimeout: 0 }, render);
await once(server.listen(0, '127.0.0.1'), 'listening');
// Where cores are short, throws get them first. Only on Linux is a priority the thread's and not the whole process's.
if (process.platform === 'linux') setPriority(Math.min(getPriority() + 5, constants.priority.PRIORITY_LOW));
parentPort?.postMessage((server.address() as AddressInfo).port);
