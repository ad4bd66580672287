export { reportEvents, reportStream } from './report';
export { REPORT_ALARM } from './report-commands';
export { resultReportsFeature } from './result-reports.module';
