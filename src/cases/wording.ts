import { Refusal } from '../base/refusal.js';
import { inLanguage, type Text } from '../base/text.js';

const both = (en: string, ko: string): Text => ({ en, ko });
const UNSAVED = both('Nothing was saved.', '아무것도 저장하지 않았습니다.');

export const WARNINGS = {
  noEntry: (scan: string) => both(`${scan} has no receipt entry.`, `${scan} 스캔에 해당하는 영수증 항목이 없습니다.`),
  scanGone: (id: string, scan: string) =>
    both(`${id}: its scan ${scan} is not in the case.`, `${id}: 스캔 파일(${scan})이 폴더에 없습니다.`),
  notInScan: (id: string, amount: string, scan: string) =>
    both(
      `${id}: the amount ${amount} is not in the text of ${scan}. It may have been misread.`,
      `${id}: ${scan}의 텍스트에 없는 금액(${amount})입니다. 잘못 읽었을 수 있습니다.`,
    ),
  itemsDiffer: (id: string, sum: string, amount: string) =>
    both(
      `${id}: its items add up to ${sum}, not ${amount}, so it gets one line. Tax, shipping or a discount may be missing from them.`,
      `${id}: 품목의 합(${sum})이 금액(${amount})과 달라 한 행으로 적습니다. 세금, 배송비, 할인이 빠졌을 수 있습니다.`,
    ),
  noProduct: (id: string, item: string) =>
    both(
      `${id}: for “${item}”, quantity times unit price is not the amount.`,
      `${id}: ‘${item}’의 수량 × 단가가 금액과 다릅니다.`,
    ),
  otherList: (file: string) =>
    both(
      `${file} is read as a list of receipts too. If it is none, move it out of the case.`,
      `${file} 파일도 영수증 목록으로 읽습니다. 영수증 목록이 아니라면 폴더 밖으로 옮기세요.`,
    ),
  templateNotUsed: (name: string, why: Text) =>
    both(
      `The template ${name} was not used, and the next one takes its place. ${why.en}`,
      `${name} 양식 대신 다음 순서의 양식을 씁니다. ${inLanguage(why, 'ko')}`,
    ),
  notKept: (name: string) =>
    both(
      `${name} has shapes, charts, or names or input rules for whole columns. The requisition lacks them.`,
      `${name} 양식의 도형, 차트, 열 전체에 걸친 이름이나 입력 규칙은 요청서에 옮기지 못했습니다.`,
    ),
  noTotal: both('The template has no place for a total.', '양식에 합계를 적을 칸이 없습니다.'),
  leftBlank: (label: string) =>
    both(
      `“${label}” was left blank, since the lines show all that was paid.`,
      `각 행이 실제 결제 금액이므로 ‘${label}’ 칸은 비웠습니다.`,
    ),
  severalCurrencies: (codes: string) =>
    both(
      `The receipts are in several currencies (${codes}), so the total was left blank.`,
      `영수증의 통화가 여럿이어서(${codes}) 합계를 비웠습니다.`,
    ),
} as const;

const badEntry = (reason: Text, advice: Text): Refusal => new Refusal('bad-receipt', reason, UNSAVED, advice);
const badTemplate = (en: string, ko: string): Refusal => new Refusal('bad-template', both(en, ko));

