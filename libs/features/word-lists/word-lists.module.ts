import { Module } from '@nestjs/common';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as wordList from './word-list';
import * as commands from './word-list-commands';
import { wordListResolvers } from './word-list.resolver';

@Module({ providers: handlersIn(commands, wordList) })
class WordListsModule {}

export const wordListsFeature: Feature = {
  name: 'word-lists',
  module: WordListsModule,
  events: wordList.wordListEvents,
  graphql: [wordListResolvers],
};
