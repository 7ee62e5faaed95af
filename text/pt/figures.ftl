# The label of each figure in `attendance/src/measure/figures.rs`.

figure_late = Atraso
figure_overtime = Extra
figure_holiday_overtime = Extra em folga ou feriado
figure_worked = Trabalhado
figure_scheduled = Previsto
figure_owed = Devido
figure_night = Noturno
figure_missing_break = Intrajornada suprimida
figure_missing_rest = Interjornada suprimida
figure_over_cap = Extra acima do limite
figure_excused = Abonado
