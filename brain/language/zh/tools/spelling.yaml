plain: {digits: 零一二三四五六七八九, places: {100000000: 亿, 10000: 万, 1000: 千, 100: 百, 10: 十}}
capitals: {digits: 零壹贰叁肆伍陆柒捌玖, places: {100000000: 亿, 10000: 万, 1000: 仟, 100: 佰, 10: 拾}, yuan: 元, jiao: 角, fen: 分, exactly: 整}

words:
  filler: [的, ":", ","]
  margin: [怎么写, 怎么读, 怎么说, 表示, 怎么表示, 写法, 写, 金额, 数字, 发票, 支票]
  into: [转, 转成, 转为, 转换成, 转换为, 换成, 写成, 改成, 用, 变成, 是, 写作]
  capitals: [大写, 人民币大写, 中文大写, 大写金额, 金额大写, 财务大写, 大写人民币, 大写数字, 汉字大写, 中文大写金额, 人民币大写金额]
  chinese: [中文, 汉字, 中文数字, 汉字数字, 中文读法, 读作, 怎么读, 读法]
  figures: [小写, 小写金额, 阿拉伯数字, 数字]
  yuan_word: [元, 圆, 块, 块钱]

rules:
  sum.money: |
    [人民币|¥|rmb] <yuan:number> [<yuan_word> [整|正]]
    [人民币] <yuan:number> <yuan_word> [零] (<jiao:number> (角|毛) [整]|[<jiao:number> (角|毛)] <fen:number> 分)
    <jiao:number> (角|毛) [<fen:number> 分]
  cheque.to_the_fen: <number:sum>
  question.capitals: <number:cheque> [<into>] <capitals> | <capitals> <number:cheque>
  question.figures: "[大写] <number:sum> [<into>] <figures>"
  question.chinese: <number> [<into>] <chinese>
  question.english: <number> [<into>] (英文|英语)
  question.roman: <number> [<into>] 罗马数字
  question.from_roman: 罗马数字 <letters> [代表|<into> <figures>]
