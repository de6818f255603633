import { InvalidArgumentError, type Command, type Option } from 'commander';
import { finish, formatOption, langOption, withCheckOptions, type CheckFlags, type OutputFlags } from './options.js';
import type { ProbeFlags, TryFlags } from './workbench-run.js';

const PACK = "a built-in pack's name or a folder";

export function addWorkbench(program: Command): void {
  addRules(
    program.command('rules').description('start, check, list and try out rules').hook('preAction', inOwnLanguage),
  );

  program
    .command('sample')
    .hook('preAction', inOwnLanguage)
    .description('copy ten fictional reports and their sources, to try things on')
    .argument('[folder]', 'a new or empty folder', 'sample')
    .addOption(ownLanguage())
    .action((folder: string, flags: OutputFlags) =>
      finish(flags, async () => (await import('./rules-run.js')).runSample(folder, flags)),
    );

  withCheckOptions(program.command('explain'))
    .description('show why a finding arose, or what the rules make of one item')
    .argument('<report>', 'the report')
    .argument('<finding-or-item>', "a finding's id, or an item's id or name")
    .addOption(formatOption('text', 'json'))
    .action((report: string, subject: string, flags: CheckFlags) =>
      finish(flags, async () => (await import('./workbench-run.js')).runExplain(report, subject, flags)),
    );

  withCheckOptions(program.command('probe'))
    .description('plant each possible single mistake in memory, and show which the rules miss')
    .argument('<report>', 'the report, which is not changed')
    .option(
      '--most <count>',
      'plant at most this many mistakes (default: all, or a sample of a very large report)',
      count,
    )
    .addOption(formatOption('text', 'json'))
    .addHelpText('after', '\nExit status: 0 all caught, 1 some missed, 2 could not check.')
    .action((report: string, flags: ProbeFlags) =>
      finish(flags, async () => (await import('./workbench-run.js')).runProbe(report, flags)),
    );
}

function addRules(rules: Command): void {
  rules
    .command('new')
    .description("write a team's pack, with samples to start from")
    .argument('<folder>', 'a new or empty folder')
    .addOption(formatOption('text', 'json'))
    .addOption(ownLanguage())
    .action((folder: string, flags: OutputFlags) =>
      finish(flags, async () => (await import('./rules-run.js')).runNew(folder, flags)),
    );

  rules
    .command('check')
    .description('load a pack and run its examples')
    .argument('<pack>', PACK)
    .addOption(formatOption('text', 'json'))
    .addOption(ownLanguage())
    .addHelpText('after', '\nExit status: 0 all is well, 1 an example failed, 2 the pack does not load.')
    .action((pack: string, flags: OutputFlags) =>
      finish(flags, async () => (await import('./rules-run.js')).runCheckPack(pack, flags)),
    );

  rules
    .command('list')
    .description('show the rules in force, and where each is written')
    .argument('[pack]', `${PACK} (default: a pack in or beside this folder, else weekly)`)
    .addOption(formatOption('text', 'json'))
    .addOption(ownLanguage())
    .action((pack: string | undefined, flags: OutputFlags) =>
      finish(flags, async () => (await import('./rules-run.js')).runList(pack, flags)),
    );

  withCheckOptions(rules.command('try'))
    .description('run an expression on your tables, or see what draft YAML would change')
    .argument('<report>', 'the report')
    .argument('[expression]', 'an expression, such as "progress < 50"')
    .option('--each <table>', "the table on whose rows the expression runs (default: the pack's items)")
    .option('--limit <count>', 'how many rows to show (default: 50)', count)
    .option('--draft <file>', 'in place of an expression: YAML to lay over the pack')
    .addOption(formatOption('text', 'json'))
    .action((report: string, expression: string | undefined, flags: TryFlags) =>
      finish(flags, async () => (await import('./workbench-run.js')).runTry(report, expression, flags)),
    );
}

/** Where there is no report to go by. Asking the system takes time, so it is left to `inOwnLanguage`. */
const ownLanguage = (): Option => langOption("the system's");

/** JSON is for programs, and stays the same on every machine. */
function inOwnLanguage(_: Command, command: Command): void {
  const { lang, format, sources } = command.opts<Partial<CheckFlags>>();
  if (lang !== undefined || format === 'json' || sources) return;
  command.setOptionValue('lang', Intl.DateTimeFormat().resolvedOptions().locale.slice(0, 2));
}

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Use a whole number, from 1.');
}
