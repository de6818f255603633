/** What keeps a file that is not damaged from being read. */
export type Obstacle = 'empty' | 'password' | 'drm' | 'distribution' | 'scan' | 'tableless';

/** Thrown where the file's name is not known; `refusalFor` turns it into a refusal. */
export class Unreadable extends Error {
  constructor(readonly obstacle: Obstacle) {
    super(`unreadable: ${obstacle}`);
  }
}
