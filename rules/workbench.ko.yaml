# The Korean for what the loader and the workbench say. Each key is the English as the code has it, with {0}, {1} … for its
# values. A test fails where a message has no entry here, or an entry no message.

# Commands
'Wrote {0}. Try: {1}': '{0} 폴더에 복사했습니다. 실행해 보세요: {1}'
'Wrote {0}. Edit it, then run: {1}': '{0} 파일을 만들었습니다. 고친 뒤 실행하세요: {1}'

# Names and references in a pack
'"{0}" has headings, so it needs a "type" by which to read the report''s cells.': '"{0}" 필드에 머리글이 있으므로, 보고서의 칸을 읽을 "type"이 필요합니다.'
A fact that a report can claim may not rest on sentences, nor on how claims compare; this one reads {0}.{1}.: 보고서가 주장할 수 있는 값은 문장이나 비교 결과에 기댈 수 없습니다. 이 값은 {0}.{1} 필드를 읽습니다.
'"{0}" has no field "{1}". {2}': '"{0}" 표에는 "{1}" 필드가 없습니다. {2}'
There is no other state "{0}". {1}: '"{0}" 이름의 다른 상태가 없습니다. {1}'
'"{0}" is no field of a table of items. {1}': '"{0}": 항목 표의 필드가 아닙니다. {1}'
There is no state "{0}". {1}: '"{0}" 상태가 없습니다. {1}'
A pack needs "sources", or "extends" to take them from a built-in pack.: 팩에는 "sources"가 있거나, 내장 팩에서 가져올 "extends"가 있어야 합니다.
'"{0}" is one of the engine''s tables. Choose another name.': '"{0}": 엔진의 표 이름입니다. 다른 이름을 쓰세요.'
'This pattern cannot be used: {0}.': '이 패턴은 쓸 수 없습니다: {0}.'
'This phrase cannot be used: {0}.': '이 표현은 쓸 수 없습니다: {0}.'
Write a week like 2026-W35.: 주차는 2026-W35처럼 적으세요.
Write a date like 2026-08-28.: 날짜는 2026-08-28처럼 적으세요.
There is no rule "{0}". {1}: '"{0}" 규칙이 없습니다. {1}'
A waiver needs an end date, written like 2026-09-30.: 면제에는 2026-09-30 형식의 종료일이 필요합니다.
'"{0}" is a new state, so it needs "is": when it holds. {1}': '"{0}": 새 상태이므로 언제 성립하는지 "is"에 적어야 합니다. {1}'
'A state needs "of": the table with "onePer" whose items it is about. {0}': 상태에는 어느 항목에 대한 것인지("onePer"가 있는 표) 적은 "of"가 필요합니다. {0}
'"{0}" is no table with "onePer". {1}': '"{0}": "onePer"가 있는 표가 아닙니다. {1}'
'"{0}" belongs in a table of items, which has "onePer" and a name of its own.': '"{0}" 키는 "onePer"와 고유한 이름이 있는 항목 표에만 쓸 수 있습니다.'
'"{0}" is no field of a source. {1}': '"{0}": 원본의 필드가 아닙니다. {1}'
'"copy" needs a "one" link to a source. {0}': '"copy"에는 원본으로 가는 "one" 링크가 필요합니다. {0}'
'"{0}" is no table without "onePer". {1}': '"{0}": "onePer"가 없는 표가 아닙니다. {1}'
'"{0}" is a new field, so it needs "is" (or, if only the report has it, a "type" and headers). {1}': '"{0}": 새 필드이므로 "is"가 필요합니다(보고서에만 있는 필드라면 "type"과 머리글). {1}'
A reading holds a formula on the sources, never a value. If the number is not from them, write none.: 해석에는 값이 아니라 원본에 대한 식을 적습니다. 원본에서 나온 수가 아니면 none이라고 적으세요.
This must give a number. Use $count, $sum or the like.: 결과가 숫자여야 합니다. $count, $sum 등을 쓰세요.
A figure needs "says" (a few words around {X}), or the "row" and "column" of its cell.: 수치에는 "says"({X} 앞뒤의 몇 단어) 또는 그 칸의 "row"와 "column"이 필요합니다.
Write {X} once, where the number stands, and {N} for any other number.: 숫자가 있는 자리에 {X}를 한 번만 적고, 다른 숫자는 {N}으로 적으세요.
A link needs exactly one of "one", "all" and "pair", naming the other table.: 링크에는 "one", "all", "pair" 중 하나만 적고 상대 표의 이름을 지정해야 합니다.
There is no table "{0}". {1}: '"{0}" 표가 없습니다. {1}'
'"{0}" works only with "{1}".': '"{0}" 키는 "{1}" 링크에만 쓸 수 있습니다.'
Give "highest" or "lowest", not both.: '"highest"와 "lowest" 중 하나만 적으세요.'
'"within" needs "near".': '"within"에는 "near"가 필요합니다.'
There is no source "{0}". {1}: '"{0}" 원본이 없습니다. {1}'
There is no field "{0}". {1}: '"{0}" 필드가 없습니다. {1}'
There is no field or state "{0}". {1}: '"{0}" 필드나 상태가 없습니다. {1}'
'"{0}" is a reserved word. Choose another name.': '"{0}": 예약어입니다. 다른 이름을 쓰세요.'
'"{0}" already has a "{1}". Choose another name.': '"{0}" 표에 "{1}" 이름이 이미 있습니다. 다른 이름을 쓰세요.'
'These depend on each other in a circle: {0}. Build one of them on other fields.': '순환 참조입니다: {0}. 이 중 하나는 다른 필드로 계산하세요.'
L1, L2, L3 or L4: L1, L2, L3, L4 중 하나
why the rule exists: 이 규칙이 필요한 이유
the table whose rows it looks at: 행을 살펴볼 표
what must be true: 참이어야 하는 조건
what the finding says: 지적에 표시할 말
A sentence can be misread, and a checker that blocks good reports gets switched off.: 문장은 잘못 읽힐 수 있고, 멀쩡한 보고서를 막는 검증기는 쓰이지 않게 됩니다.
' To change a rule that exists, use its name. {0}': ' 기존 규칙을 바꾸려면 그 이름을 쓰세요. {0}'
The rule "{0}" needs {1}.{2}: '"{0}" 규칙에 다음 키가 필요합니다: {1}.{2}'
'"{0}" must be the bare name of a {1}, or several joined by ??. A rule cannot calculate a place.': '"{0}"에는 {1} 이름만 적거나 여러 이름을 ??로 이어 적어야 합니다. 규칙은 위치를 계산할 수 없습니다.'
link: 링크
field: 필드
'"{0}" reads sentences, so its layer must be L4, where it can only warn. {1}': '"{0}" 규칙은 문장을 읽으므로 layer가 경고만 할 수 있는 L4여야 합니다. {1}'
An L4 rule can never be an error. {0} Use warning or info.: L4 규칙은 오류가 될 수 없습니다. {0} warning이나 info를 쓰세요.
'In {0}: {1}': '{0} 부분: {1}'
a message prints fields and cannot calculate. Give the value a field of its own.: 메시지는 필드를 보여 줄 뿐 계산하지 못합니다. 그 값을 별도의 필드로 만드세요.
'"{0}" has no fields.': '"{0}"에는 필드가 없습니다.'
Did you mean "{0}.{1}"?: 혹시 "{0}.{1}"인가요?
'"{0}" is a list of rows. Give what you want of it a field of its own.': '"{0}": 행의 목록입니다. 필요한 값을 별도의 필드로 만드세요.'
this is a link. Name one of its fields.: 링크입니다. 그 안의 필드를 지정하세요.
'The source "{0}" needs "fields": its columns, each with a type and headers.': '"{0}" 원본에는 "fields"가 필요합니다. 열마다 형식과 머리글을 적으세요.'
'"{0}" is a new field, so it needs a "type". {1}': '"{0}": 새 필드이므로 "type"이 필요합니다. {1}'
'"{0}" needs headers by which to find its column, such as en: [Header].': '"{0}" 필드의 열을 찾을 머리글이 필요합니다(예: ko: [머리글]).'
'"values" needs type: category.': '"values"에는 type: category가 필요합니다.'
'"{0}" has no money field "{1}". {2}': '"{0}" 표에는 "{1}" 금액 필드가 없습니다. {2}'
'"{0}" has no date field "{1}". {2}': '"{0}" 표에는 "{1}" 날짜 필드가 없습니다. {2}'
'A source has a period only if the pack has: add "period: { every: week }".': '원본에 period를 쓰려면 팩에도 있어야 합니다. "period: { every: week }"를 추가하세요.'
There is no built-in schema "{0}".: '"{0}" 내장 스키마가 없습니다.'
'The suppression "{0}" needs "{1}": a list of rules.': '"{0}" 억제에는 "{1}" 키(규칙의 목록)가 필요합니다.'

