# Words that say what an answer is measured in, with the units or patterns that it would then have.
figure: "[0-9半一二两三四五六七八九十百千万][个多余]?"
measures:
  time:
    asked: [多久, 多长时间, 多少时间, 几天, 多少天, 几年, 多少年, 几个月, 多少个月, 几周, 几小时, 几个小时, 多少小时, 几分钟, 多少分钟, 几秒, 多少秒,
            几个工作日, 期多长, 周期, 期限, 有效期, 时限, 寿命, 几岁, 多少岁]
    units: [年, 月, 周, 星期, 天, 日, 工作日, 自然日, 小时, 分钟, 秒, 季度, 学期, 学年, 岁, 周岁, h, min, s]
    patterns: ["每[年月周天日班季学]|当[天日月年]|次[日月年]|永久|长期"]
  clock:
    asked: [几点, 几点钟]
    patterns: ["[0-9]:[0-9]{2}|[0-9一二三四五六七八九十][点时]"]
  day:
    asked: [几号, 哪天, 哪一天, 周几, 星期几, 礼拜几, 几月, 几月份, 哪个月]
    patterns: ["[0-9一二三四五六七八九十][日号月]|[周期][一二三四五六日]|之日|[月年][初底末]|工作日"]
  money:
    asked: [多少钱, 几块, 多少元, 价格, 价钱, 单价, 售价, 收费, 多贵, 报多少, 补多少, 扣多少, 罚多少, 赔多少, 奖多少]
    units: [元, 块, 美元, 欧元, 港元]
    patterns: ["免费|[¥$] ?[0-9]|[0-9]%"]
  share:
    asked: [比例, 百分之, 几折, 几成, 湿度, 浓度, 率是多少, 率多少, 占多少, 几倍, 多少倍]
    units: ["%", 折, 成, 倍, "‰", ppm, mg/L]
    patterns: [分之, 一半]
  length:
    asked: [多高, 多宽, 多深, 多厚, 多远, 多粗, 有多长, 几米, 多少米, 多少公里, 尺寸, 直径, 半径, 距离, 间距, 间隙, 高度, 长度, 宽度, 厚度, 海拔]
    units: [mm, cm, m, km, μm, 毫米, 厘米, 米, 公里, 千米, 英寸, 寸, 平方毫米]
    patterns: ["DN ?[0-9]"]
  mass:
    asked: [多重, 重量, 净重, 几吨, 多少吨, 多少公斤, 几公斤, 多少克]
    units: [kg, g, t, 吨, 公斤, 千克, 克, 斤]
  volume:
    asked: [多少升, 几升, 容积, 多少毫升]
    units: [L, ml, 升, 毫升, 立方米, m³]
  temperature:
    asked: [多少度, 几度, 温度多, 温度是, 温度范围, 水温, 多热, 多冷]
    units: [℃, °C, °, 度, 摄氏度]
  speed:
    asked: [多快, 限速, 速度, 时速, 转速, 多少转]
    units: [km/h, m/s, m/min, mm/s, r/min, rpm, 转, 公里, 米, 千米]
  voltage:
    asked: [多少伏, 几伏, 电压]
    units: [V, kV, 伏, VAC, VDC]
  current:
    asked: [多少安, 几安, 电流]
    units: [A, mA, 安]
  power:
    asked: [功率, 多少瓦, 多少千瓦]
    units: [W, kW, MW, kVA, 瓦, 千瓦]
  pressure:
    asked: [压力多, 压力是, 压力要, 水压, 气压, 多大压力]
    units: [Pa, kPa, MPa, bar, 兆帕, 千帕]
  torque:
    asked: [扭矩, 力矩, 扭力, 多紧]
    units: [N·m, Nm, N.m, 牛米, 牛·米]
  noise:
    asked: [多少分贝, 噪音多, 噪声多, 多吵, 吵不吵]
    units: [dB, 分贝]
  times:
    asked: [几次, 多少次, 几回, 几遍]
    units: [次, 回, 遍]
  people:
    asked: [几个人, 几人, 多少人, 几名]
    units: [人, 名, 位]
  phone:
    asked: [电话多少, 电话是, 电话号, 什么电话, 哪个电话, 热线, 分机, 号码多少, 号码是]
    patterns: ["[0-9]{3,4}[- ][0-9]{3,}|[0-9]{5,}|(?:分机|拨打|电话|内线)\\D{0,3}[0-9]{3}"]
  address:
    asked: [邮箱是, 邮箱多少, 哪个邮箱, 网址]
    patterns: ["[a-z0-9][@.][a-z]{2}"]
