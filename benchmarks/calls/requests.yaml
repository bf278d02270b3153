# Made-up tools and requests for fit_calls.py, model-written and model-labelled.
# A parameter is `type | description`, where a/b lists choices, type[] is a list, and * marks a required one.
# A list in a call gives the accepted values, "" among them meaning that it may be left out.
# `lacking` requests are for the tool but lack a required value; `others` are not for it.
get_weather:
  about: 查询指定城市的天气
  takes: {city*: string | 城市名称, date: string | 日期，如今天、明天}
  calls:
    北京今天天气怎么样: {city: 北京, date: [今天, ""]}
    帮我查一下襄阳的天气: {city: 襄阳}
    明天杭州会下雨吗: {city: 杭州, date: 明天}
    后天去绵阳要不要带伞: {city: 绵阳, date: 后天}
  lacking: [今天天气怎么样, 查一下天气]
  others: [北京有多少人口, 为什么会下雨, 上海有什么好吃的, 天气预报是谁发明的]
current_weather:
  about: Get the current weather for a location.
  takes: {location*: "string | City name, e.g. Paris", unit: celsius/fahrenheit | Temperature unit}
  calls:
    what's the weather in tokyo: {location: tokyo}
    Is it raining in Bergen right now?: {location: Bergen}
    How hot is it in Phoenix, in Fahrenheit?: {location: Phoenix, unit: fahrenheit}
    weather for Boulder, Colorado please: {location: ["Boulder, Colorado"]}
    上海现在天气如何: {location: 上海}
    成都气温多少摄氏度: {location: 成都, unit: celsius}
    Do I need an umbrella in Leeds?: {location: Leeds}
  lacking: ["What's the weather like?", Tell me the current weather]
  others: ["What is the population of Tokyo?", "Why is the weather colder in winter?", Book me a hotel in Paris, 上海到南京多远]
search_flights:
  about: 搜索两地之间的航班
  takes: {from_city*: string | 出发城市, to_city*: string | 到达城市, date: string | 出发日期 YYYY-MM-DD, passengers: integer | 乘客人数, cabin: 经济舱/商务舱/头等舱 | 舱位}
  calls:
    查一下2031年3月5日从北京到上海的航班: {from_city: 北京, to_city: 上海, date: "2031-03-05"}
    我想订广州飞成都的机票，两个人，商务舱: {from_city: 广州, to_city: 成都, passengers: 2, cabin: 商务舱}
    去昆明的机票，从西安出发: {from_city: 西安, to_city: 昆明}
  lacking: [帮我查去三亚的航班]
  others: [飞机为什么能飞, 从北京到上海的高铁要多久, 机场可以带充电宝吗]
book_flight:
  about: Book a flight between two cities.
  takes: {origin*: string | Departure city, destination*: string | Arrival city, date*: string | Travel date in YYYY-MM-DD format, passengers: integer | Number of travellers, cabin: economy/business/first | Cabin class}
  calls:
    Book a flight to Lisbon from Oslo on June 3, 2031 for 2 people: {origin: Oslo, destination: Lisbon, date: "2031-06-03", passengers: 2}
    I need to fly business from Denver to San Juan on 2031-01-20.: {origin: Denver, destination: San Juan, date: "2031-01-20", cabin: business}
    Get me three economy tickets, Perth to Hobart, 9 April 2031: {origin: Perth, destination: Hobart, date: "2031-04-09", passengers: 3, cabin: economy}
  lacking: [Book me a flight to Rome]
  others: [Cancel my flight from Oslo to Lisbon on 2031-06-03, "How do planes stay in the air?", Rent a car in Denver on 2031-01-20]
exchange:
  about: 按实时汇率换算货币
  takes: {amount*: number | 金额, from_currency*: string | 源货币代码, to_currency*: string | 目标货币代码}
  calls:
    100美元能换多少人民币: {amount: 100, from_currency: USD, to_currency: CNY}
    把5000日元换算成欧元: {amount: 5000, from_currency: JPY, to_currency: EUR}
  others: [美元为什么升值, 100公里等于多少英里]
