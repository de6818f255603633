import type { Language, Sentence, Setting, Situation } from './corpus.js';
import { fillPlaceholder } from './placeholder.js';

/** A fictional task, made for one sentence. */
export interface Task {
  readonly id: string;
  readonly name: string;
  readonly owner: string;
  readonly situation: Situation;
  readonly sentence: Sentence;
  /** The sentence as the report has it. */
  readonly text: string;
}

/** A task's name is an area followed by a kind of work. */
const words = {
  en: {
    areas:
      'Payroll, Billing, Onboarding, Procurement, Helpdesk, Catalogue, Membership, Warehouse, Travel expense, ' +
      'Loyalty card, Gift voucher, Store locator, Customer survey, Price list, Newsletter, Room booking, ' +
      'Fleet, Timesheet, Warranty, Subscription',
    kinds:
      'portal redesign, data migration, API integration, search upgrade, handbook, archive, access control, ' +
      'analytics, chatbot, workflow automation, translation, monitoring, dashboard, mobile app',
    owners: 'Ada Marsh, Ben Okafor, Clara Voss, Dev Raman, Elena Ruiz, Finn Harper, Grace Lund',
  },
  ko: {
    areas:
      '급여, 청구서, 신규 입사자, 구매, 고객 상담, 상품 목록, 멤버십, 물류 창고, 출장 경비, 포인트 적립, ' +
      '상품권, 매장 안내, 고객 설문, 가격표, 뉴스레터, 회의실 예약, 법인 차량, 근태, 품질 보증, 정기 구독',
    kinds:
      '포털 개편, 데이터 이전, 시스템 연계, 검색 고도화, 매뉴얼 제작, 문서 전산화, 권한 체계 정비, ' +
      '통계 분석, 챗봇 도입, 업무 자동화, 다국어 번역, 모니터링 구축, 대시보드 제작, 모바일 앱 제작',
    owners: '김하늘, 이도윤, 박서연, 최민재, 정유나, 한지호, 오세린',
  },
} as const;

/** Gives each sentence a task of its own. Every other sentence calls its task by id, and the rest by name. */
export function tasksFor(sentences: readonly Sentence[], language: Language, setting: Setting): Task[] {
  const areas = words[language].areas.split(', ');
  const names = words[language].kinds.split(', ').flatMap((kind) => areas.map((area) => `${area} ${kind}`));
  const owners = words[language].owners.split(', ');
  return sentences
    .filter((sentence) => sentence.language === language)
    .map((sentence, index) => {
      const id = `T-${String(101 + index)}`;
      const name = names[index];
      const owner = owners[index % owners.length];
      const situation = setting.situations[sentence.situation];
      if (name === undefined || owner === undefined) throw new Error('More sentences than task names: add an area.');
      if (situation === undefined) throw new Error(`situations.yaml has no situation "${sentence.situation}".`);
      const text = fillPlaceholder(sentence.template, index % 2 === 0 ? id : name);
      return { id, name, owner, situation, sentence, text };
    });
}
