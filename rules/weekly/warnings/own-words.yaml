# yaml-language-server: $schema=../../../schemas/pack.schema.json
# The lead's lines against what the members wrote in their own words. All of it is L4, so it can only warn.
# prettier-ignore
sources:
  entries:
    fields:
      workDone:
        type: text
        compare: false
        tellsOfWork: true
        hints: [done, did, happened, moved, achiev, accomplish, progress, update, this week, 실적, 실시, 조치, 수행, 진행, 추진, 금주,
                이번 주, 한 일, '*']
        en: [Work done, Work done this week, Done this week, This week's work, This week's update, Work completed,
             Accomplishments, Accomplished this week, Achievements, Results, Activities this week, What I did,
             Progress notes, Weekly update, Status update, Update, This week]
        ko: [금주 실적, 금주 한 일, 이번 주 한 일, 한 일, 금주 업무, 금주 업무 내용, 금주 진행 사항, 금주 진행 내용, 금주 추진 내용,
             금주 수행 내용, 금주 작업, 이번 주 실적, 이번 주 업무, 주간 실적, 추진 실적, 주요 실적, 실적 내용, 진행 내용, 진행 사항, 수행 내용]
      workNext:
        type: text
        compare: false
        tellsOfWork: true
        hints: [next, upcoming, coming, plans, to do, 차주, 다음, 향후, 향후 조치, 향후조치, 계획, 예정, 할 일]
        en: [Next steps, Next week, Next week's plan, Plan for next week, Planned for next week, Plans, Next action,
             Next actions, Upcoming work, Up next]
        ko: [차주 계획, 차주 할 일, 다음 주 할 일, 다음 주 계획, 차주 업무, 차주 업무 계획, 차주 예정 사항, 차주 추진 계획, 향후 계획, 할 일]
      issue:
        hints: [issues, risks, blocker, problem, concern, worries, snag, obstacle, challenge, help, escalat, holding,
                barrier, roadblock, impediment, support,
                이슈, 문제, 애로, 건의, 요청, 리스크, 협조, 걸림돌]
        en: [Issues / requests, Issues / help needed, Help needed, Support needed, Concerns, Challenges, Issues / concerns]
        ko: [이슈/요청사항, 이슈 및 요청사항, 이슈/건의사항, 이슈 및 건의사항, 이슈/특이사항, 이슈 및 특이사항, 이슈/협조사항, 이슈/비고,
             요청사항, 지원 요청, 협조 요청, 협조 사항, 건의 사항, 애로 및 건의사항]
      memberNote:
        type: text
        compare: false
        hints: [comment, note, remark, 비고, 메모, 의견, 특이, '*']
        en: [Latest comment, Last comment, Comments, Comment, Latest update, Latest note, Notes, Note, Remarks, Remark]
        ko: [코멘트, 최근 댓글, 댓글, 비고, 특이사항, 메모, 의견]

# prettier-ignore
settings:
  # A sentence of a member's comment with one of these words raises an issue…
  troubleWords: [problem, problems, issue, issues, blocker, blockers, blocked, at risk, stuck, need help, needs help,
    need someone, need a decision, need support, escalate, escalating, escalated,
    문제, 이슈, 장애, 차질, 리스크, 지원 요청, 지원 필요, 협조 요청, 협조 필요, 결정 필요]
  # …unless it has one of these too.
  troubleIsOver: [no problem, no problems, no issue, no issues, no blocker, no blockers, no new, without, no longer, not blocked,
    resolved, fixed, solved, cleared, closed, unblocked, 문제 없, 이슈 없, 차질 없, 장애 없, 해결, 해소, 조치 완료]
  # Headings under which a line says that work was done.
  resultHeadings: [accomplishments, accomplished, achievements, work done, results, highlights, 실적, 한 일, 수행 내용, 성과]
  # With one of these, a line that calls something finished may well mean its whole task.
  closingWords: [is finished, is complete, is done, now finished, now complete, has finished, all done, handed over, live, launched, signed off,
    마무리, 종결, 종료, 끝, 체결, 개통, 준공, 오픈, 출시, 인계, 이관, 가동, 최종, 전체, 전부, 모두]
  # A report has taken up an issue if it repeats this share of its words.
  issueRepeatedFrom: 0.3
  # A line retells a member's step if this share of its words are the member's, or the task's.
  stepRepeatedFrom: 0.6

