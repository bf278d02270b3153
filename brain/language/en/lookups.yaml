# The keys are explained in ../zh/lookups.yaml. Model-written.
senses:
  money:
    asked: [how much, cost, price, charge, fee, pay, spend, claim, limit, cap, max, maximum, budget, allowance, rate, worth,
            go for, covered, get back, how expensive, quote]
    columns: [price, cost, fee, limit, amount, rate, allowance, cap, budget, gbp, usd, eur]
  stock:
    asked: [how many, left, on hand, in stock, available, qty, got any, have any, spare]
    columns: [stock, qty, quantity, hand, available, count, seats, units]
  code:
    asked: [part number, part no, item code, item number, order code, code, sku, reference, ref, product number, order number, asset tag, id]
    columns: [code, "no", number, sku, ref, reference, id, tag]
  fit:
    asked: [fit, fits, go in, goes in, compatible, used on, used in, which model, what model]
    columns: [fits, model, compatible]
  delivery:
    asked: [delivery, deliver, wait, arrive, to get, to order, turn up, turns up, ship, come in, turnaround]
    columns: [lead, delivery, turnaround]
  lifetime:
    asked: [last, lasts, replace, replaced, change, changed, lifespan]
    columns: [interval, life, replacement]
  supplier:
    asked: [who supplies, who makes, who sells, buy from, who do we buy, supplier, vendor, manufacturer]
    columns: [supplier, vendor, manufacturer, publisher]
  approval:
    asked: [sign off, signs off, sign-off, approve, approves, approval, ok, okays, authorise, authorises, authorize]
    columns: [approver, approval, approved]
  evidence:
    asked: [proof, paperwork, receipt, attach, submit, document, evidence, hand in]
    columns: [evidence, receipt, proof, documents]
  eligibility:
    asked: [eligible, entitled, allowed to, who can, who gets, qualify, qualifies]
    columns: [eligibility, eligible, who, applies]
  frequency:
    asked: [how often, monthly, yearly, weekly, annually, daily, how frequently]
    columns: [frequency, per, period, schedule, cycle, interval]
  expiry:
    asked: [run out, runs out, expire, expires, renew, renews, due, until, up for renewal, end, ends]
    columns: [expiry, expires, renewal, end, due, until]
  phone:
    asked: [phone, phone number, number, cell, mobile, ring, call, dial, extension, ext]
    columns: [phone, telephone, extension, ext, mobile]
  mail:
    asked: [email, e-mail, email address]
    columns: [email, mail]
  address:
    asked: [ip, address, ip address, url, link]
    columns: [ip, address, url]
  memory:
    asked: [memory, mem, ram, gigs]
    columns: [ram, memory]
  system:
    asked: [os, distro, version, running on]
    columns: [os, operating, version]
  purpose:
    asked: [used for, purpose, role, what is it for]
    columns: [role, purpose, function, description]
  duty:
    asked: [on call, oncall, on duty, page, pager, wake, out of hours]
    columns: [call, duty, pager]
  owner:
    asked: [owns, own, owner, looks after, look after, manages, in charge, responsible, admin, admins, maintains, belongs,
            contact, who runs]
    columns: [owner, owning, administrator, admin, manager, responsible, contact, team]
  rank:
    asked: [how critical, how important, priority, tier]
    columns: [tier, criticality, priority]
  recovery:
    asked: [recovery time, downtime, back up, restore time, how fast, how quickly]
    columns: [rto, recovery]
  loss:
    asked: [recovery point, data loss, how much data, lose]
    columns: [rpo]
  material:
    asked: [made of, made from, material, metal, rubber, plastic, alloy]
    columns: [material]
  deputy:
    asked: [backup person, fallback, second in line, stand in, stand-in, covers for, deputy, number two]
    columns: [secondary, backup, deputy]
  escalation:
    asked: [escalate, escalates, boss, higher-up, higher up]
    columns: [escalation, manager]
  response:
    asked: [sla, respond, ack, acknowledge, pick up, how fast, how quickly]
    columns: [response, sla]
  identity:
    asked: [which one, which box, which machine, which server, which host, which part, which item, which system,
            what box, what server, what part, name of, called]
    columns: [name, hostname, host, server, description, item, service, system]
  place:
    vague: true
    asked: [where, wheres, shelf, rack, located, kept, stored, hosted, sit, sits, live, lives, find, site, room, city,
            building, floor, office]
    columns: [location, bin, shelf, rack, site, room, place, office, region]
  person:
    vague: true
    asked: [who, whos, whose, tell, ask, person]
    columns: [owner, administrator, admin, manager, contact, person, name, assignee, assigned, call]
  duration:
    vague: true
    asked: [how long, how many days, how many hours, how many weeks, how many minutes, how soon]
    columns: [days, hours, weeks, minutes, months, time, duration, period, retention, term]
  date:
    vague: true
    asked: [when, what date, what day, which day, what time]
    columns: [date, day, end, start, due, expiry, renewal, window, schedule]

idle: [one, new, box, machine, server, part, item, thing, customer, company, need, get, got, have, run, do, use, buy, sell,
       order, take, put, name, morning, physically, day, night, month, year, head, work, handle, handles, today, more]