convert_currency:
  about: Convert an amount of money from one currency to another.
  takes: {amount*: number | Amount to convert, from*: string | ISO code of the source currency, to*: string | ISO code of the target currency}
  calls:
    Convert 250 EUR to JPY: {amount: 250, from: EUR, to: JPY}
    How much is $80 in Swiss francs?: {amount: 80, from: USD, to: CHF}
    How many euros will I get for 1,200 Mexican pesos?: {amount: 1200, from: MXN, to: EUR}
  others: ["What currency does Peru use?", Convert 12 miles to kilometres]
convert_units:
  about: Convert a measurement between units.
  takes: {value*: number | The number to convert, from_unit*: string | Unit to convert from, to_unit*: string | Unit to convert to}
  calls:
    Convert 12 miles to kilometers: {value: 12, from_unit: miles, to_unit: kilometers}
    How many ounces are in 3.5 pounds?: {value: 3.5, from_unit: pounds, to_unit: ounces}
    What is 70 kg in lb?: {value: 70, from_unit: kg, to_unit: lb}
  others: ["Who invented the metric system?"]
send_email:
  about: 发送一封邮件
  takes: {to*: string | 收件人邮箱, subject: string | 邮件主题, body*: string | 邮件正文}
  calls:
    给li@example.com发邮件，主题是周报，内容是本周工作已完成: {to: li@example.com, subject: 周报, body: 本周工作已完成}
    发邮件给 hr@example.org 说我明天请假: {to: hr@example.org, body: 我明天请假}
  lacking: [帮我发一封邮件]
  others: [电子邮件是怎么工作的]
send_message:
  about: Send a text message to a contact.
  takes: {recipient*: string | Name of the contact, message*: string | The text to send}
  calls:
    Text Maria saying I'll be ten minutes late: {recipient: Maria, message: I'll be ten minutes late}
    Send a message to Devon that the build is green: {recipient: Devon, message: the build is green}
    Send Omar a message saying the van has arrived: {recipient: Omar, message: the van has arrived}
    Send "happy birthday" to Grandma: {recipient: Grandma, message: happy birthday}
  lacking: [Send a message to Priya]
  others: [Call Maria on her mobile, "Who sent the first text message?"]
set_alarm:
  about: 设置闹钟
  takes: {time*: string | 时间，格式 HH:MM, label: string | 备注}
  calls:
    定一个早上七点半的闹钟: {time: "07:30"}
    下午3点叫醒我: {time: "15:00"}
  lacking: [帮我设个闹钟]
  others: [现在几点了, 闹钟是谁发明的]
create_reminder:
  about: Create a reminder for a task.
  takes: {task*: string | What to be reminded of, time: string | When to remind, priority: low/medium/high | Priority}
  calls:
    Remind me to water the plants: {task: water the plants}
    Remind me at 6 pm to call the dentist: {task: call the dentist, time: 6 pm}
    Set a high priority reminder to renew my passport: {task: renew my passport, priority: high}
    Remind me to take out the bins tomorrow: {task: take out the bins, time: tomorrow}
  others: ["How does memory work?"]
set_timer:
  about: Start a countdown timer.
  takes: {seconds*: integer | Length of the timer in seconds, label: string | Optional name for the timer}
  calls:
    Set a timer for 5 minutes: {seconds: 300}
    start a 90 second timer called eggs: {seconds: 90, label: eggs}
  lacking: [Start a timer]
  others: ["How many seconds are in 5 days?"]
control_light:
  about: 控制房间的灯
  takes: {room*: string | 房间, state*: on/off | 开或关, brightness: integer | 亮度百分比}
  calls:
    打开客厅的灯: {room: 客厅, state: "on"}
    把卧室的灯关掉: {room: 卧室, state: "off"}
    开启书房的灯，亮度60: {room: 书房, state: "on", brightness: 60}
  others: [打开客厅的电视, 灯泡多少钱一个]
switch_light:
  about: Turn the lights in a room on or off.
  takes: {room*: string | Which room, state*: on/off | Desired state, brightness: integer | Brightness in percent}
  calls:
    Turn off the kitchen lights: {room: kitchen, state: "off"}
    switch the lights on in the attic at 40%: {room: attic, state: "on", brightness: 40}
  others: [Turn on the oven in the kitchen, "What is the speed of light?"]