facts:
  entries:
    fields:
      trouble: |
        $exists(issue) and $not($lowercase(issue) in $settings.noIssue) ? issue
        : $join($sentencesWith([workDone, memberNote], $settings.troubleWords, $settings.troubleIsOver), ' ')

  tasks:
    links:
      itsLines: { all: passages, match: { key: key } }
      raisedIn: { one: passages, match: { key: key }, where: issue }
      # Its row in a section such as "Delayed", where the cause is a free text of its own.
      flaggedIn: { one: listings, match: { key: key }, where: "field in ['delayed', 'regressed', 'stalled']" }
      saidUnstarted: { one: sentences, match: { key: key, field: "'notStarted'" } }
      wholeReport: { one: team }
    fields:
      ownWords: |
        current ? $join([workDone, workNext, memberNote, issue], ' | ')
      thisWeeksWords: $join([workDone, memberNote], ' | ')
      # Nothing in its row speaks of any work, and the report does not say that it has not started either.
      untouched: |
        status = 'notStarted' and notStarted and $not($exists(workDone) or $exists(memberNote) or $exists(saidUnstarted))
      hasNewTrouble: |
        current and active and $not(finished) and $length(thisWeek.trouble) > 0
        and $exists(earlier) and $repeated(thisWeek.trouble, earlier.trouble) < 0.8

  team:
    links:
      untiedIssues: { all: passages, where: issue and $not($exists(key)) }
      issueLine: { one: passages, where: issue }
      planLine: { one: passages, where: plan and $exists(key) }
      stateSection: { one: sections, where: "field != 'allTasks'" }
    fields:
      otherIssues: $join(untiedIssues.text, ' | ')
      # A report that only sorts tasks by their state is not expected to retell the members' issues.
      tellsOfIssues: $exists(issueLine) or ($exists(planLine) and $not($exists(stateSection)))

  listings:
    fields:
      # A line under "Completed" that retells what the member did is about that step, and not about the whole task.
      membersOwnStep: |
        partial and field in ['done', 'completed'] and task.current
        and $repeated(text, [task.name, task.workDone, task.memberNote]) >= $settings.stepRepeatedFrom
        and $repeated(text, [task.name, task.workDone, task.memberNote]) > $repeated(text, task.name)

  sentences:
    links:
      alsoSaid:
        all: sentences
        match: { key: key, paragraph: paragraph }
        where: field in ['progress', 'unfinished'] or (field = 'done' and $not(loose))
    fields:
      # "Wiring (80%)" may be the share of a step, and is if the member says so.
      membersOwnShare: field = 'progress' and value in $numbersIn(task.ownWords)
      # Among unknown words, "finished" or a percentage may be a step's. It is not if the member tells of no such thing.
      goesBeyondTheMember: |
        loose and task.current and $length(task.thisWeeksWords) > 0 and $not($exists(under) or itsPassage.issue)
        and (field = 'progress' ? isStrangeShare : field = 'done' and isStrangeEnd)
      isStrangeShare: |
        loose and ($not($contains(task.thisWeeksWords, '%')) or task.progress in $numbersIn(task.thisWeeksWords))
      isStrangeEnd: |
        loose and $count(alsoSaid) = 0 and $count($sentencesWith(itsPassage.text, $settings.closingWords)) > 0
        and $repeated(itsPassage.text, [task.name, $settings.closingWords, task.thisWeeksWords, task.lastWeek.workNext])
          = $repeated(itsPassage.text, [task.name, $settings.closingWords])

  passages:
    fields:
      isResult: $count($sentencesWith(heading, $settings.resultHeadings)) > 0

  quantities:
    fields:
      # A line that retells the work counts other things than the member's issue does.
      theirText: |
        plan ? [task.workNext, task.memberNote]
        : $repeated(wording, task.workDone) > $repeated(wording, task.issue) ? [task.workDone, task.memberNote]
        : [task.workDone, task.memberNote, task.issue]
      theirWords: $join(theirText, ' | ')
      theirs: $numbersIn(task.ownWords)
      # The member's numbers that this one may stand for: of its unit or with its digits, and not elsewhere in the line.
      rival: |
        $except(
          $append($length(unit) > 0 ? $numbersIn(theirText, unit), value > 10 ? $withDigitsOf($numbersIn(theirText), value)),
          $numbersIn(wording)
        )[0]

