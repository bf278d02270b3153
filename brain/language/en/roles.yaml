# Words that show what a passage is for. One with none of them states a property.
headings:
  procedure: [how to, how do, steps, procedure, instructions, installation, installing, setting up]
  comparison: [comparison, compared, versus, vs, difference, differences]
  causal: [why, cause, causes, troubleshooting]
  definition: [what is, what are, definition, definitions, glossary, terminology]
text:
  procedure: [follow these steps, the following steps, proceed as follows, the steps are, "first,"]
  comparison: [compared with, compared to, difference between, differs from, differ in, unlike, whereas, in contrast]
  causal: [because, causes, caused by, leads to, lead to, results in, results from, due to, therefore, as a result]
  definition: [is a, is an, is the, are the, is defined as, refers to, means, stands for, is called, states that]
