# What the names of folders mean, where a report's sources or its pack have to be found because nobody named them.
# These are read before any pack is known. Letter case and spacing do not count.

sources: [sources, source, 원본, 원본 자료]
# A workbook in one of these is a report, and no source.
reports: [reports, report, 보고서]
# Packs are looked for in these too.
packs: [rules, packs, 규칙]
# In the root: a team's blank requisitions.
templates: [templates, template, 양식, 서식]
