# yaml-language-server: $schema=../../../schemas/pack.schema.json
# The members' spreadsheets. Every row is one task in one week.
# To have another header recognised, add it to its field's list. The first in a list is the name used in messages.
# Where a sheet has two columns for one field, the header that is earlier in the list wins.
# prettier-ignore
sources:
  entries:
    key: id
    name: name
    period: week
    needs:
      - [id, name]
      - [progress, status, due]
    fields:
      week:
        type: period
        compare: false
        en: [Week, Week no., Week number, 'Week #', Wk, ISO week, Reporting week, Report week, Week of, Week ending,
             Week commencing, Week starting, Reporting period, Report date, Status date, As of, As of date,
             Snapshot date, Report period, Calendar week, Work week, CW, WW, Period]
        ko: [주차, 보고주차, 기준주차, 해당주차, 작성주차, 주, 보고주, 보고기간, 기준일, 기준일자, 보고일, 보고일자, 작성주, 기준주, 보고 회차]
      id:
        type: key
        en: [Task ID, ID, Issue key, Key, 'Task #', Task no., Task number, Task code, Item ID, Activity ID, Action ID,
             Work item ID, Ticket, Ticket ID, Ref, Ref no., Reference, WBS, WBS ID, WBS code, WBS number, WBS no.,
             'WBS #', Code, Identifier, Project ID, Project code, Task ref, Task key, Issue no., Job no., Item code]
        ko: [과제ID, 과제번호, 과제코드, 업무ID, 업무번호, 업무코드, 작업ID, 작업번호, 작업코드, 태스크ID, 관리번호,
             이슈 키, WBS 번호, WBS 코드, 코드, 아이디, 키, 프로젝트 코드, 관리 No., 관리 코드, 관리 ID, 식별자, 식별 번호, 항목 ID, 프로젝트 ID, 티켓 번호]
      name:
        type: name
        en: [Task, Task name, Task title, Activity, Activity name, Summary, Work item, Action item, Title,
             Task description, Action, Subtask, Deliverable, Item, Item name, Work package, Milestone, Name, Feature,
             Description, Initiative, Project name, Project, Workstream, Work, Job]
        ko: [과제명, 업무명, 작업명, 세부 과제명, 세부 과제, 세부 업무명, 세부 업무, 세부 작업, 단위 업무, 작업 제목,
             작업 이름, 태스크명, 태스크, 과제, 추진 과제, 주요 업무, 업무, 작업, 제목, 요약, 세부 항목, 작업 항목,
             업무 항목, 항목명, 활동명, 활동, 업무 내용, 작업 내용, 과제 내용, 소분류, 항목, 마일스톤, 프로젝트명,
             사업명, 중분류, 프로젝트, 대분류, 과제 명칭, 과제 이름, 업무 명칭, 업무 제목, 과제 제목, Task명, 추진 업무, 추진 항목, 수행 업무, 추진 내용,
             테스크, 타스크, 할 일, 세부 분류]
      owner:
        type: person
        hints: [responsible, owner, lead, officer, manager, assign, 담당, 책임, 주무]
        en: [Owner, Task owner, Assignee, Assigned to, Assigned, Responsible, Responsible person, Person in charge,
             PIC, DRI, Owner name, Lead, Task lead, Who, Resource names, Resource, Person, Team member, Member, Name,
             Responsible party, Accountable, In charge, Contact, Resource name, Resources, Resourcing, Resp, Project lead,
             Responsible officer, Lead officer]
        ko: [담당자, 담당, 담당자명, 주담당, 주담당자, 담당자 정, 정 담당자, 과제 담당자, 업무 담당자, 작업자, 수행자,
             수행인력, 실무자, 책임자, 작업 소유자, 성명, 담당 인력, 담당 직원, 담당 PM, 담당 PL, 수행 담당, 오너, PM, 주무, 작성자]
      start:
        type: date
        en: [Start date, Planned start, Planned start date, Plan start, Scheduled start, Target start, Start,
             Start on, Begin, Begin date, Baseline start]
        ko: [계획시작일, 계획 시작, 시작예정일, 착수예정일, 계획 착수일, 시작일, 시작일자, 시작 날짜, 착수일, 시작,
             착수]
      due:
        type: date
        en: [Due date, Due, Due on, Due by, Deadline, Planned finish, Planned finish date, Planned end,
             Planned end date, Planned completion, Planned completion date, Plan finish, Plan end, Scheduled finish,
             Target date, Target end, Target end date, Target finish, Target completion, Target completion date,
             End date, Finish date, Finish, End, Expected completion, Expected completion date, ETA, Baseline finish,
             Completion date, Estimated completion, Est. completion, Est. finish, Est. end, Delivery date, Deliver by,
             Complete by, Finish by, Needed by, Required by, Target]
        ko: [계획완료일, 계획종료일, 계획 완료, 계획 종료, 완료예정일, 종료예정일, 완료 예정, 종료 예정, 완료목표일, 목표완료일,
             마감일, 마감일자, 마감 기한, 완료기한, 기한, 납기, 납기일, 목표일, 종료일, 종료일자, 종료 날짜, 예정일,
             마감, 종료, 완료일, 완료일자, 완료 예정일자, 종료 예정일자, 완료 계획일, 완료 목표, 목표 일자, 목표 일정, 완료 일정, 종료 일정, 계획일, 데드라인,
             처리 기한, 추진 기한, 완료 날짜]
      progress:
        type: percent
        en: [Progress, Current progress, This week's progress, Progress this week, Actual progress, '% complete',
             '% completed', '% done', Percent complete, Percentage complete, Percent done, Pct complete,
             Pct of task complete, '% of task complete', '% work complete', 'Actual %', 'Actual % complete',
             'This week %', Completion, Completion rate, Completion progress, Progress rate, Task progress,
             Done ratio, 'Current %', Progress to date, '% finished', Percent, Percentage, '%']
        ko: [진척률, 금주진척률, 금주진척율, 이번 주 진척률, 현재 진척률, 실적 진척률, 실제 진척률, 누적 진척률,
             진척율, 진척도, 진행률, 진행율, 진행도, 완료율, 완료률, 달성률, 달성율, 공정률, 공정율, 진도율, 추진율,
             실적률, 실적율, 작업 완료 비율, 완료 비율, '실적(%)', '실시(%)', 실시 공정률, '금주(%)', '완료(%)', 진척, 진도, 당주 진척률, 금주 진행률, 금주 진척도, 금주 달성률, 달성도, 완성도,
             이행률, 수행률, 진척 현황]
      # A tracker that keeps last week's figure beside this week's. It is used where last week has no row.
      lastProgress:
        type: percent
        compare: false
        en: [Last week's progress, Last week progress, Previous progress, Prior progress, Prev progress, Last week,
             Previous week, 'Previous %', 'Last week %']
        ko: [전주진척률, 전주진척율, 지난주 진척률, 이전 진척률, '전주(%)', 전주, 지난주]
      doneOn:
        type: date
        en: [Completed on, Actual end date, Actual end, Actual finish, Actual finish date, Actual completion,
             Actual completion date, Date completed, Completed date, Completed at, Completion date, Finished on,
             Done on, Done date, Resolved, Resolution date, Closed on, Closed date, Completed, Finished, Closed, Done]
        ko: [실제완료일, 실제 종료일, 실적 완료일, 실적 종료일, 실제 완료, 실제 종료, 실적 종료, 실완료일, 완료일,
             완료일자, 완료 날짜, 해결일, 완료 처리일, 종결일]
      status:
        type: category
        compare: false
        en: [Status, Task status, Current status, Progress status, State, Status category, Done, Completed, Complete,
             Stage]
        ko: [상태, 진행상태, 진행 상황, 진행 현황, 과제 상태, 작업 상태, 업무 상태, 추진 상태, 완료 여부, 진행 여부,
             현황, 상태 구분, 진행 구분, 현 상태, 현재 상태, 진행 단계, 완료 유무]
        values:
          done:
            en: [Done, Complete, Completed, Finished, Closed, Resolved, Delivered, Shipped, Released, 'Yes', 'Y',
                 'TRUE', ✓, ✔, ✅]
            ko: [완료, 완료됨, 작업 완료, 조기 완료, 지연 완료, 종료, 종결, 해결됨, 과제 완료, 업무 완료, 처리 완료, 정상 완료, 기완료, 진행 완료, 완, O]
          cancelled:
            en: [Cancelled, Canceled, Dropped, Abandoned, Withdrawn, Descoped, Won't do, Won't fix, Out of scope,
                 Aborted, Discontinued, Terminated, Stopped, Rejected, Obsolete, Duplicate]
            ko: [취소, 취소됨, 중단, 중지, 폐기, 철회, 제외, 드랍, 드롭, 과제 취소, 업무 취소, 과제 중단, 진행 취소, 진행 중단, 중단됨, 범위 제외]
          onHold:
            en: [On hold, Hold, Paused, Suspended, Deferred, Postponed, Parked, Shelved, Frozen, Put on hold]
            ko: [보류, 보류 중, 보류됨, 잠정 보류, 일시 중단, 일시 중지, 잠정 중단, 홀드, 홀딩, 과제 보류, 진행 보류, 일시 보류, 일시 정지, 무기한 연기]
          notStarted:
            en: [Not started, Not yet started, Not begun, To do, Backlog, Planned, New]
            ko: [미착수, 시작 전, 착수 전, 미시작, 미진행, 예정, 대기, 할 일, 해야 할 일]
          # Its words show that a column headed "Progress" holds a status.
          inProgress:
            en: [In progress, Under way, Ongoing, Started, Doing, WIP, In review, On track, At risk, Blocked, Delayed, Overdue,
                 'No', 'N', 'FALSE']
            ko: [진행 중, 진행, 추진 중, 작업 중, 검토 중, 정상, 지연, 지연 중, 미완료, X]
      # What the owner says of the schedule, in the same cell as the status.
      ownStatus:
        type: category
        compare: false
        rereads: status
        title: { en: Own status, ko: 원본의 상태 }
        values:
          late:
            en: [Delayed, Late, Overdue, Behind, Behind schedule, Past due, Slipped, Off track, Red]
            ko: [지연, 지연 중, 일정 지연, 지체, 기한 초과, 부진]
          atRisk:
            en: [At risk, Blocked, Stuck, Amber, Yellow]
            ko: [주의, 위험, 지연 우려, 지연 위험, 지연 예상]
          onTrack:
            en: [On track, On schedule, On time, Green]
            ko: [정상, 정상 진행, 양호, 순조]
      issue:
        type: text
        compare: false
        en: [Issues / risks, Issues, Issues and risks, Risks / issues, Risks and issues, Blockers, Issues / blockers,
             Blockers / risks, Impediments, Risks, Problems, Delay reason, Reason for delay]
        ko: [이슈리스크, 이슈, 이슈 사항, 이슈 및 리스크, 주요 이슈, 이슈 내용, 리스크, 문제점, 문제점 및 대책,
             애로 사항, 지연 사유]

unchecked:
  # Without this, "Actual" over "Start" would be read as the planned start.
  - en: [Actual start, Actual start date]
    ko: [실제 시작일, 실적 시작일, 실제 착수일]
    reason: { en: No rule uses the actual start., ko: 실제 시작일을 쓰는 규칙이 없습니다. }
  # A sheet with such a name, and a row marked "(Example)" or "예)", only show how to fill in the table.
  - what: table
    en: [Example, Examples, Sample, e.g., Template, Guide, Instructions, How to use, Help, Read me]
    ko: [예시, 예, 작성 예시, 작성 예, 샘플, 양식, 작성 안내, 작성 방법, 작성 요령, 작성 가이드, 안내, 사용법]
    reason: { en: An example or a guide., ko: 예시 또는 안내입니다. }
