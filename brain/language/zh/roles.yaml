# Words that show what a passage is for. One with none of them states a property.
headings:
  procedure: [如何, 怎样, 怎么, 步骤, 流程, 操作方法, 安装方法]
  comparison: [比较, 对比, 区别, 差异, 异同]
  causal: [为什么, 原因, 成因, 故障排除]
  definition: [什么是, 是什么, 定义, 术语, 名词解释]
text:
  procedure: [步骤如下, 以下步骤, 下列步骤, 流程如下, 步骤是, 步骤为, 第一步, 首先]
  comparison: [相比, 区别, 不同于, 相较, 差别在于, 优于]
  causal: [因为, 由于, 导致, 引起, 造成, 因此, 所以, 原因是, 会使]
  definition: [是指, 指的是, 是一种, 是一个, 是一类, 定义为, 称为, 叫做, 简称]
