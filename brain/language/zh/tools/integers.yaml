words:
  prime: [质数, 素数]
  factorise: [分解质因数, 质因数分解, 分解素因数, 素因数分解, 的质因数, 的质因数分解, 的质因子, 因数分解]
  divisor: [因数, 约数, 因子]
  margin: [判断, 有哪些, 是哪些, 列出]

rules:
  question.is_prime: <whole> (是|是不是|是否是|是否为) [个|一个] <prime> | <whole> 是 <prime> 还是合数
  question.factorise: <whole> <factorise> | <factorise> [:] <whole>
  question.divisors: <whole> (的 [所有|全部]|有哪些|有 (多少|几) 个) <divisor> [个数|有几个|有多少个]
  question.is_divisible: <whole> (能|能不能|能否|可以|是否能) 被 <divisor:whole> 整除 | <whole> (是|是不是) <divisor:whole> 的倍数