query_order:
  about: 根据订单号查询订单状态
  takes: {order_id*: string | 订单号}
  calls:
    订单A20931到哪了: {order_id: A20931}
    查一下订单号为 88213407 的状态: {order_id: "88213407"}
  lacking: [我的订单发货了吗]
  others: [怎么申请退货, 查一下工号 8821 的员工]
query_stock:
  about: 查询某个商品的库存数量
  takes: {product*: string | 商品名称, warehouse: string | 仓库所在城市}
  calls:
    查一下无线鼠标的库存: {product: 无线鼠标}
    武汉仓库的打印纸还有多少库存: {product: 打印纸, warehouse: 武汉}
  others: [库存周转率是什么意思]
play_song:
  about: 播放歌曲
  takes: {song: string | 歌名, artist: string | 歌手}
  calls:
    播放周杰伦的《晴天》: {song: 晴天, artist: 周杰伦}
    我想听邓丽君的歌: {artist: 邓丽君}
  others: [周杰伦是哪年出生的]
translate:
  about: 把文本翻译成目标语言
  takes: {text*: string | 要翻译的文本, target_language*: string | 目标语言}
  calls:
    把“早上好”翻译成法语: {text: 早上好, target_language: 法语}
    用日语翻译"谢谢你的帮助": {text: 谢谢你的帮助, target_language: 日语}
  others: [法语难学吗]
translate_text:
  about: Translate text into another language.
  takes: {text*: string | Text to translate, target*: "string | Target language code, e.g. 'de'", source: string | Source language code}
  calls:
    Translate 'where is the station' into Italian: {text: where is the station, target: it}
    Translate "bonne nuit" from French to English: {text: bonne nuit, source: fr, target: en}
    Translate good morning to Spanish: {text: good morning, target: es}
  others: ["How many people speak Spanish?"]
calc_bmi:
  about: 根据身高和体重计算BMI
  takes: {height*: number | 身高，单位厘米, weight*: number | 体重，单位千克}
  calls:
    我身高175，体重70，BMI是多少: {height: 175, weight: 70}
    体重65，身高168，BMI多少: {height: 168, weight: 65}
    体重120斤，身高1.62米，算一下BMI: {height: 162, weight: 60}
  lacking: [帮我算一下BMI]
  others: [BMI是谁提出的]
loan_payment:
  about: 计算贷款的月供
  takes: {principal*: number | 贷款金额, rate*: number | 年利率，百分数, years*: integer | 贷款年限}
  calls:
    贷款100万，30年，年利率4.2%，月供多少: {principal: 1000000, rate: 4.2, years: 30}
  others: [存10万元3年，利率2%，到期利息多少]
search_web:
  about: 在网上搜索信息
  takes: {query*: string | 搜索关键词, count: integer | 返回结果的条数}
  calls:
    搜索固态电池的最新进展: {query: 固态电池的最新进展}
    帮我在网上搜一下露营装备推荐: {query: 露营装备推荐}
  others: [你好, 12乘以7等于多少, 删除这个文件]
web_search:
  about: Search the web for up-to-date information.
  takes: {query*: string | The search query, max_results: integer | How many results to return}
  calls:
    Search the web for heat pump subsidies in Ireland: {query: heat pump subsidies in Ireland}
    search for cheap standing desks: {query: cheap standing desks}
    Look up "rust borrow checker" online, 3 results: {query: rust borrow checker, max_results: 3}
    Google how to descale a kettle: {query: how to descale a kettle}
    搜索一下量子计算: {query: 量子计算}
  others: [hello there, "What is 15% of 80?", Thanks!, "What is Ohm's law?", "Who founded the Hanseatic League?"]
list_files:
  about: List the files in a directory.
  takes: {path*: string | Path of the directory, recursive: boolean | Whether to descend into subdirectories}
  calls:
    List the files in /var/log: {path: /var/log}
    What files are in ./docs?: {path: ./docs}
    show me what is in the folder src/utils: {path: src/utils}
    List everything under ~/photos recursively: {path: ~/photos, recursive: true}
    Look in /mnt/share: {path: /mnt/share}
    list the reports directory: {path: reports}
    列出 /tmp/data 目录下的文件: {path: /tmp/data}
    看看 /srv/app 里有哪些文件: {path: /srv/app}
  lacking: [List the files]
  others: [Read /etc/motd, Show me the file /opt/a.txt, "What is in site/index.html?", Read the sales file in /home/ana, Delete the files in /tmp/cache, List the planets of the solar system, 读取 a.txt, "What is a file system?"]