# Expressions
this: 이 값
'{0} is a link to a row. Compare one of its fields, or ask $exists(…).': '{0}: 행으로 가는 링크입니다. 그 안의 필드를 비교하거나 $exists(…)를 쓰세요.'
'{0} is a list. Write "value in list", or use $count, $sum, $min or $max.': '{0}: 목록입니다. "값 in 목록"으로 적거나 $count, $sum, $min, $max를 쓰세요.'
"A blank is no value at all, never ''. Write $exists(…) or $not($exists(…)).": "빈칸은 ''가 아니라 값이 없는 것입니다. $exists(…) 또는 $not($exists(…))를 쓰세요."
"{0} is a date. Write $date('{1}'), or subtract two dates to get days.": "{0}: 날짜입니다. $date('{1}') 형식으로 적거나, 두 날짜를 빼서 일수를 구하세요."
"{0} is a week. Write $week('2026-W35'), or count from $period.": "{0}: 주차입니다. $week('2026-W35')로 적거나 $period에서 더하고 빼세요."
'{0} is a number. Write {1} without quotes or a unit.': '{0}: 숫자입니다. 따옴표나 단위 없이 {1}(이)라고 적으세요.'
Percentages run from 0 to 100. Write {0}; if you do mean {1}%, make it a setting.: 백분율은 0부터 100까지입니다. {0}(이)라고 적으세요. 정말 {1}%라면 설정값으로 만드세요.
"${0} never gives '{1}'. Write ${2}('{3}').": "${0}의 결과는 '{1}'일 수 없습니다. ${2}('{3}') 형식으로 적으세요."
"{0} holds '{1}' where a cell says '{2}'. Write '{3}'.": "칸에 '{2}'(이)라고 적혀 있으면 {0} 값은 '{1}'입니다. '{3}' 값을 쓰세요."
"{0} is never '{1}'. {2}": "{0} 값은 '{1}'일 수 없습니다. {2}"
This compares {0} with {1}, which are never equal.: '{0}과(와) {1}은(는) 같을 수 없으므로 비교할 수 없습니다.'
is a list; use $sum or $count: 목록입니다. $sum이나 $count를 쓰세요
is a link; use one of its fields: 링크입니다. 그 안의 필드를 쓰세요
is no number; to join texts, use &: 숫자가 아닙니다. 글자를 이으려면 &를 쓰세요
'"{0}" needs numbers, and {1} {2}.': '"{0}" 연산에는 숫자가 필요합니다. {1}: {2}.'
Functions of your own are not offered. Give the value a field of its own.: 함수를 직접 만들 수는 없습니다. 그 값을 별도의 필드로 만드세요.
'":=" is not offered. Give the value a field of its own, or make it a setting.': '":="는 쓸 수 없습니다. 그 값을 별도의 필드나 설정값으로 만드세요.'
'"*" is not offered here. Name the field.': 여기에는 "*"를 쓸 수 없습니다. 필드 이름을 적으세요.
'"**" is not offered. Name the field.': '"**"는 쓸 수 없습니다. 필드 이름을 적으세요.'
'"%" is not offered as a step. Use a link.': 경로에는 "%"를 쓸 수 없습니다. 링크를 쓰세요.
'"~>" is not offered. Write $function(value).': '"~>"는 쓸 수 없습니다. $함수(값) 형식으로 적으세요.'
'"^(…)" is not offered. Use "highest" or "lowest" in a link.': '"^(…)"는 쓸 수 없습니다. 링크에 "highest"나 "lowest"를 쓰세요.'
'A bracket or a quote may be open; and in YAML, " #" begins a comment.': '괄호나 따옴표가 닫히지 않았을 수 있습니다. YAML에서 " #" 뒤는 주석입니다.'
An operator or a pair of quotes may be missing.: 연산자나 따옴표가 빠졌을 수 있습니다.
This is not a valid expression. {0}. {1}: 올바른 식이 아닙니다({0}). {1}
'Objects, "@" and "#" are not offered. Use a link.': '객체, "@", "#"은 쓸 수 없습니다. 링크를 쓰세요.'
A blank is no value at all, never null. Write $exists(…) or $not($exists(…)).: 빈칸은 null이 아니라 값이 없는 것입니다. $exists(…) 또는 $not($exists(…))를 쓰세요.
This part of JSONata is not offered.: JSONata의 이 기능은 쓸 수 없습니다.
'"{0}" follows a plain value, which has no fields.': '"{0}" 앞은 단순한 값이어서 필드가 없습니다.'
'Name the setting: $settings.name. {0}': 설정 이름을 $settings.이름 형식으로 적으세요. {0}
'"{0}" is a field. Write it without the $.': '"{0}": 필드입니다. $ 없이 적으세요.'
'"{0}" is a setting. Write $settings.{1}.': '"{0}": 설정값입니다. $settings.{1} 형식으로 적으세요.'
Unknown variable ${0}. {1}: '${0} 변수가 없습니다. {1}'
Unknown setting "{0}". {1}: '"{0}" 설정이 없습니다. {1}'
'A setting is used whole: it has no fields, and takes no filter.': 설정값은 통째로 씁니다. 필드도 없고 필터도 걸 수 없습니다.
Objects are not offered. Give each value a field of its own.: 객체는 쓸 수 없습니다. 값마다 별도의 필드로 만드세요.
Ranges are not offered. Compare with >= and <=.: 범위는 쓸 수 없습니다. >=와 <=로 비교하세요.
'Each side of "{0}" must be a whole condition. For one of several values, write: field in [''a'', ''b'']': '"{0}" 양쪽은 각각 완전한 조건이어야 합니다. 여러 값 중 하나라면 이렇게 적으세요: 필드 in [''a'', ''b'']'
'Comparisons cannot be chained. Write: low < field and field < high': '비교는 이어 쓸 수 없습니다. 이렇게 적으세요: 하한 < 필드 and 필드 < 상한'
Both sides are the same field of the same row. To match rows of two tables, use a link.: 양쪽이 같은 행의 같은 필드입니다. 두 표의 행을 맞추려면 링크를 쓰세요.
Write it as {0}.: '{0} 형식으로 적으세요.'
'${0} needs numbers. Name a field that holds them, or use $count.': '${0} 함수에는 숫자가 필요합니다. 숫자 필드를 지정하거나 $count를 쓰세요.'
a link: 링크
a list: 목록
This must be true or false, and it is {0}. Compare it with something, or ask $exists(…).: 참이나 거짓이어야 하는데 {0}입니다. 다른 값과 비교하거나 $exists(…)를 쓰세요.
Write ${0}, with its $.: '$를 붙여 ${0} 형식으로 적으세요.'
' If it is meant as text, write ''{0}''. If it is a column of your sheets, add it under "sources".': ' 글자라면 ''{0}''처럼 따옴표로 묶고, 시트의 열이라면 "sources"에 추가하세요.'
'"{0}" has no field "{1}". {2}{3}': '"{0}" 표에는 "{1}" 필드가 없습니다. {2}{3}'
"${0} is refused, because a result must depend on the files alone. For today's date, write $asOf.": 결과는 파일만으로 정해져야 하므로 ${0} 함수는 쓸 수 없습니다. 오늘 날짜 대신 $asOf를 쓰세요.
"A function's name begins with $. Write ${0}(…).": 함수 이름은 $로 시작합니다. ${0}(…) 형식으로 적으세요.
Unknown function {0}{1}. {2}: '{0}{1} 함수가 없습니다. {2}'
"{0} is a curly quote, as Word types them. Use the straight ' instead.": "{0} 기호는 워드에서 입력되는 둥근 따옴표입니다. 곧은 따옴표(')를 쓰세요."
This is a no-break or a wide space, as pasted text has. Type a plain space instead.: 붙여 넣은 글에 섞인 줄 바꿈 없는 공백이나 전각 공백입니다. 보통 공백으로 다시 입력하세요.
An expression does not begin with "=", as a formula does. Leave it out.: 엑셀 수식과 달리 식은 "="로 시작하지 않습니다. 빼세요.
Write "{0}" to compare, not "{1}".: 비교할 때는 "{1}" 대신 "{0}" 기호를 쓰세요.
Write "!=" for "is not", not "{0}".: '"같지 않다"는 "{0}" 대신 "!="로 적으세요.'
Write "{0}", not "{1}".: '"{1}" 대신 "{0}" 형식으로 적으세요.'
Write $exists(field), or $not($exists(field)) for a blank.: '$exists(필드)를 쓰고, 빈칸인지는 $not($exists(필드))로 확인하세요.'
'There is no "between". Write: field >= low and field <= high': '"between"은 없습니다. 이렇게 적으세요: 필드 >= 하한 and 필드 <= 상한'
'Write "{0}" in small letters, between its two sides: a {1} b.': '"{0}"처럼 소문자로, 두 조건 사이에 적으세요: a {1} b.'
Write $not(…) around the condition, not "{0}".: '"{0}" 대신 조건을 $not(…)으로 감싸세요.'
Write "{0}" in small letters.: '"{0}"처럼 소문자로 적으세요.'
'There is no IF(…). Write: condition ? this : that': 'IF(…)는 없습니다. 이렇게 적으세요: 조건 ? 참일 때 : 거짓일 때'
"There is no TODAY(): the clock is never used. Write $asOf, the report's as-of date.": 시계를 보지 않으므로 TODAY()는 없습니다. 보고서의 기준일인 $asOf를 쓰세요.
Filter a link with [ ] instead, as in $count(link[condition]) or $sum(link[condition].field).: 대신 $count(링크[조건]), $sum(링크[조건].필드)처럼 링크를 [ ]로 거르세요.
To look a row up in another table, declare a link, and write link.field.: 다른 표의 행을 찾으려면 링크를 정의하고 링크.필드 형식으로 적으세요.
There is no ISBLANK(…). Write $not($exists(…)).: ISBLANK(…)는 없습니다. $not($exists(…))를 쓰세요.
Percentages are plain numbers from 0 to 100. Write {0}, not {1}.: 백분율은 0부터 100까지의 숫자입니다. {1} 대신 {0}(이)라고 적으세요.
"Without $date, {0} is a sum and no date. Write $date('{1}').": "$date가 없으면 {0}은(는) 날짜가 아니라 계산식입니다. $date('{1}') 형식으로 적으세요."
"Write $week('{0}') for a week.": "주차는 $week('{0}') 형식으로 적으세요."
'Write numbers without commas: {0}.': '숫자는 쉼표 없이 적으세요: {0}.'

