CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "organiserId" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "seenAt" DATETIME NOT NULL,
    "wakeAt" DATETIME,
    "endedAt" DATETIME,
    "data" TEXT NOT NULL
);

CREATE INDEX "Tournament_status_id_idx" ON "Tournament"("status", "id");
CREATE INDEX "Tournament_organiserId_idx" ON "Tournament"("organiserId");
CREATE INDEX "Tournament_wakeAt_idx" ON "Tournament"("wakeAt");

CREATE TABLE "TournamentEntrant" (
    "tournamentId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "userId" TEXT,
    "place" INTEGER,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("tournamentId", "id")
);

CREATE INDEX "TournamentEntrant_userId_idx" ON "TournamentEntrant"("userId");

CREATE TABLE "TournamentRound" (
    "tournamentId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("tournamentId", "id")
);

CREATE TABLE "TournamentPairing" (
    "tournamentId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("tournamentId", "id")
);
