query_types:
  comparison: [difference between, differ, compare, versus, vs, which is better]
  why: [why, how come, what causes, reason for]
  how-to: [how to, how do i, how do we, how do you, how can i, how should i, steps to, procedure for]
  definition: [« what is, « what are, "« what's", what is a, what is an, define, definition of, meaning of, what is meant by,
               mean », stand for]
  yes/no: [« is, « are, « was, « were, « do, « does, « did, « can, « could, « should, « will, « would, « has, « have, « must,
           « may, is it », true that, true or false]
  value: [« what is the, « what are the, "« what's the", « what is my, « what is our, « what is your, « what is its,
          « what is this, « what is that, « what is one, « what is another, « what are some, « can you, « could you,
          « would you, « do you know]
senses:
  sight: [colour, color, look like, flicker, smoke, discoloured, discolored]
  hearing: [noise, noisy, sound, hum, humming, buzz, buzzing, squeal, rattle]
  smell: [smell, odour, odor, stink]
  taste: [taste, flavour, flavor, bitter, sour]
  touch: [hot to the touch, vibration, vibrate, rough, texture]
domains:
  networking: [network, protocol, router, tcp, udp, dns, http, subnet, handshake]
  computing: [algorithm, operating system, database, thread, compiler, cpu, programming]
  physics: [newton, gravity, kinetic, momentum, buoyancy, refraction]
  chemistry: [chemistry, molecule, acid, oxidation, ion, catalyst]
  electronics: [circuit, voltage, resistor, capacitor, inductor, diode, transistor, op amp]
  chemical: [distillation, heat exchanger, reynolds, reflux, mass transfer]
  nuclear: [nuclide, radiation, decay, half life, fission, dose]
  finance: [interest rate, loan, stock, bond, present value, depreciation]
  mechanical: [bearing, gear, stress, torque, bolt, concrete, deflection, hydraulic]
follow_ups:
  edit: [what if, what about, how about, and at, and if, and for, and with, and after, and the, make it, make that, change,
         swap, instead, now with, now at, same but, try, bump, increase it, reduce it]
