# A fictional team, as it would write. `npm run fixtures` makes data/team/en of this, and ko.yaml has the same figures.
team: Fernhill Botanic Garden · Lantern festival team (fictional)
folders: { reports: reports, sources: sources }

tracker:
  file: Festival tracker.xlsx
  headers: [WBS, Task, Owner, Due, Planned %, Actual %, Status, RAG, This week, Next week, Issues]
  # A phase, or a task and what follows its due date in each of the three weeks. Noor sends a sheet of her own.
  # prettier-ignore
  rows:
    - task: ['1', Grounds]
    - task: ['1.1', Pond boardwalk repair, Tomas Reyl, 2026-08-26]
      weeks:
        - [60%, 60%, In progress, Green, Lifted the old planks, Replace the rotten joists]
        - [80%, 75%, In progress, Green, Replaced 18 joists, Lay the new decking]
        - [100%, 85%, In progress, Red, Decking laid on the east side, Fit the handrail, Handrail timber arrived warped and was sent back]
    - task: ['1.2', Chrysanthemum planting, Tomas Reyl, 2026-09-11]
      weeks:
        - [30%, 30%, In progress, Green, Planted 640 pots at the main gate, Plant the terrace]
        - [50%, 50%, In progress, Green, Planted 920 pots on the terrace, Plant the long border]
        - [70%, 70%, In progress, Green, 'Planted 1,850 pots in the long border', Plant the glasshouse beds]
    - task: ['1.3', Car park signs, Tomas Reyl, 2026-09-25]
      weeks: [[0%, 0%, Not started, Green], [0%, 0%, Not started, Green], [0%, 0%, Not started, Green]]
    - task: ['2', Visitors]
    - task: ['2.1', Online ticket shop, Priya Anand, 2026-08-28]
      weeks:
        - [70%, 70%, In progress, Green, Set up timed entry, Test card payments]
        - [90%, 90%, In progress, Green, Card payments tested, Open sales]
        - [100%, 100%, Done, Green, Sales opened on Wednesday]
    - task: ['2.2', Audio guide recording, Priya Anand, 2026-09-18]
      weeks:
        - [20%, 20%, In progress, Green, Script approved, Record the first stops]
        - [35%, 35%, In progress, Green, Recorded 6 stops, Record the woodland stops]
        - [55%, 50%, In progress, Amber, Recorded 5 stops in the woodland, Edit the takes, The studio has cancelled our September booking]
    - task: ['2.3', Volunteer training, Wen Calloway, 2026-09-11]
      weeks:
        - [25%, 25%, In progress, Green, Wrote the handbook, Hold the first session]
        - [45%, 45%, In progress, Green, Trained 14 stewards, Hold the first aid session]
        - [65%, 65%, In progress, Green, First aid session for 22 stewards, Rehearse the evacuation]
    - task: ['2.4', Festival leaflet, Wen Calloway, 2026-08-21]
      weeks:
        - [80%, 80%, In progress, Green, Proofs checked, Send to the printer]
        - [100%, 100%, Done, Green, 'Took delivery of 12,000 copies']
        - [100%, 100%, Done, Green]
    - task: ['3', Night opening]
    - task: ['3.1', Lantern trail installation, Noor Haddad, 2026-09-18]
      weeks: [[20%], [40%], [60%]]
    - task: ['3.2', Food stall contracts, Noor Haddad, 2026-09-04]
      weeks: [[40%], [60%], [80%]]
    - task: ['3.3', Evening shuttle timetable, Noor Haddad, 2026-09-11]
      weeks: [[10%], [30%], [50%]]

member:
  file: Noor Haddad.xlsx
  title: 'Prepared by: Noor Haddad'
  headers: [Task, Progress, This week, Next week, Issues]
  # prettier-ignore
  rows:
    - task: [Hanging lanterns by the lake]
      weeks:
        - [20%, Marked out the route, Run the cable]
        - [40%, Ran 900 m of cable, Hang the first lanterns]
        - [55%, Hung 240 lanterns, Test the lights after dark]
    - task: [Signing up the food vans]
      weeks:
        - [40%, Shortlisted 11 traders, Send out the terms]
        - [60%, Terms sent, Collect signatures]
        - [80%, 7 traders have signed, Chase the last two]
    - task: [Late shuttle buses]
      weeks:
        - [10%, Asked two firms for quotes, Compare the quotes]
        - [30%, Chose the bus firm, Draft the times]
        - [50%, Drafted the times, Agree the stops with the council]

# {right|wrong} is a slip: the lead's report has the second, and the corrected one the first.
report:
  title: Weekly report
  headings: [Key tasks, Accomplishments this week, Plan for next week, Issues]
  headers: [Task, Owner, Due, Planned %, Actual %, RAG]
  weeks:
    - subtitle: 2026-W33, as of 2026-08-14
      table:
        - [Pond boardwalk repair, Tomas Reyl, 2026-08-26, 60%, 60%, Green]
        - [Online ticket shop, Priya Anand, 2026-08-28, 70%, 70%, Green]
        - [Volunteer training, Wen Calloway, 2026-09-11, 25%, 25%, Green]
      done:
        - Old planks are off the boardwalk (60%)
        - 'Chrysanthemums: 640 pots in at the main gate'
        - Timed entry is set up in the ticket shop
        - Audio guide script approved
        - Leaflet proofs checked (80%)
        - Route of the lantern trail marked out (20%)
      next:
        - New joists for the boardwalk
        - Test card payments in the ticket shop
        - Send the leaflet to the printer
      issues: [None this week]
    - subtitle: 2026-W34, as of 2026-08-21
      table:
        - [Pond boardwalk repair, Tomas Reyl, 2026-08-26, 80%, 75%, Green]
        - [Online ticket shop, Priya Anand, 2026-08-28, 90%, 90%, Green]
        - [Volunteer training, Wen Calloway, 2026-09-11, 45%, 45%, Green]
      done:
        - 18 joists replaced under the boardwalk (75%)
        - 'Chrysanthemums: 920 pots in on the terrace'
        - Card payments work in the ticket shop
        - First 6 stops of the audio guide recorded
        - 'Leaflet is finished: 12,000 copies delivered'
        - Cable run along the lantern trail (40%)
        - Terms sent out for the food stalls
      next:
        - Lay the boardwalk decking
        - Open the ticket shop
        - Collect signatures for the food stalls
      issues: [None this week]
    - subtitle: 2026-W35, as of 2026-08-28
      table:
        - [Pond boardwalk repair, Tomas Reyl, 2026-08-26, 100%, 85%, Red]
        - [Online ticket shop, Priya Anand, 2026-08-28, 100%, 100%, Green]
        - [Volunteer training, Wen Calloway, 2026-09-11, 65%, '{65%|45%}', Green]
      done:
        - Decking is down on the east side of the boardwalk (85%)
        - 'Chrysanthemums: {1,850|1,580} pots in along the long border'
        - Ticket shop is finished, and sales opened on Wednesday
        - 5 stops of the audio guide recorded in the woodland
        - 240 lanterns are up on the lantern trail ({55%|75%})
        - 7 traders have signed for the food stalls
      next:
        - Fit the boardwalk handrail
        - Evacuation rehearsal for the volunteers
        - Test the lantern trail after dark
      issues:
        - 'Boardwalk is late: the handrail timber arrived warped'
        - '{Audio guide: the studio has cancelled our September booking|}'
