"""Fills a stopped server's database with years of work, by repeating the work that it has.

Usage: multiply.py DATABASE TIMES WORK_ID...
"""

import sqlite3
import sys

TABLES = ["takes", "tasks", "attempts"]


def repeat_work(database: sqlite3.Connection, work: int) -> None:
    new_work = database.execute(
        "INSERT INTO works (class, title, created, setup) SELECT class, title, created, setup FROM works WHERE id = ?",
        [work],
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
    works = [int(work) for work in sys.argv[3:]]
    with database:
        # Classes take turns, as in a school, so no class's rows lie together.
        for _ in range(int(sys.argv[2]) - 1):
            for work in works:
                repeat_work(database, work)
    database.close()


main()
