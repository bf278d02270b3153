# Code supplies `quantity` and `unit`, each with all its readings, and `number`.
open_kinds: [gauge, absolute, difference, frequency, energy, torque]  # these convert to a unit that names no kind
calendar: {year: 365, month: 30, decade: 0, century: 0}                # days, where pint's are not the everyday ones
bytes: [byte, kbyte, Mbyte, Gbyte, Tbyte, Pbyte]
turning: [rpm, turn/minute, turn/s]                                     # one turn a second is 1 Hz, where pint counts radians
decimal: [chi, jin, zhang, m]                                           # a bare digit after these is tenths: 二尺四
also: {oz: fluid_ounce, cun: inch}                                      # a second, less likely reading

words:
  into: ["=", "->", →, "=>", "=?", ≈]
  sign: {1: [+], -1: ["-"]}

rules:
  amount: <quantity>
  amount.divided: "[<whole:number>] <top:number> / <bottom:number> <unit>"
  amount.measured: <number:ratio> <unit>
  signed: <number>
  signed.negative: "- <number>"
  total.added: (<left:amount>|<left:total>) <sign> <right:amount>
  source: <amount> | <total>
  question.convert: <source> <into> [?] <target:unit>
  question.total: <source:total>
