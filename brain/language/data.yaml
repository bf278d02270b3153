# What the data column knows about the names of tables and columns, in both languages at once. Model-written.

# The columns that a word such as "oldest" or 多少钱 may be about, likeliest first. Synonyms count too.
# `-` marks one that runs the other way; @time is any date or year, @measure any amount, and @person a name such as "buyer".
senses:
  age: [age, -birth, -@time]
  time: ["@time", date]
  price: [price, worth, cost, amount]
  money: [amount, worth, price, cost, spent, salary, budget]
  pay: [salary, worth, bonus]
  size: [amount, area, size, capacity, population, age, "@measure"]
  score: [score, rating, satisfaction]
  extent: [area, size, capacity]
  spending: [spent, cost]
  deadline: [deadline]
  quantity: [quantity, stock]
  sales: [销量, quantity, amount]
  stock: [stock]
  height: [height]
  weight: [weight]
  length: [length, duration, distance, minutes, hours, days, years]
  speed: [speed]
  population: [population]
  place: [location, address, city, destination, region, province, country]
  person: ["@people", "@person", student, person, customer, name]
  name: [name, description]
numeric_senses: [price, money, spending, pay, quantity, sales, stock]  # only a column of numbers can have one of these

# Units of one kind, with their sizes, for a column whose name says which it is in.
unit_sizes:
  - {秒: 1, seconds: 1, 分钟: 60, minutes: 60, min: 60, 小时: 3600, 工时: 3600, hours: 3600, h: 3600, 天: 86400, days: 86400}
  - {千克: 1000, 公斤: 1000, kg: 1000, 斤: 500, 克: 1, g: 1, grams: 1, 吨: 1000000, tonnes: 1000000}
  - {千米: 1000, 公里: 1000, km: 1000, 厘米: 0.01, cm: 0.01, 米: 1, m: 1, metres: 1, meters: 1}
  - {平方米: 1, 平米: 1, 平: 1}
  - {楼: 1, 层: 1}

