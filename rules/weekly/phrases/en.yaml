# yaml-language-server: $schema=../../../schemas/pack.schema.json
# How English sentences are read. docs/sentences.md explains the patterns:
#   (a|b) either   [a] optional   * rest of a word   … a few words   …… many   <class>   {n} the value   {not} denies
# A phrase counts only if every other word of its clause is known, so "the design of X is done" says nothing of X.
states:
  done:
    en:
      says:
        - <finished>
        - <finish>
        - 100 <percent> <finished>
        - (is|are|was) [now|finally|all|officially] (over $|live|in production|behind us|history|a wrap|in the books)
        - (went|gone|go) live|(came|come|brought|drew|drawn) [{item}] to (a close|an end|completion|a conclusion)
        - (crossed|[made it] (over|across|to)|past|reached) the [finish|finishing] line|(reached|achieved) [full] completion
        - (wrapped|finished|closed|signed|ticked|checked|crossed|rounded) {item} (up|off|out)|put [{item}] to bed
        - (got|took|pushed|brought|saw) {item} (over|across|through to) the (line|finish line|end)
        - (in the bag|out of the door|out the door|off our plate|done and dusted|over and done with)
        - closed the (books|book|file) on|drew a line under|(signed off|wrapped up|closed out) on|in the rear view mirror
        - (no|zero|nothing) [more|further] [<work>] [is|are] (left|remain*|outstanding) [to do|to be done]
        - (no|zero) (remaining|outstanding|open) <work>|nothing (more|further|else) to do|✅|✔|☑
        - '{not} (unfinished|incomplete|uncompleted|undone|outstanding|pending)'
        - '{not} (far from|nowhere near|not nearly|a long way from|some way from|short of) [being] (<finished>|completion)'
        - '{not} (partly|partially|only partly) <finished>|(a long|some) way to go'
        - '{not} (is|are) (being|getting) <finished>|(is|are) (wrapping up|finishing [up]|closing out)'
        - '{not} [some|more|much|plenty of|a lot of|a few|several] <work> (remains|remain|remaining|left|to do) [to do|to be done]'
        - '{not} (carried|carries|carrying|rolled|rolls|spilled|spills) over [to|into] [next week]'
  unfinished:
    en:
      says:
        - in (progress|flight|development|the works|hand)|work in progress {also not done}
        - (under way|underway|in full swing) {also not notStarted} {also not done}
        - ((working|busy|at work) &(on|with)|being (built|developed|implemented)|[still] (needs|requires) [more|further|some] (work|time)|not [yet] over &([yet] $)|not [quite] there yet|work (continues|goes on)|continuing !(to)|continues !(to)|being worked on|carries on|carrying on|still going|still running) {also not done}
        - (ongoing|on going|wip|active|open) {also not done}
  nearlyDone:
    en:
      says:
        - (almost|nearly|all but|essentially|virtually|practically|just about|close to|near|as good as) [being] (<finished>|there)
        - (nearing|approaching|near|close to|on the verge of|(nearly|almost) at|in sight of|a step from) (completion|the end|the finish line|its end)
        - (in|into|entering|entered|on) (its|the) (final|last|home|closing) (stage*|stretch|straight|phase|lap)
        - '[needs] (only|just) [the|a] (finishing|final|last) (touches|check|checks|polish) [remain|remains|left|are left]'
  notStarted:
    en:
      says:
        - (unstarted|untouched|on the drawing board|in the (backlog|queue)|at the starting line|no work has (been done|begun|started)|still to (start|begin|be started)|(awaiting|waiting for) [its|a] (kick off|start)|waiting to (start|begin))
        - '{not} (started|start !(of|date)|begun|began|begin|kicked off|kick off|commenced|(got|gotten|get) (going|under way|underway|off the ground))'
  delayed:
    en:
      says:
        - (delayed|late|slipped|slipping|lagging|lags|overrunning|overran|overrun) [behind] [<plan>]
        - (delay|delays|slippage|slip|slips)
        - '[running|fell|fallen|falling|fall] behind !(<lastWeek>|where) [<plan>]'
        - (trailing|trails|slipped against|[run|ran|running] over) <plan>|(slower|later|longer) than (planned|scheduled)|(is|are|running) in arrears|held up
        - '{not} (no|without [any]) … (delay|delays|slippage) (or|and|nor) [other] <issue> {also not hasIssues}'
        - '{not} (no|without [any]) <issue> (or|and|nor) (delay|delays|slippage) {also not hasIssues}'
  overdue:
    en:
      says:
        - (overdue|past due|over due) {also delayed}
        - (is|are|remains) [still|now|currently|running] (late|delayed|behind <plan>) !(by|{any}) {also delayed}
        - (past|beyond|over) <deadline>|(ran|run) out of time {also delayed}
        - <deadline> [for|of|on] [{item}] [has|is] [already|now|long] (passed|expired|lapsed|elapsed|gone by|come and gone|past) {also delayed}
        - '{not} <deadline> [for|of|on] [{item}] (has|is) not [yet] (passed|expired|arrived|been reached|come)'
        - '{not} not [yet] due [yet|until *] !(on|by|{date})|(within|inside) <deadline>|time (left|to spare|in hand) [before <deadline>]'
  missedDeadline:
    en:
      says:
        - (missed|miss|overshot|overran|exceeded|breached|passed|(blew|blown) [through|past]|(slipped|ran|run|went|gone|sailed) (past|over|beyond)) <deadline>
        - <deadline> [for|of|on] [{item}] (was|has been) (missed|exceeded|breached)
        - <finished> [{item}] [a little|a bit|slightly|well] (late|behind <plan>|(after|past) <deadline>|later than planned) {also done}
        - not (<finished>|<finish>) [{item}] (on time|on schedule|in time|by <deadline>)
        - '{not} (met|meet|hit|made|kept|kept to|beat) <deadline>|<deadline> [for|of|on] [{item}] (was|has been) met'
        - '{not} <finished> [{item}] [right] (on time|on schedule|early|(by|before|within|ahead of) (<deadline>|<plan>)) {also done}'
  onTrack:
    en:
      says:
        - on (track|schedule|time|target|plan|course|pace) [(for|to (meet|hit|make)) <deadline>]|(running|keeping) to time|no (schedule|timing) <issues>|<plan> [for {item}] is being (met|kept|followed)|green|🟢
        - '[<going>] (as (planned|scheduled)|(according to|in line with|to|per|within) <plan>)'
        - <going> (well|smoothly|nicely|fine|normally)|in good shape|healthy|where it (should|ought to|needs to) be
        - (keeping|sticking|holding|kept) (to|pace with|up with) <plan>|caught up [with <plan>]
        - (holding|keeping|meeting|following|hitting|on) (its|the) (schedule|plan|dates|timeline)|<plan> [for|of|on] [{item}] (is holding|holds|(is|remains) (intact|unaffected|secure|safe))
        - '{not} off (track|schedule|target|plan|course|the rails)|derailed'
  ahead:
    en:
      says:
        - '[{any} (day*|week*)] ahead [of (<plan>|<deadline>|time)]|running [{any} (day*|week*)] early'
        - (faster|earlier|sooner|quicker) than (planned|scheduled|expected)|outpacing <plan>
        - (beating|in front of) <plan>
  advancing:
    en:
      says:
        - (advanced|advancing|advances|advance|progressed|progressing|<rose>|rising|climbing|improving|increasing)
        - (made|make|making|makes|showed|shown|show|shows|showing|saw|seen|see|been|recorded) [any] [a] [<degree>] [<degree>] <headway>
        - <degree> <headway>|<headway> [on {item}] (was|has been|is being) made
        - (moved|move|moving|moves|pushed|pushing|inched|inching|edged|crept|forged|forging|went|going) [{item}] (forward*|ahead|along|up)
        - (moved|move|moving|budged|budge) !(to|from|into)|(gain|gained|gaining|gathering|gathered) [some|any|more] (ground|momentum|pace|speed)|(picked|picking) up [pace|speed]|[took|taken] (a [big|major|small|<degree>] (step|leap)|steps) forward
        - (is|are) up|up (on|from|over) <lastWeek>|(higher|further [along|on|ahead]|better) than [it was] <lastWeek>
        - '{not} (no|zero|without [any]) [<degree>] (<headway>|movement)|(went|going|got|getting|gone) nowhere'
  unchanged:
    en:
      says:
        - (unchanged|flat|static|unmoved|level with <lastWeek>|(no|zero) change*)
        - (stayed|stays|remained|remains|held|holds|holding) (steady|level|put|the same|constant)
        - "[at] [the] same [<figure>] as <lastWeek>|at the same <figure>|at last week's <figure>|where it (was|stood) [<lastWeek>]"
        - (not|nothing [has]) (changed|change|shifted|happened)
  stalled:
    en:
      says:
        - (stalled|stalling|stall|stuck [in (neutral|a rut|place)]|bogged down|deadlocked|stagnant|stagnated|stagnating|plateaued|flatlined|frozen|halted|stopped !(*ing)|idle|dormant)
        - '[at|to] a [complete|dead|full|virtual] (standstill|halt|stop|plateau)|(ground|come|came) to a [complete|dead|full] (standstill|halt|stop)|hit a (wall|plateau)'
        - (standing|stood|stands) still|treading water|marking time|in limbo|spinning its wheels
        - '{not} (resumed|restarted|unstuck|moving again)'
  regressed:
    en:
      says:
        - (regressed|regressing|regress|regression|setback|reversal|backsliding|backslid*|<fell>|falling|dropping|declining|fall|drop|decline|decrease)
        - (went|gone|go|going|moved|moving|slid|sliding|slipped|slipping|fell|fallen|rolled|set|dropped) (backward*|back|into reverse)
        - (lost|lose|losing|gave up|given up) [some|any|a little|a lot of] (ground|progress)|further from <finished>|(took|taken|take) a step (back|backward*)
        - (is|are) down|down (on|from) <lastWeek>|(lower than|below|behind|less than|worse than|further back than) [it was|where it was] <lastWeek>
  hasIssues:
    en:
      says:
        - '{not} (no|zero|without [any]|free (of|from)|clear of) [<kindOfIssue>] [<kindOfIssue>] <issues>'
        - '{not} <issues> [for|on] [{item}] (:|—) (none|nil|no|nothing|n/a|0)|(issue|problem|trouble|risk|blocker) free'
        - '{not} nothing [is] (to (flag|raise|escalate|worry about)|blocking|holding [it|{item}] (up|back)|in the way|of concern)'
        - '{not} all [the|open|known] <issues> [on {item}] (are|were|have been) (resolved|cleared|closed|fixed)'
        - '{not} nothing (to report|stands in the way|standing in the way)|(smooth|plain) sailing'
        - '{not} without a hitch|all clear'
        - '{not} (issue|risk) (log|list|register) [for|on] [{item}] is (empty|clear|clean)|clean bill of health'
        - (any|an|a single) [<kindOfIssue>] <issues>
        - (has|have|facing|faces|hit|with) [some|several] [<kindOfIssue>] <issues>
  notSubmitted:
    en:
      says:
        - (no|without an|without a) [weekly|status] <update>|<update> [for|on] [{item}] [is|was] [still] (missing|outstanding)|unreported
        - '{not} submitted|submit|(sent|handed|turned) in|(receive|received|send|sent|get|got|file|filed|provide|provided|submit|submitted) (an|a|any|the|its) [weekly|status] <update>|<update> [for|on] [{item}] [was|has been] received'
  setAside:
    en:
      says:
        - (on hold|cancelled|canceled|suspended|paused|shelved|parked|abandoned|descoped)

