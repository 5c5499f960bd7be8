-- Without these, deleting one pupil reads each of the four tables whole.
CREATE INDEX takes_by_pupil ON takes (pupil);
CREATE INDEX tasks_by_pupil ON tasks (pupil);
CREATE INDEX attempts_by_pupil ON attempts (pupil);
CREATE INDEX votes_by_pupil ON votes (pupil);

-- Nobody sees such a class any more, and its rows are being deleted a few at a time.
ALTER TABLE classes ADD COLUMN is_erased INTEGER NOT NULL DEFAULT 0;

-- The teacher looked at the answer and left it wrong.
ALTER TABLE attempts ADD COLUMN is_rejected INTEGER NOT NULL DEFAULT 0;

-- The code that an ended lesson had, to tell it from a mistyped one.
ALTER TABLE works ADD COLUMN former_code TEXT;
CREATE INDEX works_by_former_code ON works (former_code) WHERE former_code IS NOT NULL;

-- So that the lobby can lead a guest back to a game.
CREATE TABLE guest_games (
    guest INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (guest, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX guest_games_by_game ON guest_games (game);

INSERT OR IGNORE INTO guest_games (guest, game)
SELECT seat.atom, games.id FROM games, json_tree(games.state, '$.seats') AS seat
WHERE games.is_open AND seat.key = 'guest';

-- In the form of release 0.1, a guest is a number with its top bit set.
INSERT OR IGNORE INTO guest_games (guest, game)
SELECT player.atom & 0x7FFFFFFFFFFFFFFF, games.id
FROM games, json_each(games.state, '$.players') AS player
WHERE games.is_open AND player.atom < 0;
