CREATE TABLE "SlowMatch" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "sinceMs" DOUBLE PRECISION NOT NULL,
    "dueMs" DOUBLE PRECISION,
    "seq" INTEGER NOT NULL,
    "header" TEXT NOT NULL,
    "states" TEXT NOT NULL,
    "log" TEXT NOT NULL,

    CONSTRAINT "SlowMatch_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "SlowMatch_dueMs_idx" ON "SlowMatch"("dueMs");

CREATE TABLE "SlowSeat" (
    "userId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,

    CONSTRAINT "SlowSeat_pkey" PRIMARY KEY ("userId", "matchId")
);

CREATE TABLE "UnseenResult" (
    "userId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "UnseenResult_pkey" PRIMARY KEY ("userId", "matchId")
);

CREATE INDEX "UnseenResult_endedAt_idx" ON "UnseenResult"("endedAt");
