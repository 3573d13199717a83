ALTER TABLE list_items ADD COLUMN ticked INTEGER NOT NULL DEFAULT 0;
-- 0 while the item is on its list. Items that were deleted together share a higher number.
ALTER TABLE list_items ADD COLUMN deletion INTEGER NOT NULL DEFAULT 0;

-- The lists that were made, renamed or deleted. The others are in the configuration alone.
CREATE TABLE lists (
    number INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE, -- as in list_items.list; a new name leaves it as it is
    name TEXT NOT NULL,
    deletion INTEGER NOT NULL DEFAULT 0
);
