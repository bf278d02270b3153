# The keys are explained in ../en/kinds.yaml. Model-written.
kinds:
  place: {called: [地点, 位置, 地区, 地址, 出发地, 目的地, 起点, 终点, 出发站, 到达站]}
  city:
    called: [城市]
    values: [北京, 上海, 天津, 重庆, 广州, 深圳, 杭州, 南京, 苏州, 成都, 武汉, 西安, 长沙, 郑州, 济南, 青岛, 沈阳, 大连, 哈尔滨, 长春, 合肥, 福州, 厦门, 南昌, 昆明,
             贵阳, 南宁, 海口, 三亚, 兰州, 西宁, 银川, 拉萨, 太原, 石家庄, 呼和浩特, 乌鲁木齐, 宁波, 无锡, 东莞, 佛山, 珠海, 温州, 桂林, 洛阳, 烟台, 香港, 澳门, 台北,
             旧金山, 西雅图, 波士顿, 华盛顿, 大阪, 京都]
  state: {called: [省份], values: [广东, 浙江, 江苏, 山东, 四川, 湖北, 湖南, 河南, 河北, 福建, 安徽, 江西, 云南, 贵州, 陕西, 山西, 辽宁, 吉林, 黑龙江, 海南, 甘肃, 青海,
          广西, 西藏, 新疆, 宁夏, 内蒙古]}
  country: {called: [国家]}
  person: {called: [姓名, 歌手, 作者, 联系人, 收件人, 员工, 演员, 负责人]}
  company: {called: [公司, 品牌, 股票], codes: {苹果: AAPL, 微软: MSFT, 谷歌: GOOGL, 亚马逊: AMZN, 特斯拉: TSLA, 英伟达: NVDA}}
  currency: {called: [货币, 币种], codes: {美金: USD, 港币: HKD, 日币: JPY}}
  language: {called: [语言, 语种], codes: {英文: en, 汉语: zh, 日文: ja, 法文: fr, 德文: de, 韩文: ko, 俄文: ru}}
  colour: {called: [颜色], values: [红色, 橙色, 黄色, 绿色, 蓝色, 紫色, 粉色, 黑色, 白色, 灰色]}
  sport: {called: [运动], values: [足球, 篮球, 网球, 排球, 羽毛球, 乒乓球]}
  cuisine: {called: [菜系, 口味], values: [川菜, 粤菜, 湘菜, 鲁菜, 日料, 西餐, 火锅, 烧烤]}
  genre: {called: [风格, 流派], values: [摇滚, 流行, 爵士, 古典, 民谣, 喜剧, 科幻, 动作, 悬疑]}
  gender: {called: [性别], values: [男, 女]}
  room: {called: [房间, 房型], values: [客厅, 卧室, 厨房, 书房, 卫生间, 阳台, 大床房, 标间, 双床房, 套房]}
  date: {called: [日期, 哪天], values: [今晚, 明早, 明晚]}
  clock: {called: [时间, 时刻], values: [中午]}
  year: {called: [年份]}
  unit: {called: [单位]}
  path: {called: [路径, 文件, 文件名, 目录, 文件夹]}
  url: {called: [网址, 链接]}
  email: {called: [邮箱]}
  code: {called: [编号, 单号, 代码, 号码, 工号, 账号, 订单号, 手机号]}
  expression: {called: [表达式, 算式, 方程]}
  title: {called: [名称, 标题, 歌名, 书名, 名字, 主题]}
  sort: {called: [类型, 类别, 种类, 方式, 模式]}
  text: {called: [内容, 文本, 关键词, 正文, 消息, 命令, 问题, 事项, 备注]}
  money: {called: [金额, 价格, 预算, 本金, 收入]}
  share: {called: [利率, 比例, 概率, 折扣, 税率]}
  length: {called: [长度, 距离, 高度, 宽度, 半径, 身高]}
  surface: {called: [面积]}
  mass: {called: [重量, 体重, 质量]}
  duration: {called: [时长, 天数, 年数, 期限, 年限]}
  speed: {called: [速度]}
  temperature: {called: [温度]}
coded: [代码, 缩写]