# Files, YAML and keys
'"{0}" is a country. Write its language: "{1}".': '"{0}": 국가 코드입니다. 언어 코드 "{1}" 값을 쓰세요.'
'"off" takes a reason, and "{0}" is none. {1}': '"off"에는 사유를 적어야 하며 "{0}" 값은 사유가 아닙니다. {1}'
An empty "trueOf" shows nothing. Give rows for which the state holds.: 빈 "trueOf"로는 아무것도 확인할 수 없습니다. 상태가 성립하는 행을 적으세요.
Only a plain comma parts a list. Write [{0}]; if it is one entry, put it in quotes.: 목록은 보통 쉼표로만 나눕니다. [{0}] 형식으로 적고, 한 항목이라면 따옴표로 묶으세요.
'A pack needs "rules", or "extends" to take them from a built-in pack: without any, every report would pass.': 팩에는 "rules"가 있거나, 내장 팩에서 가져올 "extends"가 있어야 합니다. 규칙이 없으면 모든 보고서가 통과합니다.
'pack.yaml must name the format that it is written in. Add the line "version: 1".': 'pack.yaml에는 형식의 버전이 있어야 합니다. "version: 1" 줄을 추가하세요.'
A pack can extend only a built-in pack. {0}: 내장 팩만 확장할 수 있습니다. {0}
'A pack needs "sources" of its own, or "extends" with the name of a built-in pack: {0}.': 팩에는 자체 "sources"가 있거나, 내장 팩({0})의 이름을 적은 "extends"가 있어야 합니다.
'This is already given in {0}:{1}. Keep one of the two.': '{0}:{1}에 이미 적혀 있습니다. 둘 중 하나만 남기세요.'
'{0} This line is built in: one of your changes does not fit it.': '{0} 이 줄은 내장 규칙입니다. 바꾼 내용 중 하나가 이 줄과 맞지 않습니다.'
'{0} Your change does not fit line {1} of the built-in {2}.': '{0} 바꾼 내용이 내장 {2} 파일의 {1}번째 줄과 맞지 않습니다.'
text: 글자
a number: 숫자
true or false: true 또는 false 값
a list, such as [a, b]: '[a, b] 같은 목록'
keys with values: 키와 값
'To switch it off, give the reason: "off: We do not report this."': '끄려면 사유를 적으세요: "off: 우리 팀은 보고하지 않습니다."'
'{0} To keep it on, remove "off".': '{0} 켜 두려면 "off"를 지우세요.'
The file: 파일
'"{0}" will not do as a name here. Use {1}.': '"{0}": 여기에 쓸 수 없는 이름입니다. {1}을(를) 쓰세요.'
Unknown key "{0}". {1}: '"{0}" 키는 없습니다. {1}'
This entry of {0} needs the key "{1}".: '{0}의 이 항목에는 "{1}" 키가 필요합니다.'
This release reads pack format {0}. For a later format, upgrade weekly-verify.: 이 버전은 팩 형식 {0}을(를) 읽습니다. 더 새로운 형식이라면 weekly-verify를 업그레이드하세요.
'{0} cannot be "{1}". {2}': '{0} 값은 "{1}"일 수 없습니다. {2}'
'{0} is empty. Give it some text, or remove it.': '{0} 값이 비어 있습니다. 내용을 적거나 지우세요.'
'{0} is not valid: it {1}.': '{0} 값이 올바르지 않습니다({1}).'
'A key ends in a colon and a space, as in "key: value".': '키 뒤에는 "key: value"처럼 콜론과 공백이 옵니다.'
'Words stand under their language, as in "en: [Header]" or "en: { label: [Late] }".': '단어는 "ko: [머리글]", "ko: { label: [지연] }"처럼 언어 아래에 적습니다.'
'Between { and }, a comma ends a value: put a value that has one in quotes. {0}': '{ } 안에서는 쉼표에서 값이 끝납니다. 쉼표가 든 값은 따옴표로 묶으세요. {0}'
'{0} If it belongs to another key, check its indentation.': '{0} 다른 키에 속한다면 들여쓰기를 확인하세요.'
', or ': ' 또는 '
'{0} is empty. Indent what belongs to it by two more spaces, or remove the line.': '{0} 값이 비어 있습니다. 딸린 내용을 두 칸 더 들여쓰거나 이 줄을 지우세요.'
'{0} is empty. Give it {1}; a value that begins with # must be quoted.': '{0} 값이 비어 있습니다. {1}을(를) 적으세요. #으로 시작하는 값은 따옴표로 묶어야 합니다.'
'{0} is no list. Leave out the "-", and write each entry as its name and a colon, with its keys indented below.': '{0} 값은 목록이 아닙니다. "-"를 빼고, 항목마다 이름과 콜론을 적은 뒤 그 아래에 키를 들여쓰세요.'
'{0} must be a list. Write [{1}].': '{0} 값은 목록이어야 합니다. [{1}] 형식으로 적으세요.'
'{0} must be a list. Begin each entry with "- ".': '{0} 값은 목록이어야 합니다. 항목마다 "- "로 시작하세요.'
' If it is meant as text, put it in quotes.': ' 글자로 쓴 것이라면 따옴표로 묶으세요.'
'{0} must be {1}.{2}': '{0}에는 {1}을(를) 적어야 합니다.{2}'
Each entry of {0}: '{0}의 각 항목'
or write "|" after the key and the value on the next line.: 또는 키 뒤에 "|"를 적고 값을 다음 줄에 적으세요.
YAML is indented with spaces, and this line has a tab. Replace each tab in the file with spaces.: YAML은 공백으로 들여쓰는데 이 줄에는 탭이 있습니다. 파일의 탭을 모두 공백으로 바꾸세요.
This key is already given above. Keep one of the two, or rename this one.: 이 키는 위에 이미 있습니다. 하나만 남기거나 이름을 바꾸세요.
A file holds one YAML document. Remove the "---" line.: 파일 하나에는 YAML 문서 하나만 둡니다. "---" 줄을 지우세요.
"Between double quotes, \\ begins an escape. Put the value in 'single quotes' instead.": "큰따옴표 안에서 \\는 특수 문자의 시작입니다. 값을 '작은따옴표'로 묶으세요."
An apostrophe ends a value in single quotes. Write it twice (''), or use "double quotes".: 작은따옴표로 묶은 값은 '에서 끝납니다. 두 번('') 적거나 "큰따옴표"로 묶으세요.
A value that begins with {0} must be quoted as a whole. Put it in quotes, {1}: '{0} 기호로 시작하는 값은 전체를 따옴표로 묶으세요. {1}'
'A value that holds ": " must be quoted. Put it in quotes, {0}': '": "가 든 값은 따옴표로 묶으세요. {0}'
This line is indented more than the key above it, which has a value already. {0}: 이미 값이 있는 위의 키보다 이 줄이 더 들여쓰여 있습니다. {0}
"This line's indentation fits no line above it. {0}": 이 줄의 들여쓰기가 위의 어느 줄과도 맞지 않습니다. {0}
'This is not valid YAML: {0}. Check the indentation, and that each key ends in ": ".': '올바른 YAML이 아닙니다({0}). 들여쓰기와, 키마다 ": "로 끝나는지 확인하세요.'
Keys that belong together start in the same column.: 나란한 키는 같은 칸에서 시작해야 합니다.
"A message that begins with { must be in quotes. Write '{0}'.": "{로 시작하는 메시지는 따옴표로 묶어야 합니다. 이렇게 적으세요: '{0}'"
'In YAML, " #" begins a comment. Put the entry in quotes: ''Task #''.': 'YAML에서 " #" 뒤는 주석입니다. ''과제 #''처럼 따옴표로 묶으세요.'
This {0} is never closed. Add the {1} at the end of the value.: '{0} 기호가 닫히지 않았습니다. 값 끝에 {1} 기호를 넣으세요.'
'In YAML, " #" begins a comment, so this value ends here. Put it in "double quotes", {0}': 'YAML에서 " #" 뒤는 주석이어서 값이 여기서 끝납니다. "큰따옴표"로 묶으세요. {0}'
Nothing reads the setting "{0}". {1}: '"{0}" 설정을 쓰는 곳이 없습니다. {1}'
a number, without quotes or a unit: 따옴표나 단위가 없는 숫자
The setting "{0}" must be {1}.: '"{0}" 설정에는 {1}을(를) 적어야 합니다.'
' and ': ', '
'"{0}" needs an example on each side, to show that it does what you mean. Under "examples", add {1}.': '"{0}"에는 뜻대로 동작하는지 보여 줄 예시가 양쪽에 하나씩 필요합니다. "examples" 아래에 추가하세요: {1}.'
'a case for which it gives a finding, as in fires: [{ given: { progress: 10 } }]': '지적이 나오는 경우. 예: fires: [{ given: { progress: 10 } }]'
one for which it gives none: 지적이 나오지 않는 경우
a report in which it suppresses a finding: 지적을 억제하는 보고서
one in which it leaves it: 지적을 그대로 두는 보고서
'This file is not read, because its name does not end in .yaml. Rename it to {0} (Windows may hide the ending: in Notepad, save it as type "All files"), or move it out of the pack.': 이름이 .yaml로 끝나지 않아 읽지 않은 파일입니다. 이름을 바꾸거나({0}) 팩 폴더 밖으로 옮기세요. 윈도우는 확장자를 숨길 수 있으니 메모장에서는 "모든 파일" 형식으로 저장하세요.
The pack {0} does not load.{1}{2}: 규칙 팩 {0}을(를) 읽을 수 없습니다.{1}{2}
"\n… and {0} more.": "\n… 외 {0}건"
Mend the YAML.: YAML을 고치세요.
Did you mean "{0}"?: 혹시 "{0}"인가요?
There is none to choose from.: 고를 수 있는 것이 없습니다.
'Choose from: {0}{1}': '다음 중에서 고르세요: {0}{1}'

