export type { RecordOptions } from './video/options.ts';
export { record } from './video/record.ts';
