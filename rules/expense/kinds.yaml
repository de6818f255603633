# yaml-language-server: $schema=../../schemas/pack.schema.json
# The seven kinds of receipt, and what a list of receipts or a claim may call each. The first word is used in messages.
# An eighth kind is one more entry here, in a pack that extends this one.
# prettier-ignore
sources:
  receipts:
    fields:
      kind:
        values:
          rail:
            en: [Rail, Train, Railway, Rail fare, Train fare, Rail ticket, Train ticket, Rail travel, Metro, Subway]
            ko: [철도, 기차, 열차, KTX, SRT, 고속철도, 철도 운임, 철도비, 기차표, 열차 운임, 지하철]
            zh: [火车, 火车票, 高铁, 高铁票, 动车, 动车票, 铁路, 铁路电子客票, 地铁]
          air:
            en: [Air, Flight, Flights, Airfare, Air travel, Air ticket, Airline, Plane, Plane ticket]
            ko: [항공, 항공료, 항공권, 항공비, 항공 운임, 비행기]
            zh: [机票, 飞机, 飞机票, 航空, 航班, 机票行程单, 航空运输电子客票行程单]
          hotel:
            en: [Hotel, Hotels, Lodging, Accommodation, Room]
            ko: [숙박, 숙박비, 숙박료, 호텔, 숙소]
            zh: [住宿, 住宿费, 酒店, 宾馆, 酒店住宿, 住宿发票, 房费]
          rideHailing:
            en: [Ride-hailing, Ride hailing, Ride hail, Rideshare, Ride-share, Ride-sharing, Uber, Lyft]
            ko: [차량 호출, 호출 택시, 앱 택시, 호출 차량, 승차 공유, 카카오T, 우버]
            zh: [网约车, 网约车费, 网约车行程单, 滴滴, 专车, 快车]
          taxiOrCoach:
            en: [Taxi or coach, Taxi / coach, Taxi / bus, Taxi, Taxis, Taxi fare, Cab, Coach, Bus, Bus fare]
            ko: [택시·버스, 택시/버스, 택시, 택시비, 버스, 버스비, 고속버스, 시외버스, 공항버스]
            zh: [出租车或客车, 出租车/客车, 出租车, 出租车费, 出租车票, 的士, 客车, 客运, 汽车票, 长途汽车, 大巴, 公交]
          meals:
            en: [Meals, Meal, Food, Food and drink, Dining, Restaurant, Breakfast, Lunch, Dinner, Subsistence]
            ko: [식비, 식대, 식사, 식사비, 식음료, 조식, 중식, 석식, 회식비]
            zh: [餐饮, 餐费, 餐饮费, 餐饮发票, 伙食费, 用餐, 工作餐]
          goods:
            en: [Goods, Supplies, Office supplies, Stationery, Equipment, Materials, Consumables]
            ko: [물품, 물품비, 물품 구입, 물품 구매, 소모품, 소모품비, 사무용품, 사무용품비, 비품, 자재]
            zh: [物品, 商品, 货物, 办公用品, 耗材, 物料, 材料, 设备]

settings:
  # A claim may lump these kinds together under one of the words below.
  transportKinds: [rail, air, rideHailing, taxiOrCoach]
  transportWords:
    [transport, transportation, travel, fares, ground transport, 교통, 교통비, 운임, 여비교통비, 交通, 交通费, 市内交通费, 城际交通费]