facts:
  tasks:
    fields:
      progress:
        en:
          says:
            - '{n} <percent> !(over !(the|this|last)|under|above|below|behind|ahead|short|more|less|faster|slower|late) [of the way] [<finished>|through|there|along|built|implemented]'
            - (stuck|stalled|flat|unchanged|holding|frozen) at [<roughly>] {n} <percent> [<finished>] {also not advancing}
            - '<finished> : {n} <percent>'
            - (<rose>|up) to [<roughly>] {n} <percent> [<finished>] {also advancing}
            - (<fell>|down) [back] to [<roughly>] {n} <percent> [<finished>] {also regressed}
      previous:
        en:
          says:
            - "[up|down] from [last week's] {n} <percent> [<lastWeek>]|from {n} &(to {any} <percent>)"
            - '{n} [<percent>] → &({any} <percent> !(→))'
            - '{n} <percent> [<finished>] <lastWeek> &([,|;] … {any} <percent>)'
            - (versus|vs|vs.|against|compared (with|to)) {n} <percent> <lastWeek>
            - (last week's|previous) [<figure>] [:|was|of] {n} <percent>|\( {n} <percent> <lastWeek> \)
      change:
        en:
          says:
            - (<rose>|up|gained|added|advanced|progressed|moved [forward|up|ahead]) [by] [<roughly>|another|a further] [+]{n} (<points>|<percent>)
            - (<fell>|down|lost|regressed|(slipped|went|slid|moved) back*|slipped) [back] [by] [<roughly>] [-]{-n} (<points>|<percent>)
            - (+|▲|↑) {n} (<points>|<percent>)|(-|▼|△|↓){-n} (<points>|<percent>)|▼ {-n} (<points>|<percent>)
            - (change|delta) [on|for] [{item}] [this week] [:|is|was|of] ([+]{n}|-{-n}) (<points>|<percent>)
            - (gain|rise|increase) of {n} (<points>|<percent>)|{n} (<points>|<percent>) (gain|rise|increase|higher|up)
            - (drop|fall|decrease|loss) of {-n} (<points>|<percent>)|{-n} (<points>|<percent>) (drop|fall|decrease|lower|down)
      remaining:
        en:
          says:
            - '{n} <percent> [of [the work [on|for]] [{item}]] [is] [still] (to go|left|remaining|remains|outstanding|to do) [to do|to go]'
      daysLate:
        en:
          says:
            - <span> (late|overdue|past due|behind [<plan>]|(past|over|beyond) <deadline>) {also delayed}
            - (late|overdue|delayed|slipped|behind [<plan>]|past due) [by] [<roughly>] <span> {also delayed}
            - <span> (delay|slip)|delay of <span> {also delayed}
            - <finished> [{item}] <span> (late|behind <plan>|(after|past) <deadline>) {also done} {also missedDeadline}
            - (missed|overshot|overran) <deadline> by [<roughly>] <span>
      due:
        en:
          says:
            - (due [on|by]|<deadline> [for|of|on] [{item}] [is|was|remains|of|falls on]) [:] [<weekday>] [,] {n}
      doneOn:
        en:
          says:
            - <finished> [{item}] [on] [<weekday>] [,] !({laterDate}){n} {also done}
      owner:
        en:
          says:
            - (owned by|assigned to) {n} !((,|and|/) {person})
  team:
    fields:
      total:
        en:
          says:
            - (track|tracks|tracking|covers) {n} <tasks>|{n} <tasks> (in total|in all|overall|altogether|are tracked)
            - '[a] total of {n} <tasks>|total [number of] <tasks> (is|stands at) {n}|^ [out] of [the|our] {n} <tasks> $'
      average:
        en:
          says:
            - (average|mean) [overall] (progress|completion) [across … <tasks>] [this week] [is|was|of|stands at|reached|:] [now] [<roughly>] {n} <percent>
            - (progress|completion) (averages|averaged) [<roughly>] {n} <percent>|{n} <percent> [<finished>] on average

grammar:
  en:
    everyWord: true
    classes:
      finished:
        - done|complete|completed|finished|finalised|finalized|concluded|delivered|shipped|accomplished|ended
        - handed (over|off) !(to {person}|from)|rolled out|fulfilled|landed|wrapped [up]|closed [out|off]|signed off|finished (off|up)
      finish: [finish, deliver, conclude, finalise, finalize, wrap up, close out]
      going: [going, progressing, proceeding, running, moving, moving along, coming along, tracking, advancing, went]
      rose:
        [
          rose,
          risen,
          climbed,
          increased,
          improved,
          jumped,
          grew,
          grown,
          went up,
          gone up,
          moved up,
          (ticked|edged|crept|trended|trending) up*,
        ]
      fell:
        - fell|fallen|dropped|declined|decreased|dipped|slid|shrank|reduced|lowered|(went|gone) down
        - (marked|revised|adjusted|ticked|edged|trended|trending) down*|cut|downgraded
      headway: [progress, headway, strides, gains, advance, improvement]
      degree:
        - good|great|solid|steady|strong|real|some|further|significant|substantial|considerable|excellent|rapid|big
        - measurable|visible|meaningful|noticeable|notable|forward|clear|modest|slight|more|tangible
      plan: ['[the|its|our] [original] (schedule|plan|timeline|timetable|baseline|roadmap)']
      deadline:
        [
          "[the|its|their|our|any] [original|planned|agreed|[last] (<weekday>|week)'s|!({laterDate}){date}] (deadline|deadlines|dates|delivery date|due date|target date|end date|completion date|finish date)",
        ]
      lastWeek: ["(last week|the (previous|prior) week|the week before|a week ago|1 week ago)['s] [<figure>]"]
      figure: [figure, level, number, percentage, value, point, progress, mark]
      percent: ['%!(p|point*)', percent, per cent, pct]
      points: ['%p', '%pt', pp, pts, pt, '[percentage|%] (point|points)']
      span: ['{n} [calendar] (day|days)', '{n*7} [full|whole] (week|weeks)']
      roughly:
        [
          about,
          around,
          roughly,
          approximately,
          approx.,
          some,
          circa,
          nearly,
          almost,
          close to,
          just over,
          just under,
          '~',
        ]
      issue:
        [issue, problem, risk, blocker, concern, obstacle, impediment, roadblock, snag, hiccup, showstopper, red flag]
      issues: ['<oneIssue> [, <oneIssue>] [(or|and|nor|/|\&) <oneIssue>]']
      oneIssue: ['<issue>[s]', trouble, difficulties, difficulty]
      kindOfIssue: [open, known, outstanding, reported, current, particular, active, blocking, notable, remaining, real]
      work: [work, tasks, items, actions, steps]
      tasks: ['[active] (task|tasks|item|items|project|projects|workstreams)']
      update: [update, updates, report, submission, status]
      weekday: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, wed, thu, fri]
      part:
        - phase|stage|step|part|milestone|sprint|draft|design|pilot|prototype|module|testing|review|batch|wave
      be: [am, is, are, was, were, be, been, being]
      modal:
        - will|shall|should|would|could|may|might|must|ought|can !(not|confirm|report)
        - (going|about|set|due|meant|supposed|likely|unlikely|ready|scheduled|planned|slated|on track|on course) to
        - expect*|anticipat*|forecast*|hop(e|es|ed|ing|efully)|aim*|intend*|(plan|plans|planning) to|want*|need*|tr(y|ies|ying) to
        - (has|have|had) to|working (to|towards|toward)|pushing to|promis*|committed to
      preposition:
        - after|despite|following|thanks to|due to|owing to|because of|as a result of|amid|in spite of|with|by|during
        - throughout|since|over|across|at|ahead of|before|according to|per|from|against|as of|under|through
    spellings:
      will not: ["(won|wouldn|shouldn|mightn|mustn)'t"]
      not: ["(isn|aren|wasn|weren|hasn|haven|hadn|doesn|don|didn|couldn)'t"]
      can not: [cannot, "can't"]
      ' will': ["'ll"]
      ' have': ["'ve"]
      ' are': ["'re"]
      it is: ["it's"]
      about 50%: ['[<roughly>] (half|halfway|half way|midway) !(of the (team|staff)|a|an|year)']
      about 33%: ['[<roughly>] (a|one) third !(week|party)']
      about 67%: ['[<roughly>] two thirds']
      about 90%: ['[<roughly>] nine tenths']
      about 25%: ['[<roughly>] (a|one) quarter']
      about 75%: ['[<roughly>] three quarters']
      2 weeks: [a fortnight]
      '1': [one, 'a &([full|whole] (day|week) (late|overdue|behind|past|ahead|after|early)|[full|whole] (day|week) $)']
      '2': [two]
      '3': [three]
      '4': [four]
      '5': [five]
      '6': [six]
      '7': [seven]
      '8': [eight]
      '9': [nine]
      '10': [ten]
      '11': [eleven]
      '12': [twelve]
      '15': [fifteen]
      '20': [twenty]
      '30': [thirty]
      '40': [forty]
      '50': [fifty]
      '60': [sixty]
      '70': [seventy]
      '80': [eighty]
      '90': [ninety]
    abbreviations: [approx, vs, e.g, i.e, mr, mrs, ms, dr, est, incl, dept]
    clauseBreaks:
      - and|but|while|whereas|although|though|however|so !(far)|because !(of)|as &({item}|we|it|the)
      - with &([<roughly>|only|just] {any}|no|nothing|completion|the (rest|remainder))
    joiners: [and, or, nor, as well as, plus]
    negation:
      before:
        - not|no|never|neither|none of|no longer|without|anything but|far from|by no means|nowhere near
        - (yet|still|remains|unable|failed|fails|failing) to|(stopped|ceased) &(*ing)|nothing|nobody|no 1 &(has|is)
    guards:
      plan:
        - <modal> […… (and|or) [then] [be] *]
        - next (week|month|quarter|sprint|step*) [(:|,|—) …… [{item} ……] $]|tomorrow|soon|shortly|upcoming|({item}|is|are|^) to be|eta
        - '{laterDate}|in {any} (day*|week*)|by (<weekday>|the end|end|month end|then)|later this'
        - ^ (plan|plans|goal|goals|target|objective|to do|todo|next|action*|priority|request) (:|is|—) …… [{item} ……] $
        - ^ (<finish>|complete|start|begin|get|bring|keep|submit|close|reach) [work on|the] {item}
        - ^ [in order] to (<finish>|complete|get|bring|keep)
        - (we|i|they) (<finish>|complete|start|begin)
        - '* \( (target|planned|plan|expected|forecast|tbc|tbd|<part> [{any}] [only]) \)'
      condition:
        - (if|unless|provided|providing|assuming|suppos(e|ing)|as long as|whether|in case) […… {item}]
        - ^ …… [{item} ……] (if|unless|provided|assuming|as long as)
        - (once|when|until|as soon as) [……{item}]
        - (before|after) {item}
      question:
        - ^ …… [{item} ……] [{item} ……] ?
      hedge:
        - perhaps|maybe|probably|possibly|apparently|reportedly|supposedly|allegedly|presumably|seem*|appear*|unclear|unsure
        - think*|thought|believe*|doubt*|claim*|rumo*|assum*|said to|on paper|in theory|wrongly|mistakenly|incorrectly|in error
        - (risk|danger|chance) of|hardly|barely|scarcely|mostly|largely|little|not (much|only|just|as|so|very|always)
        - (nearly|almost|partly|partially|getting|coming|heading) [back] on (track|schedule|time|plan)|prematurely|falsely|by mistake
        - (reported|marked|declared|shown|listed|called) [as] (<finished>|on track) [,] (but|although|though|yet)
        - (not|never|nobody|no 1|hard to|too early to) [yet] (say*|confirm*|report*|sure|true|certain|clear|call*) [that] {item}
        - (not|no|neither|never) * [*] , * [*] [,] (or|nor) *
      earlier:
        - (<lastWeek>|last (month|quarter|time|report)|previously|formerly|originally|initially|earlier|ago|used to|had been)
        - (in|during|until|through|back in) [early|mid|late] (january|february|march|april|may|june|july|september|october|november|december|august|q1|q2|q3|q4|the (spring|summer|autumn|winter|past))|at (first|the start|1 point)
        - ^ [as of|until|in] (<lastWeek>|last month|previously) (,|:) […… {item}]
        - (was|were) [still|briefly|running] (late|delayed|behind|stalled|stuck|overdue|open|in progress|on track|[at] {any}) &(…… (but|and|;) …… (now|since|back|caught|recovered|again|resumed|<finished>))
        - (late|delayed|stalled|on track|in progress|done) → [*]
        - (was|were|stood|reached|hit|peaked) [at] {any} <percent> [<finished>] &([,] [and] (but|then|before|until))|\( was {any}
        - (was|were) [still] (open|in progress|ongoing|unfinished|late|overdue|[at] {any} <percent>) (on|until|at|before) !(<percent>)|before this week
      part:
        - (apart from|aside from|except [for]|other than|besides|barring|save for|excluding) […… {item}]
        - (everything|all|all <tasks>|every task) but {item}|(but|while|although|though) the team <be>
        - <issues> (affecting|impacting|that|which|(on|to|for) <plan>)
        - <issues> (with|but|regarding|concerning|from|in|at|about) !({item}|this|the (moment|time)|present|sight)
        - not (late|delayed|behind|stalled) (by|because|due to|owing to|for)
        - '* , (apart from|aside from|except|other than|barring|save for|excluding)'
        - <finished> (with !(no|zero|{any})|(at|in|on|through|up to|as far as) [the|its] [*] (<part>|site))
        - '{item} (schedule|timeline) <be> <finished>'
      range:
        - '{any} [%] (~|-|or) {any} %|between {any}'
    fillers:
      - <be>|has|have|had|having|do|does|did|'s|get|gets|got|getting|remain|remains|remained|stay|stays|stayed|keep*|kept
      - stand|stands|stood|standing|sit|sits|sat|sitting|reach*|hit|hits|show*|look|looks|looking|hold*|held|<going>|runs|goes|went|came|come|comes|turned|became|seeing
      - (continues|continue|continued) to|(managed|manage|able) to|could &(not)|can &(not)|could not|can not &(be)
      - mark|marked|declared|confirm*|reported|reports|reporting|to report|flag*|raised|recorded|logged|noted|identified|found|seen|encountered|experienc*|faced|suffered|received|arisen|arose|occurred|exist*|see|sees|saw|made|encounter*|(run|ran) into|(come|came|cropped) up|emerged|surfaced|observed|spotted|mentioned|listed|noticed|aware of|known|affect*|presents|poses|carries|achieved|posted|registered|stands out
      - the|a|an|this|its|their|our|all|both|of|on|in|at|to|for|with|as|by|there|we|i|they|any|also|too|that &(is|was)
      - '[the|our] [project] team|[the] (owner|lead|assignee)[s]|{item} [,] (which|that)|regarding|concerning|about &({item})|around &({item})|related to|associated with|as for|re|(all [the]|every) [remaining] (deliverable|item|activity|activities|step|milestone|phase|part|task)[s]|as promised|(or|nor) blocked|plenty of|an inch|1 bit|at this (time|point|stage)|for (now|the moment|the time being)|to speak of|to note|to mention|after all|once (more|again)|for good'
      - now|currently|still|already|yet|again|just|only|finally|today|yesterday|so far|to date|at present|at last|as of|right now
      - this (week|morning|period)|(over|during|for) the [past|last] week|week (on|over|after|by) week|(every|each) week|wow|earlier this week|<weekday>|last <weekday>
      - (since|from|than|on|over|versus|vs|against|compared (with|to)|relative to|as|like) <lastWeek>|(unlike|contrary to) <lastWeek>
      - for [the] (past|last) {any} weeks|(for|in) {any} [straight|consecutive] weeks [running|in a row|now]|(second|third|fourth) [straight|consecutive] week [running|in a row]
      - '!(assembly|supply|reply|family|july|anomaly|weekly|monthly|daily|early)*ly|bang|dead|smack|very|quite|well|right|back|even|much|far|way|somewhat|a bit|a little|a few days|several days|in full|at all|whatsoever|indeed|in fact|overall|whole|entire'
      - (schedule|timeline) [wise]|good news|bad news|(update|note|summary|result|state) :|signs of|sign of|mark|level|figure|rate|point|things|everything
      - (percent|%) complete !({any})|completion (rate|level|percentage|figure)|completion &([of|on|for] [{item}] (is|stands|rose|fell|dropped|:))
      - (start|finish|completion) date|late (in the|this|on) *|late <weekday>|(start*|began|begun|kicked off|stayed|worked|working|arrived) late|late start|{any} <tasks> [<be>] &(* :)
    itself:
      - it|(this|the|that) (task|project|item|work|effort|initiative|workstream)|task|tasks|project|work|effort|progress|status
    asides:
      before:
        - ^ …… (report|say|confirm|announce|note|share)[s|ed] [that]
        - ^ (after|despite|following|thanks to|due to|owing to|because of|in spite of) …… &({item}|we|the team)
      after:
        - (<preposition>|on &([the] <weekday>|{date}|account)|(in|on) &([the] [*] (week*|month*|row|quarter))) …… $
        - (and|but) $
    otherSubject:
      - '* [of|for|on|in|to|behind] [the] &({item})'
      - "{item} ['s] [*] * &(<be>|has|have|had|<finished>)"
      - ^ (the|a|an|its|our|their|his|her) * [*]
      - '{item} * [*] &(*ed|held|began|went|ran|took)'
      - (waiting|awaiting|depends|relies) [on|for] [the|a|an] *
      - (and|but|while|although|though) [the|a|its|our] * [*] &(<be>|has|have)
    amounts:
      about: ['<roughly> {n}', '{n} <percent> or so']
      atLeast:
        [
          '(over|more than|above|at least|past|passed|beyond|exceeds|exceeded|upwards of) [the] [about] {n}',
          '{n} <percent> (or more|+)',
        ]
      atMost: ['(under|less than|below|at most|no more than|short of) [about] {n}', '{n} <percent> or less']
    counts:
      - '{n} [<tasks>|of them|of these|of those|of which] [<be>|have|has|have been|has been|remain] [now|still|currently] {state}'
      - '{n} of [the|our] {any} <tasks> (<be>|have|have been) [now|still|currently] {state}'
      - '{n} {state} <tasks>|{state} {n} <tasks>|number of {state} <tasks> (is|stands at) {n}'
    nothing:
      - ^ (none|nothing|nil|not applicable|no *) …… $
