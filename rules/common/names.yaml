# yaml-language-server: $schema=../../schemas/pack.schema.json
# How a line or a row in its writer's own words is tied to an item: by the words that set that item apart.
# prettier-ignore
words:
  en:
    # "Chargers" and "charging" are one word.
    suffixes: [s, es, e, ed, ing, ings, er, ers, ion, ions, ation, ations, ment, ments, y, ies, ied, al]
    # These say nothing of which item is meant.
    commonWords: [a, an, the, and, or, but, so, if, as, of, on, in, into, onto, at, to, for, from, with, without, by,
      per, via, about, after, before, until, since, during, over, under, up, down, out, 'off', back, than, then, that,
      this, these, those, which, who, what, when, where, while, because, there, here, it, its, i, me, my, we, us, our,
      you, he, she, his, her, they, them, their, is, are, was, were, be, been, being, am, has, have, had, do, does, did,
      will, would, can, cannot, could, should, may, must, get, gets, got, go, goes, going, went, come, comes, came, take,
      takes, took, make, makes, made, making, put, puts, s, t, ve, re, ll, 'no', not, none, all, any, some, each, both,
      more, most, other, only, also, just, still, yet, now, again, already, very, well, too, far, one, two, three, four,
      five, six, seven, eight, nine, ten, first, last, next, new, today, tomorrow, yesterday, day, days, week, weeks,
      month, night, morning, monday, tuesday, wednesday, thursday, friday, saturday, sunday, jan, feb, mar, apr, jun, jul,
      aug, sep, sept, oct, nov, dec, done, complete, completed, finish, finished, start, started, starts, starting, begin,
      began, continue, continued, progress, track, late, delayed, overdue, due, date, team, task, tasks, need, needs, etc]
    # These describe work of any kind, and count for little.
    workWords: [work, job, project, plan, prepare, preparation, design, develop, create, write, draft, edit,
      implement, install, set, setup, configure, test, check, review, update, upgrade, fix, repair, replace, replacement,
      improve, add, apply, deploy, launch, rollout, deliver, run, support, manage, research, analysis, report, meeting,
      document, final, finalize, annual, weekly, monthly, phase, stage, step, system, service, process, issue, request]
    # Headings under which naming a task tells the reader that it is in trouble.
    issueHeadings: [issue, risk, blocker, problem, concern, challenge, impediment, roadblock, obstacle, escalation,
      lowlight, help needed, support needed, needs attention, watch list]
    # Of the headings about another time, those that look back.
    earlierTime: [last week, previous, prior, last period, last month, earlier, previously, history]
  ko:
    suffixes: [은, 는, 이, 가, 을, 를, 의, 에, 에서, 으로, 로, 와, 과, 까지, 부터, 하기, 하여, 하고, 했음, 함, 됨, 했습니다, 합니다, 입니다]
    commonWords: [및, 등, 중, 후, 전, 건, 위한, 위해, 대한, 관련, 따른, 통해, 금주, 차주, 전주, 이번, 다음, 지난, 금일, 전일, 현재, 완료, 미완, 미완료,
      진행, 진행중, 예정, 지연, 보류, 착수, 시작, 마무리, 계속, 없음, 있음, 과제, 업무, 누적, 잔여, 추가, 대비, 월요일, 화요일, 수요일, 목요일, 금요일]
    workWords: [작업, 공사, 프로젝트, 계획, 준비, 기획, 설계, 개발, 구현, 구축, 구성, 작성, 제작, 수립, 정리, 설치, 설정, 테스트, 점검, 검토, 확인, 수정, 보완,
      개선, 교체, 적용, 반영, 배포, 오픈, 도입, 실시, 수행, 추진, 운영, 관리, 지원, 대응, 조치, 분석, 조사, 보고, 회의, 협의, 요청, 결과, 기능, 화면, 시스템, 최종, 전체]
    issueHeadings: [이슈, 리스크, 위험, 문제점, 애로, 현안, 특이사항, 건의, 협조, 요청사항, 지원 요청]
    earlierTime: [전주, 지난주, 저번 주, 이전, 전월, 지난달, 이력]
