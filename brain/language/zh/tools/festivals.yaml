lunar_months: [正月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 冬月, 腊月]
lunar_days: [初一, 初二, 初三, 初四, 初五, 初六, 初七, 初八, 初九, 初十, 十一, 十二, 十三, 十四, 十五, 十六, 十七, 十八, 十九, 二十,
             廿一, 廿二, 廿三, 廿四, 廿五, 廿六, 廿七, 廿八, 廿九, 三十]
terms: [小寒, 大寒, 立春, 雨水, 惊蛰, 春分, 清明, 谷雨, 立夏, 小满, 芒种, 夏至, 小暑, 大暑, 立秋, 处暑, 白露, 秋分, 寒露, 霜降, 立冬, 小雪, 大雪, 冬至]

words:
  festival: {new_year: [元旦, 元旦节], valentine: [情人节], women: [妇女节, 三八节, 三八妇女节, 女神节], arbor_china: [植树节],
             consumers: [消费者权益日], fools: [愚人节], earth: [地球日, 世界地球日], may_day: [劳动节, 五一, 五一节, 五一劳动节, 国际劳动节],
             youth: [青年节, 五四青年节], nurses: [护士节], children: [儿童节, 六一, 六一儿童节], environment: [世界环境日], party: [建党节],
             army: [建军节, 八一建军节], teachers: [教师节], national: [国庆, 国庆节], halloween: [万圣夜, 万圣节前夜], all_saints: [万圣节],
             eleven_eleven: [双十一, 双11, 光棍节], twelve_twelve: [双十二, 双12], christmas_eve: [平安夜], christmas: [圣诞, 圣诞节],
             new_years_eve: [跨年夜], mothers: [母亲节], fathers: [父亲节], thanksgiving: [感恩节], black_friday: [黑色星期五, 黑五],
             easter: [复活节], spring_eve: [除夕, 除夕夜, 大年三十, 年三十], spring: [春节, 过年, 农历新年], lantern: [元宵, 元宵节, 上元节],
             dragon_head: [龙抬头, 二月二, 二月二龙抬头], dragon_boat: [端午, 端午节], qixi: [七夕, 七夕节, 七月七], ghost: [中元节, 七月十五], mid_autumn: [中秋, 中秋节, 八月十五],
             double_ninth: [重阳, 重阳节, 九月九], laba: [腊八, 腊八节], little_year: [小年], cold_food: [寒食节], qingming: [清明节]}
  term: {0: [小寒], 1: [大寒], 2: [立春], 3: [雨水], 4: [惊蛰], 5: [春分], 6: [清明], 7: [谷雨], 8: [立夏], 9: [小满], 10: [芒种], 11: [夏至],
         12: [小暑], 13: [大暑], 14: [立秋], 15: [处暑], 16: [白露], 17: [秋分], 18: [寒露], 19: [霜降], 20: [立冬], 21: [小雪], 22: [大雪],
         23: [冬至]}
  event: [签订, 签约, 生效, 入职, 出发, 下单, 发货, 购买, 生产, 出厂, 开工, 开始, 起算, 借出, 存入, 出生]
  lunar_word: [农历, 阴历, 旧历, 夏历]
  solar_word: [公历, 阳历, 西历, 新历, 公元]
  lunar_name: {1: [正月, 大年], 11: [冬月], 12: [腊月]}
  other: {-1: [上一个, 上个, 上一次, 上次], 1: [下一个, 下个, 下一次, 下次]}

rules:
  named.solar_term: <term> 节气
  lunar_only.common_month: <month:lunar_name>
  lunar_only.leap_month: 闰 (<month:lunar_name>|<month:month_number> 月)
  plain_month.common_month: <month:month_number> 月
  early_day: 初 <small> [日]
  month_day: <early_day> | <small> | <day_number>
  bare_lunar.lunar_day: |
    <month:lunar_only> <day:month_day>
    <month:plain_month> <day:early_day>
  any_lunar: <bare_lunar>
  any_lunar.lunar_day: <month:plain_month> <day:month_day>
  lunar: <bare_lunar> | <lunar_word> <any_lunar>
  yearly_day.month_day: <month:small> 月 <day:small> | <solar_word> <month:small> 月 <day:day_number>
  dated.day_in_year: <lunar_word> <year> <yearly_day:any_lunar> | <year:digits4> <yearly_day:named>
  dated: <solar_word> <dated> | <dated> (这天|那天|这一天|那一天|当天)
  dated.other_occurrence: <direction:other> <yearly_day:named>
  dated.weekday_in: <period> (第 <nth:whole>|最后一) 个 <weekday>
  dated.weekday_from: <day> <direction> 第一个 <weekday>
  dated.end_of: <period> (底|末|月底|月末|年底|年末)
  dated.same_day: <year> (今天|今日|这一天|这天|这个时候)
  dated.same_day_of_month: <month:near_month> (今天|今日|这一天)
  dated.nth_day: <period> 第 <nth:whole> 天
  dated.month_end: 月底 | 月末
  dated.year_end: 年底 | 年末
  reckoned.shifted: <day> <event> (<shift>|(保质期|有效期|工期|试用期|期限|为期) [是|为] <shift:duration>)
  day.day_this_month: <day:day_number>
