import { rememberedFor } from '../base/remembered.js';
import type { Column, ComparedText, Expression, Pack } from '../pack/program.js';
import { columnsUnder } from '../pack/compile/registry.js';
import type { Skip } from '../reading/evidence.js';
import type { Text } from '../base/text.js';
import { fold } from '../values/fold.js';
import type { Facts } from './facts.js';

/** An expression compares texts letter for letter, and a spreadsheet does not, so a near miss must be told. */

/** An entry for each text in a rule, state or field that the rows spell otherwise. */
export function misspeltInPack(facts: Facts): readonly Skip[] {
  const skips = comparingIn(facts.pack).flatMap((expression) => {
    const [section, id, , field] = expression.path;
    const owner = section === 'facts' ? `${id}.${field}` : String(id);
    return misspeltIn(expression, facts).map((reason): Skip => ({ text: owner, reason }));
  });
  return [...new Map(skips.map((skip) => [`${skip.text} ${skip.reason.en}`, skip])).values()];
}

/** Looks only at columns that are worked out already: an expression that ran has all of its own. */
export function misspeltIn({ texts = [] }: Expression, { rows, get }: Facts): readonly Text[] {
  return [...new Set(texts.map(({ column }) => column))].flatMap((column) => {
    const own = texts.filter((one) => one.column === column);
    const held = [...new Set(rows(column.table).map((row) => get(row, column)))]
      .filter((value) => typeof value === 'string')
      .filter((value) => !own.some(({ text, part }) => (part ? value.includes(text) : value === text)))
      .map((value) => ({ value, folded: fold(value) }));
    return own.flatMap((compared) => {
      const wanted = fold(compared.text);
      const near = wanted && held.find(({ folded }) => (compared.part ? folded.includes(wanted) : folded === wanted));
      return near ? [nearMiss(compared, near.value)] : [];
    });
  });
}

function nearMiss({ column: { name }, text, part }: ComparedText, held: string): Text {
  const [literal, other] = [JSON.stringify(text), JSON.stringify(held)];
  const folded = part ? `$contains($fold(${name}), $fold(${literal}))` : `$fold(${name}) = $fold(${literal})`;
  return {
    en: `It compares ${name} with ${literal}, which does not match the rows that say ${other}: case and spacing count. Spell it as they do, or write ${folded} for any spelling.`,
    ko: `${name} 값을 비교할 때 대소문자와 띄어쓰기를 구분하므로 ${literal} 표기는 ${other} 표기의 행과 일치하지 않습니다. 행과 같게 고치거나, 표기와 상관없이 비교하려면 ${folded} 식을 쓰세요.`,
  };
}

const comparingIn = rememberedFor((pack: Pack): readonly Expression[] => {
  const columns = new Set<Column | undefined>();
  for (const { when, require, warnWhen, off } of pack.rules)
    for (const column of off === undefined ? [when, require, warnWhen] : []) columns.add(column);
  for (const table of pack.tables.values()) {
    for (const column of table.columns.values()) columns.add(column);
    for (const { fine, cautious, also } of table.claimables.values())
      for (const column of [fine, cautious, ...also]) columns.add(column);
  }
  const found: Expression[] = [];
  // A set's loop reaches what is added during it.
  for (const column of columns) {
    for (const under of column ? columnsUnder(column) : []) columns.add(under);
    if (column?.definition.kind === 'formula' && column.definition.is.texts) found.push(column.definition.is);
  }
  return found;
});