# Examples
No one source has all of these columns. Give each source a row of its own.: 이 열을 모두 가진 원본이 없습니다. 원본마다 행을 따로 적으세요.
'"{0}" is no column of the sources. Give the columns that it is worked out from. {1}': '"{0}": 원본의 열이 아닙니다. 그 값을 계산하는 데 쓰이는 열을 적으세요. {1}'
the sample: 샘플
its sources: 예시의 원본
'It should give no finding, and gave: {0}': '지적이 없어야 하는데 나왔습니다: {0}'
'It examined no row about an item that the example names: check "each" and "when".': 예시에 나온 항목의 행을 하나도 살펴보지 않았습니다. "each"와 "when"을 확인하세요.
'Columns not compared: {0}.': '비교하지 않은 열: {0}.'
It should give a finding, and gave none.: 지적이 나와야 하는데 나오지 않았습니다.
The example gives no finding of a rule under "hide", so it shows nothing.: '"hide"에 적은 규칙의 지적이 이 예시에서 나오지 않아 아무것도 확인할 수 없습니다.'
'It should suppress nothing, and suppressed: {0}': '아무것도 억제하지 않아야 하는데 억제했습니다: {0}'
'It should suppress a finding, and left: {0}': '지적을 억제해야 하는데 남아 있습니다: {0}'
This row gives no item that the state is about.: 이 행에서는 이 상태의 대상 항목이 만들어지지 않습니다.
In the sample it holds for [{0}], not for [{1}].: 샘플에서 성립하는 항목은 [{1}] 목록이 아니라 [{0}]입니다.
'"trueOf" names items of the pack''s sample, not of your files, and the sample has no {0}.': '"trueOf"에는 실제 파일이 아니라 팩 샘플의 항목을 적습니다. 샘플에 없는 항목: {0}.'
There is no column {0} in {1}.: '{1}에 {0} 열이 없습니다.'
'Give "trueOf" rows of its own, as in trueOf: [{ hours: 50, progress: 10 }].': 'trueOf: [{ hours: 50, progress: 10 }]처럼 "trueOf"에 행을 직접 적으세요.'
'An example''s "row" is a row of the report. Rows of the sources go under "given", as in { given: { hours: 50, progress: 10 } }.': '예시의 "row"는 보고서의 행입니다. 원본의 행은 { given: { hours: 50, progress: 10 } }처럼 "given"에 적으세요.'
For {0}, "{1}" is {2} ({3}).: '{0}의 "{1}" 값은 {2}입니다({3}).'

