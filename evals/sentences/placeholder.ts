/** Each particle's form after a consonant, and its form after a vowel. */
const afterVowel = new Map([
  ['은', '는'],
  ['이', '가'],
  ['을', '를'],
  ['과', '와'],
]);

const digitsAsSpoken = '영일이삼사오육칠팔구';
const firstSyllable = 0xac00;
/** Unicode orders Hangul syllables in runs of 28 endings, of which the first is "none". */
const endings = 28;

function endsInConsonant(word: string): boolean {
  const spoken = word.slice(-1).replace(/\d/, (digit) => digitsAsSpoken.charAt(Number(digit)));
  return (spoken.charCodeAt(0) - firstSyllable) % endings !== 0;
}

/** Puts a task's id or name in place of `{task}`, and of `{task:은}` with the particle that fits it. */
export function fillPlaceholder(template: string, task: string): string {
  return template.replace(/\{task(?::([^}]+))?\}/g, (_, particle: string | undefined) => {
    if (particle === undefined) return task;
    const other = afterVowel.get(particle);
    if (other === undefined) {
      throw new Error(`Unknown particle in "${template}". Use one of: ${[...afterVowel.keys()].join(', ')}.`);
    }
    return task + (endsInConsonant(task) ? particle : other);
  });
}
