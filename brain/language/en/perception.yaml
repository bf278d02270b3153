query_types:
  comparison: [difference between, differ, compare, versus, vs, which is better]
  why: [why, how come, what causes, reason for]
  how-to: [how to, how do i, how do we, how do you, how can i, how should i, steps to, procedure for]
  definition: [what is a, what is an, define, definition of, meaning of, what is meant by, stand for]
  yes/no: [is it, is there, are there, can i, can we, do i, do we, does it, true that]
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
