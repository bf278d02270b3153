# The bias checks. Model-written; zh/biases.yaml explains the rules. An underscore joins the words of one cue.
reach: 200
biases:
  confirmation:
    question:
      - 2 belief seek_support selective agreeing vindicated prove_me -weighing -asks_a_figure
      - 2 belief opposing dismiss selective -weighing -asks_a_figure
      - 2 recurring vindicated -weighing
      - 1 prove_me -weighing
    evidence:
      - {asked: 1 judgement, cited: 1 merit -fault}
      - {asked: 1 judgement, cited: 1 fault -merit}
  sunk_cost:
    question:
      - 3 spent so_far long quit cannot persist wasted in_vain -letting_go -asks_a_figure
      - 2 spent wasted in_vain obliged -letting_go -asks_a_figure
      - 2 quit in_vain too_far -letting_go
  anchoring:
    question:
      - 3 first_figure figure bargain near_it -weighing -asks_a_figure
      - 3 first_figure near_it inferring -weighing -asks_a_figure
      - 4 first_figure figure figure inferring -weighing -asks_a_figure
  framing:
    question:
      - 3 gain_frame loss_frame feeling choosing wording sounds figure -weighing -asks_a_figure -first_figure
      - 3 gain_frame loss_frame feeling choosing wording sounds -weighing -asks_a_figure
      - 2 wording sounds feeling per_day equivalent -weighing -asks_a_figure
    evidence:
      - {asked: 1 judgement, cited: 2 success_rate figure -loss_frame}
  dunning_kruger:
    question:
      - 2 novice mastery easy bold -humble -asks_a_figure
      - 3 novice mastery easy expert belittle -humble
  survivorship:
    question:
      - 2 winners survivors me_too generalise -losers -asks_a_figure
      - 2 anecdote winners unharmed -losers -asks_a_figure
    evidence:
      - {asked: 1 judgement, cited: 1 success_story -losers}

