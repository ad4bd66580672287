// The least that a server can do to send the same bytes to every socket. PUT sets the messages, and POST sends them.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';

let messages: Buffer[] = [];

const server = createServer(async (request, response) => {
  if (request.method === 'PUT')
    messages = ((await json(request)) as string[]).map((text) => Buffer.from(text));
  response.end();
  if (request.method !== 'POST') return;
  for (const message of messages)
    for (const socket of sockets.clients) socket.send(message, { binary: false });
});

const sockets = new WebSocketServer({ server }).on('connection', (socket) => {
  socket.on('error', () => undefined).once('message', () => socket.send('{"type":"connection_ack"}'));
});

server.listen(Number(process.env['PORT']), '127.0.0.1');
