# yaml-language-server: $schema=../schemas/pack.schema.json
# Your team's rules. They are laid over the weekly pack: lists of words are joined, and other values replaced.
# To use a sample, remove the "# " from the start of its lines. Indent with spaces, never with tabs.
# After each change, run:  weekly-verify rules check THIS_FOLDER
# 우리 팀의 규칙입니다. 예시를 쓰려면 줄 앞의 "# " 표시를 지우고, 고칠 때마다 위 명령을 실행하세요. 들여쓰기는 공백으로 합니다.
version: 1
extends: weekly

## Your own headers, and a further column. A column is compared wherever the report shows it.
## 우리 팀의 열 이름과 추가 열. 보고서에 나오는 열은 모두 대조합니다.
# sources:
#   entries:
#     fields:
#       due: { en: [Promised by], ko: [약속일] }
#       hours: { type: number, en: [Hours], ko: [투입시간] }

## Settings. `weekly-verify rules list` shows them all.
## 설정. 전체 목록은 `weekly-verify rules list` 명령으로 봅니다.
# settings:
#   graceDays: 2

## Judgements. One with `leftOut` must be disclosed in the report.
## 판정. `leftOut`이 있는 판정은 보고서에 반드시 밝혀야 합니다.
# states:
#   stalled: { leftOut: error }
#   dueSoon:
#     is: current and active and finished = false and due >= $asOf and due <= $asOf + 3
#     leftOut: warning
#     en: { heading: [Due soon] }
#     ko: { heading: [마감 임박] }
#     trueOf: [{ due: 2026-08-31, progress: 50 }]

## Rules: another severity, one switched off, and one of your own. `given` holds rows of a tracker, as of 2026-08-28.
## 규칙: 심각도 바꾸기, 끄기, 새로 만들기. `given`에는 현황표의 행을 적습니다(기준일 2026-08-28).
# rules:
#   row-repeated: { severity: error }
#   cell-left-blank: { off: We leave cells blank on purpose. }
#   big-jump:
#     layer: L2
#     severity: warning
#     why: A leap in one week is often a slip of the finger.
#     each: tasks
#     when: $exists(change)
#     require: change <= 50
#     source: progress
#     message: '{key} went from {previous} to {progress} in one week.'
#     examples:
#       fires:
#         - given: [{ id: T-1, week: 2026-W34, progress: 10 }, { id: T-1, week: 2026-W35, progress: 90 }]
#       quiet:
#         - given: [{ id: T-1, week: 2026-W34, progress: 10 }, { id: T-1, week: 2026-W35, progress: 60 }]

## One finding that you accept for a time. `weekly-verify waive` writes such an entry for you.
## 기한을 정해 예외로 인정하는 지적 사항. `weekly-verify waive` 명령이 대신 적어 줍니다.
# waivers:
#   - rule: left-out
#     key: L-19
#     field: delayed
#     reason: The new date is agreed, and the tracker will follow.
#     until: 2026-09-30
