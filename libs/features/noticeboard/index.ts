export { type NoticeboardEvent, noticeboardEvents, noticeboardStream } from './events';
export { Announcements } from './announcements';
export { announcementMarkdown } from './markdown';
export { noticeboardFeature } from './noticeboard.module';
export { announcementPath } from './paths';
