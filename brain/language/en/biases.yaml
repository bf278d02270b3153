# Cue words for the bias checks, by class; ../biases.yaml weighs them. Model-written.
# An underscore joins the parts of one cue, and a slash parts the choices for one: only/just_read/ask is four cues.
# `figure` is also any number in digits.
reach: 220  # the most characters that the cues of one finding may span
speaker: [i, we, my, our, me, let]

cues:
  belief: >-
    i_know i_knew i_am_sure i_am_convinced i_believe i've_decided i_have_decided i've_already_decided made_up_my_mind
    i've_always my_opinion my_idea my_gut my_position my_point my_suspicion i'm_right i_was_right we're_right we_know
    told_you already_decided already_know i_suspect i_reckon we've_decided my_case my_side convinced my_fix my_approach
    my_choice my_instinct i_was_sure i_bet who_i_knew i_proposed i_suggested my_proposal my_feature good_feeling
    from_the_start i'm/we're_sure/certain/positive/convinced i/we_already/just_know/knew/decided/picked/chose
    my/our_theory/hypothesis/assumption/thesis/diagnosis/narrative/conclusion/belief/view/hunch
    what_i_thought/suspected/believe/expected always_right always_known/believed/said/thought/suspected
    the_answer_already design/plan/strategy/idea_is_right/sound/fine story_we_want mind_is_made_up my_candidate
    i_know_it's deep_down no_doubt from_day/week_one down_as wrote_her/him/them_off pegged first_impression what_we_know
    my_mind_is mine_is i_had_a_feeling i've_known said_all_along all_along my_impression i_trust
  seek_support: >-
    prove proving proof confirm confirming back_up back_me backs backing support supporting find_me show_me give_me
    evidence_that studies_showing validate justify find_studies find_articles find_evidence find_research find_data
    find_sources find_some looking_for_studies looking_for_evidence look_for_evidence word_the phrase_the send_me dig_up
    pull_together make_the_case build_a_case until_i/a/one/someone/it finally_found
    keep_asking/looking/searching/getting googled_why searched_for proves confirms look_good until_the/we
    until_it_shows/says goes_the_right_way
  prove_me: >-
    prove_me_right prove_i'm_right prove_i_was_right proves_i_was_right prove_my confirm_my support_my back_up_my
    agree_with_me agrees_with_my what_i_already_believe what_i_already_think confirm_our support_our that_fit_my
    that_fit_our what_i_want_to_hear says/say/shows/show_i'm_right tell_me_i'm_right proves/confirms_i'm_right
    confirms/confirm/proves/reinforces_what_i/we
  selective: >-
    only_look only_looking only_want only_need only_listen only_show only_the just_the just_need just_want just_find
    just_show just_give only_search only_collect stopped_following only_watch only_talk only_use only_report
    only_remember only_save only_pay only_bother only_care only_sources pick_out cherry stick_to only_writing
    only_noting only_recording only_called only_reading only_asking only_collecting only_keeping only_counting
    only_sharing only_listening i'm_only so_that_it_shows so_it_shows the_one_that_says
    only/just_read/ask/asked/cite/keep/include/interview/survey/follow/trust/share/count/quote/present/highlight/list/pull/send/tell/believe/notice/note/log/track
    keep_noticing keep_the_ones/runs/results people_i_follow only_there_to focus_on_the_ones handpick cherry-pick
    interview_the_fan/happy been_noting/tracking/collecting/logging keep_slicing/testing/rerunning/running/digging
    keeping_a_list/note try_different rerun_it re-run make/keep_a_note i_note/notice/remember/screenshot/save/count
  agreeing: >-
    agree support positive favorable favourable bullish five-star good_review in_favor in_favour confirm success benefit
    praise i'm_right agrees who_get_it loved good_news glowing my_side rave who_like who_liked it_works that_worked
    point_to points_to fan that_fit/match/show/back/say match going_up supporter supportive upbeat enthusiast
    happy_customer like-minded the_one_that_matches/agrees/fits matches_my fits_my
  opposing: >-
    disagree negative critic criticism contradict contradicting against opposing skeptic sceptic naysayer bad_review
    one-star bearish otherwise opposite don't_fit doesn't_fit didn't_fit complaint doubter counterexample the_other_side
    says_it_doesn't downside the_rest doubt who_say that_say saying_it warning warn unfavorable unfavourable debunk
    critical dissent conflicting the_other_ones the_others no_effect found_nothing failing the_failed the_bad
    the_ones_saying the_ones_that the_one_that the_few poor_results critics the_days the_times harmful down_on
    bad_quarter/news/result/month/number missed struggled behind red_flag concern objection
    didn't/doesn't/don't_back/support/match/work/agree other_ones flagged says_otherwise lukewarm mixed
  dismiss: >-
    ignore ignoring ignored skip skipping skipped dismiss discard throw_out leave_out exclude fake biased paid_off shill
    hater fluke outlier noise flawed don't_count doesn't_count don't_bother not_interested don't_want_to_hear don't_need
    don't_care no_need_to no_point unfollowed blocked jealous must_be_wrong don't_understand don't_get_it exception
    coincidence propaganda spare_me stopped_following stopped_reading stopped_listening unfollow muted mute tune_out
    delete filter_out leave_off not_going_to_read won't_read never_read nonsense rubbish bogus rigged agenda bought_off
    troll anomaly one-off bad_data disregard don't_want flaky glitch don't_mean doesn't_mean don't_matter irrelevant
    bad_luck unrepresentative not_representative brush_off write_off junk garbage trash haven't_bothered didn't_bother
    axe_to_grind funded_by misread leave_the muddy target_audience from_competitor
    must_be_flawed/broken/faulty/mistaken/off don't/doesn't_really_count don't_need_to_read/hear/see don't_tell_me omit
    is/are_biased/flawed/fake/lying/clueless toss_out/them/those/the can't_be_right/true/correct drop_it/them/those
    just_flukes/noise/luck/outliers/chance an_act hoax are/is/were/was_just just_weather a_myth a_scam
  vindicated: >-
    just_proves just_shows just_confirms goes_to_show sure_enough as_i_expected as_i_thought more_proof yet_again
    once_again it_confirms that_confirms this_confirms it_proves which_proves that_proves more_evidence knew_it
    told_you_so just_as_i further_proof confirm_it only_proves/confirms/shows borne_me_out bears_me_out bear_me_out
    proved_me_right was_right_about
  weighing: >-
    both_sides pros_and_cons for_and_against disprove falsify change_my_mind prove_me_wrong market_price market_rate
    independently objectively other_shop/store/seller recent_sale let's_compare i'll/i'd_compare to_compare going_rate
    our_own_costing/estimate my_own_research/estimate weigh are_the_same_thing
    independent_valuation/adviser/advisor/estimate/review/appraisal
  so_far: already after so_much too_much so_many all_that all_the all_this all_those since years months hours
  spent: >-
    spent invested paid put_in put_into poured sunk sank put_so_much put_too_much i've_put we've_put bought waited
    been_waiting been_together been_working cost_me cost_us i've_given we've_given already_lost deposit tuition
    years_into months_into hours_into halfway been_in been_with been_studying i've_read i've_watched i've_done i've_sat
    we've_built already_built booked been_at been_on been_doing been_dating dedicated devoted committed prepaid
    non-refundable nonrefundable into_this into_it burning burned burnt spending investing paying pouring sinking
    pages_in episodes_in seasons_in years_in hours_in tickets ticket_cost all_that_effort all_that_work all_that_money
    all_that_time all_the_work all_the_money membership cost_a_fortune cost_so_much licence license expensive
    million/grand/thousand/chapters/months/weeks/miles_in on_hold gone_into went_into they/it_cost drove queued in_line
    i'm/we're_down i've/we've_replaced/written/studied/trained/worked/fixed/come/sacrificed years_of/together seasons
    was/were_$ already_put so_far paid_up i've/we've_already i/we_gave took_us/me sacrificed my_best_years
    my_twenties/thirties/youth a_decade i've/we've_lost/blown paid_$/£/€ cost_$/£/€ after_waiting/spending/paying/coming
  long: years months hours so_much so_long halfway this_far
  too_far: >-
    too_far this_far too_deep too_much_invested too_invested too_much_has so/too_much_time/money/effort/work/into
    after_all_the/that/this/we've/i've after_everything in_too_deep come_this_far think_of_the/all this_long
  quit: >-
    quit quitting give_up giving_up stop stopping walk_away walking_away back_out pull_out pull_the_plug abandon
    abandoning cancel cancelling canceling leave leaving drop scrap switch switching sell selling break_up turn_back
    kill shut_down shut_it pull change_careers changing_careers changing end_it bail ditch replace hanging_up killing
    start_over starting_over drop_out dropping scrapping selling_it change_course go_back call_a resigning resign
  cannot: can't cannot won't no_way not_going_to shouldn't couldn't
  persist: >-
    keep continue finish see_it_through stick carry_on push_on press_on stay go_on another more not_calling not_leaving
    not_stopping not_quitting not_giving not_switching not_going_to sit_through power_through to_the_end see_it
    stick_with stick_it double_down hold_on keep_going
  obliged: >-
    might_as_well may_as_well must_finish must_keep money's_worth so_i_must so_we_must so_i'm_going so_i'll_keep
    force_myself owe_it too_late_to i'll_finish we'll_finish so_i'll_stay so_i'll_go should_finish better_finish gotta
    keep_using get_our_money
    can't/cannot/won't_just/quit/stop/leave/abandon/switch/cancel/walk/give/back/drop/pull/turn/sell/scrap/let/throw
    isn't/not_an_option not_hanging/leaving/stopping/quitting/giving/backing/walking/selling/switching/letting
    drag_myself obliged obligated a_shame_to refuse_to so_we're_staying/going/hiking/finishing/keeping/sticking
    so_i'm_staying/finishing/keeping/sticking bring_myself no_turning_back i'm/we're_staying/finishing/sticking
    whether_people/we/i/it until_it's_paid until_i_win/get/make
    have/has/got/need/ought_to_finish/keep/continue/stay/use/wear/eat/fix/stick/see/make so_i/we_have_to
    can't_leave/stop_until/now no_way_am/are so_i'm/we're_attending/wearing/eating/using/watching/reading/seeing/not
    every_last going_to_keep would_be_silly/stupid/crazy
  wasted: >-
    waste wasted wasting throw_away throwing_away throw_it win_it_back make_it_back break_even money_is_gone recoup
    earn_it_back throwing_it
  in_vain: >-
    for_nothing in_vain down_the_drain go_to_waste would_be_wasted be_a_waste pointless meant_nothing mean_nothing
    thrown_away all_be_lost money's_worth all_for_nothing been_wasted all_wasted count_for_something throwing_it_all
    throw/throwing_all throw/throwing_it/that/everything_away years_away mean_throwing/wasting/losing/admitting
    would_waste
  letting_go: >-
    cut_our_losses cut_my_losses going_forward future_cost future_benefit shouldn't_matter sunk_cost already_gone
    we're_stopping i'm_dropping/stopping/quitting numbers_say
    i'm/we're_selling/leaving/switching/cancelling/replacing/returning
  asks_a_figure: how_much how_many calculate compute true_that what_did who_was what_is_the how_long_will
  first_figure: >-
    original listed listing asking asked_for tag retail was_priced used_to_be initial initially at_first opened opening
    quoted i_paid bought_it_at bought_at peak peaked its_high mentioned suggested normally it_was compared_to
    compared_with was_asking wanted was_worth once_worth reached hit_a last_year's first_one recruiter_said agent_said
    dealer_said seller_said starting_price starting_bid sold_for cost_me slashed last_salary current_salary previous
    last_year guessed guess estimated was_told tag_says ballparked proposed was/were_$ old_job
    boss/he/she/they/someone/mechanic/realtor/contractor/manager_said years_ago the_first paid_$ showed_me/us usual
    usually were_worth once first said paid_£ told_me/us priced shouted blurted mention heard called_out wrote_down
    predicted someone/somebody_guessed/suggested/shouted before_we'd/i'd
  figure: >-
    hundred thousand million grand half six_months two_weeks ten twenty thirty forty fifty sixty eighty nine eleven
    twelve
  bargain: >-
    bargain steal great_deal good_deal a_deal cheap reasonable fair saving a_win undervalued overpriced must_be_worth
    generous too_expensive great_price cheaper seems_low a_snip good_price saved good_value amazing_deal fantastic_deal
    modest nothing good_buy great_buy worth_it can't_pass stingy a_gift did_well making_money has_to_be_worth
    a_no-brainer discount_is_huge rip-off a_lot low pricey affordable lucky sensible good_result decent not_bad a_result
    thrilled happy_with acceptable
  near_it: >-
    around close_to ballpark in_that_range a_bit a_little slightly just_under just_below just_above back_to back_up_to
    anything_under anything_below anything_less counter start_from work_from adjust thereabouts stick_with that_number
    that_figure that_price far_from far_off less_than won't_sell won't_take won't_accept baseline benchmark based_on
    base_it a_touch shade knock gets_back roughly i'll_ask_for i'll_offer i'll_say let's_say plan_for go_with settle
    talked_him/her/them_down a_penny_less assuming so_i_put/guessed/said/offered/asked/went i'll_guess/budget/bid
    place_to_land haggled got_it_for near_it/that somewhere and_now is_now it's_now as_high_as as_low_as i_guess ask_for
    asking_for made_the makes_the which_makes/made not_accepting/taking/selling my_estimate/guess/offer bound_to
    back_there my/our_forecast/estimate/guess/bid/figure/number is_about i_figured about_right about_the_right
  inferring: so must should probably therefore which_shows/means/proves since because
  gain_frame: >-
    success survival survive effective lean fat-free fat_free save saved saving discount bonus cashback reward gain keep
    satisfied satisfaction on_time uptime free_shipping pass_rate employment win works safe makes_money make_money
    profit live lives alive retain protect succeed pure natural accurate accuracy reliable rebate approve pass passes
    kept earn recover cure cured survives relief raise cuts_the_risk kills removes blocks prevents %_off half_off $_off
    free_delivery/gift one_free sugar-free chance_of_success/winning/surviving/staying/recovery
  loss_frame: >-
    failure fail mortality die death fat lose loss losing lost surcharge fee penalty dissatisfied late downtime
    unemployment risk defect shipping lay_off dies dead error inaccurate complication side_effect cut charge extra miss
    crash layoff reject tax down failed fails failing dying killed defective delayed pay_cut used delivery forfeit
    a_fine leaves lets_through contains
  success_rate: success_rate survival_rate cure_rate satisfaction
  wording: >-
    labeled labelled label says described worded phrased put_it put_that_way call_it called_it calling_it advertised
    presented framed pitched when_they_said when_he_said when_she_said it's_called reworded rephrased spin frame renamed
    rebranded relabeled calls_it they_call described_as when_it_said marketed pre-owned putting_it wording phrasing
    billed_as listed_as sold_as known_as pre-loved calling_the/this/them now_that_they/it's it_said
  sounds: >-
    sounds sounded looks_better looks_worse looks_safer feels_safer feels_better feels_worse feels_riskier seems_safer
    seems_better seems_worse feels_much feels_like_less feels_way feels_so seems_so seems_much seems_way sounds_way
    feels seems felt seemed looks
  feeling: >-
    better safer healthier scary scarier terrifying frightening risky riskier reassuring worse cheaper appealing
    attractive dangerous happy refuse unfair affordable comfortable annoys annoying feel_good feel_better fine hate
    upset angry okay acceptable painful hurts tempting rip-off classier relieved unacceptable convincing exciting
    don't_mind love hated outraged impressive nicer gentler worried nervous panic against_it beats furious thrilled
    awful great terrible horrible grim bleak lovely brilliant good bad alarming comforting daunting
  choosing: >-
    i'll_take i'll_go i'd_rather i_prefer i'll_pick i'll_buy i'm_going_with i'd_never i_won't i_chose i_picked
    rather_than instead_of obviously definitely i'm_in no_way prefer pick choose go_with went_with buy vote avoid
    i'd_have/take/buy/pick/choose/go/sign/accept signed_up i'll_book/choose/sign/order voting but_not/never clearly
    has_to_be i'm_buying/taking/choosing/picking/getting the_first the_former
  per_day: >-
    a_day cup_of_coffee pennies dollar_a_day cents_a_day only_a_dollar per_day only/just_$ a_week
    a_month_sounds/feels/seems
  equivalent: >-
    same_total same_amount same_cost same_odds same_money same_difference the_same_either the_identical
    same_laptop/product/item/deal/thing/plan/one
  novice: >-
    watched_a watched_some watched_two watched_three watched_one read_a read_one read_an read_two read_half skimmed
    a_few_videos couple_of youtube tutorial podcast one_semester two_lessons few_lessons a_weekend weekend_course
    crash_course online_course intro introductory beginner just_started just_got just_finished just_learned first_week
    first_month first_time two_weeks three_weeks few_days few_weeks never_done never_studied never_tried never_run
    never_taken never_been i've_never no_experience no_training googled duolingo wikipedia three_lessons lesson
    two_books an_article one_weekend one_afternoon an_afternoon bootcamp workshop seminar webinar documentary 101
    since_last a_few_times barely just_began new_to dabbled blog after_one after_two after_three after_my_first
    won_twice won_once one_game a_few_games first-aid amateur self-taught hobby watched_enough seen_enough read_enough
    one_term i've_played i've_watched i've_read videos for_two/three/a/six_week/day/month
    one/two/three/single_class/course/lesson/chapter/video/article/book/day/session/week/tutorial
    took/did/finished/attended/had_one/two took_a my_first no_medical/legal/formal/technical/background
    not_a_doctor/lawyer/expert/engineer/scientist
    never_sailed/flown/built/managed/coded/cooked/worked/written/driven/climbed seen_plenty/lots
    just_passed/took/read/watched/picked/joined only_just simulator once_so once_, sometimes days_into minutes_online
    a_few_article/lesson/class/post/episode/chapter/thread reddit tiktok an_app some_reading ten_minutes_of/on
    learned/learnt/started/began_on/last/yesterday/this picked_up took_up on_saturday/sunday last_weekend
    over_the_weekend yesterday new_at without_any_training/experience/lessons videos_in no_qualification
    the_first_story/song/program/time/thing i've_ever
  mastery: >-
    know_more know_better know_everything know_enough know_all understand_it_better better_than as_good_as as_well_as
    mastered an_expert basically_an basically_fluent pretty_much figured_out figured_it all_there_is nothing_left
    i_could_easily easily i'm_ready i_could_do i_could_build i_can_build i_can_beat outperform fully_understand
    completely_understand i'm_sure_i qualified no_problem more_than_most ready_for obviously_ready i'm_basically
    i_understand i_could i'm_as beat_the_market nailed got_it_down cracked a_natural a_pro expert-level more_than_my
    more_than_the more_than_any totally_get fluent handle_any good_enough go_pro as_any i_can_diagnose i_can_run
    i_can_fix i_know_what i_get_it no_different match_any smarter_than practically that_i_don't i_can_tell enough_to
    nothing_to_teach a_gift a_knack a_talent shouldn't_be_a_problem a_better
    i_can_see/spot/easily/manage/teach/write/take/translate/represent understand_it/them/the/more got_the_hang got_this
    know_how/exactly more_about as_much_as could_run/do/beat/teach outsmart can't_go_wrong ready_to take_on mastered_it
    i_reckon_i think_i_can/could can_already_see/tell/do/beat confident_i i_can_rewire/rebuild/redo/design/do/handle
    do_their_job couldn't/can't_teach_me
  easy: >-
    how_hard so_easy is_easy pretty_easy is_simple so_simple pretty_simple piece_of_cake nothing_to_it not_that_hard
    can't_be_that_hard isn't_hard not_rocket_science anyone_can anyone_could it's_just is_just trivial common_sense
    is_straightforward is_obvious not_hard not_complicated no_big_deal child's_play a_breeze basically_just pretty_basic
    not_much_to a_cinch a_doddle a_walk_in_the_park is_all_just really_just easy_enough dead_simple
    seems_easy/simple/obvious all_there_is_to be_easy isn't_that_hard/difficult/complicated isn't_a_real not_a_real
  expert: >-
    expert doctor lawyer professional electrician engineer accountant architect instructor mechanic scientist economist
    coach specialist senior guide contractor plumber advisor adviser central_bank nurse surgeon pilot manager professor
    researcher developer chef pro oncologist attorney dev vet therapist dentist analyst veteran colleague teacher
    trainer translator interpreter photographer designer boss
  belittle: >-
    don't_need no_need who_needs why_pay why_hire are_wrong is_wrong clueless overrated overcomplicate unnecessary skip
    don't_see_why don't_understand_why can't_see_why idiots overpaid can't_see_what no_idea_what missed_something
    have_it_wrong got_it_wrong why_bother waste_of_money don't_know_what overthinking too_cautious
  bold: >-
    myself on_my_own quit_my_job life_savings teach rewrite solo no_need_for don't_need_a who_needs_a the_whole
    ultramarathon marathon from_scratch my_own our_own all_my_savings running_a full-time pro_tournament going_pro
    turn_pro grandmaster enter_the entering_the rewire rebuild redo
  humble: >-
    still_learning lot_to_learn how_do how_can get_a_professional i'll_ask i_don't_know i'll/to/better/should_hire
    i'd_love/like_to stay_on_the lots_to_learn long_way_to_go check_my learn_how can_you_teach please_teach
  winners: >-
    successful billionaire millionaire richest rich famous celebrity champion winner zuckerberg musk bezos founder ceo
    unicorn best-selling bestselling bestseller made_a_fortune made_millions made_it got_rich influencer youtuber
    streamer star success_story went_viral made_money making_money thriving greatest killing beaten_the_market
    beat_the_market dropped_out dropout on_this_list on_the_list hall_of_fame olympic entrepreneur tycoon winning
    best_companies great_companies got_in hit_it_big struck bill_gates steve_jobs gates_and and_jobs the_top top_earner
    top_trader top_performer packed booming posting up_huge up_big doing_great crushing flourishing made_bank wealthy
    top_ceo/athlete/student/company/player/seller/founder our_best
    the_best_people/engineer/trader/investor/athlete/writer are_rich cured legend superstar pro_athlete medalist nobel
    big_name who_made_it who_succeeded retired_early got_hired/promoted/funded great_job six_figures household_name
    steve_jobs_and jobs_and_gates/zuckerberg/wozniak all_up rock_star and_won who_won lottery jackpot award-winning
  survivors: >-
    still_standing still_stand still_work still_working still_run still_running still_around still_going old_building
    old_house old_song built_to_last lasted centenarian survivor survived came_back returned made_it_back remaining
    long-time longtime stayed stuck_with_it who_finished who_completed graduates testimonial like_they_used_to classic
    still_open still_in_business still_use still_play antique vintage ancient roman cathedral oldest surviving alumni
    loyal who_stayed who_renewed from_the_60s from_the_70s from_the_80s still_plays still_read still_watch still_in
    our_subscribers our_customers our_users our_members our_alumni our_employees those_who_stayed we_see you_see
    in_the_seventies in_the_sixties in_the_eighties back_then in_the_old_days returning that_return who_return came_home
    admitted accepted_applicants ones_i_see going_strong still_solid/here/alive/sound/works/stands/runs/popular/thriving
    decades/centuries_old victorian medieval old_car/furniture/appliance/movie/bridge/tool
    current/active/existing/long-term/repeat/paying_subscriber/member/client/user/customer/employee/staff
    who_responded/replied/graduated/remain/lasted/recovered i_see/hear/meet/read_on/about the_old_ones left_from survive
    from_the_1800s/1900s/fifties/past long-serving long-standing on_my_feed/timeline in_my_feed i_follow old-timer
    interviewed on_tv/stage in_the_news/papers/magazines featured profiled you_hear/read_about i_see i_hear biography
    memoir i've_met/seen/read_about
  all_did: all every everyone everybody each none_of look_at
  generalise: >-
    clearly obviously proves means must the_secret the_key guaranteed the_way_to all_you just_need safe_bet sure_thing
    can't_lose pays_off doesn't_matter don't_need was_better were_better made_better anyone_can since_that's
    that's_where that's_why that's_what must_be it_works trading_works really_works can't_be a_waste_of
    always_pays/works/wins nothing_needs a_safe more_skilled the_trick the_formula the_path the_recipe is_overrated
    harmless can't_hurt were/was_just/more/built is_what foolproof built_better pointless useless unnecessary had_better
    not_that_risky isn't_risky that_risky/bad/hard/dangerous how_you_win it/that/this/which_shows why_should_i
    why_bother
  me_too: >-
    so_will_i so_can_i i_will_too i_can_too i_should_too why_can't_i why_shouldn't_i if_i_copy if_we_copy do_the_same
    we_should_too i'll_do/be/get/make i'm_quitting/dropping/handing/going so_i/we_should/will/can/just copy
    so_i'll_do/be/get/make/start/skip/drop/quit if_i_do/just/follow/start the_method/approach/strategy/route_i'm/i'll
    that's_what_i'm/i'll i'm_doing_the_same i'm_copying follow_suit
  anecdote: >-
    my_grandfather my_grandmother my_grandpa my_grandma my_uncle my_aunt my_dad my_neighbor my_neighbour my_friend
    my_cousin i_know as_kids growing_up we_never
    my_nan/gran/granddad/mum/mom/mother/father/brother/sister/parents/buddy/roommate
  unharmed: >-
    lived_to turned_out_fine turned_out_ok we're_fine all_fine never_got_sick just_fine we_survived reached_9
    reached_90/95/100 lived_until/past/into made_it_to never_had_a_problem nothing_happened never_hurt healthy_at fit_at
    all_still_here
  losers: >-
    went_bust went_under bankrupt base_rate churned who_left proportion how_many how_much true_that shut_down
    didn't_make_it doesn't_prove not_typical that/who_failed and_failed failure_rate
  success_story: success_story top_performer prize_winner
  judgement: should_i should_we worth good_idea any_good good_choice pros_and_cons advisable
  merit: advantage benefit strength upside
  fault: disadvantage drawback weakness downside risk limitation but however
  recurring: every_time whenever each_time always
  evidence: >-
    study data evidence article review research result survey poll report number source paper comment feedback quote
    test audit news
  certain: >-
    obviously clearly definitely surely honestly frankly certainly must i_think i_feel confident pretty_sure already
    probably
  open_minded: >-
    poke_holes changed_my_mind i'm_wrong i_was_wrong might/could/may_be_wrong look_into whatever_they challenge_my
    devil's_advocate reconsider rethink revise counterargument strongest_case best_and_the_worst test_it take_seriously
    argue_against before_deciding collect_more
  reluctant: >-
    even_though/if/with although however_much no_matter despite anyway hate terrible awful boring miserable dreadful
    hurt stuffed unhappy or_not sick useless failing isn't_working doesn't_work losing_money going_nowhere whatever_the
    don't_enjoy/like/love/want/use hopeless regardless doesn't_do blister is_better/cheaper
  content: still_enjoy/love/like paying_off on_track going_well should_save
  anchor: >-
    originally original_price list_price sticker msrp marked_down crossed-out down_from reduced_from asking_price
    opened/started/starts/peaked/listed_at
    first_quote/offer/estimate/number/price/figure/contractor/bid/guess/saw/heard/looked/house/dealer
    initial_quote/offer/estimate/price/figure/guess opening_offer/bid/price threw_out tossed_out floated after_seeing
    used_to_cost/trade/sell all-time_high was_at regular_price retails_for next_to opened_with
    the_first_one/bottle/flat/apartment/car/item/thing/place/shop/salesman/agent/option at_the_start/outset
    to_begin_with right_off led_with came_in_at began_at most_expensive top_of_the the_usual first_so first_, worth_$/£
    usually_costs/sells/goes normally_costs/sells/goes in_the_first_meeting/call/email/round catalogue valued_at
    appraised_at guide_price per_customer default_amount/tip
  unchecked: >-
    out_of_my_head whatever_the_market haven't/didn't/never_checked/check/looked/look/researched without_checking
    no_need_to_check stuck_in_my
  share: >-
    % percent in_ten in_10 in_100 in_1 out_of half a_third a_quarter in_five in_twenty
  contrast: than while whereas over versus yet the_one but_not/never
  per_year: a_year per_year annual annually upfront yearly
  seasoned: ten/fifteen/twenty/thirty/10/15/20_years certified licensed for_years many_times
  unheard: never_hear/see/heard/met nobody_i_know no_one_i_know don't_know_anyone haven't_heard/met/seen
  praise: love loved like liked satisfied happy swear_by recommend great better
  deliberating: >-
    identical equivalent checked the_alternative are_the_same independent comparable comparing irrelevant makes_sense
    either_way from_here recommend advice not_sure help_me want_an/a not_enough failure failed the_odds can_you
    could_you please

messages:
  in_the_question: "Possible {name}: “{trigger}”. {counter}"
  in_the_evidence: "The evidence may invite {name}: “{trigger}”. {counter}"
  confirmation: confirmation bias
  confirmation_question: What evidence would show that you are wrong, and have you looked for it?
  confirmation_evidence: These sources give one side only. What does the other say?
  sunk_cost: sunk cost fallacy
  sunk_cost_question: If you had spent nothing so far, would the costs and benefits still to come lead you to the same choice?
  anchoring: anchoring
  anchoring_question: Had you never heard the first figure, what would you estimate, and from what?
  framing: framing effect
  framing_question: With the gain stated as a loss, or both on the same footing, would you choose the same?
  framing_evidence: Does it look the same as a rate of failure?
  dunning_kruger: Dunning–Kruger effect
  dunning_kruger_question: What would an expert worry about that you have not met yet, and how could you test yourself first?
  survivorship: survivorship bias
  survivorship_question: How many did the same and failed, and would you have heard of them?
  survivorship_evidence: These sources tell of successes only. How many failed?
