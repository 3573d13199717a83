-- Jobs, routines, rules, their runs, and corrections.
CREATE TABLE records (
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    content TEXT NOT NULL, -- JSON
    PRIMARY KEY (kind, id)
);
