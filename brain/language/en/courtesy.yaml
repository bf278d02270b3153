# The keys are explained in ../zh/courtesy.yaml.
phrases:
  greeting: [hello, hi, hey, hiya, howdy, yo, morning, afternoon, evening, how are you, "how's it going", "what's up",
             are you there, anyone there, nice to meet you, happy friday, happy monday, happy new year]
  thanks: [thanks, thank you, thx, ty, ta, cheers, appreciated, appreciate it, well done, good job, nice one, lifesaver,
           helpful, that helps, that helped, legend, star]
  agreement: [ok, okay, alright, all right, got it, understood, i see, makes sense, cool, great, perfect, awesome, brilliant,
              lol, haha, never mind, no worries, sorted]
  farewell: [bye, goodbye, see you, see ya, good night, "that's all", "that's it", have a good one, have a good day,
             have a nice day, have a good weekend, later, tomorrow]
  identity: [who are you, what are you, "what's your name", what is your name, are you a bot, are you a robot, are you human,
             what can you do, introduce yourself]
  padding: [good, there, all, everyone, team, mate, buddy, friend, so, very, really, super, much, many, a, lot, again, and,
            then, for, now, today, the, your, help, you, "you're", that, "that's", was, i, needed, doing, oh, ah]

messages:
  greeting: Hello! What would you like to know?
  thanks: You are welcome. Anything else?
  agreement: Anything else?
  farewell: Goodbye. Ask again any time.
  identity: >-
    I am Local Brain. I quote your documents, query your tables, calculate and deduce, and I say so when I don't know.
    What would you like to know?
