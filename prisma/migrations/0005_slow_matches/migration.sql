CREATE TABLE "SlowMatch" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "sinceMs" REAL NOT NULL,
    "dueMs" REAL,
    "seq" INTEGER NOT NULL,
    "header" TEXT NOT NULL,
    "states" TEXT NOT NULL,
    "log" TEXT NOT NULL
);

CREATE INDEX "SlowMatch_dueMs_idx" ON "SlowMatch"("dueMs");

CREATE TABLE "SlowSeat" (
    "userId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,

    PRIMARY KEY ("userId", "matchId")
);

CREATE TABLE "UnseenResult" (
    "userId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "endedAt" DATETIME NOT NULL,

    PRIMARY KEY ("userId", "matchId")
);

CREATE INDEX "UnseenResult_endedAt_idx" ON "UnseenResult"("endedAt");