rules:
  quantity-differs-from-member:
    layer: L4
    why:
      en: A count that is retyped from a member's words is miscopied, or left from last week, as easily as a cell.
      ko: 팀원의 글에서 옮겨 적은 수량은 표의 칸만큼 쉽게 틀리거나 지난주 것이 남습니다.
    each: quantities
    when: task.current and $exists(rival)
    require: |
      value in theirs or (value >= 100 and $contains(task.name ?? key, $string(value))) or $round(rival, digits) = value
    source: task.workDone ?? task.memberNote ?? task.issue ?? task.key
    message:
      en: '{key}: the line says {text}, but the member wrote {rival}: “{theirWords}”.'
      ko: '{key}: 이 줄에는 {text}(이)라고 되어 있으나 담당자가 적은 수는 {rival}입니다: ‘{theirWords}’.'
    examples:
      fires:
        - line: 'Shelf labels: 960 of 2,300 printed'
          sources: &labels { ann.csv: "ID,Task,Progress,Comments\nT-1,Shelf labels,30%,\"690 of 2,300 printed, 12 rolls left\"" }
        - line: 선반 라벨 교체 5,800장
          sources: { ann.csv: "ID,과제명,진척률,금주 실적\nT-1,선반 라벨 교체,30%,\"1차 8,500장\"" }
      quiet:
        - { line: 'Shelf labels: 690 of 2,300 printed', sources: *labels }
        - { line: 'Shelf labels: about 700 of 2,300 printed', sources: *labels }
        - { line: Shelf labels are up in 14 aisles, sources: *labels }
        - line: 'Shelf labels: printed and mounted 8 rolls'
          sources: { ann.csv: "ID,Task,Progress,Work done,Issues\nT-1,Shelf labels,30%,Printed and mounted,22 rolls torn" }

  member-issue-left-out:
    layer: L4
    why:
      en: An issue that stops at the lead reaches nobody who could help.
      ko: 팀장 선에서 멈춘 이슈는 도울 수 있는 사람에게 닿지 않습니다.
    each: tasks
    when: hasNewTrouble and wholeReport.tellsOfIssues
    require: |
      $exists(raisedIn) or $exists(flaggedIn)
      or $repeated(thisWeek.trouble, [itsLines.text, wholeReport.otherIssues]) >= $settings.issueRepeatedFrom
    source: issue ?? memberNote ?? workDone
    message:
      en: '{key}: the member raised a new issue that the report does not mention: “{thisWeek.trouble}”.'
      ko: '{key}: 담당자가 새로 적은 이슈가 보고서에 없습니다: ‘{thisWeek.trouble}’.'
    examples:
      fires:
        - { section: Issues, line: 'Gate sensors: the cable is late', about: T-issue }
      quiet:
        - { section: Issues, line: 'Label printers: we are waiting for the supplier', about: T-issue }
        - section: Next week
          line: Chase the parts for the label printers, which are on back order
          about: T-issue

  work-on-idle-task:
    layer: L4
    why:
      en: A line among the week's results says that the task was worked on, even where it gives no figure.
      ko: 금주 실적에 실린 줄은 숫자가 없어도 그 과제를 진행했다는 뜻입니다.
    each: passages
    when: entry and task.current and $not(plan or past or issue) and $exists(task.finished)
    require: $not(isResult and task.untouched)
    source: task.status
    message:
      en: '{key}: “{text}” stands among the results, but by the sources the task has not started.'
      ko: '{key}: ‘{text}’이(가) 실적에 실려 있으나 원본에서는 미착수입니다.'
    examples:
      fires:
        - section: Accomplishments
          line: Printed the shelf labels for aisle B
          sources: &idle { ann.csv: "ID,Task,Status,Progress\nT-1,Shelf labels,Not started,0%\nT-2,Yard gate,Started,20%" }
      quiet:
        - { section: Accomplishments, line: Hung the yard gate, sources: *idle }
        - { section: Accomplishments, line: Shelf labels (not started), sources: *idle }
        - { section: Next week, line: Print the shelf labels, sources: *idle }

  line-has-unknown-id:
    layer: L4
    why:
      en: A task that no source has cannot be checked, and a line is read less surely than a row.
      ko: 원본에 없는 과제는 검증할 수 없습니다. 글줄은 표의 행만큼 확실하게 읽을 수 없어 경고에 그칩니다.
    each: doubts
    # Without an earlier week, a task that was not submitted is in no source.
    when: kind = 'unknownId' and $not(field = 'notSubmitted')
    require: false
    message:
      en: '{detail} is not in the sources: “{text}”.'
      ko: '{detail} 과제가 원본에 없습니다: ‘{text}’.'
    examples:
      fires:
        - section: Completed
          line: T-9 Payroll export
          sources: &numbered { ann.csv: "ID,Task,Progress\nT-1,Shelf labels,100%" }
      quiet: [{ section: Completed, line: T-1 Shelf labels, sources: *numbered }]

  list-not-understood:
    layer: L4
    why:
      en: A list of finished work in which most lines name no known task may call anything finished.
      ko: 완료 목록의 대부분이 알 수 없는 과제라면 무엇이든 완료로 적혀 있을 수 있습니다.
    each: doubts
    when: kind = 'unknownList' and field in ['done', 'completed']
    require: false
    message:
      en: 'Most lines of this list ({detail}) could not be tied to a task, so they were not checked. The first is “{text}”.'
      ko: '이 목록의 대부분({detail}줄)을 과제와 연결하지 못해 검증하지 않았습니다. 첫 줄은 ‘{text}’입니다.'
    examples:
      fires: [{ section: Completed, line: The new kettle has arrived }]
      quiet:
        - section: Completed
          line: Customs forms
          and: [{ section: Completed, line: Lunch with the drivers }]

  progress-of-unknown-task:
    layer: L4
    why:
      en: A line that gives progress is about some task, and until it is known which, its figure may be anything.
      ko: 진척률이 적힌 줄은 어떤 과제에 관한 것인데, 어느 과제인지 모르면 그 숫자를 확인할 수 없습니다.
    each: doubts
    when: kind = 'untiedProgress'
    require: false
    message:
      en: '“{text}” gives progress but could not be tied to a task, so it was not checked (such lines: {detail}).'
      ko: '‘{text}’에는 진척률이 있으나 과제와 연결하지 못해 검증하지 않았습니다(이런 줄 {detail}개).'
    examples:
      fires: [{ line: Canteen extension is 60% complete }, { line: 구내식당 증축 (60%) }]
      quiet: [{ line: Gate sensors are 40% complete }, { line: Canteen prices rose by 4% }]