# explain, try, probe and rules
"It turns on an assistant's reading, which no person has confirmed.": 아직 사람이 확인하지 않은 AI 도우미의 해석에 달려 있습니다.
No as-of date is stated, and on an earlier day of the week it would not arise.: 기준일이 적혀 있지 않고, 그 주의 더 이른 날이었다면 지적되지 않습니다.
The rule only warns in such a case (its "warnWhen" holds).: 이런 경우에는 경고만 하는 규칙입니다("warnWhen" 성립).
It rests on a sentence, and a sentence can be misread.: 문장에 근거한 지적이며, 문장은 잘못 읽힐 수 있습니다.
'"require" is false.': '"require"가 거짓입니다.'
'"require" is true.': '"require"가 참입니다.'
'"require" is blank: the sources do not settle it.': '"require"가 빈값입니다. 원본만으로는 판단할 수 없습니다.'
'"when" does not hold.': '"when"이 성립하지 않습니다.'
'"{0}" has no row about it.': '"{0}" 표에 이 항목의 행이 없습니다.'
'(blank)': '(빈값)'
a row: '행'
It is an error, so the report is returned.: 오류이므로 보고서는 반송됩니다.
'It is a warning: somebody should look at it, but it does not return the report.': 경고이므로 확인이 필요하지만 보고서가 반송되지는 않습니다.
It is a remark, and does not change the verdict.: 참고 사항이며 판정에는 영향이 없습니다.
In the report, see {0}.: 보고서의 위치는 {0}입니다.
In the sources, see {0}.: 원본의 위치는 {0}입니다.
'Why this is checked: {0}': '검증하는 이유: {0}'
'It does not count, because it only follows from another finding: {0}': '다른 지적에서 파생된 것이어서 따로 세지 않습니다: {0}'
'It does not count until {0}, because it is waived: {1}': '면제되어 {0}까지는 세지 않습니다: {1}'
'It would be an error, but for this: {0}': '오류가 아니라 경고인 이유: {0}'
error: 오류
warning: 경고
'{0} is in the report, and not in the sources.': '{0} 항목은 보고서에만 있고 원본에는 없습니다.'
'By the sources, the report must show {0} under: {1}.': '원본에 따르면 {0} 항목은 보고서의 다음 부분에 있어야 합니다: {1}.'
By the sources, there is nothing about {0} that the report must disclose.: 원본에 따르면 {0} 항목에 대해 보고서가 따로 밝혀야 할 것은 없습니다.
'The sources do not settle: {0}.': '원본만으로 판단할 수 없는 것: {0}.'
The check has {0} about it.: 이 항목의 지적은 {0}입니다.
as above: 위와 같음
The rule {0}: 규칙 {0}
each row of {0}: '{0} 표의 각 행'
How it came about: 계산 과정
Suppressed by {0}: '{0}에 따라 억제됨'
'  It follows from [{0}] {1}{2}': '  원인: [{0}] {1}{2}'
' (There the report claims {0}.)': ' (보고서의 주장: {0})'
'Suppressed because of it: {0}.': '이 지적 때문에 억제된 지적: {0}.'
cannot be told: 판단 불가
'yes': '예'
'no': 아니요
Findings: 지적 사항
'  None.': '  없음.'
Values: '값'
Other states: 그 밖의 상태
Rules: 규칙
'switched off. ': '꺼져 있음. '
'for {0}, ': '{0} 기준, '
row: '행'
'{0}, changed at {1}': '{0}, 바꾼 곳 {1}'
'Switched off: {0}': '꺼져 있음: {0}'
The pack {0}{1}: 규칙 팩 {0}{1}
', which extends {0}': ' ({0} 확장)'
Judgements: 판정 항목
'{0} ({1}), left out: {2}': '{0} ({1}), 빠지면: {2}'
Tables and their fields: 표와 필드
Settings: 설정
Suppressions: 억제
Waivers: 면제
until {0}: '{0}까지'
a value changed: 값 바꾸기
a figure changed: 수치 바꾸기
a label changed: 상태 표시 바꾸기
an item that does not exist: 없는 항목 넣기
a value copied from the row above: 윗행의 값 옮겨 적기
a row or a line left out: 행이나 줄 빼기
a change in what was not understood: 해석하지 못한 부분 바꾸기
waived: 면제됨
only a remark: 참고 사항뿐
'{0}: {1} planted, {2} caught, {3} missed.': '{0}: {1}를 심어 {2}개를 찾고 {3}개를 놓쳤습니다.'
mistake: 실수
'This is a sample: up to {0} more could be planted. A higher --most plants more.': 일부만 심었습니다. 최대 {0}개를 더 심을 수 있으며, --most를 높이면 됩니다.
"Not counted: {0} that the report's own findings account for.": 보고서의 기존 지적으로 설명되는 {0}는 세지 않았습니다.
'{0} of {1}': '{1}개 중 {0}개'
Where the pack is blind: 팩이 놓치는 곳
'  … and {0} more. --format json gives all.': '  … 외 {0}건. --format json으로 모두 볼 수 있습니다.'
Not compared: 비교하지 않은 것
'The pack does not load: {0}.': '팩을 읽을 수 없습니다: {0}.'
problem: 문제
Its example passes.: 예시가 통과했습니다.
All {0} examples pass.: 예시 {0}개가 모두 통과했습니다.
'{0} of {1} failed.': '{1} 중 {0}개가 실패했습니다.'
example: 예시
It has no examples of its own.: 자체 예시는 없습니다.
The pack {0} loads, with {1}. {2}: '{0} 팩을 읽었습니다({1}). {2}'
rule: 규칙
'{0} has {1}{2}.': '{0} 표, {1}{2}.'
'… and {0} more. --limit shows more.': '… 외 {0}건. --limit으로 더 볼 수 있습니다.'
'{0} added, {1} removed, {2} changed, {3} as before': 추가 {0}, 삭제 {1}, 변경 {2}, 그대로 {3}
'Findings: {0}.': '지적 사항: {0}.'
'Verdict: {0}. Cells compared: {1}. Nothing was saved.': '판정: {0}. 비교한 칸: {1}. 아무것도 저장하지 않았습니다.'
'Without the draft, the check is refused: {0}': '초안이 없으면 검증할 수 없습니다: {0}'
Added: 추가됨
Removed: 사라짐
Changed: 바뀜
"The draft's rules": 초안의 규칙
switched off: 꺼져 있음
'examined no row: check "each" and "when"': 살펴본 행이 없습니다. "each"와 "when"을 확인하세요
'examined {0}: {1} passed, {2} failed, {3} undecided': '{0} 확인: 통과 {1}, 실패 {2}, 판단 불가 {3}'
"The draft's examples": 초안의 예시
passes: 통과
Newly not checked: 새로 검증에서 빠진 것
Waivers that waive nothing: 적용되지 않은 면제
'Blank, because it needs a row where this holds: {0}': '다음이 성립하는 행이 없어 빈값입니다: {0}'
Blank, because "unknownWhen" holds.: '"unknownWhen"이 성립하여 빈값입니다.'
No such row{0}.: 해당하는 행이 없습니다{0}.
'{0} row(s)': '{0}개 행'
'{0} of {1} rows': '{1}개 행 중 {0}개'
The first {0} are shown.: 처음 {0}개만 표시합니다.
"These rows rest on an assistant's readings, which no person has confirmed.": 이 행들은 아직 사람이 확인하지 않은 AI 도우미의 해석에 근거합니다.
'At character {0}: {1}': '{0}번째 글자: {1}'
"The expression \"{0}\" cannot be run.\n{1}": "\"{0}\" 식을 실행할 수 없습니다.\n{1}"
An assistant can be wrong, so its readings hold a report until a person confirms them, with weekly-verify answer --confirm.: AI 도우미는 틀릴 수 있으므로, 사람이 weekly-verify answer --confirm으로 확인할 때까지 보고서를 보류합니다.

