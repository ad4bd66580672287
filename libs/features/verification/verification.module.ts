import { Module } from '@nestjs/common';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { verificationResolvers } from './verification.resolver';
import * as queries from './verify-match';

@Module({ providers: handlersIn(queries) })
class VerificationModule {}

export const verificationFeature: Feature = {
  name: 'verification',
  module: VerificationModule,
  graphql: [verificationResolvers],
};
