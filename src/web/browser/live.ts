import imported from 'morphdom';
import '../../output/html/browser/page.js';
import { all, refilter, select } from '../../output/html/browser/select.js';

/** Sends the forms, and patches the page in place when it or a file has changed, so that the reader keeps their place. */

// Its types describe an ES module, and its package says that it is none.
const morphdom = imported as unknown as typeof imported.default;

const POLL_MILLISECONDS = 1000;

/** A later reply makes an earlier one stale. */
let latest = 0;
let isSending = false;

/** What the reader has opened, chosen or typed is theirs, and not the server's. */
function keepState(from: HTMLElement, to: HTMLElement): boolean {
  if (from instanceof HTMLDetailsElement) to.toggleAttribute('open', from.open);
  if (from.matches('.current')) to.classList.add('current');
  if (from instanceof HTMLSelectElement && to instanceof HTMLSelectElement) {
    for (const option of to.options) option.toggleAttribute('selected', option.value === from.value);
  }
  const isTyped = from.matches('input:not([type=hidden])') && from.getAttribute('name') === to.getAttribute('name');
  if (isTyped) from.toggleAttribute('disabled', to.hasAttribute('disabled'));
  return !isTyped && !from.matches('dialog[open]');
}

async function show(reply: Promise<Response>): Promise<boolean> {
  const turn = ++latest;
  const response = await reply;
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  if (turn !== latest) return false;
  // A refusal that is no page, such as that of a server that was started again with another secret.
  if (!page.body.dataset.stamp) throw new Error(response.statusText);
  // What an answer or a save has uncovered stays marked as new, until the page is opened again.
  for (const finding of all('.finding', page))
    finding.classList.toggle('new', document.getElementById(finding.id)?.matches('.new') ?? true);
  morphdom(document.body, page.body, { onBeforeElUpdated: keepState });
  document.title = page.title;
  all('.panel').forEach(refilter);
  all<HTMLDetailsElement>('.finding.current[open]').forEach(select);
  return response.ok;
}

async function send(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
  const question = form.closest('.question');
  const place = question ? all('.question').indexOf(question as HTMLElement) : -1;
  const body = new URLSearchParams([...new FormData(form, submitter)] as string[][]);
  form.closest('dialog')?.close();
  isSending = true;
  document.body.ariaBusy = 'true';
  try {
    const isDone = await show(fetch(form.action, { method: 'POST', body }));
    if (isDone) form.closest('details:not(.finding, .notes)')?.removeAttribute('open');
    // The next question moves up into this one's place.
    const next = isDone ? all('.question')[place]?.querySelector('button') : undefined;
    const isLost = !document.activeElement?.checkVisibility() || document.activeElement === document.body;
    (next ?? (isLost ? document.getElementById('notice') : undefined))?.focus();
  } finally {
    isSending = false;
    document.body.ariaBusy = null;
  }
}

function correct(link: HTMLElement): void {
  const dialog = document.querySelector('dialog');
  for (const field of all<HTMLInputElement>('[name=says], [name=is]', dialog ?? document))
    field.value = link.dataset[field.name] ?? '';
  dialog?.showModal();
}

/** Menus and the notice lie over the page. A notice that can still be undone stays. */
function dismiss(except?: Element): void {
  for (const menu of all<HTMLDetailsElement>('.menu[open]')) {
    if (except && menu.contains(except)) continue;
    if (menu.contains(document.activeElement)) menu.querySelector('summary')?.focus();
    menu.open = false;
  }
  if (!except?.closest('#notice')) document.querySelector('#notice:not(:has(form))')?.replaceChildren();
}

function setConnected(isConnected: boolean): void {
  document.getElementById('stopped')?.toggleAttribute('hidden', isConnected);
}

async function follow(): Promise<void> {
  const began = Date.now();
  try {
    const stamp = document.hidden || isSending ? undefined : await fetch('stamp');
    if (stamp && !stamp.ok) throw new Error(stamp.statusText);
    if (stamp && (await stamp.text()) !== document.body.dataset.stamp && !isSending) await show(fetch(location.href));
    if (stamp) setConnected(true);
  } catch {
    setConnected(false);
  }
  // A large folder is looked at less often.
  setTimeout(follow, POLL_MILLISECONDS + Math.min(Date.now() - began, 2 * POLL_MILLISECONDS));
}

document.addEventListener('submit', (event) => {
  const form = event.target as HTMLFormElement;
  if (form.method !== 'post' || event.submitter?.getAttribute('formmethod') === 'dialog') return;
  event.preventDefault();
  if (!isSending) send(form, event.submitter).catch(() => setConnected(false));
});
document.addEventListener('click', ({ target }) => {
  dismiss(target as Element);
  const link = (target as Element).closest<HTMLElement>('[data-says]');
  if (link) correct(link);
});
document.addEventListener('keydown', ({ key }) => key === 'Escape' && dismiss());
void follow();
