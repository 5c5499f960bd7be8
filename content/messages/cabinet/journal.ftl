### Edition 1.
### A class's journal.

journal-term = { $term ->
    [ch1] I четверть
    [ch2] II четверть
    [ch3] III четверть
    [ch4] IV четверть
    [pg1] I полугодие
    [pg2] II полугодие
   *[god] Год
}
journal-school-year = { $year } учебный год
journal-unrated = н/а
