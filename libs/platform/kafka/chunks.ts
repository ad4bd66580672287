export interface Message {
  readonly key: string;
  readonly value: Buffer;
}

/** Splits messages, in order, into runs of at most `maxBytes`. One that is larger goes alone. */
export function* chunksOf(messages: readonly Message[], maxBytes: number): Generator<Message[]> {
  let chunk: Message[] = [];
  let bytes = 0;
  for (const message of messages) {
    if (chunk.length > 0 && bytes + message.value.length > maxBytes) {
      yield chunk;
      [chunk, bytes] = [[], 0];
    }
    chunk.push(message);
    bytes += message.value.length;
  }
  if (chunk.length > 0) yield chunk;
}