read_file:
  about: Read the contents of a file.
  takes: {file_path*: string | Path to the file, limit: integer | Maximum number of lines to read}
  calls:
    Read notes.txt: {file_path: notes.txt}
    What does /etc/app/config.yaml say?: {file_path: /etc/app/config.yaml}
    Show me the first 20 lines of src/main.py: {file_path: src/main.py, limit: 20}
    What is in /srv/www/robots.txt?: {file_path: /srv/www/robots.txt}
    Show me docs/setup.md: {file_path: docs/setup.md}
    open README.md: {file_path: README.md}
    读一下 plan.md 的内容: {file_path: plan.md}
    打开文件 /home/li/todo.txt: {file_path: /home/li/todo.txt}
  lacking: [Read the file, 读取那个文件]
  others: [Delete notes.txt, List the files in /var/log, Write hello to out.txt, "Who should read Dickens?", 删除 plan.md]
write_file:
  about: Write text to a file, creating it if needed.
  takes: {path*: string | Path of the file, content*: string | The text to write}
  calls:
    Write "hello world" to out.txt: {path: out.txt, content: hello world}
    Create a file todo.md with the text buy more coffee: {path: todo.md, content: buy more coffee}
    把“已完成”写入 status.txt: {path: status.txt, content: 已完成}
  lacking: [Write to notes.txt]
  others: [Read out.txt, Write a poem about rain, "What is in todo.md?"]
delete_file:
  about: Delete a file.
  takes: {path*: string | The file to delete}
  calls:
    Remove old.log: {path: old.log}
    删除 /tmp/a.csv: {path: /tmp/a.csv}
  others: [Read old.log, Show me the file old.log, Do not delete old.log, "What does old.log contain?", "How do I recover the deleted file a.txt?"]
bash:
  about: Run a shell command and return its output.
  takes: {command*: string | The command to run, timeout: integer | Timeout in seconds}
  calls:
    Run `git status`: {command: git status}
    run ls -la: {command: ls -la}
    Execute "make test" with a timeout of 120 seconds: {command: make test, timeout: 120}
    执行命令 df -h: {command: df -h}
  others: ["What is a shell?", "How fast can a cheetah run?", Tell me a joke]
grep:
  about: Search file contents for a pattern.
  takes: {pattern*: string | The regular expression to search for, path: string | File or directory to search in}
  calls:
    Search for TODO in src/app: {pattern: TODO, path: src/app}
    grep "connection refused" in /var/log/app.log: {pattern: connection refused, path: /var/log/app.log}
  others: ["What is a regular expression?"]
calculator:
  about: Evaluate a mathematical expression.
  takes: {expression*: string | The expression to evaluate}
  calls:
    What is 23 * 47?: {expression: 23 * 47}
    calculate (3+4)^2/7: {expression: (3+4)^2/7}
    what's 15 times 12: {expression: 15 * 12}
    How much is 100 divided by 8?: {expression: 100 / 8}
    算一下 18*12+5: {expression: 18*12+5}
  others: ["Who was Euler?"]
add:
  about: Add two numbers.
  takes: {a*: number | First number, b*: number | Second number}
  calls:
    What is 17 plus 25?: {a: 17, b: 25}
    Add 3.5 and 9: {a: 3.5, b: 9}
    What is 120 + 45?: {a: 120, b: 45}
    3加5等于几: {a: 3, b: 5}
  others: ["What is 17 times 25?", "What is 9 * 4?", Add milk to my list]
average:
  about: Compute the mean of a list of numbers.
  takes: {numbers*: "number[] | The numbers"}
  calls:
    What's the average of 4, 8, 15 and 16?: {numbers: [[4, 8, 15, 16]]}
    Find the mean of [2.5, 3, 9]: {numbers: [[2.5, 3, 9]]}
  others: [Sort 4, "What is the average lifespan of a cat?"]
