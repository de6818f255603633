# yaml-language-server: $schema=../../../schemas/pack.schema.json
# Fictional rows against which every example in this pack runs. The as-of date is Friday 2026-08-28.
sample:
  period: 2026-W35
  asOf: 2026-08-28
  sources:
    master.csv: |
      Week,ID,Task,Owner,Due,Progress,Completed on,Status,Issues
      2026-W30,T-longGone,Waybill archive,Cy,2026-10-01,50%,,,
      2026-W31,T-silent,Route planner,Cy,2026-08-20,50%,,,
      2026-W33,T-stuck,Shelf survey,Ann,2026-10-01,70%,,,
      2026-W34,T-stuck,Shelf survey,Ann,2026-10-01,70%,,,
      2026-W34,T-late,Gate sensors,Ann,2026-08-26,30%,,,
      2026-W34,T-back,Returns portal,Ann,2026-10-01,100%,2026-08-20,,
      2026-W34,T-done,Customs forms,Bob,2026-08-28,90%,,,
      2026-W34,T-doneBefore,Safety posters,Bob,2026-08-14,100%,2026-08-13,,
      2026-W34,T-dropped,Drone trial,Cy,2026-08-01,50%,,Cancelled,
      2026-W34,T-issue,Label printers,Bob,2026-10-01,10%,,,
    week-35.csv: |
      Week,ID,Task,Owner,Due,Progress,Completed on,Status,Issues
      2026-W35,T-late,Gate sensors,Ann,2026-08-26,40%,,,
      2026-W35,T-dueToday,Dock dashboard,Bob,2026-08-28,75%,,,
      2026-W35,T-fine,Cold alerts,Bob,2026-10-01,66.7%,,,
      2026-W35,T-issue,Label printers,Bob,2026-10-01,15%,,,Parts are on back order
      2026-W35,T-back,Returns portal,Ann,2026-10-01,80%,,,
      2026-W35,T-stuck,Shelf survey,Ann,2026-10-01,70%,,,
      2026-W35,T-done,Customs forms,Bob,2026-08-28,100%,2026-08-27,,
      2026-W35,T-doneBefore,Safety posters,Bob,2026-08-14,100%,2026-08-13,,
      2026-W35,T-new,Yard lighting,Cy,2026-11-02,0%,,,
