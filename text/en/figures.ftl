# The label of each figure in `attendance/src/measure/figures.rs`.

figure_late = Late
figure_overtime = Overtime
figure_holiday_overtime = Overtime at the holiday rate
figure_worked = Worked
figure_scheduled = Scheduled
figure_owed = Owed
figure_night = Night
figure_missing_break = Break not taken
figure_missing_rest = Rest not taken
figure_over_cap = Over the cap
figure_excused = Excused
