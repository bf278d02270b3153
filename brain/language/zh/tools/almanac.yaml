animals: [鼠, 牛, 虎, 兔, 龙, 蛇, 马, 羊, 猴, 鸡, 狗, 猪]
signs: [摩羯座, 水瓶座, 双鱼座, 白羊座, 金牛座, 双子座, 巨蟹座, 狮子座, 处女座, 天秤座, 天蝎座, 射手座]

words:
  ask_lunar: [初几, 几月初几, 几月几, 几月几号, 几月几日, 几号, 多少, 哪天, 哪一天, 日期, 什么日子, 几]
  ask_animal: [属什么, 属啥, 什么生肖, 生肖, 属相, 什么属相, 什么年, 属什么生肖, 干支, 天干地支, 干支纪年, 农历什么年]
  ask_sign: [星座, 什么星座, 啥星座, 哪个星座]

rules:
  some_day: <day> | <birth>
  question.lunar_date_of: <day:some_day> [<idle>|转|转成|转换成|换算成|换成] <lunar_word> [生日|日期] [<idle>] [<ask_lunar>] | <day> [是] [几月] 初几
  question.lunar_today: "[<now>] [是] <lunar_word> [是] <ask_lunar>"
  question.animal_of_year: (<year>|<year:birth_year>) [<idle>] <ask_animal>
  question.animal_of_day: <day:some_day> [<idle>] <ask_animal>
  question.star_sign: <day:some_day> [<born>] [是] <ask_sign>
  question.term_of: <day> [是] (什么|哪个|啥) 节气
  question.term_now: <now> [是] (什么|哪个|啥) 节气
  question.other_term: <direction:other> 节气 [是] [哪天|什么时候|哪个]
  question.leap_month_of: <year> [<lunar_word>] (闰几月|闰哪个月|有闰月|有没有闰月|闰月 [是] [几月|哪个月])
