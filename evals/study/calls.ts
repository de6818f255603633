type Values = Readonly<Record<string, unknown>>;

/** A tool's arguments, or how to make them from the replies so far, which are by tool. */
export type Calls = Readonly<Record<string, Values | ((replies: Readonly<Record<string, Values>>) => Values)>>;

const report = 'weekly/en/reports/C05.docx';

/** What `smoke` calls, in this order. A new tool needs one entry. Paths are in a copy of data/. */
export const CALLS: Calls = {
  list_materials: {},
  read_sources: { report },
  get_judgements: { report },
  read_report: { report },
  extract_claims: { report },
  check_values: { report },
  check_completeness: { report },
  check_narrative: { report },
  verify_report: { report },
  get_rules: { report },
  explain_finding: { report, key: 'L-19' },
  try_rules: { report, yaml: 'settings: { graceDays: 2 }' },
  save_approved_verification: ({ verify_report }) => ({ report, token: verify_report?.token, verdict: 'return' }),
  save_readings: { report, readings: { names: [{ says: 'Team lunch', is: 'none' }] } },
  draft_pack: { report: 'expense/en/reports/E10.docx' },
  open_case: { case: 'expense/case' },
  read_scan: { scan: 'expense/case/inbox/train-ticket.pdf' },
  save_receipts: {
    case: 'expense/case',
    receipts: [{ id: 'LR-50318', scan: 'train-ticket.pdf', kind: 'rail', date: '2026-09-17', amount: 84.6 }],
  },
  write_requisition: { case: 'expense/case' },
};
