import { pageWordingFor } from './wording.js';

/** What browser/page.css cannot know. `filters` are the classes that a finding can be chosen by without a script. */
export function ownStyle(filters: readonly string[]): string {
  const hiding = filters.map(
    (name) => `.title:has([value="${name}"]:checked) ~ .list .finding:not(.${name}) { display: none }`,
  );
  return [spoken('en'), spoken('ko'), ...hiding].join('\n');
}

/** What a screen reader says for a cell's sign. */
function spoken(language: string): string {
  const { checked, unchecked } = pageWordingFor(language).marks;
  const within = language === 'en' ? 'td' : `td:lang(${language})`;
  return `${within}.ok::after { content: "✓" / "${checked}" } ${within}.skip::after { content: "○" / "${unchecked}" }`;
}
