# Kinds of value. A parameter is of a kind if it is `called` by one of its words. A value is, if it is listed, has the
# form of one, or has a unit like `unit`. A kind `is` also a wider one. Countries, currencies and languages come from
# Babel, and so do the cities that time zones are named after. Model-written.
kinds:
  place: {called: [location, place, region, area, origin, destination, address, where, venue, departure, arrival, loc, site, jurisdiction, timezone],
          values: [Europe, Asia, Africa, North America, South America, Antarctica, Middle East, Pacific, Atlantic, Amazon, Sahara, Yellowstone, Yosemite]}
  city:
    is: place
    called: [city, town]
    values: [New York City, NYC, LA, San Francisco, San Diego, San Jose, Seattle, Boston, Miami, Houston, Dallas, Austin, Atlanta, Philadelphia,
             Portland, Las Vegas, Orlando, Nashville, New Orleans, Minneapolis, Baltimore, Pittsburgh, Cleveland, Tampa, Sacramento, Brooklyn,
             Manhattan, San Antonio, Salt Lake City, Kansas City, St. Louis, Charlotte, Memphis, Milwaukee, Washington DC, Montreal, Ottawa, Calgary,
             Barcelona, Seville, Valencia, Milan, Venice, Florence, Naples, Munich, Frankfurt, Hamburg, Cologne, Geneva, Lyon, Marseille, Porto,
             Manchester, Liverpool, Edinburgh, Glasgow, Oxford, Cambridge, Krakow, Beijing, Shenzhen, Guangzhou, Hangzhou, Chengdu, Osaka, Kyoto,
             Mumbai, Delhi, New Delhi, Bangalore, Chennai, Hanoi, Abu Dhabi, Tel Aviv, Cape Town, Marrakech, Rio de Janeiro, Sao Paulo, Wellington]
  state:
    is: place
    called: [state, province]
    values: [Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Georgia, Hawaii, Idaho, Illinois, Indiana,
             Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska,
             Nevada, New Hampshire, New Jersey, New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania,
             Rhode Island, South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia, Wisconsin, Wyoming,
             Ontario, Quebec, British Columbia, Alberta, AL, AK, AZ, AR, CA, CO, CT, DE, DC, FL, GA, HI, ID, IL, IN, IA, KS, KY, LA, ME, MD, MA, MI,
             MN, MS, MO, MT, NE, NV, NH, NJ, NM, NY, NC, ND, OH, OK, OR, PA, RI, SC, SD, TN, TX, UT, VT, VA, WA, WV, WI, WY]
  country: {is: place, called: [country, nation], values: [USA, US, U.S., UK, UAE, America, United States of America, England, Scotland, Wales,
            Britain, Great Britain, Korea, Turkey, Czech Republic, Holland]}
  person:
    called: [person, player, artist, author, actor, singer, composer, director, scientist, athlete, recipient, contact, doctor, employee, customer,
             patient, painter, assignee, guest, student, judge, writer, musician, sculptor]
    values: [John, James, Robert, Michael, William, David, Richard, Joseph, Thomas, Charles, Chris, Daniel, Matthew, Paul, Andrew, Peter, George, Tom,
             Steve, Stephen, Kevin, Brian, Edward, Jason, Ryan, Eric, Frank, Jack, Henry, Adam, Alex, Sam, Ben, Bob, Bill, Joe, Mike, Tim, Tony, Albert,
             Isaac, Leonardo, Pablo, Vincent, Carlos, Luis, Mary, Patricia, Jennifer, Linda, Elizabeth, Susan, Jessica, Sarah, Karen, Lisa, Emily, Emma,
             Anna, Maria, Marie, Laura, Alice, Jane, Julia, Kate, Amy, Rachel, Taylor, Olivia, Sophie, Priya, Dr, Mr, Mrs, Ms]
  company:
    called: [company, brand, manufacturer, corporation, firm, make, stock, ticker, symbol, store, retailer]
    codes: {Apple: AAPL, Microsoft: MSFT, Google: GOOGL, Alphabet: GOOGL, Amazon: AMZN, Tesla: TSLA, Meta: META, Facebook: META, Netflix: NFLX,
            Nvidia: NVDA, Intel: INTC, Walmart: WMT, Disney: DIS, Nike: NKE, Boeing: BA, Ford: F}
    values: [Samsung, Sony, Toyota, Honda, Subaru, Nissan, Mazda, Hyundai, Kia, Audi, Volvo, Volkswagen, Chevrolet, Dell, Lenovo, Canon,
             Nikon, BMW, IBM, Target, Costco, Safeway, Whole Foods, Starbucks, Fender, Gibson, Yamaha]
  currency:
    called: [currency]
    codes: {dollar: USD, US dollar: USD, U.S. dollar: USD, American dollar: USD, $: USD, €: EUR, £: GBP, pound: GBP, sterling: GBP, pound sterling: GBP,
            yen: JPY, yuan: CNY, RMB: CNY, renminbi: CNY, rupee: INR, franc: CHF, peso: MXN, ruble: RUB, Korean won: KRW, baht: THB, bitcoin: BTC}
  language: {called: [language, lang], codes: {Mandarin: zh}}
  colour: {called: [color, colour, hue], values: [red, orange, yellow, green, blue, purple, violet, pink, brown, black, white, gray, grey, gold, silver,
           beige, teal, navy, cyan, magenta]}
  sport: {called: [sport], values: [football, soccer, basketball, baseball, tennis, golf, cricket, hockey, rugby, volleyball, badminton, swimming, boxing]}
  league: {called: [league, competition, tournament], values: [NBA, NFL, MLB, NHL, MLS, Premier League, English Premier League, La Liga, Serie A,
           Bundesliga, Champions League, UEFA Champions League, World Cup, FIFA World Cup, Wimbledon, Olympics, Super Bowl]}
  team: {called: [team, club, opponent], values: [Lakers, Warriors, Celtics, Bulls, Knicks, Clippers, Yankees, Patriots, Real Madrid, Barcelona,
         Manchester United, Manchester City, Liverpool, Chelsea, Arsenal, Bayern Munich, Juventus]}
  cuisine: {called: [cuisine], values: [Italian, Chinese, Japanese, Mexican, Indian, Thai, French, Greek, Korean, Vietnamese, Spanish, American,
            Mediterranean, Turkish, Lebanese, Ethiopian, sushi, pizza, seafood, barbecue, ramen, vegan, vegetarian]}
  diet: {called: [diet, dietary], values: [vegan, vegetarian, gluten-free, dairy-free, keto, paleo, halal, kosher, low-carb, low-fat, nut-free]}
  meal: {called: [meal, course], values: [breakfast, brunch, lunch, dinner, supper, dessert, snack, appetizer]}
  genre: {called: [genre, style], values: [rock, pop, jazz, blues, classical, hip hop, rap, folk, metal, reggae, soul, funk, punk, techno, electronic, disco,
          indie, action, comedy, drama, horror, thriller, romance, sci-fi, science fiction, fantasy, mystery, documentary, adventure, animation]}
  instrument: {called: [instrument], values: [piano, guitar, violin, cello, flute, drum, trumpet, saxophone, clarinet, harp, ukulele]}
  platform: {called: [platform, console, service], values: [PC, Xbox, PlayStation, PS4, PS5, Nintendo Switch, Switch, Steam, iOS, Android, Windows, Linux,
             Spotify, YouTube, Netflix, iTunes, Pandora, Deezer, Twitter, Instagram, Facebook]}
  substance: {called: [material, substance, medium, element, compound, metal, gas, liquid, chemical], values: [water, ice, air, oxygen, hydrogen, helium,
              nitrogen, carbon, iron, copper, gold, silver, aluminum, aluminium, steel, bronze, marble, wood, glass, stone, clay, plastic, ethanol, sodium]}
  species: {called: [species, animal, organism, pet, breed], values: [human, dog, cat, lion, tiger, elephant, bear, wolf, deer, whale, bird, fish, mouse, horse]}
  religion: {called: [religion, faith], values: [Christianity, Islam, Buddhism, Hinduism, Judaism, Sikhism, Taoism]}
  gender: {called: [gender, sex], values: [male, female, man, woman, men, women]}
  season: {values: [spring, summer, autumn, fall, winter], called: [season]}
  room: {called: [room], values: [living room, bedroom, kitchen, bathroom, office, garage, hallway, dining room, single, double, deluxe, suite, king, queen]}
  work: {called: [work, media, item], values: [song, track, tune, melody, album, record, single, soundtrack, sound track, playlist, concerto, symphony, ballad, book,
         novel, textbook, essay, saga, series, movie, film, trailer, show, TV show, TV series, game, video game, painting, picture, photograph, podcast]}
  decade: {is: year, called: [decade, era], values: [twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties]}
  ranking: {called: [sort, order], values: [best, top, greatest, good, popular, most popular, newest, latest, new, last, top rated, highly rated, cheapest]}
  sky: {called: [condition], values: [rain, rainy, rainfall, snow, snowy, snowfall, sun, sunny, cloud, cloudy, overcast, fog, foggy, wind, windy, storm,
        stormy, hail, blizzard, humid, humidity]}
  warmth: {called: [warmth], values: [hot, hotter, warm, warmer, cold, colder, chilly, chillier, cool, freezing, mild, temperate]}
  eatery: {called: [eatery], values: [restaurant, cafe, bar, pub, diner, bistro, tavern, bakery, cafeteria, steakhouse, pizzeria, food truck]}
  amenity: {called: [facility, amenity], values: [parking, wifi, internet, pool, spa, gym, outdoor, indoor, terrace]}
  transport: {called: [transport, transportation, vehicle], values: [car, train, bus, plane, bike, ferry, subway, walking, driving, public transport]}
  fuel: {called: [fuel], values: [gas, gasoline, petrol, diesel, electric, hybrid, coal]}
  month: {is: date, called: [month], values: [January, February, March, April, May, June, July, August, September, October, November, December]}
  weekday: {is: date, called: [weekday, day], values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
  date: {called: [date, when, birthday, birthdate, deadline, checkin, checkout, day, datetime, due, timeframe], values: [tonight, now, weekend]}
  clock: {called: [time, hour], values: [noon, midnight, morning, afternoon, evening]}
  year: {called: [year, season]}
  unit: {called: [unit, units]}
  path: {called: [path, file, filename, filepath, directory, dir, folder]}
  pattern: {called: [pattern, glob]}
  url: {called: [url, link, website, uri, domain, host, hostname]}
  email: {called: [email, recipient, to]}
  code: {called: [id, identifier, code, number, "no", sku, isbn, ticker, symbol, zip, phone, sequence, formula]}
  expression: {called: [function, expression, equation, polynomial]}
  title: {called: [title, name, song, movie, book, game, album, event, subject, artwork, painting]}
  sort: {called: [type, category, kind, style, mode, method, level, class, specialty, specialization, field, preference, status]}
  text: {called: [query, text, message, body, content, prompt, question, command, input, description, note, keyword, search, q, term, phrase,
                  sentence, task, comment, pattern, string, label, topic, summary, reason, cmd, sql]}
  money: {called: [price, cost, amount, budget, principal, investment, income, salary, revenue, payment, loan, balance, fee, bill, deposit, profit,
                   equity, assets], unit: USD}
  share: {called: [rate, percent, percentage, probability, yield, discount, ratio, confidence, tip, efficiency], unit: percent}
  length: {called: [length, distance, height, width, depth, radius, diameter, altitude, wavelength, side, base], unit: m}
  surface: {called: [area, size], unit: m**2}
  volume: {called: [volume, capacity], unit: L}
  mass: {called: [mass, weight], unit: kg}
  duration: {called: [duration, time, period, term, age, years, days, months, hours, minutes, seconds, weeks, nights], unit: s}
  speed: {called: [speed, velocity], unit: m/s}
  acceleration: {called: [acceleration, gravity], unit: m/s**2}
  temperature: {called: [temperature, temp], unit: K}
  pressure: {called: [pressure], unit: Pa}
  force: {called: [force], unit: N}
  energy: {called: [energy, heat, calories], unit: J}
  power: {called: [power], unit: W}
  voltage: {called: [voltage], unit: V}
  current: {called: [current], unit: A}
  resistance: {called: [resistance], unit: ohm}
  charge: {called: [charge], unit: C}
  frequency: {called: [frequency], unit: Hz}
  angle: {called: [angle], unit: degree}
  density: {called: [density], unit: kg/m**3}
states:  # of the larger cities of the United States
  {NY: [New York, New York City], CA: [Los Angeles, San Francisco, San Diego, San Jose, Sacramento], IL: [Chicago], TX: [Houston, Dallas, Austin, San Antonio],
   WA: [Seattle], MA: [Boston], FL: [Miami, Orlando, Tampa], CO: [Denver], GA: [Atlanta], AZ: [Phoenix], PA: [Philadelphia, Pittsburgh], NV: [Las Vegas],
   TN: [Nashville], MI: [Detroit], LA: [New Orleans], MN: [Minneapolis]}
coded: [code, iso, ticker, symbol, abbreviation]  # a parameter with one of these wants FR, not France
