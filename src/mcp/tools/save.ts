import type { Approval } from '../../records/record.js';
import { save } from '../../records/save.js';
import { Refusal } from '../../base/refusal.js';
import { check } from '../call.js';
import { CHECK_ARGUMENTS, filled, flag, listOf, objectOf, text, VERDICTS, type Tool } from '../tool.js';
import type { ReportArguments } from './checks.js';

export function saveApprovedVerification(): Tool<ReportArguments & Approval> {
  return {
    name: 'save_approved_verification',
    title: 'Save an approved verification',
    description:
      'Writes the record of a verification that the person has approved. ' +
      'Call it only after they have seen the findings and said to save, with the arguments that verify_report had, its `token` and their `verdict`. ' +
      'It verifies again. A record notes findings, so errors and warnings do not block saving. Two things do: ' +
      '(1) a stale token, which no longer matches because the report, a source, the rules or the week changed since verify_report; ' +
      '(2) the verdict "pass" while an error stands. ' +
      'Where the app can ask, the person is asked to confirm the verdict, and nothing is saved if they do not; where it cannot, the record says that no person confirmed it here. ' +
      'Each call adds a new record: none is ever overwritten, and neither the report nor a source is touched.',
    takes: {
      ...CHECK_ARGUMENTS,
      token: filled('From verify_report, for the findings that the person saw.'),
      verdict: { ...text("The person's decision, which may differ from the check's."), enum: VERDICTS },
      note: { ...text("The person's remark, for the record."), maxLength: 10_000 },
    },
    requires: ['report', 'token', 'verdict'],
    gives: {
      record: objectOf({ document: text('Markdown.'), json: text() }, "The record's files, relative to the root."),
      verdict: { enum: VERDICTS },
      confirmedByPerson: flag('Whether the server itself asked the person, who confirmed.'),
      template: { enum: ['environment', 'root', 'built-in'] },
      warnings: listOf(text(), 'About the template. Pass them on to the person.'),
    },
    always: ['record', 'verdict', 'confirmedByPerson', 'template', 'warnings'],
    paged: [],
    writes: { destructive: false, idempotent: false },
    run(args, call) {
      const { root, template, ask } = call;
      if (root.sample) throw readOnly();
      const verify = (): ReturnType<typeof check> => check(args, call);
      return save(args, { root: root.folder, guard: root.guard, named: template, through: 'mcp', verify, ask });
    },
  };
}

export function readOnly(): Refusal {
  return new Refusal(
    'read-only',
    {
      en: 'This server has no root, so it serves the bundled sample data, read-only. Nothing was saved.',
      ko: '루트가 지정되지 않아 내장 예제 자료를 읽기 전용으로 제공하고 있습니다. 아무것도 저장하지 않았습니다.',
    },
    {
      en: 'Ask the person to start the server with --root and their own folder.',
      ko: '사용자에게 --root로 자신의 폴더를 지정해 서버를 시작해 달라고 요청하세요.',
    },
  );
}
