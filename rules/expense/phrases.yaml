# yaml-language-server: $schema=../../schemas/pack.schema.json
# How a purpose says what was bought. docs/sentences.md describes the patterns.
#
# A purpose names places and occasions too: "taxi to the hotel" is no hotel, and "dinner at the airport" no flight.
# So a phrase counts only where the language puts the thing itself: in English at the start (^), and in Korean and
# Chinese at the end ($). Anything else says nothing.
states:
  forRail:
    en: { says: ['^[<which>] (train|rail) [ticket|tickets|fare|fares|journey|travel] <then>'] }
    ko: { says: ['(기차|열차|철도|ktx|srt) [표|승차권|운임|요금|왕복|편도] [이용|예매|구입|구매]$'] }
    zh: { says: ['(火车票|高铁票|动车票|高铁|火车|动车)$', '^(乘|乘坐|坐)(高铁|火车|动车)'] }
  forAir:
    en: { says: ['^[<which>] (flight|flights|airfare|air fare|(air|plane|airline|flight) (ticket|tickets)) <then>'] }
    ko: { says: ['(항공권|항공료|항공편|항공 운임|비행기 표|비행기표) [이용|예매|구입|구매]$'] }
    zh: { says: ['(机票|飞机票)$', '^(乘|乘坐|坐)飞机'] }
  forHotel:
    en:
      says:
        - ^[<which>] (hotel (stay|room|bill|accommodation)|accommodation|lodging|overnight stay) <then>
        - ^hotel &(in|for)
        - ^[hotel] (one|two|three|four|five|{any}) (night|nights) <then>
    ko: { says: ['(숙박|숙박비|숙박료|투숙|{any}박)$'] }
    zh: { says: ['(住宿|住宿费|房费)[(一|两|三|四|五|{any})晚]$'] }
  forRide:
    en: { says: ['^[<which>|airport] (taxi|cab|uber|lyft|ride|coach|bus|shuttle) [fare|fares|ride|ticket] <then>'] }
    ko: { says: ['(택시|택시비|버스|버스비) [요금|이용|이동]$'] }
    zh: { says: ['(出租车|网约车|打车|大巴)[费|票]$', '^(打车|乘出租车|坐出租车)'] }
  forMeals:
    en: { says: ['^[<whose>] (breakfast|lunch|dinner|supper|meal|meals) <then>'] }
    ko: { says: ['(식사|식대|식비|회식|조식|중식|석식|오찬|만찬|점심)$'] }
    zh: { says: ['(早餐|午餐|晚餐|工作餐|聚餐|用餐|餐费|宴请)$'] }
  forGoods:
    en: { says: ['^[office|printer] (supplies|stationery|toner|paper) <then>'] }
    ko: { says: ['(사무용품|소모품|비품|토너|복사 용지|복사용지) [구입|구매]$'] }
    zh: { says: ['(办公用品|耗材|硒鼓|打印纸)$'] }

grammar:
  en:
    classes:
      which: [return, outbound, inbound, one-way, round-trip, evening, morning, late, early]
      whose: [team, client, customer, business, working, staff, evening]
      # What may follow the thing. "Train station" and "dinner venue" are other things.
      then: [$, '&(to|from|with|for|at|in|on|home|back|between)']
    guards:
      circumstance: [cancelled, canceled, delayed, missed, instead, because, after, before, during, while, en route]
  ko:
    guards:
      # Going somewhere for it, or what happened on the way.
      circumstance: [위한, 위해, 대신, 취소, 결항, 지연, →, '*에서 ...(까지|이동)']
  zh:
    guards:
      circumstance: [前往, 去, 赴, 赶, 回, 取消, 延误, 改签, 代替, →]
