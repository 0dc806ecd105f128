import type { StudySummary } from '../../shared/protocol/studies.js';
import type { Database } from './database.js';
import type { Study, User } from './generated/sqlite/client.js';
import { personOf } from './user-store.js';
import type { WriteQueue } from './write-queue.js';

/** The chapters stay JSON text from the database to the reader, since parsing a megabyte of them takes a while. */
export type StoredStudy = StudySummary & { chapters: string };
export type StudyText = Pick<StoredStudy, 'name' | 'chapterCount' | 'chapters'>;

const SUMMARY = { omit: { chapters: true }, include: { owner: true } } as const;

function summaryOf(row: Omit<Study, 'chapters'> & { owner: User }): StudySummary {
  const { id, name, owner, shared, version, chapterCount, changedAt } = row;
  return { id, name, owner: personOf(owner), shared, version, chapterCount, changedAt: changedAt.toISOString() };
}

export class StudyStore {
  constructor(
    private readonly database: Database,
    private readonly queue: WriteQueue,
  ) {}

  /** Null for a study whose owner is banned, too. */
  async byId(id: string): Promise<StoredStudy | null> {
    const row = await this.database.prisma.study.findUnique({ where: { id }, include: { owner: true } });
    return row && !row.owner.banned ? { ...summaryOf(row), chapters: row.chapters } : null;
  }

  /** The latest change first. */
  async ownedBy(ownerId: string): Promise<StudySummary[]> {
    const rows = await this.database.prisma.study.findMany({
      where: { ownerId },
      orderBy: { changedAt: 'desc' },
      ...SUMMARY,
    });
    return rows.map(summaryOf);
  }

  /** Null if the owner has `limit` studies already, or has just been deleted. */
  add(id: string, ownerId: string, text: StudyText, limit: number): Promise<StudySummary | null> {
    return this.queue.write(async (tx) => {
      // Writing the owner's row makes two nodes count one after the other.
      const owners = await tx.user.updateMany({ where: { id: ownerId, deletedAt: null }, data: { deletedAt: null } });
      if (owners.count === 0 || (await tx.study.count({ where: { ownerId } })) >= limit) return null;
      const data = { id, ownerId, ...text, shared: false, version: 1, changedAt: new Date() };
      return summaryOf(await tx.study.create({ data, ...SUMMARY }));
    });
  }

  /** Null unless the study is still at `version`. */
  replace(id: string, version: number, text: StudyText): Promise<StudySummary | null> {
    return this.queue.write(async (tx) => {
      const data = { ...text, version: version + 1, changedAt: new Date() };
      const { count } = await tx.study.updateMany({ where: { id, version }, data });
      return count === 0 ? null : summaryOf(await tx.study.findUniqueOrThrow({ where: { id }, ...SUMMARY }));
    });
  }

  async share(id: string, shared: boolean): Promise<void> {
    await this.queue.write((tx) => tx.study.updateMany({ where: { id }, data: { shared } }));
  }

  async remove(id: string): Promise<void> {
    await this.queue.write((tx) => tx.study.deleteMany({ where: { id } }));
  }
}
