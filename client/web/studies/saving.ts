import {
  CHAPTER_COUNT,
  STUDY_LIMITS,
  STUDY_TOO_LARGE,
  type Chapter,
  type Study,
  type StudyChange,
  type StudyContent,
  type StudySummary,
} from '../../../shared/protocol/studies.js';
import { ApiError } from '../../sdk/index.js';
import { putOnShelf, takeFromShelf } from '../analysis/shelf.js';
import { queryClient } from '../stores/queries.js';
import { api } from '../stores/session.js';

/** By the reader too, since a club's computer is shared. */
export const draftKeyOf = (studyId: string, userId = ''): string => `study:${studyId}:${userId}`;

/** A name that comes from a file's tags may be longer than a study takes. */
export const asTitle = (name: string): string => [...name].slice(0, STUDY_LIMITS.nameLength).join('');

/** A server that refuses a large body may hang up before its answer is read, so the limits are checked here too. */
function checked<Content extends StudyContent>(content: Content): Content {
  const { chapters } = content;
  if (chapters.length > STUDY_LIMITS.chapters) throw new ApiError('invalid-request', CHAPTER_COUNT, 400);
  if (new Blob([JSON.stringify(chapters)]).size > STUDY_LIMITS.bytes)
    throw new ApiError('invalid-request', STUDY_TOO_LARGE, 413);
  return { ...content, chapters: chapters.map((chapter) => ({ ...chapter, name: asTitle(chapter.name) })) };
}

export const fetchStudy = async (id: string): Promise<Study> =>
  (await api.call('GET /api/studies/{id}', { path: { id } })).study;

export const fetchStudies = async (): Promise<StudySummary[]> => (await api.call('GET /api/studies')).studies;

export async function createStudy({ name, chapters }: StudyContent): Promise<StudySummary> {
  return (await api.call('POST /api/studies', { body: checked({ name, chapters }) })).study;
}

export async function saveStudy(id: string, { name, chapters, version }: StudyChange): Promise<Study> {
  const { study } = await api.call('PUT /api/studies/{id}', {
    path: { id },
    body: checked({ name, chapters, version }),
  });
  return { ...study, chapters };
}

/** Changes to the study that wait in this browser are saved with the new chapters, so that neither is lost. */
export async function addChapters({ id, owner }: StudySummary, added: Chapter[]): Promise<Study> {
  const key = draftKeyOf(id, owner.id);
  const [draft] = await takeFromShelf<StudyChange>('drafts', [key]);
  const before = draft ?? (await fetchStudy(id));
  const saved = await saveStudy(id, { ...before, chapters: [...before.chapters, ...added] });
  await putOnShelf('drafts', key, null);
  queryClient.removeQueries({ queryKey: ['study', id] });
  return saved;
}
