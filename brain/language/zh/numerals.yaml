digits: {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9,
         壹: 1, 贰: 2, 叁: 3, 肆: 4, 伍: 5, 陆: 6, 柒: 7, 捌: 8, 玖: 9, 弌: 1, 弍: 2, 貮: 2, 弎: 3, 叄: 3}
places: {十: 10, 拾: 10, 百: 100, 佰: 100, 千: 1000, 仟: 1000, 万: 10000, 亿: 100000000}
tens: {廿: 2, 卅: 3, 卌: 4}
counted_places: [个亿]  # 1.5个亿
leading_places: [十, 拾, 百, 佰]  # these need no digit before them
never_in_runs: [两]           # 三两 is a weight
not_numerals: [一共, 一直, 一般, 一起, 一样, 一定, 一些, 一下]
point: 点
not_after_decimals: [十, 刻]
fraction: 分之
percent: 百分之
divided_by: 除以
