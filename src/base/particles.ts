/** The particle after a final consonant and the one after a vowel, by the way a template writes the pair. */
const PAIRS: Readonly<Record<string, readonly [string, string]>> = {
  '은(는)': ['은', '는'],
  '을(를)': ['을', '를'],
  '이(가)': ['이', '가'],
  '과(와)': ['과', '와'],
  '(으)로': ['으로', '로'],
  '(이)라': ['이라', '라'],
};
const UNDECIDED = /([가-힣\d%])([’”"')]?)(은\(는\)|을\(를\)|이\(가\)|과\(와\)|\(으\)로|\(이\)라)/g;
/** The last syllable of each digit as it is read, and of "%". */
const READ_AS = new Map([...'0123456789%'].map((sign, at) => [sign, '영일이삼사오육칠팔구트'.charAt(at)]));
const FINAL_L = 8;

/** Settles "을(를)" and its kin by the word before them. After a Latin letter nobody can tell, so both stay. */
export function settleParticles(text: string): string {
  return text.replace(UNDECIDED, (whole, last: string, closing: string, pair: string) => {
    const final = ((READ_AS.get(last) ?? last).charCodeAt(0) - 0xac00) % 28;
    const asAfterVowel = final === 0 || (final === FINAL_L && pair === '(으)로');
    return last + closing + (PAIRS[pair]?.[Number(asAfterVowel)] ?? whole);
  });
}
