/** The page works without this. It keeps the list and the report in step, and opens everything for printing. */
export const SCRIPT = `
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const sideBySide = matchMedia('(min-width: 1000px)');

function showSourceCell(finding) {
  const excerpt = finding.querySelector('.excerpt');
  const cell = excerpt?.querySelector('mark')?.parentElement;
  if (!cell) return;
  excerpt.scrollLeft = 0;
  if (cell.offsetLeft + cell.offsetWidth <= excerpt.clientWidth) return;
  // A column that is cut on its left would show another number, so scrolling stops at a column's edge.
  const row = [...cell.parentElement.cells];
  const stuck = row.filter((one) => one.matches('.number, .key') && one.cellIndex < cell.cellIndex);
  const covered = stuck.reduce((sum, one) => sum + one.offsetWidth, 0);
  const fits = (one) => cell.offsetLeft + cell.offsetWidth - one.offsetLeft <= excerpt.clientWidth - covered;
  excerpt.scrollLeft = (row.find(fits) ?? cell).offsetLeft - covered;
}

function select(finding) {
  for (const other of all('.selected')) other.classList.remove('selected');
  for (const other of all('.finding[open]', finding.closest('.panel'))) other.open = false;
  finding.open = true;
  finding.closest('.rest')?.setAttribute('open', '');
  showSourceCell(finding);
  const pin = document.getElementById('at-' + finding.firstElementChild.id);
  pin?.closest('.spot').classList.add('selected');
  return pin;
}

function refilter(panel) {
  const wanted = '.finding' + all('select', panel).map(({ value }) => value && '.' + value).join('');
  for (const group of all('.group', panel)) group.hidden = !group.querySelector(wanted);
  for (const rest of all('.rest', panel)) rest.open = wanted !== '.finding';
  panel.querySelector('.no-match').hidden = panel.querySelector(wanted) !== null;
}

document.addEventListener('click', (event) => {
  const summary = event.target.closest('.finding > summary');
  const link = event.target.closest('a.badge') ?? event.target.closest('td.spot, mark.spot, p.spot')?.querySelector('.pin');
  if (summary && !summary.parentElement.open) {
    event.preventDefault();
    const pin = select(summary.parentElement);
    if (sideBySide.matches) pin?.scrollIntoView({ block: 'center', inline: 'nearest' });
    summary.parentElement.scrollIntoView({ block: 'nearest' });
  } else if (link && (link === event.target || getSelection().isCollapsed)) {
    event.preventDefault();
    const target = document.getElementById(link.hash.slice(1));
    const panel = target.closest('.panel');
    if (getComputedStyle(target.parentElement).display === 'none') {
      for (const filter of all('select', panel)) filter.value = '';
      refilter(panel);
    }
    select(target.parentElement);
    target.focus({ preventScroll: true });
    target.parentElement.scrollIntoView({ block: 'nearest' });
  }
});
document.addEventListener('change', ({ target }) => target.matches('select') && refilter(target.closest('.panel')));

let closed = [];
addEventListener('beforeprint', () => (closed = all('details:not([open])')).forEach((one) => (one.open = true)));
addEventListener('afterprint', () => closed.forEach((one) => (one.open = false)));
all('.finding[open]').forEach(showSourceCell);
`;
