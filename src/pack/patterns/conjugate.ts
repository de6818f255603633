/** Korean endings fuse with the last syllable of a verb's stem, so a stem has several spellings. */

const FIRST_SYLLABLE = 0xac00;
const VOWELS = 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ';
/** Unicode orders Hangul syllables by initial, then vowel, then one of 28 finals, of which the first is "none". */
const FINALS = 28;
const FINAL = { ㄴ: 4, ㄹ: 8, ㅁ: 16, ㅂ: 17, ㅆ: 20 };
const FUSED: Readonly<Record<string, string>> = { ㅣ: 'ㅕ', ㅗ: 'ㅘ', ㅜ: 'ㅝ', ㅚ: 'ㅙ', ㅡ: 'ㅓ' };

const offsetOf = (syllable: string): number => syllable.charCodeAt(0) - FIRST_SYLLABLE;
const vowelOf = (syllable: string): string => VOWELS.charAt(Math.floor(offsetOf(syllable) / FINALS) % VOWELS.length);
const moved = (syllable: string, by: number): string => String.fromCharCode(syllable.charCodeAt(0) + by);
const isOpen = (syllable: string): boolean => offsetOf(syllable) % FINALS === 0;

/** The stem as it stands in statements of the present and the past. The future (-ㄹ) is left out: it states no fact. */
export function formsOf(stem: string): string[] {
  const [head, last] = [stem.slice(0, -1), stem.slice(-1)];
  if (!isOpen(last)) return [stem];
  const fused = infinitiveOf(head, last);
  const closed = [FINAL.ㄴ, FINAL.ㅁ, FINAL.ㅂ].map((final) => head + moved(last, final));
  return [...new Set([stem, ...closed, fused, fused.slice(0, -1) + moved(fused.slice(-1), FINAL.ㅆ)])];
}

function infinitiveOf(head: string, last: string): string {
  if (last === '하') return `${head}해`;
  const before = head.slice(-1);
  // 따르다, 치르다 and 들르다 only drop their vowel, but most stems in 르 double the ㄹ.
  if (last === '르' && /[가-힣]/.test(before) && isOpen(before) && !'따치'.includes(before)) {
    return head.slice(0, -1) + moved(before, FINAL.ㄹ) + ('ㅏㅗ'.includes(vowelOf(before)) ? '라' : '러');
  }
  const vowel = vowelOf(last);
  const bright = vowel === 'ㅡ' && /[가-힣]/.test(before) && 'ㅏㅗ'.includes(vowelOf(before));
  const fused = bright ? 'ㅏ' : (FUSED[vowel] ?? vowel);
  return head + moved(last, (VOWELS.indexOf(fused) - VOWELS.indexOf(vowel)) * FINALS);
}
