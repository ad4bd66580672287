export { type NoticeboardEvent, noticeboardEvents, noticeboardStream } from './events';
export { Announcements } from './announcements';
export { RulesChanges } from './former-rules';
export { announcementMarkdown } from './markdown';
export { noticeboardFeature } from './noticeboard.module';
export { announcementPath } from './paths';