# A count with its noun; {2} is the plural ending.
'{0} {1}{2}': '{1} {0}개'

# Words that the code holds as data, and looks up when it prints them.
a date: 날짜
a week: 주차
info: 참고
'off': 꺼짐
return: 반송
hold: 보류
pass: 통과
refused: 검증 불가
suppressed: 억제됨
passed: 통과
failed: 실패
undecided: 판단 불가
skipped: 건너뜀
blank: 빈값
with a value: 값 있음
key: 항목
when: 조건
why: 이유
looks at: 대상
written at: 정의한 곳
changed at: 바꾼 곳
letters and digits with no spaces, such as daysLate: daysLate처럼 공백 없는 글자와 숫자
letters, digits and hyphens, such as late-without-issue: late-without-issue처럼 글자, 숫자, 하이픈
a two-letter language code, such as en or ko: en, ko 같은 두 글자 언어 코드
it has too many gaps and optional parts; split it into several patterns: 건너뛰거나 생략할 수 있는 부분이 너무 많습니다. 여러 패턴으로 나누세요
its brackets are nested too deeply: 괄호가 너무 깊이 겹쳐 있습니다
it has an empty alternative; write [word] for a word that may be left out: 빈 선택지가 있습니다. 생략할 수 있는 말은 [단어]로 적으세요
The fact, with its source cell.: 원본에 따른 값과 그 칸입니다.
Whether the two agree, after rounding to the digits shown. Blank if there is a value and no fact.: 표시된 자리까지 반올림했을 때 두 값이 같은지 여부입니다. 보고서에만 값이 있으면 빈값입니다.
"Whether the fact's source column holds this value in any row. False for a calculated fact.": 원본의 해당 열 어딘가에 이 값이 있는지 여부입니다. 계산한 값이면 거짓입니다.
"Why a copied fact is blank: 'value' if its cell is empty, 'row' if this item has no such row though others do.": "원본 값이 빈 이유입니다. 칸이 비었으면 'value', 이 항목에만 행이 없으면 'row'입니다."
