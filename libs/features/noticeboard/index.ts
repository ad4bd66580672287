export { type NoticeboardEvent, noticeboardEvents, noticeboardStream } from './events';
export { noticeboardFeature } from './noticeboard.module';
