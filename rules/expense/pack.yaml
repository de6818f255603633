# yaml-language-server: $schema=../../schemas/pack.schema.json
version: 1
name: expense
about:
  en: An expense claim or a purchase requisition against its receipts and a card or bank statement.
  ko: 경비 청구서나 구매 요청서를 영수증, 카드·계좌 내역과 대조합니다.
  zh: 将报销单或采购申请单与票据、银行卡流水核对。

# To change these, put them in a pack of your own that says `extends: expense`.
settings:
  # A payment belongs to a receipt of the same amount that is dated at most this many days before or after it.
  paymentWindowDays: 5
  # Tickets and rooms are often paid for well before the date that the receipt shows.
  bookingWindowDays: 30
  # A refund undoes a payment of the same amount that is at most this many days older.
  refundWindowDays: 90

  # The most that one receipt of each kind may come to (for a hotel, one night). 0 means no limit.
  railLimit: 0
  airLimit: 0
  hotelLimit: 0
  rideHailingLimit: 0
  taxiOrCoachLimit: 0
  mealsLimit: 0
  goodsLimit: 0
  # The currency of the limits, such as KRW. A receipt that states another is not held to them. `any` holds all.
  limitCurrency: any
