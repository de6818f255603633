/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

/** Keeps the list of findings and the report in step. The page works without it. */

export const all = <Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found[] => [
  ...within.querySelectorAll<Found>(selector),
];

/** Scrolls an excerpt to its marked cell. A column that is cut on its left would show another number. */
export function showSourceCell(finding: Element): void {
  const excerpt = finding.querySelector('.excerpt');
  if (!excerpt) return;
  // A marked key stays in view anyway. What proves an omission is further right.
  const proof = excerpt.querySelector('.number ~ .key mark') && all('.own b', excerpt).at(-1);
  const cell = (proof ?? excerpt.querySelector('mark'))?.closest<HTMLTableCellElement>('td, th');
  if (!cell) return;
  excerpt.scrollLeft = 0;
  const end = cell.offsetLeft + cell.offsetWidth;
  if (end <= excerpt.clientWidth) return;
  const row = [...(cell.closest('tr')?.cells ?? [])];
  const stuck = row.filter((one) => one.matches('.number, .key') && one.cellIndex < cell.cellIndex);
  const covered = stuck.reduce((sum, one) => sum + one.offsetWidth, 0);
  const first =
    row.slice(0, cell.cellIndex).find((one) => end - one.offsetLeft <= excerpt.clientWidth - covered) ?? cell;
  excerpt.scrollLeft = first.offsetLeft - covered;
}

/** Opens one finding and outlines its place. Gives its mark in the report. */
export function select(finding: HTMLDetailsElement): HTMLElement | null {
  for (const other of all('.selected, .current')) other.classList.remove('selected', 'current');
  for (const other of all<HTMLDetailsElement>('.finding[open]', finding.closest('.panel') ?? document))
    other.open = false;
  finding.open = true;
  finding.classList.add('current');
  finding.closest('.rest')?.setAttribute('open', '');
  showSourceCell(finding);
  const pin = document.getElementById(`at-${finding.firstElementChild?.id}`);
  pin?.closest('.spot')?.classList.add('selected');
  return pin;
}

/** The style sheet hides what a filter excludes. This brings the groups and their counts into line. */
export function refilter(panel: Element): void {
  const chosen = all<HTMLSelectElement>('.filters select', panel).map(({ value }) => value && `.${value}`);
  const wanted = `.finding${chosen.join('')}`;
  for (const finding of all('.finding', panel)) finding.hidden = !finding.matches(wanted);
  for (const counted of all('.group, .rest', panel)) {
    const count = all(wanted, counted).length;
    counted.hidden = count === 0;
    const shown = counted.querySelector('.count');
    if (shown) shown.textContent = String(count);
  }
  if (wanted !== '.finding') for (const rest of all<HTMLDetailsElement>('.rest', panel)) rest.open = true;
  const status = panel.querySelector<HTMLElement>('.matches');
  const [matching, total] = [wanted, '.finding'].map((selector) => all(selector, panel).length);
  if (status) status.textContent = matching === total ? '' : (status.dataset.text ?? '').replace('{n}', `${matching}`);
}
