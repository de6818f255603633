# yaml-language-server: $schema=../../schemas/pack.schema.json
# Fictional receipts and payments against which every example in this pack runs.
sample:
  sources:
    receipts.csv: |
      Receipt no.,Date,Kind,Vendor,Amount,Currency,Paid by
      R-1,2026-08-10,Rail,Lakeline Rail,84.00,USD,Card
      R-2,2026-08-12,Hotel,Harbour Inn,120.40,USD,Card
      R-3,2026-08-11,Meals,Noodle Yard,27.50,USD,Card
      R-4,2026-08-11,Taxi,Amber Cabs,18.00,USD,Card
      R-5,2026-08-14,Goods,Quill and Ream,36.30,USD,Card
      R-6,2026-08-13,Taxi,Amber Cabs,6.00,USD,Cash
    card.csv: |
      Transaction date,Description,Amount
      2026-07-30,LAKELINE RAIL,-84.00
      2026-08-12,NOODLE YARD,-27.50
      2026-08-13,HARBOUR INN,-120.40
      2026-08-14,QUILL AND REAM,-36.30
      2026-08-21,AMBER CABS,-18.00
