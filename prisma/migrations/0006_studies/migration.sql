CREATE TABLE "Study" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "shared" BOOLEAN NOT NULL,
    "version" INTEGER NOT NULL,
    "chapterCount" INTEGER NOT NULL,
    "changedAt" DATETIME NOT NULL,
    "chapters" TEXT NOT NULL,
    CONSTRAINT "Study_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "Study_ownerId_idx" ON "Study"("ownerId");
