import { basename } from 'node:path';
import { packagePath } from '../base/home.js';
import { Refusal } from '../base/refusal.js';
import { openRoot, type Root } from '../check/root.js';
import { languageOfName } from '../formats/language.js';
import { harmless } from '../output/terminal.js';
import { TEMPLATE_VARIABLE } from '../records/template.js';
import { servePage } from '../web/serve.js';
import { writeShortcut } from '../web/shortcut.js';
import { liveWordingFor } from '../web/wording.js';
import { EXIT } from './options.js';

export interface OpenFlags {
  readonly port?: number;
  readonly browser: boolean;
  readonly shortcut?: boolean;
  readonly lang?: string;
}

export async function runOpen(
  folder: string | undefined,
  { port, browser, shortcut, lang }: OpenFlags,
): Promise<number> {
  const root = folder === undefined && !shortcut ? sampleIn(lang) : rootAt(folder ?? '.');
  const words = liveWordingFor(lang ?? (root.sample ? basename(root.folder) : languageOfName(root.folder)));
  if (shortcut) {
    const options = [...(lang ? ['--lang', lang] : []), ...(port ? ['--port', String(port)] : [])];
    const file = writeShortcut(root.folder, [process.execPath, packagePath('dist', 'cli.cjs'), 'open', ...options]);
    process.stdout.write(`${words.shortcut(harmless(file))}\n`);
    return EXIT.clean;
  }
  const { address } = await servePage({ root, lang, template: process.env[TEMPLATE_VARIABLE] }, port);
  process.stdout.write(`${words.running(address)}\n`);
  // Without a browser to start, the printed address still works.
  if (browser) await import('open').then(({ default: open }) => open(address)).catch(() => undefined);
  return EXIT.clean;
}

/** The sample team in the language that was asked for, or else in the system's. */
export function sampleIn(language = Intl.DateTimeFormat().resolvedOptions().locale): Root {
  return { ...openRoot(packagePath('data', 'team', /^ko\b/.test(language) ? 'ko' : 'en')), sample: true };
}

function rootAt(folder: string): Root {
  try {
    return openRoot(folder);
  } catch (error) {
    const { code, reason } = Refusal.of(error);
    const advice = {
      en: 'Name the folder that holds the reports and their spreadsheets.',
      ko: '보고서와 스프레드시트가 있는 폴더를 지정하세요.',
    };
    throw new Refusal(code, reason, advice);
  }
}
