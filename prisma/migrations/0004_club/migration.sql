ALTER TABLE "User" ADD COLUMN "group" TEXT;
ALTER TABLE "User" ADD COLUMN "managed" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "User" ADD COLUMN "ownerId" TEXT;

CREATE INDEX "User_ownerId_idx" ON "User"("ownerId");
