import { execFileSync } from 'node:child_process';

/** Some tests drive the built command line, which must not be stale. */
export default function build() {
  execFileSync(process.execPath, ['.build/build.mjs'], { stdio: 'inherit' });
}