find_recipes:
  about: Find recipes that use the given ingredients.
  takes: {ingredients*: "string[] | Ingredients to use", vegetarian: boolean | Only vegetarian recipes, max_minutes: integer | Longest cooking time in minutes}
  calls:
    Find recipes with eggs, spinach and feta: {ingredients: [[eggs, spinach, feta]]}
    What vegetarian recipes can I make with lentils and coconut milk in under 40 minutes?: {ingredients: [[lentils, coconut milk]], vegetarian: true, max_minutes: 40}
    Recipes using tofu, please: {ingredients: [[tofu]]}
  others: ["How many calories are in feta?"]
get_time:
  about: Get the current date and time.
  takes: {}
  calls: {"What time is it?": {}, "Tell me today's date": {}, 现在几点: {}}
  others: ["What is time dilation?", Set an alarm for 7 am, "How much time does it take to boil an egg?"]
stock_quote:
  about: Get the latest price of a stock.
  takes: {symbol*: "string | Ticker symbol, e.g. IBM"}
  calls:
    What's NVDA trading at?: {symbol: NVDA}
    How much is a share of Apple?: {symbol: AAPL}
    苹果的股价是多少: {symbol: AAPL}
  others: ["Who is the CEO of Apple?", Buy 10 shares of MSFT, "How do I make chicken stock?"]
create_event:
  about: Add an event to the calendar.
  takes: {title*: string | Title of the event, date*: string | Date as YYYY-MM-DD, time: string | Start time as HH:MM, duration_minutes: integer | Length in minutes, location: string | Where it takes place}
  calls:
    Add 'Budget review' to my calendar on March 4, 2031 at 2:30 pm for 45 minutes: {title: Budget review, date: "2031-03-04", time: "14:30", duration_minutes: 45}
    Schedule a dentist appointment on 2031-08-12 at 9 am: {title: dentist appointment, date: "2031-08-12", time: "09:00"}
    Create an event called Team Lunch on 5 May 2031 in Harbour Cafe, 2 hours long: {title: Team Lunch, date: "2031-05-05", location: Harbour Cafe, duration_minutes: 120}
  others: [Delete the Budget review event on 2031-03-04, "Who designed the Gregorian calendar?"]
search_products:
  about: Search the shop's catalogue for products.
  takes: {keyword*: string | Product to look for, min_price: number | Lowest price, max_price: number | Highest price, in_stock: boolean | Only show items that are in stock, sort_by: price/rating/newest | Sort order}
  calls:
    Find wireless headphones under $150 that are in stock: {keyword: wireless headphones, max_price: 150, in_stock: true}
    Search for hiking boots between 60 and 120 dollars, sorted by rating: {keyword: hiking boots, min_price: 60, max_price: 120, sort_by: rating}
  others: [Return my headphones for a refund]
create_ticket:
  about: 创建一个运维工单
  takes: {title*: string | 工单标题, priority: 高/中/低 | 优先级, assignee: string | 负责人}
  calls:
    创建一个工单，标题是打印机卡纸，优先级高: {title: 打印机卡纸, priority: 高}
    新建工单“VPN无法登录”，负责人是王磊: {title: VPN无法登录, assignee: 王磊}
  others: [工单一般多久处理完]
book_hotel:
  about: 预订酒店房间
  takes: {city*: string | 城市, nights*: integer | 住几晚, guests: integer | 入住人数, breakfast: boolean | 是否含早餐}
  calls:
    帮我在厦门订个酒店，住3晚，2个人，要含早餐: {city: 厦门, nights: 3, guests: 2, breakfast: true}
    预订南京的酒店两晚，不要早餐: {city: 南京, nights: 2, breakfast: false}
  others: [厦门有哪些景点]
get_nutrition:
  about: Look up the nutrition facts of a food.
  takes: {food*: string | Name of the food, grams: number | Portion size in grams}
  calls:
    How many calories are in 150 g of brown rice?: {food: brown rice, grams: 150}
    Give me the nutrition facts for avocado.: {food: avocado}
    What's the nutritional value of peanut butter?: {food: peanut butter}
  others: [Where can I buy avocado seedlings, How long should brown rice be cooked]
