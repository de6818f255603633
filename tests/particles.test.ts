import { expect, test } from 'vitest';
import { settleParticles } from '../src/base/particles.js';

test.each([
  ['‘완료’(으)로 적혀', '‘완료’로 적혀'],
  ['‘지연’(으)로 적혀', '‘지연’으로 적혀'],
  ['‘미제출’(으)로 적혀', '‘미제출’로 적혀'],
  ['‘정상 진행’(이)라고', '‘정상 진행’이라고'],
  ['‘88%’(이)라고', '‘88%’라고'],
  ['L-03을(를), L-02은(는)', 'L-03을, L-02는'],
  ['report.docx을(를)', 'report.docx을(를)'],
])('%s is settled as %s', (template, settled) => {
  expect(settleParticles(template)).toBe(settled);
});
