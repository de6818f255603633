import type { Block, Table, UnreadPage } from './content.js';

/** Each block in the order in which it opens, with those inside tables. A merged cell is visited once. */
export function allBlocksIn(blocks: readonly Block[]): Block[] {
  const all: Block[] = [];
  const visit = (block: Block): void => {
    all.push(block);
    if (block.kind === 'table') for (const cell of new Set(block.rows.flat())) cell?.blocks.forEach(visit);
  };
  blocks.forEach(visit);
  return all;
}

export function allTablesIn(blocks: readonly Block[]): Table[] {
  return allBlocksIn(blocks).filter((block) => block.kind === 'table');
}

/** A photo or a chart hides no claim, but these may. */
export function mayHoldText({ cause }: UnreadPage): boolean {
  return cause === 'scan' || cause === 'workbook';
}
