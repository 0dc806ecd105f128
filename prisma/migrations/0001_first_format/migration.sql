-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "username" TEXT NOT NULL,
    "usernameKey" TEXT NOT NULL,
    "displayName" TEXT NOT NULL,
    "passwordHash" TEXT,
    "guest" BOOLEAN NOT NULL DEFAULT false,
    "bot" BOOLEAN NOT NULL DEFAULT false,
    "admin" BOOLEAN NOT NULL DEFAULT false,
    "muted" BOOLEAN NOT NULL DEFAULT false,
    "banned" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "changedAt" DATETIME,
    "deletedAt" DATETIME
);

-- CreateTable
CREATE TABLE "Login" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "tokenHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" DATETIME,
    CONSTRAINT "Login_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Block" (
    "blockerId" TEXT NOT NULL,
    "blockedId" TEXT NOT NULL,

    PRIMARY KEY ("blockerId", "blockedId"),
    CONSTRAINT "Block_blockerId_fkey" FOREIGN KEY ("blockerId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Block_blockedId_fkey" FOREIGN KEY ("blockedId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LiveMatch" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "nodeId" TEXT NOT NULL,
    "header" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "LiveSeat" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "matchId" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "LiveInput" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "matchId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "entry" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "game" TEXT NOT NULL,
    "header" TEXT NOT NULL,
    "ending" TEXT NOT NULL,
    "endedAt" DATETIME NOT NULL,
    "logFormat" INTEGER NOT NULL,
    "log" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "MatchPlayer" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "matchId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "result" TEXT NOT NULL,
    "rating" REAL,
    CONSTRAINT "MatchPlayer_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "GameRecord" (
    "userId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "lost" INTEGER NOT NULL,
    "drawn" INTEGER NOT NULL,
    "ratedPlayed" INTEGER NOT NULL,
    "bestScore" INTEGER,
    "rating" REAL,
    "deviation" REAL,
    "volatility" REAL,
    "ratedAt" DATETIME,
    "struck" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("userId", "game"),
    CONSTRAINT "GameRecord_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "HighScore" (
    "matchId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "achievedAt" DATETIME NOT NULL,

    PRIMARY KEY ("userId", "matchId"),
    CONSTRAINT "HighScore_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ChatLine" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "channelId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "spectator" BOOLEAN NOT NULL,
    "at" DATETIME NOT NULL,
    CONSTRAINT "ChatLine_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SiteValue" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Node" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "seenAt" DATETIME NOT NULL,
    "duty" TEXT
);

-- CreateIndex
CREATE UNIQUE INDEX "User_usernameKey_key" ON "User"("usernameKey");

-- CreateIndex
CREATE INDEX "User_changedAt_idx" ON "User"("changedAt");

-- CreateIndex
CREATE INDEX "User_guest_createdAt_idx" ON "User"("guest", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Login_tokenHash_key" ON "Login"("tokenHash");

-- CreateIndex
CREATE INDEX "Login_userId_idx" ON "Login"("userId");

-- CreateIndex
CREATE INDEX "Login_expiresAt_idx" ON "Login"("expiresAt");

-- CreateIndex
CREATE INDEX "Block_blockedId_idx" ON "Block"("blockedId");

-- CreateIndex
CREATE INDEX "MatchPlayer_userId_id_idx" ON "MatchPlayer"("userId", "id");

-- CreateIndex
CREATE INDEX "MatchPlayer_userId_game_id_idx" ON "MatchPlayer"("userId", "game", "id");

-- CreateIndex
CREATE INDEX "GameRecord_game_rating_idx" ON "GameRecord"("game", "rating");

-- CreateIndex
CREATE INDEX "HighScore_game_score_achievedAt_idx" ON "HighScore"("game", "score" DESC, "achievedAt");

-- CreateIndex
CREATE INDEX "ChatLine_channelId_at_idx" ON "ChatLine"("channelId", "at");

-- CreateIndex
CREATE INDEX "ChatLine_userId_idx" ON "ChatLine"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Node_duty_key" ON "Node"("duty");

