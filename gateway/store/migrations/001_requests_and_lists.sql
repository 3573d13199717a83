CREATE TABLE requests (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    answer TEXT -- NULL from the claim until the answer is known
);

CREATE TABLE list_items (
    number INTEGER PRIMARY KEY,
    list TEXT NOT NULL, -- case-folded
    item TEXT NOT NULL
);

CREATE INDEX list_items_by_list ON list_items (list);
