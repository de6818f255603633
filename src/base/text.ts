/** Words for people, by language code. English is always there, and stands in for a language that is not. */
export interface Text {
  readonly en: string;
  readonly [language: string]: string | undefined;
}

export function inLanguage(text: Text, language: string): string {
  return text[language] ?? text.en;
}
