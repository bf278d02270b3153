# Words met in the cells of a sheet.
totals: [总和, 汇总, 累计, 共计, 平均, 平均值, 总额]  # the label of a row that sums the others up
total_endings: [合计, 总计, 小计]                    # the same, after anything: 华东小计
notes: ["注:", "备注:", "说明:", "注释:", 制表, 填表, "审核:", "审核人:", 数据来源, 导出时间, 打印时间]  # how a footnote starts
blanks: [无, 暂无, 空, 未知, —, ——, －, ／]
currencies: [¥, 元, 人民币]
scales: {万: 10000, 亿: 100000000}
units: [万元, 亿元, 千元, 个, 件, 人, 台, 吨, 千克, 公斤, 米, 天, 小时]
date_endings: [日期]
unnamed_tabs: [工作表, 表]
