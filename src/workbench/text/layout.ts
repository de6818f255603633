import { harmless, type Paint } from '../../output/terminal.js';
import { describeReportPlace, describeSourcePlace, wordingFor } from '../../output/wording.js';
import type { Say } from '../../base/say.js';
import type { Finding } from '../../base/result.js';
import type { RowName } from '../shown.js';

/** What the workbench's pages of text share. */

export type Lines = readonly string[];

/** Groups of lines, with an empty line between them. */
export function page(...groups: readonly Lines[]): string {
  const filled = groups.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

export function titled(title: string, lines: Lines, paint: Paint): Lines {
  return lines.length > 0 ? [paint('bold', harmless(title)), ...lines] : [];
}

export function placeText({ report, source }: RowName, language: string): string {
  if (source) return describeSourcePlace(source);
  return report ? describeReportPlace(report, wordingFor(language)) : '';
}

export function findingLine({ id, severity, layer, rule, message }: Finding, t: Say): string {
  return harmless(`${t([severity])} ${layer} ${rule} [${id}]: ${message}`);
}
