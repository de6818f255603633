# yaml-language-server: $schema=../../schemas/pack.schema.json
version: 1
name: weekly
about:
  en: A team's weekly report against its members' task trackers.
  ko: 팀 주간보고를 팀원들의 과제 현황표와 대조합니다.

period:
  every: week
  asOfDay: friday

settings:
  # An unfinished task with no row this week is "not submitted" for this many weeks, and then forgotten.
  forgetAfterWeeks: 4
  # A task is late once its due date is more than this many days before the as-of date.
  graceDays: 0
