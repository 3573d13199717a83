CREATE TABLE devices (
    key TEXT PRIMARY KEY,
    id TEXT NOT NULL,
    state TEXT NOT NULL, -- JSON, as the device itself says it
    reported_at REAL, -- Unix time
    written_at REAL NOT NULL
);

-- Announcements that the broker does not retain.
CREATE TABLE announcements (
    source TEXT NOT NULL,
    name TEXT NOT NULL,
    content TEXT NOT NULL,
    written_at REAL NOT NULL,
    PRIMARY KEY (source, name)
);
