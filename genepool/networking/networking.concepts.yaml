# Model-written. docs/reasoning.md describes the format.
concepts:
  protocol: {names: [协议, 网络协议, network protocol]}
  transport protocol: {names: [传输层协议], is_a: [protocol]}
  application protocol: {names: [应用层协议], is_a: [protocol]}
  TCP: {names: [传输控制协议, Transmission Control Protocol], is_a: [transport protocol], depends_on: [IP address, port number]}
  UDP: {names: [用户数据报协议, User Datagram Protocol], is_a: [transport protocol], depends_on: [IP address, port number]}
  three-way handshake: {names: [三次握手], part_of: [TCP]}
  four-way handshake: {names: [四次挥手, connection teardown], part_of: [TCP]}
  TIME_WAIT: {part_of: [four-way handshake]}
  congestion control: {names: [拥塞控制], part_of: [TCP]}
  flow control: {names: [流量控制], part_of: [TCP], depends_on: [sliding window]}
  sliding window: {names: [滑动窗口]}
  IP address: {names: [IP地址]}
  private IP address: {names: [私有IP地址, 内网地址], is_a: [IP address]}
  subnet mask: {names: [子网掩码], depends_on: [IP address]}
  MAC address: {names: [MAC地址, 硬件地址]}
  port number: {names: [端口号]}
  ARP: {names: [地址解析协议], is_a: [protocol], depends_on: [MAC address]}
  DNS: {names: [域名系统, Domain Name System], is_a: [application protocol], depends_on: [UDP]}
  DHCP: {names: [动态主机配置协议], is_a: [application protocol], depends_on: [UDP]}
  NAT: {names: [网络地址转换], depends_on: [port number, private IP address]}
  HTTP: {names: [超文本传输协议], is_a: [application protocol], depends_on: [TCP]}
  HTTPS: {is_a: [application protocol], depends_on: [HTTP, TLS]}
  TLS: {names: [传输层安全协议], is_a: [protocol], depends_on: [public-key encryption]}
  SSH: {names: [安全外壳协议], is_a: [application protocol], depends_on: [TCP]}
  network device: {names: [网络设备]}
  router: {names: [路由器], is_a: [network device], depends_on: [IP address]}
  network switch: {names: [交换机], is_a: [network device], depends_on: [MAC address]}
  default gateway: {names: [默认网关], is_a: [router]}
  firewall: {names: [防火墙]}
  network congestion: {names: [网络拥塞], causes: [packet loss]}
  packet loss: {names: [丢包], causes: [retransmission]}
  retransmission: {names: [重传], part_of: [TCP]}
  DNS failure: {names: [DNS解析失败, 域名无法解析], causes: [unreachable server]}
  unreachable server: {names: [服务器无法连接, 服务器连不上]}
