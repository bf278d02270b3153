# The keys are explained in ../zh/learning.yaml.
headings:
  question: [question, questions, q, query, prompt, faq]
  answer: [answer, answers, a, response, reply, solution]
  similar: [similar, similar question, similar questions, paraphrase, paraphrases, alternative, alternatives, variants]
