declare module 'kafkajs-snappy' {
  export default function snappyCodec(): { decompress(compressed: Buffer): Promise<Buffer> };
}