find_tutor:
  about: Find a tutor for a subject in a given city.
  takes: {subject*: string | The subject to be taught, city*: string | City of the student, online: boolean | Whether online lessons are acceptable}
  calls:
    Find an organic chemistry tutor in Dunedin: {subject: organic chemistry, city: Dunedin}
    I'm looking for a tutor in Ghent who teaches calculus, online is fine.: {subject: calculus, city: Ghent, online: true}
  others: [Find a plumber in Dunedin, Explain organic chemistry to me]
gallery_hours:
  about: Get the opening hours of a gallery or museum.
  takes: {museum_name*: string | Name of the museum, day: string | Day of the week}
  calls:
    When is the National Gallery of Victoria open on Sunday?: {museum_name: National Gallery of Victoria, day: Sunday}
    Opening hours for the Rijksmuseum: {museum_name: Rijksmuseum}
  others: [Who designed the Rijksmuseum building, How much is a ticket for the Tate Modern]
compare_breeds:
  about: Compare two dog breeds.
  takes: {breed1*: string | The first breed, breed2*: string | The second breed, trait: "string | What to compare, e.g. size, temperament"}
  calls:
    Compare a beagle with a whippet.: {breed1: beagle, breed2: whippet}
    Compare the temperament of Collie and Akita: {breed1: Collie, breed2: Akita, trait: temperament}
  others: [How often should I walk a beagle]
cone_volume:
  about: Calculate the volume of a cone.
  takes: {radius*: number | Radius of the base, height*: number | Height of the cone, unit: string | Unit of length}
  calls:
    A cone is 9 cm tall with a 4 cm radius. How much does it hold?: {radius: 4, height: 9, unit: [cm, ""]}
    Cone volume, height 12, radius 5: {radius: 5, height: 12}
    What is the volume of a cone whose height is 3.2 and radius is 6?: {radius: 6, height: 3.2}
    Volume of a cone with radius 2 feet and height 7 feet: {radius: 2, height: 7, unit: feet}
  others: [Calculate the surface area of a cylinder with radius 2 and height 7, What is the volume of a sphere of radius 3]
pendulum_period:
  about: Compute the period of a simple pendulum.
  takes: {length*: number | Length of the string in metres, gravity: number | Gravitational acceleration. Default is 9.81.}
  calls:
    How long does one swing of a 2 m pendulum take?: {length: 2}
    Find the period of a pendulum 50 cm long where gravity is 1.62 m/s^2.: {length: 0.5, gravity: 1.62}
  others: [Find the period of a wave with a frequency of 50 Hz, Who built the first pendulum clock]
battle_details:
  about: Retrieve the date and outcome of a historical battle.
  takes: {battle*: string | Name of the battle, detailed: boolean | Whether to include casualties and commanders}
  calls:
    When was the Battle of Lepanto?: {battle: [Battle of Lepanto, Lepanto]}
    Give me a detailed account of the Battle of Bosworth Field: {battle: [Battle of Bosworth Field], detailed: true}
  others: [When was the Eiffel Tower finished]
plant_care:
  about: Get care instructions for a house plant.
  takes: {plant*: string | Common name of the plant, season: spring/summer/autumn/winter | Time of year}
  calls:
    How do I care for a spider plant in winter?: {plant: [spider plant], season: winter}
    Care instructions for monstera, please: {plant: monstera}
  others: [Order a monstera for delivery, What is photosynthesis]
find_employee:
  about: 按姓名查询员工的联系方式
  takes: {name*: string | 员工姓名, department: string | 部门}
  calls:
    查一下张伟的联系方式: {name: 张伟}
    财务部的李娜联系方式是什么: {name: 李娜, department: 财务部}
  others: [员工年假有几天]
plan_route:
  about: 规划两地之间的路线
  takes: {origin*: string | 起点, destination*: string | 终点, mode: driving/walking/transit | 出行方式}
  calls:
    从人民广场到虹桥机场坐地铁怎么走: {origin: 人民广场, destination: 虹桥机场, mode: transit}
    规划一条从西湖到灵隐寺的步行路线: {origin: 西湖, destination: 灵隐寺, mode: walking}
  lacking: [去火车站怎么走]
  others: [西湖有多大]
add_todo:
  about: 添加一条待办事项
  takes: {content*: string | 事项内容}
  calls:
    添加待办：给客户回电话: {content: 给客户回电话}
    加一条待办，内容是整理发票: {content: 整理发票}
  others: [删除所有待办]
