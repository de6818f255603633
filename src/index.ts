export { verify } from './verify.js';
export type { Refused } from './refusal.js';
export type * from './result.js';
