CREATE TABLE device_preferences (
    device TEXT PRIMARY KEY, -- the device's key, not its id
    preferences TEXT NOT NULL -- JSON
);

CREATE TABLE links (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    created TEXT NOT NULL,
    digest TEXT NOT NULL -- SHA-256 of the token, which itself is not kept
);
