export { verify } from './check/verify.js';
export type { Refused } from './base/refusal.js';
export type * from './base/result.js';
