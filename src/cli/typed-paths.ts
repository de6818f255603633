import type { Command } from 'commander';
import { asMeant } from '../check/disk.js';

/** What the help calls a value that is a path. */
const PATH = /\b(path|file|folder|pack|report|docx|xlsx)\b/;

/** Before any command runs, mends each of its paths that the shell left unfinished. */
export function mendPaths(command: Command): void {
  const mended = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(mended) : typeof value === 'string' ? asMeant(value) : value;
  for (const option of command.options.filter(({ flags }) => PATH.test(/<.*|\[.*/.exec(flags)?.[0] ?? ''))) {
    const value: unknown = command.getOptionValue(option.attributeName());
    if (value !== undefined) command.setOptionValue(option.attributeName(), mended(value));
  }
  for (const [index, argument] of command.registeredArguments.entries())
    if (PATH.test(argument.name())) command.processedArgs[index] = mended(command.processedArgs[index]);
}
