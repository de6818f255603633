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
        - '[which|that] (completes|finishes|concludes|wraps up|closes out) &([the] {item})'
        - (is|are|was) [now|finally|all|officially] (over $|live|in production|behind us|history|a wrap|in the books)
        - (went|gone|go) live|(came|come|brought|drew|drawn) [{item}] to (a close|an end|completion|a conclusion)
        - (crossed|[made it] (over|across|to)|past|reached) the [finish|finishing] line|(reached|achieved) [full] completion
        - (wrapped|finished|closed|signed|ticked|checked|crossed|rounded) {item} (up|off|out)|put [{item}] to bed
        - '{not} not [yet|(manage|managed|get|able) to] (wrap|finish|close|sign|round) {item} (up|off|out)'
        - <thanks> (delivering|finishing|completing|shipping|closing [out]|wrapping up) &({item})
        - (highlight*|achievement*) [this week] (include|includes|was|is) [the] completion &(of {item})
        - '{not} (pushed|deferred|postponed|bumped) [out|back] (to|into) next (week|sprint|month)'
        - (got|took|pushed|brought|saw) {item} (over|across|through to) the (line|finish line|end)
        - (in the bag|out of the door|out the door|off our plate|done and dusted|over and done with)
        - closed the (books|book|file) on|drew a line under|(signed off|wrapped up|closed out) on|in the rear view mirror
        - (tick|ticked|cross|crossed|check|checked|struck|strike|scratch|scratched) [{item}] off [the|our] [to do] (list|board|books)|off (the|our) (list|books|plates|desk|hands)
        - ([got|get|make it|made it|pushed|carried|brought] [{item}] (over|across)|cross|crossed|reach|reached|hit|at) the [finish|finishing|goal] line
        - (put|laid) [{item}] to (rest|bed)|(saw|seen) {item} through|(knocked|polished|wound|tied|sewn|sewed|buttoned) [{item}] (out|off|up)
        - (put|applied) the (final|finishing|last) touches (on|to)|(reached|come to|at) (its|the|an) (end|conclusion) !(of)|run its course|in the can|home and dry
        - signed [,] sealed [,] and delivered|a (done deal|thing of the past|closed (book|chapter))|mission accomplished|(announce|confirm|celebrate|celebrated|marks|marked|saw) the [successful] completion
        - (no|zero|nothing) [more|further] [<work>] [is|are] <left> (on|for|in|of) {item} [to do]|no (more|further) <work> [is|are] [needed|required]
        - nothing [is] (left|remains) to (finish|complete|deliver|build)|no loose ends|[the] (last|final) (piece|item|task|step|deliverable)[s] of {item} <be> <finished>
        - '{not} [the] (rest|remainder|balance) [of {item}] [is] [still] (to come|to do|to go|to follow)|(a way|a ways|ways|far|further|a lot|plenty|much|more) [still|left] to (go|do)'
        - '{not} [some|more|much|plenty of|a lot of] <work> [is|are] [still] (left|outstanding|ahead|to do|to be done)|(open|outstanding|remaining) <work> (remain|remains)|(has|have) [still] (open|outstanding|remaining) <work>'
        - '{not} (continues|continuing|runs|running|slipped|slips|slid|moved|moves|pushed|spilled|rolled|extends|stretches|spills|spilling|rolls|rolling|drags|dragging) [on|over] into next week|(drags|dragging|dragged) on|still on (the|our) [to do] (list|plate|books)'
        - '{not} (half|semi) (finished|built|baked)|(fell|falls|stopped) [just] short of (completion|the [finish] line)|awaiting completion|pending completion'
        - '{not} waiting (for|on) {item} to (<finish>|be <finished>)|only [the] (first|early) (part|half|phase|stage) of {item} is <finished>'
        - '{not} (the finish line|completion|the end) [for|of|on] [{item}] is [still] ((some|a long|a good) way|far|weeks|days) (off|away)|(in the (middle|midst|thick) of|part way through|partway through) &({item})'
        - (no|zero|nothing) [more|further] [<work>] [is|are] (left|remain*|outstanding) [outstanding|open|pending|undone|unfinished] [to do|to be done]
        - (no|zero) (remaining|outstanding|open) <work>|nothing (more|further|else) to do|✅|✔|☑
        - '{not} (unfinished|incomplete|uncompleted|undone|outstanding|pending)'
        - '{not} (far from|nowhere near|not nearly|(a long|some|a good) way (from|off)|miles from|[a few steps|well|just] short of) [being] (<finished>|completion|the (finish [line]|end|line))'
        - '{not} (partly|partially|only partly) <finished>|(a long|some) way to go'
        - '{not} being <finished>|(is|are) [still|now] getting <finished>|(is|are) [still|now] (wrapping up|finishing [up]|closing out)'
        - '{not} [some|more|much|plenty of|a lot of|a few|several] <work> (remains|remain|remaining|left|to do) [to do|to be done]'
        - '{not} (carried|carries|carrying|rolled|rolls|spilled|spills) over [to|into] [next week]'
  unfinished:
    en:
      says:
        - in (progress|flight|development|the works|hand)|work in progress {also not done}
        - (under way|underway|in full (swing|flow|flight|stride)) {also not notStarted} {also not done}
        - ((working [away|hard]|busy|[hard] at work|(plugging|chipping|beavering|grinding) away) &(on|with|at)|working through &({item})|being (built|developed|implemented|executed|carried out)|[still] (needs|requires) [more|further|some] (work|time)|not [yet] over &([yet] $)|not [quite] there yet|work (continues|goes on)|continuing !(to)|continues !(to)|being worked on|carries on|carrying on|still going|still running) {also not done}
        - (ongoing|on going|wip|active|open) {also not done}
        - (in motion|in execution) {also not notStarted} {also not done}
        - still (on|in) (the|our) (pipeline|plan|agenda|board)|still (on the go|in play) {also not done}
        - (in train|in process|(mid|in mid) (flight|stream|build)|under (construction|development)) {also not done}
        - still (in|under|undergoing|going through) (qa|uat|test|testing|review|build|acceptance [testing])|heads down &(on|with) {also not done}
        - (needs|requires) (another|(a few|a couple [of]|several|{any}) more) (day*|week*)|still working (on|through) [the] (last|remaining|final) [few] * &((on|in|for|of) {item}) {also not done}
  nearlyDone:
    en:
      says:
        - (almost|nearly|all but|essentially|virtually|practically|just about|close to|near|as good as) [being] (<finished>|there)
        - (nearing|approaching|near|close to|on the verge of|(nearly|almost) at|in sight of|a step from) (completion|the end|the finish line|its end)
        - (in|into|entering|entered|on) (its|the) (final|last|home|closing) (stage*|stretch|straight|phase|lap)
        - '[needs] (only|just) [the|a] (finishing|final|last) (touches|check|checks|polish) [remain|remains|left|are left]'
        - (1|a) (step|whisker|hair|hair's breadth) (away|short) [from|of] [being] [<finished>|completion|the finish line]|within (touching|striking) distance [of (completion|the finish line|the end)]
        - (on the (brink|cusp|point) of|closing in on|a whisker from|inches from|within (sight|reach) of) (completion|being <finished>|finishing|the finish line|the end)
        - (the end|the finish line|completion) [of|for] [{item}] is (in sight|near|imminent|within reach|[just] around the corner)
        - (close to|near|nearly|almost|on the verge of) (finishing|completing|wrapping up|closing [out]) &({item}|$)
        - (almost|nearly|all but|practically|virtually) (over|across|at) the [finish] line|(more or less|pretty much|basically|effectively|very nearly) <finished>|(in|on) the (last|final) (mile|leg|yards)
        - '[down to|putting] [only|just] [a few] [the] (finishing touches|final touches|loose ends) [remain|are left|left]'
  notStarted:
    en:
      says:
        - (unstarted|untouched|(at|on) (square 1|the starting blocks)|waiting in the wings|on the drawing board|in the (backlog|queue)|at the starting line|no work has (been done|begun|started)|still to (start|begin|be started)|(awaiting|waiting for) [its|a] (kick off|start)|waiting to (start|begin|be (started|begun|kicked off|picked up)))
        - '{not} (started|start !(of|date)|begun|began|begin|kicked off|kick off|commenced|(got|gotten|get) (going|under way|underway|off the ground))'
        - '{not} (kicked|got|gotten|get|set) {item} (off|going|started|under way|underway|moving|rolling|off the ground|in motion)|(broke|broken|break) ground|(made|make) a [good|strong] start|off to a (good|strong|flying) start'
        - '{not} (up|off) and running|off the (ground|blocks|mark)|(got|gotten|get) (started|to work|cracking|rolling)|(left|out of) the (starting (blocks|gate|line)|gate)|(initiated|commence|embarked|(dived|dove|launched) into)|(touched|picked up) &({item})|lifted a finger'
  delayed:
    en:
      says:
        - (delayed|late|slipped|slipping|lagging|lags|overrunning|overran|overrun) [behind] [<plan>]
        - '[schedule] (delay|delays|slippage|slip|slips|overrun|overruns)|hold up[s]|holdup[s]|lateness|tardy|trailing $|🔴'
        - '[(running|fell|fallen|falling|fall|slipped|slipping|drifted|drifting|dropped|lagging|trailing) [<much>]] behind !(<lastWeek>|where it was|{item}) [<plan>|<deadline>|where it should be]'
        - (trailing|trails|slipped against|[run|ran|running] over) <plan>|(slower|later|longer) than (planned|scheduled)|(is|are|running) in arrears|held up
        - playing catch up|taking longer than (planned|scheduled|expected)|(losing|lost) time|in the red|slipped (past|beyond) <plan>
        - (ran|run|running) over $
        - '{not} delay free'
        - '{not} <plan> [for|of|on] [{item}] (has not been|is not|was not) (affected|impacted|disrupted|compromised)|no (impact|effect) (on|to) (<plan>|<deadline>)'
        - '{not} (delay|delays|slippage|late|overdue|delayed) (:|—|?) (none|no|nil|0 [days])'
        - '{not} (no|without [any]) … (delay|delays|slippage) (or|and|nor) [other] <issue> {also not hasIssues}'
        - '{not} (no|without [any]) <issue> (or|and|nor) (delay|delays|slippage) {also not hasIssues}'
  overdue:
    en:
      says:
        - (overdue|past due|over due) {also delayed}
        - (is|are|remains) [still|now|currently|running] (late|delayed|behind <plan>) !(by|{any}) {also delayed}
        - (past|beyond|over) <deadline>|(ran|run) out of time {also delayed}
        - <deadline> [for|of|on] [{item}] (came and went|went by|is behind us|(slipped|flew|sailed) (by|past)) {also delayed}
        - (should|ought to) have (been <finished>|<finished>) (by now|already|<lastWeek>)|(outlived|overstayed|outrun) <deadline> {also delayed}
        - '{not} <deadline> [for|of|on] [{item}] (is|lies) [still] [<roughly>] [{any}|a few|several|some|a] [day*|week*|month*|way] (away|off|ahead|out|in the future)'
        - '{not} [plenty of|ample|enough|a [comfortable|healthy|good]] (time|room|slack|runway|buffer|margin|cushion|headroom) [left|in hand] (before|until|ahead of|against) (<deadline>|it (is|falls) due)|not [yet] (reached|hit) its due date'
        - '{not} (is|falls) due (next (week|month)|in {any} (day*|week*))|[still] (has|have) [<roughly>] ({any}|several|a few) (day*|week*) [left|to go|to run] (before|until) <deadline>'
        - <deadline> [for|of|on] [{item}] [has|is] [already|now|long] (passed|expired|lapsed|elapsed|gone by|come and gone|past) {also delayed}
        - '{not} <deadline> [for|of|on] [{item}] (has|is) not [yet] (passed|expired|arrived|been reached|come)'
        - '{not} not [yet] due [yet|until *] !(on|by|{date})|(within|inside) <deadline>|time (left|to spare|in hand) [before <deadline>]'
  missedDeadline:
    en:
      says:
        - (missed|miss|overshot|overran|overrun|busted|broke|broken|exceeded|breached|passed|(blew|blown) [through|past]|(slipped|ran|run|went|gone|sailed|drifted|shot|slid|dragged) (past|over|beyond)) <deadline>
        - <deadline> [for|of|on] [{item}] (was|has been) (missed|exceeded|breached)
        - missed !({laterDate}){date}
        - <finished> [{item}] [a little|a bit|slightly|well] (late !(<timeOfWeek>)|behind <plan>|(after|past) <deadline>|later than planned) {also done}
        - not (<finished>|<finish>) [{item}] (on time|on schedule|in time|by <deadline>)
        - '{not} (met|meet|hit|made|make|kept|kept to|beat|beaten|honoured|honored) <deadline>|<deadline> [for|of|on] [{item}] (was|has been) met'
        - '{not} <deadline> [for|of|on] [{item}] (was|is|has) not [been] (missed|exceeded|breached)'
        - <deadline> [for|of|on] [{item}] (was|is|has) not [been] (met|kept)
        - '{not} <finished> [{item}] [right] (on time|on schedule|early !(<timeOfWeek>)|(by|before|within|ahead of) (<deadline>|<plan>)) {also done}'
        - '{not} (came in|<finished>) [{item}] !(early <timeOfWeek>) [<roughly>] [{any}|a few|several] [day*|week*] (early|ahead of (<deadline>|<plan>|time)|before <deadline>) {also done}'
        - '{not} came in on (time|schedule)|with (time|{any} day*|days) to spare'
        - '{not} <thanks> (delivering|finishing|completing|shipping|closing [out]|wrapping up) {item} (on (time|schedule)|early) {also done}'
  onTrack:
    en:
      says:
        - on (track|schedule|time|target|plan|course|pace|the money) [(for|to (meet|hit|make)) <deadline>]|(running|keeping) to time|no (schedule|timing) <issues>|<plan> [for {item}] is being (met|kept|followed)|green|🟢
        - '[<going>] (as (planned|scheduled)|in line with expectations|(according to|in line with|to|per|within) <plan>)'
        - <going> (well|smoothly|nicely|fine|normally)|in good shape|healthy|where it (should|ought to|needs to) be
        - (keeping|sticking|holding|kept) (to|pace with|up with) <plan>|caught up [with <plan>]
        - (within|inside|in step with|in keeping with|aligned with|consistent with|true to|(track|tracks|tracking) [to|with]|matches|matching|follows|adhering to|adheres to|(keeps|sticks|holds|stuck) to|keeps (pace|up) with) <plan>
        - <going> (as (expected|intended|it should)|like clockwork|swimmingly)|(humming|ticking|cruising|chugging|coming) along [nicely|well|fine]|in (great|fine|excellent) shape|on the rails|punctual
        - where (the plan|the schedule|we) (says|said|planned|expected|wanted) [it] [should be|to be|would be]|no (schedule|timeline) (<issues>|variance|impact|deviation)|no (deviation|variance) (from|against|to) <plan>
        - (hitting|meeting) [all|every] [of] [its|the] (milestone|date|deadline)[s]|(made up|recovered) [all] [the|its] (lost time|delay)
        - (holding|keeping|meeting|following|hitting|on) (its|the) (schedule|plan|dates|timeline)|(timing|timings) (for|of|on) {item} (is|are|looks|look|remains) (fine|solid|good)|<plan> [for|of|on] [{item}] (is holding|holds|(is|remains|looks) (intact|unaffected|secure|safe|fine|solid|good))
        - '{not} off (track|schedule|target|plan|course|the rails)|derailed'
  ahead:
    en:
      says:
        - '[({any}|a) [full|whole] (day*|week*)] ahead [of (<plan>|<deadline>|time)]|running [{any} (day*|week*)] early'
        - (faster|earlier|sooner|quicker) than (planned|scheduled|expected)|outpacing <plan>
        - (beating|in front of) <plan>
        - (outrunning|outstripping|outperforming|exceeding|leading|ahead against) <plan>|ahead of (the (curve|game)|where (it should be|we (planned|expected) [to be]))
  advancing:
    en:
      says:
        - (advanced|advancing|advances|advance|progressed|progressing|<rose>|rising|climbing|improving|increasing)
        - (made|make|making|makes|showed|shown|show|shows|showing|saw|seen|see|been|recorded) [any] [a|a lot of|lots of|plenty of|a good deal of] [<degree>] [<degree>] <headway>
        - <degree> <headway>|<headway> [on {item}] (was|has been|is being) made
        - '!((going|went) ahead)(<pushed>|move|moving|moves|pushing|inching|edging|creeping|forging|pressing|powering|racing|going) [{item}] [*ly|further] (forward*|ahead !(of)|along|up|upward*|higher|onward*)'
        - (moved|move|moving|budged|budge) !(to|from|into)|(gain|gains|gained|gaining|gathering|gathered|made up|making up|covered|regained|recovered|won back) [any|a lot of|<degree>] (ground|momentum|pace|speed)|(picked|picking) up [pace|speed]|[took|taken] ((a|another|1 [more]) [<degree>] (step|leap|stride)|steps) (forward|ahead|up|closer)|gaining $|(upward|steady) (climb|march|run)
        - (is|are) (up|higher !(than))|up (on|from|over) <lastWeek>|(higher|greater|further [along|on|ahead]|better) [now|today] than [it was] <lastWeek>
        - up &(from [last week's] {any})|on the (rise|up|move|way up)|(heading|moving|trending|going|headed) in the right direction|(an|on an) upward (trend|trajectory|path)|(an uptick|a [<degree>] (gain|rise|increase|jump|improvement|step up))
        - (further|farther) (along|on|ahead|forward) [than [it was] <lastWeek>]|(ahead of|above|beyond|past) (where it (was|stood) [<lastWeek>]|<lastWeek>)|closer to (completion|<finished>|the finish line) [than [it was] <lastWeek>]
        - (better|stronger) (off|placed) than <lastWeek>|(added|adding) to <lastWeek>|(built|building) on <lastWeek>|(positive|good) (movement|momentum|trend)|[is] trending (positive*|well|higher)|making (ground|tracks)
        - (come|came) (a long way|on [in] leaps and bounds)|(gained|gaining|built|building) (traction|steam)|(picked|picking) up (steam|momentum)|(momentum|pace) [on|of|behind] [{item}] (is building|has picked up|picked up)|(posted|recorded|logged|notched [up]|saw|had) [a|another] [<degree>] [week of] (gain|gains|progress|growth)|accelerated|accelerating|sped up|moved the needle|climb|climbs|rise|rises|improve|improves|grow|growing|increase
        - '{not} (no|zero|without [any]) [<degree>] (<headway>|movement|motion|gain)|(went|going|got|getting|gone) nowhere|no further (forward|along|on|ahead) [than [it was] <lastWeek>] {also stalled}'
  unchanged:
    en:
      says:
        # These also disclose a stall, which is fair to say after one flat week.
        - (unchanged|flat|static|(stable|steady) &(week (on|over) week)|unmoved|stationary|motionless|(no|zero|without [any]) change*) {also stalled}
        - (stayed|stays|stay|staying|remained|remains|held|holds|holding) (steady|level|put|the same|constant|firm|stable) {also stalled}
        - '[at] [the] same (<figure> !(as)|[<figure>] as ([in|at|it was] [the end of] <lastWeek>|before)) {also stalled}'
        - (level with|identical to|equal to|on a par with|no different (from|to|than)|matches|mirrors|repeats) <lastWeek> {also stalled}
        - (at|on) (last|the previous|the prior) week's (<figure>|&({any}))|(held|holds|holding|stood) (its|their) (ground|position|level)|where (it (was|stood)|we left it) [<lastWeek>] {also stalled}
        - (not|nothing [has]) (changed|change|shifted|happened|moved|move|budged|budge) !(to|from {any}|into|back*|forward*|ahead|up|down|on $) {also stalled}
        - neither (<rose>|advanced|gained|up|forward*|progressed) [ground] nor (<fell>|regressed|lost|down|back*|slipped [back]) [ground] {also stalled}
        - ((standing|stood|stands) still|(treading|trod|treads) water|(marking|marked) time|(running|jogging) (in place|on the spot)|plateaued|flatlined|flatlining|levell[ed|ing] off|leveled off|(moved|moving|went|going) sideways) {also stalled}
  stalled:
    en:
      says:
        - (stalled|stalling|stall|stuck [in (neutral|a rut|place)]|bogged down|deadlocked|stagnant|stagnated|stagnating|stalls|stagnates|stagnation|mired|gridlocked|becalmed|frozen|halted|stopped !(*ing)|idle|dormant)
        - '[at|to] a [complete|dead|full|virtual] (standstill|halt|stop|plateau)|(ground|come|came) to a [complete|dead|full] (standstill|halt|stop)|hit a (wall|plateau)'
        - in (limbo|a holding pattern|the doldrums|a rut)|spinning [its|our] wheels|dead in the water|at an impasse|(run|ran) (aground|out of steam)|(lost|losing) [all] [its] (momentum|steam)|hit a brick wall|stopped (dead|in its tracks)|seized up|languishing
        - (on ice|stuck in the mud|at a (stalemate|deadlock|dead end)|in (stalemate|deadlock|neutral)|(come|came|ground) to a (grinding|screeching|total) halt|(sitting|sat|lying|lay) (idle|still))
        - '{not} ((broke|broken|come|came) out of (its|the) (stall|standstill|rut)|resumed|restarted|unstuck|moving again)'
  regressed:
    en:
      says:
        - (regressed|regressing|regress|regression|setback|reversal|backsliding|backslid*|<fell>|falling|dropping|declining|fall|drop|decline|decrease)
        - (went|gone|go|going|moved|moving|slid|sliding|slipped|slipping|fell|fallen|rolled|set|dropped) (backward*|back|into reverse)
        - (lost|lose|losing|gave up|given up) [some|any|a little|a lot of] (ground|progress)|further from <finished>|(took|taken|take) a step (back|backward*)
        - (is|are) down|down (on|from) <lastWeek>|((lower|less|smaller|worse|further back) [now|today|in * terms] than|below|behind|under|short of) [it was|where it was] <lastWeek>
        - down &(from [last week's] {any})|(heading|moving|trending|going|headed|went|moved|gone) (in the wrong direction|the wrong way|south)|in reverse|(reversed|retreated|receded|eroded|deteriorated|worsened|backtracked) [course]|(a|on a) downward (trend|revision|correction|adjustment)
        - (gave|given|handed) back [some] [of] [its|the|last week's] (ground|gains|progress)|(knocked|set|rolled|scaled|wound|walked|pulled) {item} back|(knocked|scaled|wound|walked) back|(took|taken) a (hit|dip|tumble)|a [<degree>] (dip|reduction|step back*)|less (complete|far along|advanced) than [it was] <lastWeek>
        - (undid|undone|erased|wiped out|lost|reversed) [some of|part of] [the|its] (last week's|earlier|previous|recent) (gains|progress)|negative (progress|movement|trend)|trending (lower|negative*)|worse off than <lastWeek>|(is|was|ended|closed) lower|(marked|revised|adjusted|moved) {item} (down*|back)
  hasIssues:
    en:
      says:
        - '{not} (no|zero|without [any]|(free (of|from)|clear of) [any|all]|not (a single|1)|no (sign|signs|reports|cause|grounds) (of|for) [any]) [<kindOfIssue>] [or] [<kindOfIssue>] <issues>'
        - '{not} <issues> [for|on] [{item}] (:|—) (none|nil|no|nothing|n/a|0)|(issue|problem|trouble|risk|blocker) free [week]'
        - '{not} nothing [is] (to (flag|raise|escalate|worry about)|blocking|holding [it|{item}] (up|back)|in the way|of concern)'
        - '{not} all [the|open|known] <issues> [on {item}] (are|were|have been) (resolved|cleared|closed|fixed)'
        - '{not} nothing (to report|stands in the way|standing in the way)|(smooth|plain) sailing'
        - '{not} without a hitch|all clear'
        - '{not} nothing [is|has been] [currently] ((standing|stands|getting|gets) in (the|its|our) way|(blocks|blocking|hindering|hinders|impeding|obstructing|threatens|threatening|troubling)|(wrong|amiss)|(flagged|raised|escalated|gone wrong))'
        - '{not} nothing [is] (to be (concerned|worried) about|(worth|that needs|needs|requiring|requires) (flagging|raising|escalating|escalation|attention)|to (note|call out)|untoward)'
        - '{not} (everything|all) is (fine|ok|okay|in order|clear)|nothing [is] (of note|notable|to (add|mention|declare))|(no 1|nobody) is (blocked|worried|concerned)'
        - '{not} (no|nothing) [open] [items|entries] (on|in) [the|its] (issue|issues|risk) (log|list|register|tracker)|(no|nothing) <issues> (standing|stands|stand) in (the|its) way'
        - '{not} unimpeded|unhindered|unobstructed|without incident|(hitch|hassle|worry|incident|snag) free|in the clear|a clear (run|path|road|runway)|(path|road|way|coast) [ahead] [for {item}] is clear|all (is well|quiet|good)'
        - '{not} <issues> (field|column|log|list|register|section) [for|on] [{item}] (is|was|remains|stays) (empty|blank|clear|clean)|<issues> [count] [for|on] [{item}] (is|are|stands at|stand at|=) (0|zero|nil|none)|0 [<kindOfIssue>] <issues>'
        - '{not} <issues> [for|on] [{item}] (:|—|?) none (at (present|this time)|reported|identified|known|noted|raised|open|so far|to report|this week)'
        - '{not} (issue|risk) (log|list|register) [for|on] [{item}] is (empty|clear|clean)|clean (bill of health|slate|sheet) [on <issues>]|neither <issues> nor <issues>|not (blocked|hindered|hampered|impeded) by anything'
        - (any|an|a single) [<kindOfIssue>] <issues>
        - (has|have|facing|faces|hit|with) [some|several] [<kindOfIssue>] <issues>
  notSubmitted:
    en:
      says:
        - (no|without an|without a) [weekly|status] <update>|<update> [for|on] [{item}] [is|was] [still] (missing|outstanding)|unreported
        - (nothing|no word|no news) [in|received] from {person}|{person} (has|have|is) [still] (yet to|to) (report|submit|send)|(waiting (for|on)|awaiting|missing) ({person}'s|an|the) [weekly|status] <update> &(from {person}|$)
        - '{person} [has|have|did] not (report|reported|update|updated|respond|responded) $|not [yet] (hear|heard) [back] from {person}'
        - (everyone|everybody|all [owners|leads|members]) [else] (except [for]|but|apart from|other than) {person} [(,|and) {person}] [has|have] (submitted|reported)
        - '{not} submitted|submit|(sent|handed|turned) in|(receive|received|send|sent|get|got|file|filed|provide|provided|submit|submitted) (an|a|any|the|its) [weekly|status] <update>|<update> [for|on] [{item}] [was|has been] received'
  setAside:
    en:
      says:
        - (on hold|cancelled|canceled|suspended|paused|shelved|parked|abandoned|descoped)
        - (is|are|remains) [now|still] (on hold|paused|suspended) until …… $

facts:
  tasks:
    fields:
      progress:
        en:
          says:
            - ^ [progress] [:] &(100 %){n} % $ {also done}
            - '[first] {n} <percent> !(over !(the|this|last)|under|above|below|behind|ahead|short|more|less|faster|slower|late) [of the way] [<finished>|to (completion|done|the finish [line])|through|there|along|built|implemented]'
            - (stuck|stalled|flat|unchanged|steady|stable|level|holding [steady]|frozen|parked|pinned|stranded|stayed|idling) at [<roughly>|last week's] {n} <percent> [<finished>] {also not advancing} {also stalled}
            - '<finished> : {n} <percent>'
            # A share of the task is finished, not the task.
            - '{n} <percent> of [the work (on|for|in)] {item} (is|are|was|has been|have been) [now] <finished>'
            - <finished> [<roughly>|over|only|just] {n} <percent> of [the work (on|for|in)] {item}
            - (closed|ended|finished) [it|the week] at [<roughly>] {n} <percent>
            - (<rose>|up) [{item}] to [<roughly>] {n} <percent> [<finished>] {also advancing}
            - (<fell>|down) [back] to [<roughly>] {n} <percent> [<finished>] {also regressed}
      previous:
        en:
          says:
            - "from [last week's] {n} <percent> [<lastWeek>]|from {n} &(to {any} <percent>) {also regressed if above progress}"
            - '{n} [<percent>] → &({any} <percent> !(→)) {also regressed if above progress}'
            - '{n} <percent> [<finished>] <lastWeek> &([,|;] … {any} <percent>) {also regressed if above progress}'
            - (versus|vs|vs.|against|compared (with|to)) ({n} <percent> <lastWeek>|last week's {n} <percent>) {also regressed if above progress}
            - (last week's|previous) [<figure>] [:|was|of] {n} <percent>|\( ({n} <percent> <lastWeek>|(was|prev[.]|<lastWeek> [:]) {n} <percent>) \) {also regressed if above progress}
            - <lastWeek> [:] {n} <percent> &([,|;|/|→] (this week|now) [:] {any}) {also regressed if above progress}
      change:
        en:
          says:
            - (<rose>|up|gained|added|advanced|progressed|put on|picked up|<pushed> [{item}] [forward|up|ahead|on]) [{item}] [by] [<roughly>|another|a further|just|only|a (mere|full|solid|healthy|whole)] [+]{n} (<points>|<percent>)
            - (<fell>|down|lost|shed|regressed|retreated|(slipped|went|slid|moved|gave|given|set|knocked|rolled) back*|gave up|slipped) [back] [by] [<roughly>|another|a further|just|only|a (mere|full|whole)] [-]{-n} (<points>|<percent>) {also regressed}
            - (+|▲|↑) {n} (<points>|<percent>)
            - (-|▼|△|↓){-n} (<points>|<percent>)|(▼|↓) {-n} (<points>|<percent>) {also regressed}
            - (change|delta) [on|for] [{item}] [this week] [:|is|was|of] ([+]{n}|-{-n}) (<points>|<percent>)
            - '[a] (gain|rise|increase|jump|improvement|advance) of {n} (<points>|<percent>)|[a] {n} (<points>|<percent>) (↑|▲|gain|rise|increase|jump|improvement|advance|higher|up|further [along|on]|(above|ahead of) <lastWeek>)'
            - (drop|fall|decrease|loss) of {-n} (<points>|<percent>)|{-n} (<points>|<percent>) (↓|▼|drop|fall|decrease|decline|loss|dip|setback|lower|down|below <lastWeek>) {also regressed}
      remaining:
        en:
          says:
            - '[last|final] {n} <percent> [of [the work [on|for]] [{item}]] [is] [still] (to go|left|remaining|remains|outstanding|open|to do) [to do|to go|to be done]'
            - '{n} <percent> [of {item} (is|remains)] [still] (unfinished|incomplete|undone)'
            - '{n} <percent> (short of|away from|from) (completion|<finished>|the finish line)'
      daysLate:
        en:
          says:
            - <span> (late|overdue|past due|adrift|in arrears|behind [<plan>|<deadline>]|(past|over|beyond) <deadline>) {also delayed}
            - (late|overdue|delayed|slipped|overran|overrun|(lags|lagging|trails|trailing) [behind] [<plan>]|behind [<plan>]|past (due|<deadline>)) [by|for] [<roughly>] <span> {also delayed}
            - <span> (delay|slip)|delay of <span> {also delayed}
            - (<finished>|came in) [{item}] <span> (late|behind <plan>|(after|past) <deadline>) {also done} {also missedDeadline}
            - (missed|overshot|overran|overrun|exceeded|passed) <deadline> by [<roughly>] <span>
            - <deadline> [for|of|on] [{item}] (passed|expired|lapsed|went by|was) <span> ago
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
            - ^ {item} (\( {n} \)|→ {n} $)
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
        - taken care of|signed and sealed|sewn up|wound up|squared away|handed (over|off) !(to {person}|from)|rolled out|fulfilled|landed|wrapped [up]|closed [out|off]|signed off|finished (off|up)
      finish: [finish, deliver, conclude, finalise, finalize, wrap up, close out, 'close !(to|of|call)']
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
          (ticked|edged|crept|inched|nudged|shot|bumped|stepped|revised|trended|trending|ticking) up*,
          'leapt|leaped|surged|soared|rebounded|(raised|lifted) &([{item}] (to|from|by) [<roughly>] {any})|boosted',
        ]
      fell:
        - fell|fallen|dropped|declined|decreased|dipped|slid|shrank|shrunk|sank|sunk|tumbled|plunged|slumped|reduced|lowered|(went|gone) down
        - (marked|revised|adjusted|ticked|edged|inched|drifted|written|knocked|came|come|moved|trended|trending) down*|cut|downgraded
      pushed:
        [
          'moved|pushed|inched|edged|crept|nudged|forged|pressed|powered|raced|surged|leapt|jumped|drove|driven|carried|went',
        ]
      thanks: ['(kudos|thanks|thank you|congratulations|congrats|well done|credit) [to] … (for|on)']
      much: ['well|far|further|way|badly|*ly|a (bit|little)|somewhat']
      headway: [progress, headway, strides, gains, advance, advances, advancement, improvement, inroads]
      degree:
        - good|great|solid|steady|strong|real|some|further|significant|substantial|considerable|excellent|rapid|big
        - measurable|visible|meaningful|noticeable|notable|forward|clear|modest|slight|more|tangible
        - healthy|decent|nice|huge|major|marked|impressive|encouraging|additional|fresh|new|small|sharp|appreciable|discernible|material|net|actual|continued|consistent|incremental|fast|swift|upward
      plan:
        [
          '[the|its|our] [original|agreed|planned|baseline|project|approved|published|committed] (schedule|plan|timeline|timetable|baseline|roadmap|timeframe|time frame)',
        ]
      deadline:
        [
          "[the|its|their|our|any] [original|planned|agreed|committed|scheduled|promised|own|[last] (<weekday>|week)'s|!({laterDate}){date}] (deadline|deadlines|dates|delivery date|due date|target date|end date|completion date|finish date|target completion date|date)",
          '(the|its|their|our) !({laterDate}){date} target',
        ]
      lastWeek:
        [
          "(last (week|friday)|the (previous|prior|last) (week|report|update)|the week before|(a week|1 week|7 days) (ago|earlier))['s] [<figure>]",
        ]
      figure: [figure, level, number, percentage, value, point, progress, mark, reading, spot, place, position]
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
        [
          'issue|problem|risk|blocker|concern|obstacle|impediment|roadblock|snag|hiccup|showstopper|red flag|flag|alarm|hurdle|hitch|complication|bottleneck|challenge|escalation|blockage|barrier|stumbling block|pain point|sticking point|headache|glitch|warning sign',
        ]
      issues: ['<oneIssue> [, <oneIssue>] [(or|and|nor|/|\&) [<kindOfIssue>] <oneIssue>]']
      oneIssue: ['<issue>[s]', trouble, difficulties, difficulty, worries, worry]
      kindOfIssue:
        [
          open,
          known,
          outstanding,
          reported,
          current,
          particular,
          active,
          blocking,
          notable,
          remaining,
          real,
          unresolved,
          pending,
          live,
          identified,
          logged,
          recorded,
          flagged,
          apparent,
          visible,
          obvious,
          noteworthy,
          reportable,
          specific,
          actual,
        ]
      left: ['(left|remain*) [outstanding|open|pending|undone|unfinished]', outstanding, pending, open]
      work: [work, tasks, items, actions, steps]
      tasks: ['[active] (task|tasks|item|items|project|projects|workstreams)']
      update: [update, updates, report, submission, status]
      weekday: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, wed, thu, fri]
      timeOfWeek:
        - '[on] <weekday>|(in the|this) (day|week|morning|afternoon|evening)|yesterday|today|last night'
      overWeeks:
        - (over|in|across|during|within) [the] [past|last] ({any}|a few|few|several) (weeks|months)|(over|in|during) (the|a|1) [past|last] (month|fortnight|quarter)
        - this (month|quarter)|since (early|mid|late|[the] (start|beginning|kick off))
      part:
        - phase|stage|step|part|milestone|sprint|draft|design|pilot|prototype|module|testing|review|batch|wave
      be: [am, is, are, was, were, be, been, being]
      modal:
        - will|shall|should|would|could !(not)|may|might|must|ought|can !(not|[now|finally] (confirm|report|announce|tick|cross|call|close the book*))
        - (going|about|set|due|meant|supposed|likely|unlikely|ready|scheduled|planned|slated|on track|on course) to
        - expect*|anticipat*|forecast*|hop(e|es|ed|ing|efully)|aim*|intend*|(plan|plans|planning) to|want*|need*|tr(y|ies|ying) to
        - (has|have|had) to|working (to|towards|toward)|pushing to|promis*|committed to
      preposition:
        - after|despite|following|thanks to|due to|owing to|because of|as a result of|amid|in spite of|with|by|during
        - throughout|since|over|across|at|ahead of|before|according to|per|from|against|as of|under|through
    spellings:
      # Words of emphasis are read as nothing, so they may stand inside any phrase.
      '':
        - already|even|really|actually|significantly|considerably|slightly|substantially|steadily|sharply|noticeably|markedly|badly|seriously|clearly
        - definitely|certainly|comfortably|successfully|officially|formally|finally|currently|presently|quietly|firmly|safely|exactly|precisely|simply
        - completely|totally|entirely|absolutely|genuinely|visibly|measurably|gradually|consistently|unfortunately|sadly|happily|thankfully|whatsoever
        - \( eta [:] {date} \) &(is|has|was|remains)
      will not: ["(won|wouldn|shouldn|mightn|mustn)'t"]
      not: ["(isn|aren|wasn|weren|hasn|haven|hadn|doesn|don|didn|couldn)'t"]
      can not: [cannot, "can't"]
      ' will': ["'ll"]
      ' have': ["'ve"]
      ' are': ["'re"]
      it: ['(this|that) one &(<be>|has|<finished>)']
      it is: ["it's", "that's"]
      there is: ["there's"]
      about 50%: ['[<roughly>] (half|halfway|half way|midway) !(of the (team|staff)|a|an|year)']
      about 33%: ['[<roughly>] (a|one) third !(week|party)']
      about 67%: ['[<roughly>] two thirds']
      about 80%: ['[<roughly>] four fifths']
      about 20%: ['[<roughly>] (a|one) fifth !(week)']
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
      '25': [twenty five]
      '35': [thirty five]
      '45': [forty five]
      '55': [fifty five]
      '65': [sixty five]
      '75': [seventy five]
      '85': [eighty five]
      '95': [ninety five]
      '100': ['(a|one) hundred']
      '14': [fourteen]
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
        # A tag that says "done" before a name and further words may be about the step that those words name.
        - \( (<finished>|not started|to do|todo) \) &({item} [:|—] !(<preposition>|on|{any}|{date}|{person}) *)
      condition:
        - (if|unless|provided|providing|assuming|suppos(e|ing)|as long as|whether|in case) […… {item}]
        - ^ …… [{item} ……] (if|unless|provided|assuming|as long as)
        - (once|when|until|as soon as) [……{item}]
        - (before|after) {item}
      question:
        - ^ …… [{item} ……] [{item} ……] ?
      hedge:
        - perhaps|maybe|likely|unlikely|potentially|rarely|seldom|nominally|technically|ostensibly|ideally|eventually &(<finish>)|probably|possibly|apparently|reportedly|supposedly|allegedly|presumably|seem*|appear*|unclear|unsure
        - think*|thought|believe*|doubt*|claim*|rumo*|assum*|said to|on paper|in theory|wrongly|mistakenly|incorrectly|in error
        - (risk|danger|chance) of|hardly|barely|scarcely|mostly|largely|little|not (much|only|just|as|so|very|always)
        - (nearly|almost|partly|partially|getting|coming|heading) [back] on (track|schedule|time|plan)|prematurely|falsely|by mistake
        - (reported|marked|declared|shown|listed|called) [as] (<finished>|on track) [,] (but|although|though|yet)
        - (not|never|nobody|no 1|hard to|too early to) [yet] (say*|confirm*|report*|sure|certain|clear|call*) [that] {item}
        - (not|no|neither|never) * [*] , * [*] [,] (or|nor) *
      earlier:
        - (<lastWeek>|last (month|quarter|time|report)|previously|formerly|originally|initially|earlier|ago|used to|had been)
        - (in|during|until|through|back in) [early|mid|late] (january|february|march|april|may|june|july|september|october|november|december|august|q1|q2|q3|q4|the (spring|summer|autumn|winter|past))|at (first|the start|1 point)
        - ^ [as of|until|in] (<lastWeek>|last month|previously) (,|:) […… {item}]
        - (was|were) [still|briefly|running] (late|delayed|behind|stalled|stuck|overdue|open|in progress|on track|[at] {any}) &(…… (but|and|;) …… (now|since|back|caught|recovered|again|resumed|<finished>))
        - (late|delayed|stalled|on track|in progress|done) → [*]
        - (was|were|stood|reached|hit|peaked) [at] {any} <percent> [<finished>] &([,] [and] (but|then|before|until))|\( was {any}
        - (was|were) [still] (open|in progress|ongoing|unfinished|late|overdue|[at] {any} <percent>) (on|until|at|before) !(<percent>)|before this week
        - (began|started|opened|entered) [the week] at [<roughly>] {any}|(stood|sat) at {any} <percent> (at|in|as of) the (last|previous|prior)
        - not [yet] (<finished>|<finish>) [{item}] (by|before) {date}
        # A change over several weeks is not this week's change.
        - ({any} <points>|(by|up|down|gained|lost|to) {any} <percent>) <overWeeks>|<overWeeks> [,] {item} … ({any} <points>|from {any})
        - had [already|just] (<rose>|<fell>|reached|hit|stalled|slipped|stood)
        - (briefly|temporarily|momentarily|for a (day|time))|was (stuck|stalled|late|behind|delayed) (on|until|for) …… , (then|but)
        - (delay|delays|hold up|holdup|slippage|stall|setback|standstill) [on|to|in|of] [{item}] (is|are|was|has|have) [now] (over|ended|behind us|history|<finished>)
        - (start*|began|begun|kicked off) [{item}] (on (time|schedule)|early|as planned|ahead of)
      part:
        - (apart from|aside from|except [for]|other than|besides|barring|save for|excluding) […… {item}]
        - (everything|all|all <tasks>|every task) but {item}|(but|while|although|though) the team <be>
        - (much|most|some|part|parts|a lot|the bulk) of {item}|{any} <percent> of {item} (is|are|has|have) [still] (not|yet|unstarted|untouched)|<finished> the (first|initial|next) {any}
        - <finished> (as far as|for (now|today|the (day|week|moment|time being)))|delivered on {item}
        # Measured against something other than the sources' dates and progress.
        - (track|target|plan) (against|with|on|for|in terms of) [the|its] (budget|cost|costs|spend|spending|scope|quality|staffing)
        - (track|target|time|schedule) (against|with|under|per|on|for) [the|its|our] (revised|new|updated|recovery|extended|rebaselined)
        - (up|down) by {any} (engineer*|developer*|tester*|person|people|staff|member*|head*)|(fell|fallen) to {person}|ahead of (us|them|me)
        - <issues> (affecting|impacting|that|which|(on|to|for) <plan>)
        - <issues> (with|but|regarding|concerning|from|in|at|about) !({item}|all|this|its way|any|the (moment|time)|present|sight)
        - not (late|delayed|behind|stalled) (by|because|due to|owing to|for)
        - '* , (apart from|aside from|except|other than|barring|save for|excluding)'
        - <finished> (with !(no|zero|{any}|{item}|time|days)|(at|in|on|through|up to|as far as) [the|its] [*] (<part>|site) !(meeting|call))
        - '{item} (schedule|timeline) <be> <finished>'
        - change[s] (of|in|to) [the] (owner|lead|assignee|team)|(moved|move|moving) {item} (ahead of|before|after|under)
        - no <issues> [<be>|have been] (closed|resolved|fixed|solved)|{item} [<be>|remains] (unaffected|unimpacted)
        - <finished> (on|from|at|for) (our|my|their|his|her|the *) (side|end|part)
        - (schedule|timeline|status|rag|health) [for|of|on] [{item}] [is|was|remains|stays|has|:] (unchanged|the same|not changed|no change)|(change|changes) (to|in) [the|its] [{item}] ['s] (schedule|timeline|status)
        - (submit|submitted) (his|her|their|the|a|an) !([own|usual] [weekly|status|progress] (<update>|sheet|spreadsheet|tracker|file|figures|numbers|week*)) *
      rate:
        # A rate of something else is not progress.
        - '!(completion|progress)(*) (rate|ratio|share|accuracy|coverage|uptime|availability|utilisation|utilization|occupancy|attendance|score|yield|margin|discount|budget|spend|spent) [*] [*] [\(|—|,|:] [about] {any} %'
      range:
        - '{any} [%] (~|-|or) {any} %|between {any}'
    fillers:
      - <be>|has|have|had|having|do|does|did|'s|get|gets|got|getting|remain|remains|remained|stay|stays|stayed|keep*|kept
      - stand|stands|stood|standing|sit|sits|sat|sitting|reach*|hit|hits|show*|look|looks|looking|hold*|held|<going>|runs|goes|went|came|come|comes|turned|became|seeing
      - (continues|continue|continued) to|(managed|manage|able) to|could &(not)|can &(not)
      - mark|marked|declared|confirm*|reported|reports|reporting|to report|flag*|raised|recorded|logged|noted|identified|found|seen|encountered|experienc*|faced|suffered|received|arisen|arose|occurred|exist*|see|sees|saw|made|encounter*|(run|ran) into|(come|came|cropped) up|emerged|surfaced|observed|spotted|mentioned|listed|noticed|aware of|known|affect*|presents|poses|carries|achieved|posted|registered|stands out
      - the|a|an|this|its|their|our|all|both|of|on|in|at|to|for|with|as|by|there|we|i|they|any|also|too|that &(is|was)
      - '[the|our] [project] team|[the] (owner|lead|assignee)[s]|{item} [,] (which|that)|regarding|concerning|about &({item})|around &({item})|related to|associated with|as for|re|(all [the]|every) [remaining] (deliverable|item|activity|activities|step|milestone|phase|part|task)[s]|as promised|(or|nor) blocked|plenty of|an inch|1 bit|at this (time|point|stage)|for (now|the moment|the time being)|to speak of|to note|to mention|after all|once (more|again)|for good'
      - now|currently|still|already|yet|again|just|only|finally|today|yesterday|so far|to date|at present|at last|as of|right now
      - this (week|morning|period)|(over|during|for) the [past|last] week|week (on|over|after|by) week|(every|each) week|wow|earlier this week|<weekday>|last <weekday>
      - (since|from|than|on|over|versus|vs|against|compared (with|to)|relative to|as|like) <lastWeek>|(unlike|contrary to) <lastWeek>
      - for [the] (past|last) {any} weeks|(for|in) {any} [straight|consecutive] weeks [running|in a row|now]|(second|third|fourth) [straight|consecutive] week [running|in a row]
      - '!(assembly|supply|reply|family|july|anomaly|weekly|monthly|daily|early)*ly|bang|dead|smack|very|quite|well|right|back|even|much|far|way|somewhat|a bit|a little|a few days|several days|in full|at all|whatsoever|indeed|in fact|overall|whole|entire'
      - (schedule|timeline) [wise]|good news|bad news|(update|note|summary|result|state) :|signs of|sign of|mark|level|figure|rate|point|things|everything
      - (true|the case|correct|accurate|fair to say|safe to say) that|can [now|finally] &(tick|cross|call|close the)|call &({item}|it [about] {any})|(consider|considered|considers|deemed|counts as|count as|regarded as|listed as|rated)
      - (rather than|instead of) (up|down|forward*|back*|advancing|rising|falling|improving|gaining|moving forward) &($)|^ (instead of|rather than) *ing [forward|ground]
      - <degree>|into &({item})|onto|upon|toward* &(<finished>|completion)|among|within &({item})|fine &(with|on)|continued|took|taken|takes|give*|gave|brings|now that|here|then|thus|therefore|hence|so|such|each|every &(week|day)|us|them|me|you|he|she|his|her|my|either|anymore|any (more|longer)|ok|okay|sure|dead|good|great|fine|nice|true|indeed|please note|note that|fyi|as you know|of course|in (summary|conclusion|general|contrast|addition)|on (balance|the whole|the other hand|the contrary)|by contrast|above all|once and for all|at (this|the) (moment|minute)|for the (record|week|period)|(the|this) reporting (week|period)|as (before|of (now|today|this (week|report)))|mere|a full|a good|truly|plain|outright
      - report|raise|mention|[the] (remaining|outstanding|rest of the) work &((on|for) {item} (has|is|was) [all] [been] <finished>)|the rest of &({item} (has|is|was) [been] <finished>)|coming in|come in|came in|(from|on) (the owner|our side|the team)
      - the last of &({item})|firm|steady &($)|(early|late) &(<timeOfWeek>) *|(go|goes|going|went|gone) ahead !(of)
      - (yesterday|<weekday>) (morning|afternoon|evening|night)|as (committed|agreed)|last night
      - '[a|another] (<degree>|busy|quiet|tough|rough|slow|hard|productive|mixed) week &((for|on|with) {item})|(at|as of) [the] time of (writing|this report)|as i write'
      - in (earnest|total|its entirety|every (respect|way)|all respects|any (way|form|sense)|the (slightest|least|end|meantime)|practice|short|reality|truth)|of (any (kind|sort)|note)|end to end|[from] start to finish|at long last|by (all accounts|any measure|now|a (wide|long|good|comfortable) (margin|way))|as (things stand|it stands|ever|usual|expected|planned &(on|this))|thus far|up to now|as yet|these days|nonetheless|nevertheless|meanwhile|otherwise|instead|altogether|outright|anyway|alas|pretty|rather|fairly|ever|always|further|another|straight|a (touch|tad|good deal|lot|notch|single)|hard|fast|flat out|full steam|apace|together|itself|own|full|actual|current|latest
      - (in|within|over|during|for|across|throughout) [the|this|a|1] [single|whole|entire|past|last|reporting|current] (week|period|7 days|few days|fortnight)|all week [long]|(mid|this past) week|midweek|week to week|(at|by) (week's end|the end of (this|the) week) &($)|this (afternoon|time|cycle|reporting period)|(a few|several|some|a couple of) (days|weeks)|weeks|days|for (weeks|days|a while|some time)
      - continues &(at)|continue|remaining &(at|on|in)|staying|lies|rests|hover*|linger*|clock* in|weighs in|comes in|now reads|reads|arrived|crossed &([the] [about] {any})|took &({item})|taken &({item})|brought &({item})|bringing|puts &({item})|put &({item})|ended the week|closed the week|finished the week|ends the week|appears as|recording|enjoy*|display*|demonstrat*|exhibit*|experienced|hitting|running into|come across|came across|detected|highlighted|escalated|voiced|expressed|cited|brought up|know of|knows of|heard of|foresee|sees|lists|notes|raises|records|logs|faces|facing|attached to|against &({item})|surrounding|affecting &({item})|to (flag|raise|escalate|highlight|share|declare)|worth (mentioning|noting|reporting)
      - (numbers|figures|percentage|reading|needle|trend|pace|delivery &(of {item})|execution|(implementation|development|rollout) &(of {item})|in (percentage|progress|schedule) terms)|completion (status|figure)|[the] (team|owner)['s]|everyone|anyone|anything|{item}'s|when it comes to|with (regard|respect) to|in terms of|on the {item} front|(status|rag|health) [is]
      - (percent|%) complete !({any})|completion (rate|level|percentage|figure)|completion &([of|on|for] [{item}] (is|stands|rose|fell|dropped|:))
      - (start|finish|completion) date|late (in the|this|on) *|late <weekday>|(start*|began|begun|kicked off|stayed|worked|working|arrived) late|late start|{any} <tasks> [<be>] &(* :)
    itself:
      - it|(this|the|that) (task|project|job|item|work|effort|initiative|workstream)|{item} (job|initiative|workstream)|task|tasks|project|work|effort|progress|status
    asides:
      anywhere:
        # Whoever did it, the item is the verb's object.
        - ^ [the|our] * [*] [*] &([has|have] [not] [*ly] (<finished>|started|began|begun|kicked off|advanced|<pushed>) [all of|work on|the whole of] [the] {item})
        - ^ [the|our] * [*] &([has|have] (reports|reported|sees|raised|flagged|found|identified|logged) no <issues> (on|with|for) {item})
        # With the item as its subject, any verb can lead from one figure to another.
        - '{item} [has|was|has been] (*ed|took|swung) [*] &(from {any} [<percent>] to {any} <percent>|to {any} <percent> from {any} <percent>)'
        - (made|making|makes|shown|showed) !(little|minimal|negligible|limited|scant|poor|slow|insufficient|inadequate|less|negative|backward*|reverse|marginal|almost|next) * &(<headway>)
        - ^ (at|in|during|as of|according to|per|for|with) [the|our|this] * [*] (meeting|review|call|standup|stand up|sync|check in|update|report|tracker|count) &({item}|we)
      before:
        - ^ …… (report|say|said|confirm|announce|note|share|tell us|tells us)[s|ed|d] (that|&({item}|we|it|there|the|work|progress))
        - ^ (after|despite|following|thanks to|due to|owing to|because of|in spite of) …… &({item}|we|the team)
      after:
        - (<preposition>|now that|to (everyone*|the (relief|delight|surprise|satisfaction))|for (lack|want|reasons|the (first|second|third))|(pending|awaiting|waiting)|to &([the] (client|customer|business|operations|users|production|prod))|on &([the] <weekday>|{date}|account|the (back|strength)|all fronts)|(in|on) &([the] [*] (week*|month*|row|quarter))) …… $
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
      - (^|·) {state} {n} ($|&(·))
      # Of things by any other name. Their noun is not understood, so the count is loose.
      - '{n} &([out] of [the|our] {any} * [*] (<be>|has been|have been) [now|still] {state})'
      - '{n} {state} <tasks>|{state} {n} <tasks>|number of {state} <tasks> (is|stands at) {n}'
    nothing:
      - ^ (none|nothing|nil|not applicable|no *) …… $
