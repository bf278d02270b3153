# The keys are explained in ../zh/learning.yaml.
headings:
  question: [question, questions, q, query, prompt, faq]
  answer: [answer, answers, a, response, reply, solution]
  similar: [similar, similar question, similar questions, paraphrase, paraphrases, alternative, alternatives, variants]

commonest: the
asking:
  date: [time, date, hours]
  duration: [period, interval, duration, length]
  place: [location, located]
  reason: [why, reason]
empty: [hi, hello, hey, thanks, thank you, kindly, just, "'m", "'d", "'ll", "'ve", "'re", whats, im, would like, "'d like",
        know, let me know, wondering, here, us, now, again]
light: [process, instructions, method, ok, okay, like, help, fix, kind, type, offer, please]

synonyms:
  - [wifi, wi-fi, wireless, wlan]
  - [password, passcode, passphrase]
  - [canteen, cafeteria]
  - [book, booking, reserve, reservation]
  - [meeting, conference]
  - [parcel, package, shipment]
  - [international, internationally, abroad, overseas]
  - [update, upgrade]
  - [update, change, edit, modify]
  - [screen, monitor, display]
  - [visitor, guest]
  - [contact, reach, get in touch]
  - [support, help desk, helpdesk]
  - [manager, manage, manages, in charge, responsible, head, runs]
  - [remotely, from home]
  - [founder, founded, started]
  - [backup, back up]
  - [login, log in, sign in, log on]
  - [email, e-mail, mail]
  - [payday, pay day]
  - [pick up, pickup, collect]
  - [opening, open, business hours]
  - [cancel, end, terminate, unsubscribe]
  - [pay, payment]
  - [forgot, forgotten, lost]
  - [paid, pay]

opposites:
  - [[enable, enabling, enabled, activate, turn on, switch on, power on, turn it on], [disable, disabling, disabled,
     deactivate, turn off, switch off, power off, shut off, "off"]]
  - [[open, opening], [close, closing, closed, shut]]
  - [[start, starting, begin], [stop, stopping, end, finish]]
  - [[increase, raise, turn up, louder, higher, brighter], [decrease, reduce, lower, turn down, quieter, dimmer]]
  - [[add, adding, create], [remove, removing, delete, deleting]]
  - [[log in, login, sign in, check in], [log out, logout, sign out, check out]]
  - [[import], [export]]
  - [[encrypt], [decrypt]]
  - [[buy], [sell]]
  - [[deposit], [withdraw, withdrawal]]
  - [[arrive, arrival], [depart, departure]]
  - [[show], [hide]]
  - [[allow, allowed, permitted], [block, forbid, forbidden, banned, prohibited]]
  - [[accept, approve], [reject, decline]]
  - [[high], [low]]
  - [[hot], [cold]]
  - [[before], [after]]
  - [[series], [parallel]]
  - [[morning], [afternoon], [evening]]
  - [[today], [tomorrow], [yesterday]]
  - [[next], [last, previous]]
  - [[monday], [tuesday], [wednesday], [thursday], [friday], [saturday], [sunday]]
  - [[north], [south], [east], [west]]
  - [[red], [green], [yellow], [blue]]
neutral: [time off, day off, show me]
persons: [[my, your], [mine, yours], [our, your]]
negators: [not, "no", never, without, cannot, non, "can't", "won't", "don't", "doesn't", "didn't", "isn't", "aren't",
           "wasn't", "shouldn't", "haven't", "hasn't", "couldn't", "mustn't", cant, dont, doesnt, isnt, wont, unable]
reversing: [un, dis, de, non, in, im]  # before a word, these make its opposite
directions: [to, into, than]
operators:
  "+": [plus]
  "-": [minus]
  "*": [times, multiplied by]
  "/": [divided by]
labels: []
ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10}

messages:
  recalled: "Taught: {question}"
  disputed: "{answer} (Another lesson disagrees, and it is not settled which is right.)"
  rival: "Another answer was taught for \"{question}\": {answer}"
  provisional: This came from {origin} and is unconfirmed. It holds in this conversation only.
  denied: An answer to this question was judged wrong, so it is not given again.