export const REFUSALS = {
  noCase: (name: string) =>
    new Refusal(
      'no-case',
      both(`${name} is no case: it has no folder "inbox".`, `${name}에 inbox 폴더가 없습니다.`),
      both(
        'Open it as a case first, or make that folder, and put the scans in it.',
        '먼저 경비 건으로 열거나 inbox 폴더를 만들고, 그 안에 스캔을 넣으세요.',
      ),
    ),
  unfitName: (name: string) =>
    new Refusal(
      'bad-case-name',
      both(`"${name}" cannot be a case's folder.`, `"${name}"은(는) 경비 건의 폴더로 쓸 수 없습니다.`),
      both(
        'Name a folder under the root, such as trip-2026-09.',
        'trip-2026-09처럼 루트 아래의 폴더 이름을 지정하세요.',
      ),
    ),
  readOnly: () =>
    new Refusal(
      'read-only',
      both(
        'This server has no root, so it serves the bundled sample data, read-only. Nothing was saved.',
        '루트가 지정되지 않아 내장 예제 자료를 읽기 전용으로 제공하고 있습니다. 아무것도 저장하지 않았습니다.',
      ),
      both(
        'Ask the person to start the server with --root and their own folder.',
        '사용자에게 --root로 자신의 폴더를 지정해 서버를 시작해 달라고 요청하세요.',
      ),
    ),
  notWritten: (name: string, cause: string) =>
    new Refusal(
      'not-written',
      both(`${name} could not be written (${cause}).`, `${name}을(를) 쓸 수 없습니다(${cause}).`),
      both(
        'Check that no program locks it, that you may write there and that the disk has room.',
        '파일을 잠근 프로그램이 없는지, 쓰기 권한과 디스크 공간이 있는지 확인하세요.',
      ),
    ),
  noScan: (name: string) =>
    new Refusal(
      'not-a-scan',
      both(
        `${name} is no PDF, PNG or JPEG, or is damaged.`,
        `${name} 파일은 PDF, PNG, JPEG가 아니거나 손상되었습니다.`,
      ),
      both('Have it saved or scanned again as one of those.', '이 가운데 한 형식으로 다시 저장하거나 스캔하세요.'),
    ),
  noPage: (name: string, page: number, pages: number) =>
    new Refusal(
      'no-such-page',
      both(`${name} has no page ${page}.`, `${name}에 ${page}쪽이 없습니다.`),
      both(`Its last page is ${pages}.`, `마지막 쪽은 ${pages}쪽입니다.`),
    ),
  badEntries: (faults: Text) =>
    badEntry(faults, both('Mend that, and send all again.', '고친 뒤 전체를 다시 보내세요.')),
  otherJson: (name: string) =>
    new Refusal(
      'json-invalid',
      both(`${name} holds something other than receipts.`, `${name} 파일의 내용이 영수증이 아닙니다.`),
      both('Move it out of the case.', '폴더 밖으로 옮기세요.'),
    ),
  unnamed: (number: number) =>
    badEntry(
      both(`Entry ${number} lacks its "id" or its "scan".`, `${number}번째 항목에 "id"나 "scan"이 없습니다.`),
      both(
        "Give both. If no number is printed on it, the scan's file name is its id.",
        '둘 다 적으세요. 인쇄된 번호가 없으면 스캔 파일 이름을 id로 씁니다.',
      ),
    ),
  badAmount: (id: string, amount: string) =>
    badEntry(
      both(`${id}: "${amount}" is not one amount.`, `${id}: "${amount}"은(는) 금액으로 읽을 수 없습니다.`),
      both('Give it as a number.', '숫자로 적으세요.'),
    ),
  unknownScan: (id: string, scan: string, name: string) =>
    badEntry(
      both(`${id}: there is no scan "${scan}" in ${name}.`, `${id}: ${name}에 "${scan}" 스캔이 없습니다.`),
      both(
        'Name one of the case\'s scans, with its page if you like: "inbox/trip.pdf, page 2".',
        '"inbox/trip.pdf, page 2"처럼 이 폴더의 스캔을 지정하세요. 쪽은 생략할 수 있습니다.',
      ),
    ),
  idTaken: (id: string) =>
    badEntry(
      both(`Two receipts would have the id ${id}.`, `id가 ${id}인 영수증이 둘이 됩니다.`),
      both(
        `If they are two, give one another id, such as "${id} (2)". Two scans of one receipt are one entry.`,
        `서로 다른 영수증이라면 "${id} (2)"처럼 id를 달리하세요. 같은 영수증의 스캔 두 장은 한 항목입니다.`,
      ),
    ),
  unknownId: (id: string, name: string) =>
    badEntry(
      both(`${name} has no receipt ${id} to remove.`, `${name}에 삭제할 ${id} 영수증이 없습니다.`),
      both("Give an id from the case's receipts.", '저장된 영수증의 id를 지정하세요.'),
    ),
  noReceipts: (name: string) =>
    new Refusal(
      'no-receipts',
      both(`${name} has no receipts yet.`, `${name}에 아직 영수증이 없습니다.`),
      both(
        'Have an assistant read the scans and save the receipts, or put a list of them (.xlsx or .csv) in the inbox.',
        '어시스턴트가 스캔을 읽어 영수증을 저장하게 하거나, 영수증 목록(.xlsx, .csv)을 inbox에 넣으세요.',
      ),
    ),
  otherPack: (name: string) =>
    new Refusal(
      'pack-without-receipts',
      both(`The pack ${name} reads no receipts.`, `${name} 팩은 영수증을 읽지 않습니다.`),
      both('Name no pack, or one that extends expense.', '팩을 지정하지 않거나 expense를 확장한 팩을 지정하세요.'),
    ),
  notXlsx: (name: string) =>
    badTemplate(
      `${name} cannot be filled as it is saved. Save it again as .xlsx, with Excel or LibreOffice.`,
      `${name} 파일은 지금 형식으로는 채울 수 없습니다. Excel이나 LibreOffice에서 .xlsx로 다시 저장하세요.`,
    ),
  noLines: (name: string) =>
    badTemplate(
      `${name} has no header row with an amount and another column that the pack knows.`,
      `${name}에 금액 열과 규칙 팩이 아는 다른 열이 함께 있는 머리글 행이 없습니다.`,
    ),
  notBlank: (name: string) =>
    badTemplate(`${name} is not blank: it has amounts.`, `${name}에 이미 금액이 적혀 있어 빈 양식이 아닙니다.`),
} as const;
