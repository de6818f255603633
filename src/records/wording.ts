/** The words of a record, and its built-in template. */

const EN = {
  template: `# Verification of {{report}}

- Approved verdict: **{{verdict}}**
- The check gave: {{computedVerdict}} ({{counts}})
- {{context}}
- Saved: {{savedAt}}

{{confirmation}}

## Note

{{note}}

## Findings

{{findings}}

## Suppressed

{{suppressed}}

## Waived

{{waived}}

## Not checked

{{coverage}}

{{unchecked}}

## Inputs

{{inputs}}

Token: {{token}}
`,
  none: 'None.',
  confirmed: 'A person was asked to confirm this verdict when it was saved, and did.',
  unconfirmed: 'No person confirmed this verdict here: it was saved as the caller gave it.',
  findingColumns: ['Severity', 'Layer', 'Item', 'Finding', 'Report', 'Source', 'Id'],
  followsFrom: 'Follows from',
  waiver: 'Waiver',
  uncheckedColumns: ['What', 'Why'],
  numbersInText: 'Numbers in the text',
  inputColumns: ['Input', 'File', 'SHA-256'],
  question: (verdict: string, report: string): string => `Save the verdict ${verdict} for ${report}?`,
  checkGave: (verdict: string, counts: string): string => `The check gave ${verdict} (${counts}).`,
  confirm: 'I confirm this verdict',
  note: 'Note',
  saved: 'Saved',
  warning: 'Warning',
};

export type RecordWording = typeof EN;

const KO: RecordWording = {
  template: `# {{report}} 검증 기록

- 승인한 판정: **{{verdict}}**
- 검증 결과: {{computedVerdict}} ({{counts}})
- {{context}}
- 저장 시각: {{savedAt}}

{{confirmation}}

## 메모

{{note}}

## 지적 사항

{{findings}}

## 파생된 지적

{{suppressed}}

## 면제

{{waived}}

## 검증하지 않은 것

{{coverage}}

{{unchecked}}

## 입력 파일

{{inputs}}

토큰: {{token}}
`,
  none: '없음.',
  confirmed: '저장할 때 사람에게 직접 물어 이 판정을 확인받았습니다.',
  unconfirmed: '여기에서 사람의 확인을 받지 않았습니다. 호출한 쪽이 전달한 판정을 그대로 저장했습니다.',
  findingColumns: ['심각도', '계층', '항목', '내용', '보고서', '원본', 'ID'],
  followsFrom: '원인',
  waiver: '면제 사유',
  uncheckedColumns: ['대상', '이유'],
  numbersInText: '본문의 숫자',
  inputColumns: ['구분', '파일', 'SHA-256'],
  question: (verdict, report) => `${report}의 판정을 '${verdict}'(으)로 저장할까요?`,
  checkGave: (verdict, counts) => `검증 결과는 '${verdict}'입니다(${counts}).`,
  confirm: '이 판정을 확인합니다',
  note: '메모',
  saved: '저장했습니다',
  warning: '경고',
};

export function recordWordingFor(language: string): RecordWording {
  return language === 'ko' ? KO : EN;
}
