# yaml-language-server: $schema=../../schemas/pack.schema.json
# Start with the five kinds of rule, beside this file:
#   existence.yaml     L1  Is the task, or the value, in the sources at all?
#   alignment.yaml     L2  Is it this task's, this week?
#   completeness.yaml  L3  Is something left out?
#   narrative.yaml     L4  Does a sentence contradict the data?
#   suppression.yaml       Which findings only follow from another?
# plan/ has planned progress, traffic lights and counts by status, and warnings/ the rules for what is uncertain.
# facts/ has what the rules rest on, and language/ how files are worded.
# A team changes settings, words, readings and waivers in a pack of its own: `weekly-verify rules new FOLDER`.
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
