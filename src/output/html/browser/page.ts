import { all, refilter, select, showSourceCell } from './select.js';

const sideBySide = matchMedia('(min-width: 1000px)');

function onClick(event: MouseEvent): void {
  const target = event.target as Element;
  if (target.closest('.link')) return;
  const finding = target.closest('.finding > summary')?.closest('details');
  const link = target.closest('a.badge') ?? target.closest('td.spot, mark.spot, p.spot')?.querySelector('a.pin');
  // The first finding is open from the start, and a click on it must still show its place.
  if (finding && !(finding.open && finding.matches('.current'))) {
    event.preventDefault();
    const pin = select(finding);
    if (sideBySide.matches) pin?.scrollIntoView({ block: 'center', inline: 'nearest' });
    finding.scrollIntoView({ block: 'nearest' });
  } else if (link && (link === target || getSelection()?.isCollapsed)) {
    event.preventDefault();
    showFinding(document.getElementById(link.getAttribute('href')?.slice(1) ?? ''));
  }
}

function showFinding(summary: HTMLElement | null): void {
  const [finding, panel] = [summary?.closest('details'), summary?.closest('.panel')];
  if (!finding || !panel) return;
  if (finding.hidden) {
    for (const filter of all<HTMLSelectElement>('.filters select', panel)) filter.value = '';
    refilter(panel);
  }
  select(finding);
  summary?.focus({ preventScroll: true });
  finding.scrollIntoView({ block: 'nearest' });
}

function openForPrinting(): void {
  const closed = all<HTMLDetailsElement>('details:not([open])');
  for (const one of closed) one.open = true;
  addEventListener('afterprint', () => closed.forEach((one) => (one.open = false)), { once: true });
}

document.documentElement.classList.add('scripted');
document.addEventListener('click', onClick);
document.addEventListener('change', () => all('.panel').forEach(refilter));
// After Back, a browser restores the filters without saying that they changed.
addEventListener('pageshow', () => setTimeout(() => all('.panel').forEach(refilter)));
addEventListener('beforeprint', openForPrinting);
all('.finding[open]').forEach(showSourceCell);
