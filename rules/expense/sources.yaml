# yaml-language-server: $schema=../../schemas/pack.schema.json
# The receipts, and the card or bank statement. A table is taken for the one of the two whose headers fit it better;
# where that is close, the name of its sheet or file decides (`called`).
# To have another header recognised, add it to its field's list.
# Where a sheet has two columns for one field, the header that is earlier in the list wins.
# prettier-ignore
sources:
  receipts:
    key: id
    json: receipts.schema.json
    called: [receipt, invoice, 영수증, 증빙, 票据, 发票, 收据]
    needs:
      - [id, kind]
      - [amount]
    # A line with no receipt number is for the receipt that has the same values in one of these, tried in order.
    knownBy:
      - [date, amount]
      - [amount, vendor]
      - [date, vendor]
      - [date, kind]
      - [amount]
    fields:
      id:
        type: key
        en: [Receipt no., Receipt number, 'Receipt #', Receipt ID, Receipt ref, Receipt reference, Receipt,
             Invoice no., Invoice number, 'Invoice #', Invoice, Voucher no., Voucher, Ticket no., Document no.,
             Quotation no., Quote no., ID, Ref, Ref no.]
        ko: [영수증 번호, 영수증 No., 영수증 ID, 증빙 번호, 증빙 No., 전표 번호, 계산서 번호, 세금계산서 번호, 견적 번호,
             견적서 번호, 관리 번호, 영수증, 증빙]
        zh: [票据号, 票据号码, 票据编号, 发票号码, 发票号, 发票编号, 数电票号码, 收据号, 收据编号, 凭证号, 单据号, 单据编号,
             票号, 报价单号]
      date:
        type: date
        en: [Date, Receipt date, Expense date, Date of expense, Date incurred, Invoice date, Purchase date,
             Date of purchase, Issue date, Travel date, Transaction date, Quote date]
        ko: [일자, 사용일자, 사용일, 사용일시, 지출일자, 지출일, 거래일자, 거래일, 거래일시, 이용일자, 이용일, 구매일자,
             구매일, 발행일자, 발행일, 결제일자, 결제일, 견적일, 날짜, 일시, 월일]
        zh: [日期, 费用日期, 发生日期, 消费日期, 开票日期, 票据日期, 发票日期, 采购日期, 购买日期, 乘车日期, 时间]
      kind:
        type: category
        # The words for each kind are in kinds.yaml. A receipt of any other kind is checked too, with a warning.
        en: [Kind, Expense type, Type of expense, Expense category, Receipt type, Category, Type, Cost type]
        ko: [종류, 경비 구분, 경비 항목, 경비 종류, 비용 구분, 비용 항목, 지출 항목, 지출 구분, 비목, 계정 과목, 구분, 분류,
             유형, 항목]
        zh: [类别, 费用类别, 费用类型, 费用项目, 票据类型, 票据类别, 报销类别, 报销项目, 类型, 种类, 科目]
      amount:
        type: money
        title: { en: Amount, ko: 금액, zh: 金额 }
        # With tax comes before without.
        en: [Amount claimed, Claimed amount, Claim amount, Total amount, Gross amount, Line total, Total cost,
             Total price, Total, Gross, Amount paid, Amount, Extended price, Cost, Claimed, Sum]
        ko: [청구 금액, 청구액, 신청 금액, 정산 금액, 합계 금액, 총 금액, 총액, 합계, 결제 금액, 사용 금액, 지출 금액,
             지출액, 구매 금액, 금액, 비용]
        zh: [报销金额, 申请金额, 价税合计, 含税金额, 合计金额, 总金额, 总价, 合计, 票面金额, 发票金额, 实付金额, 金额]
      currency: &currency
        type: category
        # Without this column, the sign in the amount's cell or header says.
        signOf: amount
        en: [Currency, Currency code, Curr., Ccy]
        ko: [통화, 통화 코드, 화폐, 화폐 단위]
        zh: [币种, 货币, 币别]
        values:
          USD: { en: [USD, $, US$, US dollar, Dollar], ko: [달러, 미화], zh: [美元] }
          KRW: { en: [KRW, ₩, Won], ko: [원, 원화], zh: [韩元] }
          CNY: { en: [CNY, ¥, RMB, Yuan], ko: [위안, 위안화], zh: [人民币, 元] }
          JPY: { en: [JPY, Yen, 円], ko: [엔, 엔화], zh: [日元] }
          EUR: { en: [EUR, €, Euro], ko: [유로], zh: [欧元] }
          GBP: { en: [GBP, £, Pound], ko: [파운드], zh: [英镑] }
      vendor:
        type: name
        en: [Vendor, Vendor name, Supplier, Supplier name, Seller, Merchant, Merchant name, Payee, Paid to, Shop, Store]
        ko: [사용처, 거래처, 거래처명, 상호, 상호명, 업체, 업체명, 구매처, 공급자, 공급 업체, 지급처, 가맹점, 가맹점명]
        zh: [商户, 商户名称, 商家, 销售方, 销售方名称, 销方名称, 供应商, 开票方, 开票单位, 收款方]
      paidBy:
        type: category
        en: [Paid by, Payment method, Paid with, Method of payment, Payment, Method]
        ko: [결제 수단, 결제, 결제 방법, 결제 구분, 지급 방법, 지불 방법]
        zh: [支付方式, 付款方式, 结算方式]
        values:
          cash: { en: [Cash, Petty cash], ko: [현금, 현금영수증], zh: [现金] }
          companyCard:
            en: [Company card, Corporate card, Company credit card, Corporate credit card, Corp card, Business card, P-card]
            ko: [법인카드, 법인, 법카, 회사 카드, 법인 신용카드]
            zh: [公司卡, 公务卡, 企业卡]
          personalCard:
            en: [Personal card, Own card, Personal credit card, Private card]
            ko: [개인카드, 개인 신용카드, 본인 카드]
            zh: [个人卡, 个人信用卡]
          card:
            en: [Card, Credit card, Debit card, Visa, Mastercard, Amex]
            ko: [카드, 신용카드, 체크카드]
            zh: [银行卡, 信用卡, 借记卡, 刷卡]
          transfer: { en: [Bank transfer, Transfer, Wire], ko: [계좌이체, 이체, 송금], zh: [转账, 银行转账] }
      nights:
        type: number
        compare: false
        en: [Nights, Number of nights]
        ko: [숙박 일수, 박수]
        zh: [住宿天数, 晚数, 间夜数]
      note:
        type: text
        compare: false
        en: [Note, Notes, Description, Details, Remarks, Memo, Item, Name]
        ko: [비고, 내용, 내역, 적요, 메모, 품목, 품명]
        zh: [备注, 内容, 摘要, 说明, 项目名称]
      # Statements have such a column too, so it must not speak for them alone.
      receiptStatus: { type: text, compare: false, en: [Status, State], ko: [상태], zh: [状态] }

  payments:
    optional: true
    called: [statement, payment, transaction, card, bank, 카드, 계좌, 통장, 결제, 이용내역, 거래내역, 流水, 账单, 银行, 支付]
    needs:
      - [date]
      - [amount, debit]
    fields:
      date:
        type: date
        en: [Transaction date, Trans. date, Date of transaction, Purchase date, Payment date, Date, Started date,
             Booking date, Posting date, Post date, Posted date, Value date, Completed date]
        ko: [이용일자, 이용일, 이용일시, 승인일자, 승인일, 승인일시, 거래일자, 거래일, 거래일시, 사용일자, 사용일,
             매출일자, 일자, 날짜, 결제일]
        zh: [交易日期, 交易日, 交易时间, 消费日期, 支付时间, 付款时间, 日期, 记账日期, 记账日, 入账日期]
      amount:
        type: money
        en: [Billed amount, Billing amount, Transaction amount, Amount, Payment amount, Gross, Gross amount,
             Total, Total amount, Net, Net amount]
        ko: [이용 금액, 승인 금액, 거래 금액, 국내 이용 금액, 원화 금액, 매출 금액, 청구 금액, 결제 금액, 사용 금액, 금액]
        zh: [入账金额, 人民币金额, 交易金额, 消费金额, 支付金额, 发生额, 金额]
      debit:
        type: money
        en: [Debit, Debit amount, Paid out, Money out, Withdrawal, Withdrawal amount, Charge, Out]
        ko: [출금, 출금액, 출금 금액, 찾으신 금액, 지급액, 지급 금액]
        zh: [支出, 支出金额, 借方金额, 借方发生额, 借方, 转出金额]
      foreignAmount:
        type: money
        en: [Foreign amount, Original amount, Foreign spend amount, Foreign currency amount, Local amount]
        ko: [해외 이용 금액, 현지 금액, 현지 이용 금액, 외화 금액]
        zh: [交易地金额, 原币金额, 外币金额]
      currency: *currency
      # The rest tell a statement from a list of receipts, and a refund from a payment.
      credit:
        type: money
        en: [Credit, Credit amount, Paid in, Money in, Deposit, Deposit amount, In]
        ko: [입금, 입금액, 입금 금액, 맡기신 금액]
        zh: [收入, 收入金额, 贷方金额, 贷方发生额, 贷方, 转入金额]
      balance:
        type: money
        en: [Balance, Running balance]
        ko: [잔액, 거래 후 잔액]
        zh: [余额, 账户余额]
      posted:
        type: date
        en: [Posting date, Post date, Posted date, Posted, Clearing date, Value date]
        ko: [매입일자, 매입일, 결제 예정일]
        zh: [记账日期, 记账日, 入账日期]
      payee:
        type: text
        en: [Merchant, Merchant name, Payee, Description, Transaction description, Details, Narrative, Counterparty,
             Name]
        ko: [가맹점명, 가맹점, 이용 가맹점, 이용하신 곳, 이용처, 적요, 거래 내용, 기재 내용, 받는 분, 내용]
        zh: [商户名称, 商户, 交易对方, 对方户名, 交易摘要, 交易描述, 交易说明, 摘要]
      card:
        type: text
        en: [Card, Card no., Card number, Card ending, Card member, Cardholder, Account, Account number, 'Account #']
        ko: [카드 번호, 이용 카드, 카드명, 카드, 계좌 번호]
        zh: [卡号, 卡号末四位, 卡号后四位, 账号]
      approval:
        type: text
        en: [Authorisation code, Authorization code, Auth code, Transaction ID, Payment ID, Reference number, Reference]
        ko: [승인 번호, 거래 번호]
        zh: [授权码, 交易单号, 交易订单号, 交易流水号, 流水号]
      class:
        type: text
        en: [Merchant category, MCC, Transaction type, Category, Type]
        ko: [업종, 업종명, 가맹점 업종, 이용 구분, 거래 구분, 구분]
        zh: [交易类型, 交易分类, 类型]
      # Whether money came in or went out. Many exports say it here, or in `class`, and give the amounts no sign.
      inOrOut:
        type: text
        en: [Credit / Debit, Debit / Credit, Cr / Dr, Dr / Cr, C/D, D/C, Credit debit indicator, Debit credit indicator,
             Debit or credit, Credit or debit, In / Out, Income / Expense, Direction, Transaction type, Type]
        ko: [입출금 구분, 입출 구분, 입지 구분, 입출금, 입금/출금, 수입/지출, 거래 유형, 거래 종류, 거래 구분, 구분]
        zh: [收/支, 收支类型, 收支, 借贷标志, 借/贷, 借贷方向]
      status:
        type: text
        en: [Transaction status, Payment status, Status, State]
        ko: [승인 구분, 승인 상태, 거래 상태, 취소 여부, 취소 구분, 매입 상태, 상태]
        zh: [交易状态, 当前状态, 状态]
