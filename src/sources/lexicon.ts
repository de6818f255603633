export { lexiconFor as lexiconOf } from '../lexicon/lexicon.js';
export { spellingsOf } from '../lexicon/sheets.js';
