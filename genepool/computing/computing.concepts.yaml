# Model-written. docs/reasoning.md describes the format.
concepts:
  processor: {names: [处理器]}
  CPU: {names: [中央处理器], is_a: [processor]}
  GPU: {names: [图形处理器], is_a: [processor]}
  CPU cache: {names: [CPU缓存, 高速缓存], part_of: [CPU]}
  RAM: {names: [内存, 随机存取存储器]}
  operating system: {names: [操作系统], depends_on: [CPU, RAM]}
  process: {names: [进程], depends_on: [operating system, virtual memory]}
  thread: {names: [线程], part_of: [process]}
  virtual memory: {names: [虚拟内存], part_of: [operating system], depends_on: [RAM]}
  deadlock: {names: [死锁], is_a: [concurrency bug]}
  race condition: {names: [竞态条件], is_a: [concurrency bug]}
  concurrency bug: {names: [并发缺陷], depends_on: [thread]}
  circular wait: {names: [循环等待], causes: [deadlock]}
  memory leak: {names: [内存泄漏, 内存泄露], causes: [memory exhaustion]}
  memory exhaustion: {names: [内存不足, 内存耗尽], causes: [swapping]}
  swapping: {names: [频繁换页], causes: [slow computer]}
  slow computer: {names: [电脑变慢, 电脑卡顿]}
  data structure: {names: [数据结构]}
  array: {names: [数组], is_a: [data structure]}
  linked list: {names: [链表], is_a: [data structure]}
  hash table: {names: [哈希表, 散列表], is_a: [data structure], depends_on: [array]}
  algorithm: {names: [算法]}
  binary search: {names: [二分查找, 折半查找], is_a: [algorithm], depends_on: [array]}
  quicksort: {names: [快速排序, 快排], is_a: [algorithm], depends_on: [recursion]}
  recursion: {names: [递归]}
  infinite recursion: {names: [无限递归], is_a: [recursion], causes: [stack overflow]}
  stack overflow: {names: [栈溢出]}
  database: {names: [数据库]}
  database index: {names: [数据库索引], is_a: [data structure], part_of: [database]}
  database transaction: {names: [数据库事务], part_of: [database]}
  public-key encryption: {names: [公钥加密, 非对称加密]}
