# The keys are explained in ../zh/relations.yaml.
cues:
  causes: [causes, caused, causing, leads to, led to, leading to, results in, resulted in, resulting in, gives rise to,
           triggers, triggered, brings about, therefore, as a result, consequently, ", so", which makes, this makes,
           is the cause of, was the cause of, is a common cause of, which lets, which allows]
  caused_by: [because, because of, due to, owing to, caused by, triggered by, results from, resulted from, stems from,
              arises from, as a result of, the result of, cause is, cause was, causes are, causes include, reason is, reason was]
  IS_A: [is a, is an, is a kind of, is a type of, is a form of, are a kind of, are a type of]
  PART_OF: [is part of, is a part of, are part of, is a component of, belongs to]
  DEPENDS_ON: [depends on, relies on, rely on, is dependent on]
  has_parts: [consists of, comprises, is made up of, is composed of]
  nothing: [", so that", ", so do", the cause, root cause, a cause, possible cause]
part_endings: []
describing: [that, which, who, whose, in, for, with, used, of, by, to, from, where, when, and, between, made, "on"]
enumerating: [or, and]
listing: [and]
denying: [not », never », "n't »", cannot », rarely », without », avoid », to avoid », otherwise »]
conditions: [« if, « when, « once, « whenever, « as]
predicting: [will]
statement_openers: [« the, « a, « an, « it, « its]
instructing: [must, should, shall, please, needs to, has to]
cause_labels: [cause, possible cause, probable cause, likely cause, common cause, root cause, reason, why]
effect_labels: [symptom, fault, problem, trouble, issue, alarm, error, code, meaning, defect]
padding: [« a, « an, « the, « of, « for, « if, « when, « once, « whenever, « this », « that, « it », « it is », « which, « by, is », are »,
          was », were », be », been », has », have », had », can », could », may », might », will », would », usually », often », mostly »,
          typically », generally », normally », mainly », most », also », then », in turn », and », which », that », this », eventually »,
          occurs », happens », occurred », happened », include », the », as follows », always », almost », root », probably »]
advising:
  advice: [should, must, needs, suits]
vague: [« process », « way », « method », « state », « thing », « phenomenon », « mechanism », « sign », « measure », « technique »]
