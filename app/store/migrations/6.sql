-- The journal reads one term of a class at a time.
DROP INDEX works_by_class;
CREATE INDEX works_by_class ON works (class, created);

-- The first screen finds disputes without reading every answer.
CREATE INDEX disputed_attempts ON attempts (work) WHERE is_disputed;

-- The ready lesson that the teacher named as a class's next. `last_work` was then the class's
-- newest work, which may since have been erased.
CREATE TABLE chosen_lessons (
    class INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    year INTEGER NOT NULL,
    path TEXT NOT NULL,
    last_work INTEGER
) STRICT;

-- `task_points` is a JSON list, by the task's number.
ALTER TABLE takes ADD COLUMN task_points TEXT NOT NULL DEFAULT '[]';
ALTER TABLE takes ADD COLUMN variant INTEGER;
ALTER TABLE takes ADD COLUMN is_absent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE takes ADD COLUMN started INTEGER;
ALTER TABLE takes ADD COLUMN handed_in INTEGER;
ALTER TABLE takes ADD COLUMN extra_minutes INTEGER NOT NULL DEFAULT 0;

-- A work that a teacher is making. `draft` is the JSON of a `drafts::Draft`.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- Grows with each save, so that a stale tab cannot write over newer work.
    revision INTEGER NOT NULL,
    saved INTEGER NOT NULL,
    -- The last few that she has deleted can be brought back.
    is_deleted INTEGER NOT NULL DEFAULT 0,
    draft TEXT NOT NULL
) STRICT;
CREATE INDEX drafts_by_teacher ON drafts (teacher);

-- The draft as it was when the work was set, to print and to copy.
CREATE TABLE work_drafts (
    work INTEGER PRIMARY KEY REFERENCES works ON DELETE CASCADE,
    draft TEXT NOT NULL
) STRICT;

-- The tasks that the teacher wrote, as pupils are shown them.
CREATE TABLE teachers_tasks (
    work INTEGER NOT NULL REFERENCES works ON DELETE CASCADE,
    number INTEGER NOT NULL,
    task TEXT NOT NULL,
    UNIQUE (work, number)
) STRICT;

-- `was` and `became` are a mark, 0 for «н», or NULL for an empty cell.
CREATE TABLE mark_changes (
    id INTEGER PRIMARY KEY,
    work INTEGER NOT NULL REFERENCES works ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    was INTEGER,
    became INTEGER,
    at INTEGER NOT NULL
) STRICT;
CREATE INDEX mark_changes_by_work ON mark_changes (work);
CREATE INDEX mark_changes_by_pupil ON mark_changes (pupil);

-- The JSON of a `gradebook::Calendar`, or NULL for the usual one.
ALTER TABLE classes ADD COLUMN calendar TEXT;

-- The last row of a pupil, year and term is in force, and the others are its history.
-- `mark` is 0 for «н/а» and NULL if it was taken back. `mean` is as it was then, in hundredths.
CREATE TABLE term_marks (
    id INTEGER PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    year INTEGER NOT NULL,
    term TEXT NOT NULL,
    mark INTEGER,
    mean INTEGER,
    at INTEGER NOT NULL
) STRICT;
CREATE INDEX term_marks_by_pupil ON term_marks (pupil, year);

-- Only counts are kept of a pupil's own practice. `day` is the moment at which that day began.
CREATE TABLE practice (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    day INTEGER NOT NULL,
    skill TEXT NOT NULL,
    tried INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (pupil, day, skill)
) STRICT, WITHOUT ROWID;

-- The one task of practice that a pupil has open, as the JSON of a `gradebook::Round`.
CREATE TABLE practice_rounds (
    pupil INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    round TEXT NOT NULL
) STRICT;

-- With a card, it opens a pupil's own page. NULL until the teacher first sees it.
ALTER TABLE classes ADD COLUMN code TEXT;
CREATE UNIQUE INDEX classes_by_code ON classes (code) WHERE code IS NOT NULL;

-- A session with a pupil and no work opens his own page. `opened_by` is the token of such a
-- session, from which a desk was opened. It is no foreign key, as a test must outlast the page.
ALTER TABLE sessions ADD COLUMN is_own_device INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN opened_by BLOB;
CREATE INDEX sessions_by_opener ON sessions (opened_by) WHERE opened_by IS NOT NULL;

ALTER TABLE classes ADD COLUMN is_archived INTEGER NOT NULL DEFAULT 0;

-- A year that has been archived, with the name that the class had in it.
CREATE TABLE class_years (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    year INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (class, year)
) STRICT, WITHOUT ROWID;

-- A moved pupil has a row in each class, and his results are copied. These two name the first row
-- and the first work, which may since have been erased.
ALTER TABLE pupils ADD COLUMN first_id INTEGER;
ALTER TABLE works ADD COLUMN first_id INTEGER;
