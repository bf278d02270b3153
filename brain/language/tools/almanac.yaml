stems: 甲乙丙丁戊己庚辛壬癸
branches: 子丑寅卯辰巳午未申酉戌亥
sign_ends: [19, 18, 20, 19, 20, 21, 22, 22, 22, 23, 22, 21]  # in each month, the last day of the sign in which it begins
