-- An Anki collection in schema 11, which every client imports. It has only the indexes that
-- importing uses: those for syncing and scheduling would double the time to insert.

CREATE TABLE col (
  id integer primary key, crt integer not null, mod integer not null, scm integer not null,
  ver integer not null, dty integer not null, usn integer not null, ls integer not null,
  conf text not null, models text not null, decks text not null, dconf text not null,
  tags text not null
);
CREATE TABLE notes (
  id integer primary key, guid text not null, mid integer not null, mod integer not null,
  usn integer not null, tags text not null, flds text not null, sfld integer not null,
  csum integer not null, flags integer not null, data text not null
);
CREATE TABLE cards (
  id integer primary key, nid integer not null, did integer not null, ord integer not null,
  mod integer not null, usn integer not null, type integer not null, queue integer not null,
  due integer not null, ivl integer not null, factor integer not null, reps integer not null,
  lapses integer not null, left integer not null, odue integer not null, odid integer not null,
  flags integer not null, data text not null
);
CREATE TABLE revlog (
  id integer primary key, cid integer not null, usn integer not null, ease integer not null,
  ivl integer not null, lastIvl integer not null, factor integer not null, time integer not null,
  type integer not null
);
CREATE TABLE graves (usn integer not null, oid integer not null, type integer not null);

CREATE INDEX ix_cards_nid ON cards (nid);
CREATE INDEX ix_revlog_usn ON revlog (usn);
CREATE INDEX ix_revlog_cid ON revlog (cid);

-- Anki's default settings and deck options. They are old, so that they replace no learner's own.
INSERT INTO col VALUES (
  1, 1411124400, 1425279151694, 1425279151690, 11, 0, 0, 0,
  '{"activeDecks": [1], "addToCur": true, "collapseTime": 1200, "curDeck": 1,
    "curModel": "1425279151691", "dueCounts": true, "estTimes": true, "newBury": true,
    "newSpread": 0, "nextPos": 1, "sortBackwards": false, "sortType": "noteFld", "timeLim": 0}',
  '{}',
  '{"1": {"id": 1, "name": "Default", "desc": "", "mod": 1425279151, "usn": 0, "conf": 1, "dyn": 0,
    "collapsed": false, "extendNew": 10, "extendRev": 50,
    "newToday": [0, 0], "lrnToday": [0, 0], "revToday": [0, 0], "timeToday": [0, 0]}}',
  '{"1": {"id": 1, "name": "Default", "mod": 0, "usn": 0,
    "autoplay": true, "replayq": true, "timer": 0, "maxTaken": 60,
    "new": {"bury": true, "delays": [1, 10], "initialFactor": 2500, "ints": [1, 4, 7], "order": 1,
      "perDay": 20, "separate": true},
    "rev": {"bury": true, "ease4": 1.3, "fuzz": 0.05, "ivlFct": 1, "maxIvl": 36500, "minSpace": 1,
      "perDay": 100},
    "lapse": {"delays": [10], "leechAction": 0, "leechFails": 8, "minInt": 1, "mult": 0}}}',
  '{}'
);
