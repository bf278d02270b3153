# The keys are explained in ../zh/measured.yaml.
figure: "\\b(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty|sixty|ninety|every|each|per)"
measures:
  time:
    asked: [how often, how soon, how quickly, how frequently, how long do, how long does, how long can, how long will,
            how long should, how long before, how long until, how long after, how long to, how long have, how long are,
            how many days, how many hours, how many weeks, how many months, how many years, how many minutes,
            how much notice, how much time, how far ahead, how far in advance, how far back, how old, interval, timeout,
            retention, lead time, notice period]
    units: [second, sec, minute, hour, day, night, week, month, quarter, year, shift, working day, business day,
            calendar day, running hour, operating hour, consecutive]
    patterns: ["hourly|daily|nightly|weekly|fortnightly|monthly|quarterly|annual|yearly|indefinite"]
  clock:
    asked: [what time, what hours, opening hours]
    patterns: ["[0-9] ?[ap]m\\b|noon|midday|midnight"]
  day:
    asked: [what day, which day, what date, which month, what month]
    patterns: ["[a-z]days?\\b|[0-9](?:st|nd|rd|th)\\b|\\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"]
  money:
    asked: [cost, price, fee, how much money]
    units: [pound, dollar, euro, pence, cent, p, USD, GBP, EUR]
    patterns: ["[£€]|\\bfree\\b|no charge"]
  share:
    asked: [percent, percentage, what share, what proportion, humidity]
    units: [percent, per cent]
  length:
    asked: [how tall, how wide, how deep, how thick, how far from, diameter, clearance, dimensions, height, width, altitude]
    units: [metre, meter, kilometre, kilometer, millimetre, centimetre, mile, inch, feet, ft]
  text_length:
    asked: [how long does, how long do, how long should, how long must, how many characters]
    units: [character, digit, word, page]
  speed:
    asked: [how fast is, top speed, bandwidth]
    units: [Mbps, Gbps, Mbit, Gbit, mph, km/h, m/s, rpm]
  mass:
    asked: [how heavy, weigh, weight]
    units: [kilogram, gram, tonne, ton, lb]
  volume:
    asked: [how many litres, how many liters]
    units: [litre, liter, gallon]
  temperature:
    asked: [how hot, how cold, how warm, what temperature, what temp, temperature range]
    units: [degree, °F]
  voltage:
    asked: [voltage]
    units: [volt]
  pressure:
    asked: [what pressure]
    units: [psi]
  torque:
    asked: [torque, how tight]
    units: [N m]
  noise:
    asked: [how loud, how noisy, noise level]
    units: [decibel, dBA]
  phone:
    asked: [phone number, what number, which number, extension, "what's the number"]
    patterns: ["(?:ext|extension|dial|call)\\W{1,2}[0-9]{3}"]
  address:
    asked: [url, email address, hostname]
