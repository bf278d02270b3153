cues:
  FACT:
    - {weight: 0.7, words: [what is a, what is an, define, definition of, who was, who invented, where is, in what year]}
    - {weight: 0.57, words: [who, whom, whose, « when, where, which, why, what was, what did, what happened, what year, policy]}
  TOOL:
    - {weight: 0.85, words: [what day is, day of the week, what date is, "today's date", what time is it, the date today]}
    - {weight: 0.75, numbers: 2, words: [plus, minus, times, divided by, multiplied by, to the power]}
    - {weight: 0.75, numbers: 1, words: [square root, factorial, convert, solve, derivative, integrate, in binary, median,
                                         variance, standard deviation]}
    - {weight: 0.59, words: [« what date, « what time, leap year, working day, business day, days until, simplify, factorise,
                             factorize]}
  FORMULA:
    - {weight: 0.75, words: [molar mass, molecular weight, density of, specific activity, rest energy]}  # what the packs' tables hold
    - {weight: 0.5, numbers: 2, words: [find, calculate, how much, how long, how far, rate, efficiency]}
    - {weight: 0.85, words: [formula, equation for, law », principle », theorem »]}
  REASON:
    - {weight: 0.7, words: [does it follow, can we conclude, if and only if, true or false]}
    - {weight: 0.5, clauses: 2, words: [all, some, every, each, no, if, then, unless, either, therefore, is it true]}
    - {weight: 0.5, clauses: 5}
    - {weight: 0.3, words: [why, difference between]}
  DATA:
    - {weight: 0.7, words: [in the table, in the database, how many rows, how many records, group by]}
    - {weight: 0.58, words: [« list, « show, « count, for each, sorted by, ordered by, ascending, descending, sales]}
    - {weight: 0.4, words: [average, total, top, number of, orders]}
  MODEL:
    - {weight: 0.8, words: [write a, write me, compose, rewrite, rephrase, translate, brainstorm, tell me a joke]}

prototypes:
  FACT: [What is a firewall, What does latency mean, How long is the warranty on this unit, How many days of leave do we get,
         Who invented the telephone, When was the bridge built, Where is the head office, Which documents does a claim need,
         What is this alloy known for, How often should the filter be changed, What does error code E03 indicate,
         What is the protocol used for, What is another name for it, What is the population of the region,
         What does the manual say about storage, Who wrote the report, What is the approval process, Where does this species live]
  TOOL: [What day is it today, What is the date tomorrow, What time is it now, What is 125 plus 37, 48 times 16, 960 divided by 12,
         2 to the power of 16, Square root of 81, 15 percent of 350, Convert 5 miles to kilometres, How many ounces in 3 pounds,
         What date is 100 days from now, How many days until Christmas, Solve 2x + 3 = 11, Derivative of sin(x), 255 in binary,
         30% off 200 dollars, Calculate (8 + 4) * 5]
  FORMULA: [Current through 60 ohms at 24 V, Power of a 220 V heater drawing 4 A, Kinetic energy of 3 kg at 4 m/s,
            Flow rate in a 40 mm pipe at 1.5 m/s, Monthly payment on a 10 year loan at 4%, Activity left after 3 half-lives,
            Heat needed to warm 3 kg of water by 50 degrees, Maximum bending moment of a 5 m beam, Torque of a 2 kW motor at 900 rpm,
            Time constant of 1k and 1uF, Pressure from 2000 N on 0.5 square metres, Average speed over 160 km in 2 hours,
            Moles in 2 L of a 0.5 M solution, Future value after 5 years of compounding, Find the mass from density and volume,
            What is the formula for kinetic energy, Efficiency of the engine, How far does it fall in 3 seconds]
  REASON: [All metals conduct and copper is a metal so does copper conduct, If the power fails then the pump stops. Did it fail,
           A is taller than B and B is taller than C. Who is tallest, Only members may enter. He entered. Is he a member,
           Some birds cannot fly so what follows, Why is the sky blue, Why does ice float, How do processes and threads differ,
           Compare the pros and cons of the two designs, What could cause the motor to overheat, How do I troubleshoot a site that is down,
           What happens to resistance if temperature rises, Is this conclusion valid, Do these two rules contradict each other,
           What would happen if we skipped this step, What led to the failure, Either it is red or it is blue and it is not red,
           Help me find the root cause]
  DATA: [What were sales last month, How many customers are there, List the products with stock below 10, Average salary by department,
         Top five products by units sold, Count the orders in each region, Which employees joined last year, How many rows are in the table,
         Which item has the lowest price, Total spending for each month, Show all stores in Boston, How many orders are above 5000,
         Which supplier delivered the most, Sort them by date descending, Number of items per category, Customers who never ordered,
         Find records with a rating over 4, Sum the first quarter figures]
  MODEL: [Write a poem about autumn, Draft an email asking for leave, Suggest a name for the product, Polish this paragraph,
          Translate this into French, Tell me a joke, Make up a bedtime story, Write an opening speech, Continue this essay,
          Say it more politely, Come up with some slogans, Rewrite it in a casual tone, Draft a plan for a party, Chat with me,
          Generate a toast for the meeting, What do you think life is about, Pretend to be an interviewer, Invent a title for my article]
