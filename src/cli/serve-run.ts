import { serveFolder } from '../mcp/start.js';
import { EXIT } from './options.js';

export interface McpFlags {
  readonly root?: string;
  readonly confirm: boolean;
}

export async function runMcp({ root, confirm }: McpFlags): Promise<number> {
  await serveFolder(root, confirm);
  return EXIT.clean;
}
