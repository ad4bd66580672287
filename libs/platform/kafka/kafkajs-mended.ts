// kafkajs is no longer maintained. This is kafkajs with what we need of it added or mended.
import { createRequire } from 'node:module';
import { decompress as unzstd } from 'fzstd';
import kafkajs from 'kafkajs';
import snappyCodec from 'kafkajs-snappy';
import lz4 from 'lz4js';

interface RequestQueue {
  pending: unknown[];
  scheduleCheckPendingRequests(this: RequestQueue): void;
}

interface MetadataApi {
  protocol(version: object): (question: { topics: readonly string[] }) => { response: object };
}

const require = createRequire(import.meta.url);

// As shipped, an idle connection sets a timer again and again, about 840 times a second (kafkajs issue 1751).
const queue = (require('kafkajs/src/network/requestQueue') as { prototype: RequestQueue }).prototype;
const schedule = queue.scheduleCheckPendingRequests;
queue.scheduleCheckPendingRequests = function () {
  if (this.pending.length > 0) schedule.call(this);
};

// To find the controller it asks about every topic, and fails if any partition of anybody's has no leader.
const metadata = require('kafkajs/src/protocol/requests/metadata') as MetadataApi;
const { protocol } = metadata;
metadata.protocol = (version) => (question) => {
  const exchange = protocol(version)(question);
  if (question.topics.length > 0) return exchange;
  return { ...exchange, response: { ...exchange.response, parse: async (answer: unknown) => answer } };
};

// It reads only gzip. A broker may have recompressed our messages, and others may write to the topic as they like.
const { CompressionCodecs, CompressionTypes } = kafkajs;
const reading = (decompress: (compressed: Buffer) => Uint8Array) => () => ({
  decompress: async (compressed: Buffer) => Buffer.from(decompress(compressed)),
});
CompressionCodecs[CompressionTypes.Snappy] = snappyCodec;
CompressionCodecs[CompressionTypes.LZ4] = reading(lz4.decompress);
CompressionCodecs[CompressionTypes.ZSTD] = reading(unzstd);

export { kafkajs };
