import { packagePath } from '../base/home.js';
import { Refusal } from '../base/refusal.js';
import { openRoot } from '../check/root.js';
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
  const root = rootAt(shortcut ? (folder ?? '.') : folder);
  const words = liveWordingFor(lang ?? languageOfName(root.folder));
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

function rootAt(folder: string | undefined): ReturnType<typeof openRoot> {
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
