ALTER TABLE "Match" ADD COLUMN "lastState" TEXT;
ALTER TABLE "Match" ADD COLUMN "rematch" TEXT;

CREATE TABLE "PendingEnding" (
    "listener" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PendingEnding_pkey" PRIMARY KEY ("listener", "matchId")
);

CREATE INDEX "PendingEnding_listener_dueAt_idx" ON "PendingEnding"("listener", "dueAt");

CREATE TABLE "Duty" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "nodeId" TEXT NOT NULL,
    CONSTRAINT "Duty_nodeId_fkey" FOREIGN KEY ("nodeId") REFERENCES "Node" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
