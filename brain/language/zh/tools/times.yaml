words:
  unit: {hour: [小时, 个小时, 钟头, 个钟头], quarter_hour: [刻钟], minute: [分钟, 分], second: [秒, 秒钟]}
  part: {dawn: [凌晨], morning: [早上, 早晨, 上午, 清晨, 清早, 早], noon: [中午, 正午], afternoon: [下午, 午后],
         night: [晚上, 傍晚, 夜里, 夜间, 夜晚, 深夜, 半夜, 午夜, 晚]}
  named_part: {-2 night: [前晚], -1 morning: [昨早, 昨晨], -1 night: [昨晚, 昨夜], 0 morning: [今早, 今晨], 0 night: [今晚, 今夜],
               1 morning: [明早, 明晨], 1 night: [明晚]}
  passing: {1: [经过, 过了]}
  named_hour: {12: [正午]}
  minutes: {15: [一刻, 1刻], 30: [半], 45: [三刻, 3刻]}
  now: [现在, 此刻, 当前, 目前, 这会儿, 此时]
  zone: {Asia/Shanghai: [北京, 上海, 中国, 深圳, 广州], Asia/Hong_Kong: [香港], Asia/Taipei: [台北], Asia/Tokyo: [东京, 日本],
         Asia/Seoul: [首尔, 韩国], Asia/Singapore: [新加坡], Asia/Bangkok: [曼谷, 泰国], Asia/Kolkata: [印度, 新德里, 孟买], Asia/Dubai: [迪拜],
         Europe/Moscow: [莫斯科], Europe/London: [伦敦, 英国], Europe/Paris: [巴黎, 法国], Europe/Berlin: [柏林, 德国], Europe/Rome: [罗马],
         America/New_York: [纽约, 华盛顿, 美东, 美国东部], America/Chicago: [芝加哥], America/Los_Angeles: [洛杉矶, 旧金山, 西雅图, 美西, 美国西部],
         America/Toronto: [多伦多], America/Vancouver: [温哥华], America/Sao_Paulo: [圣保罗], Australia/Sydney: [悉尼],
         Pacific/Auckland: [奥克兰], UTC: [世界协调, 协调世界, 格林尼治, 格林威治]}

rules:
  hour: <small> (点|时|点钟)
  clock.clock: <hour> [整] | <hour> [过|零] <minute:small> [分 [<second:small> 秒]] | <hour> <minute:minutes>
  clock.short_of: <hour> 差 (<minute:small> 分|<minute:minutes>) | 差 (<minute:small> 分|<minute:minutes>) <hour>
  settled.in_part: <part> <clock>
  settled.named_hour: <hour:named_hour>
  moment.at_named_part: <named:named_part> <clock:loose>
  worked_out.later: "[从] <moment:instant> [起|开始|出发] <shift>"
  worked_out.later_by: "[从] <moment:instant> [起|开始|出发] (<direction:onward>|<direction:passing>) <duration> [后|以后|之后]"
  worked_out.from_timestamp: "[unix] 时间戳 <whole>"
  place: <zone> [时间|时]
  instant.placed: <zone:place> <moment:given> | <moment:given> <zone:place>