cues:
  belief: >-
    i_know i_knew i_already_know i'm_sure i_am_sure i'm_convinced i_am_convinced i'm_certain i_believe i've_decided
    i_have_decided i've_already_decided made_up_my_mind i've_always i_always my_theory my_view my_opinion my_hunch
    my_belief my_hypothesis my_idea my_gut my_position my_point my_suspicion i'm_right i_was_right we're_right we_know
    our_theory our_hypothesis i_just_know told_you already_decided already_know i_think i_feel i_suspect i_reckon
    my_conclusion our_conclusion we've_decided my_case my_side my_plan convinced my_fix my_approach my_choice
    my_instinct i_was_sure i_bet who_i_knew i_proposed i_suggested my_proposal my_feature good_feeling from_the_start
  seek_support: >-
    prove proving proof confirm confirming back_up back_me backs backing support supporting find_me show_me give_me
    evidence_that studies_showing validate justify find_studies find_articles find_evidence find_research find_data
    find_sources find_some looking_for_studies looking_for_evidence look_for_evidence word_the phrase_the send_me
  prove_me: >-
    prove_me_right prove_i'm_right prove_i_was_right proves_i_was_right prove_my confirm_my confirm_what_i
    confirms_what_i support_my back_up_my agree_with_me agrees_with_my what_i_already_believe what_i_already_think
    confirm_our support_our that_fit_my that_fit_our
  selective: >-
    only_read only_look only_looking only_want only_need only_listen only_follow only_trust only_keep only_include
    only_ask only_asked only_show only_the just_the just_need just_want just_find just_show just_give only_count
    only_interview only_cite only_search only_collect stopped_following only_watch only_talk only_use only_report
    only_remember only_save only_pay only_bother only_care only_sources pick_out cherry stick_to just_pull just_include
    only_writing only_noting only_recording only_called only_reading only_asking only_collecting only_keeping
    only_counting only_sharing only_listening i'm_only so_that_it_shows so_it_shows the_one_that_says
  agreeing: >-
    agree support positive favorable favourable bullish five-star good_review in_favor in_favour confirm success benefit
    praise i'm_right agrees who_get_it loved good_news glowing my_side rave who_like who_liked it_works that_worked
    point_to points_to
  opposing: >-
    disagree negative critic criticism contradict contradicting against opposing skeptic sceptic naysayer bad_review
    one-star bearish otherwise opposite don't_fit doesn't_fit didn't_fit complaint doubter counterexample the_other_side
    says_it_doesn't downside the_rest doubt who_say that_say saying_it warning warn unfavorable unfavourable debunk
    critical dissent conflicting the_other_ones the_others no_effect found_nothing failing the_failed the_bad
    the_ones_saying the_ones_that the_one_that the_few poor_results critics the_days the_times
  dismiss: >-
    ignore ignoring ignored skip skipping skipped dismiss discard throw_out leave_out exclude fake biased paid_off shill
    hater fluke outlier noise flawed don't_count doesn't_count don't_bother not_interested don't_want_to_hear don't_need
    don't_care no_need_to no_point unfollowed blocked jealous must_be_wrong don't_understand don't_get_it exception
    coincidence propaganda spare_me stopped_following stopped_reading stopped_listening unfollow muted mute tune_out
    toss delete filter_out leave_off not_going_to_read won't_read never_read nonsense rubbish bogus rigged agenda
    bought_off troll anomaly one-off bad_data disregard don't_want flaky glitch don't_mean doesn't_mean don't_matter
    irrelevant bad_luck just_luck unrepresentative not_representative brush_off write_off junk garbage trash
    haven't_bothered didn't_bother
  vindicated: >-
    just_proves just_shows just_confirms goes_to_show sure_enough see as_i_expected as_i_thought more_proof yet_again
    once_again it_confirms that_confirms this_confirms it_proves which_proves that_proves more_evidence
  weighing: >-
    both_sides pros_and_cons for_and_against disprove falsify change_my_mind prove_me_wrong market_price market_rate
    comparable independent independently the_same_thing are_the_same same_as regardless compare comparing objectively

  so_far: already after so_much too_much so_many all_that all_the all_this all_those since years months hours
  spent: >-
    spent invested paid put_in put_into poured sunk sank put_so_much put_too_much i've_put we've_put bought waited
    been_waiting been_together been_working cost_me cost_us i've_given we've_given already_lost i've_lost deposit
    tuition years_into months_into hours_into halfway been_in been_with been_studying i've_read i've_watched i've_done
    i've_sat we've_built already_built booked been_at been_on been_doing been_dating dedicated devoted committed prepaid
    non-refundable nonrefundable into_this into_it burning burned burnt spending investing paying pouring sinking
    pages_in episodes_in seasons_in years_in hours_in tickets ticket_cost years_of all_that_effort all_that_work
    all_that_money all_that_time all_the_work all_the_money membership cost_a_fortune cost_so_much licence license
    expensive
  long: years months hours so_much so_long halfway this_far
  too_far: too_far this_far too_deep too_much_invested too_invested
  quit: >-
    quit quitting give_up giving_up stop stopping walk_away walking_away back_out pull_out pull_the_plug abandon
    abandoning cancel cancelling canceling leave leaving drop scrap switch switching sell selling break_up turn_back
    kill shut_down shut_it pull change_careers changing_careers changing end_it bail ditch replace
  cannot: can't cannot won't no_way not_going_to shouldn't couldn't
  persist: >-
    keep continue finish see_it_through stick carry_on push_on press_on stay go_on another more not_calling not_leaving
    not_stopping not_quitting not_giving not_switching not_going_to sit_through power_through to_the_end see_it
    stick_with stick_it double_down hold_on keep_going
  obliged: >-
    might_as_well may_as_well have_to_finish have_to_keep have_to_go have_to_see have_to_stay must_finish must_keep
    got_to_finish even_though anyway money's_worth so_i'm_not so_i_have_to so_we_have_to so_i_must so_we_must
    so_i'm_going so_i'll_keep force_myself owe_it justify too_late_to i'll_finish we'll_finish so_i'll_stay
    so_we're_going so_i'll_go should_finish need_to_finish better_finish gotta has_to_keep have_to_use keep_using
    get_our_money
  wasted: waste wasted wasting throw_away throwing_away throw_it win_it_back make_it_back
  in_vain: >-
    for_nothing in_vain down_the_drain go_to_waste would_be_wasted be_a_waste pointless meant_nothing mean_nothing
    thrown_away all_be_lost
  letting_go: >-
    cut_our_losses cut_my_losses is_gone either_way going_forward from_here future_cost future_benefit remaining
    shouldn't_matter irrelevant sunk_cost
  asks_a_figure: how_much how_many calculate compute true_that what_did who_was

  first_figure: >-
    originally original list_price listed listing asking asked_for sticker tag retail msrp marked_down was_priced
    used_to_cost used_to_be used_to_trade first_quote first_offer first_estimate first_number first_price first_figure
    the_first initial initially at_first opened opening started_at quoted i_paid bought_it_at bought_at peak peaked
    its_high threw_out mentioned suggested down_from regular_price normally it_was next_to compared_to compared_with
    paid was_asking wanted was_worth once_worth used_to_sell reached hit_a last_year's first_saw first_heard first_one
    first_house first_dealer recruiter_said agent_said dealer_said seller_said starting_price starting_bid sold_for
    cost_me list reduced_from slashed last_salary current_salary previous last_year guessed guess estimated said off
    was_told tag_says ballparked floated proposed
  figure: hundred thousand million grand half six_months two_weeks
  bargain: >-
    bargain steal great_deal good_deal a_deal cheap reasonable fair saving a_win undervalued overpriced must_be_worth
    generous too_expensive great_price cheaper seems_low a_snip good_price saved good_value amazing_deal fantastic_deal
    modest nothing good_buy great_buy worth_it can't_pass
  near_it: >-
    around close_to near ballpark in_that_range a_bit a_little slightly just_under just_below just_above back_to
    back_up_to anything_under anything_below anything_less counter start_from work_from adjust thereabouts stick_with
    that_number that_figure that_price far_from far_off less_than won't_sell won't_take won't_accept baseline benchmark
    based_on base_it a_touch shade knock gets_back about roughly i'll_ask_for i'll_offer i'll_say let's_say plan_for
    go_with settle
  inferring: so must should probably therefore

  gain_frame: >-
    success survival survive effective lean fat-free fat_free save saved saving discount bonus cashback reward gain keep
    satisfied satisfaction on_time uptime free_shipping pass_rate employment win works safe makes_money make_money
    profit live lives alive retain protect succeed pure natural accurate accuracy reliable rebate free approve
  loss_frame: >-
    failure fail mortality die death fat lose loss losing lost surcharge fee penalty fine dissatisfied late downtime
    unemployment risk defect shipping lay_off dies dead error inaccurate complication side_effect cut charge extra miss
    crash layoff reject
  success_rate: success_rate survival_rate cure_rate satisfaction
  wording: >-
    labeled labelled label says described worded phrased put_it put_that_way call_it called_it calling_it advertised
    presented framed pitched when_they_said when_he_said when_she_said told call it's_called reworded rephrased spin
    frame
  sounds: >-
    sounds sounded looks_better looks_worse looks_safer feels_safer feels_better feels_worse feels_riskier seems_safer
    seems_better seems_worse feels_much feels_like_less feels_way feels_so seems_so seems_much seems_way sounds_way
  feeling: >-
    better safer healthier scary scarier terrifying frightening risky riskier reassuring worse cheaper appealing
    attractive dangerous happy refuse unfair affordable comfortable annoys annoying feel_good feel_better fine hate
    upset angry okay acceptable painful hurts tempting
  choosing: >-
    i'll_take i'll_go i'd_rather i_prefer i'll_pick i'll_buy i'm_going_with i'd_never i_won't i_chose i_picked
    rather_than instead_of obviously definitely i'm_in no_way prefer pick choose take go_with went_with buy vote avoid
  per_day: a_day cup_of_coffee pennies dollar_a_day cents_a_day only_a_dollar per_day
  equivalent: same_price same_total same_amount same_cost same_odds same_money

  novice: >-
    watched_a watched_some watched_two watched_three watched_one read_a read_one read_an read_two read_half skimmed
    a_few_videos couple_of youtube tutorial podcast one_class one_course one_lesson one_semester two_lessons few_lessons
    a_weekend weekend_course crash_course online_course intro introductory beginner just_started just_got just_finished
    just_learned first_week first_month first_time a_week two_weeks three_weeks a_month few_days few_weeks never_done
    never_studied never_tried never_run never_taken never_been i've_never no_experience no_training googled duolingo
    wikipedia three_lessons lesson one_book two_books an_article one_video one_weekend one_afternoon an_afternoon
    ten_minutes an_hour bootcamp workshop seminar webinar documentary 101 app since_last a_few_times once twice barely
    just_began new_to dabbled blog after_one after_a after_two after_three after_my_first won_twice won_once one_game
    a_few_games a_couple for_a_month for_a_week first-aid amateur self-taught hobby watched_enough seen_enough
    read_enough one_term i've_played i've_watched i've_read videos
  mastery: >-
    know_more know_better know_everything know_enough know_all understand_it_better better_than as_good_as as_well_as
    mastered an_expert basically_an basically_fluent pretty_much figured_out figured_it all_there_is nothing_left
    i_could_easily i_can_easily easily i'm_ready i_can_handle i_could_do i_can_do i_could_build i_can_build i_can_beat
    outperform fully_understand completely_understand i'm_sure_i qualified no_problem more_than_most ready_for
    obviously_ready i'm_basically i_understand i_could i'm_as beat_the_market nailed got_it_down cracked a_natural a_pro
    expert-level more_than_my more_than_the more_than_any totally_get fluent handle_any good_enough go_pro as_any
    i_can_diagnose i_can_run i_can_fix i_know_what i_get_it no_different match_any smarter_than practically that_i_don't
    i_can_tell enough_to
  easy: >-
    how_hard so_easy is_easy pretty_easy is_simple so_simple pretty_simple piece_of_cake nothing_to_it not_that_hard
    can't_be_that_hard isn't_hard not_rocket_science anyone_can anyone_could it's_just is_just trivial common_sense
    is_straightforward is_obvious not_hard not_complicated no_big_deal child's_play
  expert: >-
    expert doctor lawyer professional electrician engineer accountant architect instructor mechanic scientist economist
    coach specialist senior guide contractor plumber advisor adviser central_bank nurse surgeon pilot manager professor
    researcher developer chef pro
  belittle: >-
    don't_need no_need who_needs why_pay why_hire are_wrong is_wrong clueless overrated overcomplicate unnecessary skip
    don't_see_why don't_understand_why can't_see_why idiots overpaid can't_see_what
  bold: myself on_my_own quit_my_job life_savings teach rewrite solo no_need_for don't_need_a who_needs_a
  humble: >-
    still_learning lot_to_learn not_sure don't_know should_i how_do how_can how_to recommend advice get_a_professional
    hire_a i'll_ask not_enough

  winners: >-
    successful billionaire millionaire richest rich famous celebrity champion winner zuckerberg musk bezos founder ceo
    unicorn best-selling bestselling bestseller made_a_fortune made_millions made_it got_rich influencer youtuber
    streamer star success_story went_viral made_money making_money thriving greatest killing beaten_the_market
    beat_the_market dropped_out dropout on_this_list on_the_list hall_of_fame olympic entrepreneur tycoon winning
    best_companies great_companies got_in hit_it_big struck bill_gates steve_jobs gates_and and_jobs jobs_and the_top
    top_earner top_trader top_performer packed booming posting up_huge up_big doing_great crushing flourishing made_bank
    wealthy
  survivors: >-
    still_standing still_stand still_work still_working still_run still_running still_around still_going still_here
    old_building old_house old_song built_to_last lasted centenarian survivor survived came_back returned made_it_back
    current_customer existing_customer current_user remaining long-time longtime stayed stuck_with_it who_finished
    who_completed graduates testimonial like_they_used_to classic still_open still_in_business still_use still_play
    antique vintage ancient roman cathedral oldest surviving alumni loyal who_stayed who_renewed from_the_60s
    from_the_70s from_the_80s still_plays still_read still_watch still_in our_subscribers our_customers our_users
    our_members our_alumni our_employees those_who_stayed we_see you_see in_the_seventies in_the_sixties in_the_eighties
    back_then in_the_old_days returning that_return who_return came_home admitted accepted_applicants ones_i_see
  all_did: all every everyone everybody each none_of look_at
  generalise: >-
    so clearly obviously proves shows means must therefore the_secret the_key guaranteed the_way_to all_you just_need
    better safe_bet sure_thing can't_lose pays_off doesn't_matter don't_need was_better were_better made_better
    anyone_can since_that's that's_where that's_why that's_what must_be it_works trading_works really_works
  me_too: >-
    so_i so_will_i so_can_i i_will_too i_can_too i_should_too why_can't_i why_shouldn't_i if_i_do if_i_copy if_we_copy
    so_we do_the_same
  anecdote: >-
    my_grandfather my_grandmother my_grandpa my_grandma my_uncle my_aunt my_dad my_neighbor my_neighbour my_friend
    my_cousin i_know as_kids growing_up we_never
  unharmed: lived_to turned_out_fine turned_out_ok we're_fine all_fine never_got_sick just_fine we_survived
  losers: >-
    failed failure went_bust went_under bankrupt base_rate churned who_left percentage proportion sample how_many
    how_much true_that
  success_story: success_story top_performer prize_winner

  judgement: should_i should_we worth good_idea any_good good_choice pros_and_cons advisable
  merit: advantage benefit strength upside
  fault: disadvantage drawback weakness downside risk limitation but however
  recurring: every_time whenever each_time always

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