# Each line holds words that may stand for one another, in a name or as a cell's value. A word may be on several.
synonyms:
  # parts of names
  - id, identifier, number, no, code, 编号, 号, 号码, 代码, 编码, 代号, 码, 序号, 标识
  - name, title, 名称, 名字, 姓名, 名, 全称, 全名, 标题, 题目
  - full name, 全称, 全名, 姓名
  - first name, fname, firstname, given name, forename, 名字
  - last name, lname, lastname, surname, family name, 姓氏, 姓
  - middle name, mname, 中间名
  - abbreviation, abbrev, abbr, short name, 简称, 缩写
  - description, desc, describe, detail, 描述, 说明, 简介, 介绍, 详情, 详细信息, 信息, 内容
  - note, remark, comment, memo, 备注, 注释, 评论
  - type, kind, category, class, sort, genre, 类型, 类别, 种类, 分类, 品类, 类目, 类
  - status, state, 状态
  - level, grade, tier, 等级, 级别, 档次, 级
  - rank, ranking, 排名, 名次, 排行, 等级
  - result, outcome, 结果
  - number, num, count, cnt, 数, 数量, 数目, 个数, 总数, 量, 人数
  - quantity, qty, units, 数量, 件数, 销量, 销售量
  - method, way, mode, 方式, 方法, 途径
  - option, choice, 选项
  - version, edition, 版本
  - source, origin, depart, departure, leave, leaving, 来源, 出发, 出发地, 起点, 始发
  - destination, dest, arrive, arrival, land, 目的地, 到达, 终点, 发往, 送往, 运往, 寄往
  - maximum, max, highest, 最大, 最高
  - minimum, min, lowest, 最小, 最低
  - average, avg, 平均
  - total, 总, 合计
  - percentage, percent, pct, 百分比, 比例, 占比
  - rate, ratio, 率, 比率
  # time
  - date, day, time, 日期, 时间, 日, 时期
  - year, yr, 年份, 年, 年度
  - month, 月份, 月
  - quarter, 季度
  - birth, born, birthday, birthdate, dob, date of birth, 出生, 生日, 出生日期
  - age, aged, 年龄, 年纪, 岁数
  - start, begin, 开始, 起始
  - deadline, due, expiry, expiration, expire, 到期, 截止, 有效期, 过期, 失效
  - repair, maintenance, 维修, 修理
  - end, finish, 结束, 截止, 终止
  - hire, join, employ, 入职, 工龄, 司龄, 雇佣, 雇用, 就职, 聘用
  - register, registration, signup, sign up, enrol, enroll, enrollment, enrolment, 注册, 登记, 报名
  - found, establish, open, founded, 成立, 创立, 创建, 建立, 开业, 创办
  - release, publish, publication, 发行, 发布, 出版, 上映, 发表
  - independence, independent, indep, 独立
  - duration, length, 时长, 长度, 持续时间
  - hours, 小时, 工时, 时长
  - minutes, 分钟
  - days, 天数
  # money
  - amount, amt, sales, revenue, turnover, value, 金额, 销售额, 营业额, 成交额, 交易额, 营收, 总价, 额, 款
  - amount, spending, spend, spent, expense, expenditure, 金额, 花费, 消费, 支出, 开支, 费用
  - price, priced, unit price, cost, 价格, 单价, 售价, 价钱, 定价, 价, 价位
  - cost, fee, charge, expense, 费用, 成本, 收费, 费, 花费
  - expense, claim, reimbursement, 报销, 费用, 开支, 开销
  - salary, wage, pay, earnings, income, 工资, 薪水, 薪资, 薪酬, 月薪, 收入, 底薪, 月工资
  - income, revenue, 收入, 营收
  - cost price, 进价, 进货价, 成本价
  - profit, 利润, 盈利
  - bonus, 奖金
  - commission, 佣金, 提成
  - budget, 预算
  - discount, 折扣
  - tax, 税, 税额
  - balance, 余额
  - asset, 资产
  - market value, 市值
  - worth, net worth, wealth, 净资产, 身价, 原值, 价值, 货值
  - payment, pay, paid, 付款, 支付
  - freight, shipping cost, shipping fee, 运费
  - loan, 贷款
  - account, 账户, 账号, 帐户
  - invoice, bill, 发票, 账单
  - transaction, 交易, 流水
  # trade
  - order, 订单, 单, 单子, 下单, 定单, 订购
  - sale, sell, selling, sold, 销售, 售, 出售, 卖出, 售出
  - purchase, buy, buying, 采购, 购买, 进货, 购入, 购置, 买入
  - customer, client, buyer, cust, 客户, 顾客, 客人, 买家
  - product, goods, item, merchandise, 产品, 商品, 货品, 物品, 货物, 物料, 东西, 物资
  - supplier, vendor, 供应商, 供货商, 厂商
  - maker, manufacturer, producer, 制造商, 厂商, 厂家, 生产商
  - brand, make, 品牌, 牌子
  - model, 型号, 车型, 款式
  - stock, inventory, in stock, on hand, 库存, 存货, 库存量
  - warehouse, 仓库
  - shop, store, outlet, branch, 商店, 门店, 店铺, 店, 分店
  - salesperson, salesman, salespeople, sales rep, rep, seller, 销售员, 业务员, 销售人员, 销售代表, 销售
  - company, firm, corporation, enterprise, business, 公司, 企业
  - industry, sector, 行业, 产业
  - headquarters, hq, head office, 总部
  - channel, 渠道, 频道
  - shipment, delivery, ship, deliver, 发货, 配送, 运输, 送货
  - contract, 合同, 合约
  - project, 项目
  - task, 任务
  - ticket, 票, 门票, 工单
  - booking, reservation, 预订, 预定, 预约
  - service, 服务
  - equipment, device, asset, 设备, 资产
  - unit, 单位
  # people
  - employee, staff, worker, personnel, staff member, emp, 员工, 职员, 职工, 雇员, 人员, 人士, 同事
  - person, people, individual, 人, 人员, 人物
  - manager, supervisor, boss, head, 经理, 主管, 负责人, 管理, 管理员, 管理者, 领导
  - department, dept, division, 部门, 系, 院系, 部, 科室
  - job, position, role, post, occupation, title, 职位, 岗位, 职务, 工作, 职业, 角色, 头衔, 职称
  - member, membership, 成员, 会员
  - user, 用户
  - guest, visitor, 客人, 访客, 游客, 宾客
  - owner, 主人, 所有者, 业主, 拥有者
  - gender, sex, 性别
  - nationality, citizenship, nation, country, 国籍
  - phone, telephone, tel, phone number, 电话, 电话号码, 联系电话
  - mobile, cell, cellphone, cell phone, mobile phone, 手机, 手机号, 手机号码
  - email, e-mail, mail, email address, 邮箱, 电子邮件, 电子邮箱, 邮件
  - contact, 联系人, 联系方式
  - login, username, 登录名, 用户名
  - password, 密码
  - height, 身高, 高度
  - weight, weigh, 重量, 体重
  # places
  - country, nation, 国家, 国
  - continent, 大洲, 洲
  - state, province, 州, 省, 省份
  - city, town, 城市, 市, 城镇
  - hometown, home town, 家乡, 籍贯, 哪里人, 哪儿人, 故乡
  - county, 县
  - region, area, district, zone, territory, 区域, 地区, 大区, 片区, 区
  - location, place, site, venue, located, 位置, 地点, 地方, 场所, 所在地
  - address, addr, 地址, 住址
  - street, road, 街道
  - zip, zip code, postcode, postal code, 邮编, 邮政编码
  - building, 大楼, 建筑, 楼, 建筑物, 楼房
  - apartment, flat, apt, 公寓
  - 缴费, 交费
  - room, 房间, 房
  - house, dwelling, 房屋, 房子, 住房, 房源, 房产
  - bedroom, 卧室
  - bathroom, 浴室, 卫生间
  - office, 办公室
  - floor, storey, 楼层, 层数
  - hotel, 酒店, 宾馆, 旅馆
  - restaurant, 餐厅, 餐馆, 饭店
  - facility, amenity, 设施
  - area, surface area, 面积
  - population, inhabitants, residents, people, 人口
  - capital, 首都
  - government, 政府
  - language, tongue, 语言, 语种
  - capacity, seats, 容量, 座位数, 容纳, 座位
  - size, 大小, 尺寸, 规模, 规格
  - distance, 距离
  - speed, 速度
  - colour, color, 颜色
  - temperature, 温度, 气温
  # school
  - student, pupil, stu, 学生, 同学, 学员
  - student id, student number, 学号
  - employee id, employee number, 工号, 员工号, 员工编号
  - teacher, instructor, professor, lecturer, faculty, tutor, 教师, 老师, 教授, 讲师, 教员, 教职工
  - advisor, adviser, 导师, 顾问
  - course, class, lesson, 课程, 课
  - class, 班级, 班
  - classroom, 教室
  - subject, topic, theme, 科目, 主题, 学科
  - major, 专业
  - school, college, university, 学校, 学院, 大学, 院校, 高校
  - degree, 学位, 学历
  - credit, 学分
  - score, grade, mark, points, 成绩, 分数, 得分, 评分, 积分, 分
  - satisfaction, 满意度
  - rating, rated, stars, 评分, 评级, 星级
  - grade, 年级
  - exam, test, examination, 考试, 测试, 测验
  - semester, term, 学期
  - club, society, 社团, 俱乐部
  - activity, event, 活动, 事件
  - dormitory, dorm, 宿舍
  # media, sport, travel, health
  - document, doc, file, 文档, 文件
  - book, 书, 图书, 书籍
  - author, writer, written, write, wrote, 作者, 作家
  - paper, article, 论文, 文章
  - publisher, 出版社, 出版商
  - film, movie, 电影, 影片
  - director, directed, 导演
  - actor, 演员
  - song, track, 歌曲, 歌, 曲目
  - singer, artist, vocalist, musician, 歌手, 艺术家, 艺人, 音乐家
  - album, 专辑
  - band, 乐队
  - concert, 演唱会, 音乐会
  - programme, program, show, 节目
  - format, 格式
  - award, prize, 奖, 奖项
  - player, athlete, 球员, 运动员, 选手, 玩家, 队员
  - team, 球队, 团队, 队伍, 队
  - coach, 教练
  - match, game, competition, 比赛, 赛事, 游戏
  - tournament, tourney, 锦标赛
  - winner, win, won, 获胜者, 冠军, 胜者
  - loser, lose, lost, 失败者
  - stadium, arena, 体育场, 体育馆, 场馆
  - attendance, audience, 观众, 上座
  - vote, 投票, 选票, 票数
  - party, 政党, 党派
  - car, automobile, vehicle, auto, 汽车, 车, 车辆
  - driver, 司机, 驾驶员, 车手
  - flight, 航班
  - airline, carrier, 航空公司
  - airport, 机场
  - aircraft, plane, airplane, 飞机
  - ship, vessel, boat, 船, 船只, 船舶
  - train, 火车, 列车
  - station, 车站, 站
  - doctor, physician, 医生, 医师
  - patient, 病人, 患者
  - hospital, 医院
  - medicine, drug, medication, 药品, 药物, 药
  - treatment, treat, 治疗
  - death, killed, died, dead, death toll, fatalities, 死亡
  - injury, injured, wounded, 受伤
  - pet, animal, 宠物, 动物
  - feature, characteristic, attribute, 特征, 特性, 特点, 属性
  # values
  - female, f, woman, women, girl, 女, 女性, 女生, 女士
  - male, m, man, men, boy, 男, 男性, 男生, 男士
  - left, l, left handed, 左
  - right, r, right handed, 右
  - dog, 狗
  - cat, 猫
  - red, 红, 红色
  - white, 白, 白色
  - black, 黑, 黑色
  - blue, 蓝, 蓝色
  - green, 绿, 绿色
  - yellow, 黄, 黄色
  - gold, 金牌, 金卡, 黄金
  - silver, 银牌, 银卡, 白银
  - completed, complete, done, finished, 已完成, 完成
  - cancelled, canceled, 已取消, 取消
  - shipped, 已发货
  - pending, 待处理
  - collected, received, 回款, 收款, 到账
  - refunded, 已退款, 退款
  - returned, 已退货, 退货
  - approved, 已批准, 已通过, 批准
  - rejected, 已拒绝, 已驳回, 驳回
  - pass, passed, 通过, 及格
  - fail, failed, 不通过, 不及格
  - cash, 现金
  - credit card, 信用卡
  - finance, 财务, 财务部
  - marketing, 市场, 市场部, 营销
  - sales, 销售, 销售部
  - engineering, r&d, 研发, 研发部, 工程
  - hr, human resources, 人事, 人事部, 人力资源
  - operations, 运营, 运营部
  - travel, 差旅, 差旅费, 出差
  - meals, 餐饮, 餐费
  - training, 培训
  - software, 软件
  - hardware, 硬件
  - furniture, 家具
  - stationery, 文具
  - beijing, 北京
  - shanghai, 上海
  - guangzhou, 广州
  - shenzhen, 深圳
  - hangzhou, 杭州
  - nanjing, 南京
  - chengdu, 成都
  - wuhan, 武汉
  - tianjin, 天津
  - chongqing, 重庆
  - london, 伦敦
  - paris, 巴黎
  - tokyo, 东京
  - new york, nyc, 纽约
  - usa, us, united states, america, american, 美国
  - uk, united kingdom, britain, british, 英国
  - china, chinese, 中国
  - japan, japanese, 日本
  - france, french, 法国
  - germany, german, 德国
  - italy, italian, 意大利
  - spain, spanish, 西班牙
  - russia, russian, 俄罗斯
  - india, indian, 印度
  - canada, canadian, 加拿大
  - australia, australian, 澳大利亚
  - brazil, brazilian, 巴西
  - netherlands, dutch, 荷兰
  - asia, asian, 亚洲
  - europe, european, 欧洲
  - africa, african, 非洲
  - english, 英语, 英文
  - chinese, 中文, 汉语
  - french, 法语
