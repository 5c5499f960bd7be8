"""Fills a stopped server's database with school years of work, by repeating the work that it has.

The last year is the present one, and is filled to its end, so that any day finds a whole term.

Usage: multiply.py DATABASE YEARS WORKS_A_YEAR WORK_ID...
"""

import sqlite3
import sys
from datetime import UTC, datetime

TABLES = ["takes", "tasks", "attempts"]
# The journal's year begins on this month's first day.
AUGUST = 8


def dates(years: int, works_a_year: int) -> list[int]:
    """In milliseconds, evenly from September to May of each year, the oldest first."""
    today = datetime.now(UTC)
    present = today.year if today.month >= AUGUST else today.year - 1
    moments = []
    for year in range(present - years + 1, present + 1):
        first = datetime(year, 9, 1, 9, tzinfo=UTC)
        last = datetime(year + 1, 5, 31, 9, tzinfo=UTC)
        moments += [first + (last - first) * number / works_a_year for number in range(works_a_year)]
    return [int(moment.timestamp() * 1000) for moment in moments]


def repeat_work(database: sqlite3.Connection, work: int, date: int) -> None:
    """The copy is a lesson that has ended, with its marks approved."""
    new_work = database.execute(
        """INSERT INTO works (class, title, created, setup)
        SELECT class, title, ?,
            json_set(setup, '$.is_ended', json('true'), '$.assignment.awaits_approval', json('false'))
        FROM works WHERE id = ?""",
        [date, work],
    ).lastrowid
    for table in TABLES:
        columns = [name for (name,) in database.execute("SELECT name FROM pragma_table_info(?)", [table])]
        others = ", ".join(name for name in columns if name != "work")
        database.execute(
            f"INSERT INTO {table} (work, {others}) SELECT ?, {others} FROM {table} WHERE work = ?",
            [new_work, work],
        )


def main() -> None:
    database = sqlite3.connect(sys.argv[1])
    years, works_a_year, *works = (int(argument) for argument in sys.argv[2:])
    with database:
        # Classes take turns, as in a school, so no class's rows lie together.
        for date in dates(years, works_a_year):
            for work in works:
                repeat_work(database, work, date)
    database.close()


main()
