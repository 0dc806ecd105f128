import type { Store } from '../store/store.js';

const DAY_MS = 24 * 3600 * 1000;
const UNUSED_GUEST_KEPT_MS = 7 * DAY_MS;
const CHAT_KEPT_MS = 30 * DAY_MS;

/** Clears away expired logins, guests who never finished a match, and old chat. */
export async function clearAway(store: Store, isAround: (userId: string) => boolean): Promise<void> {
  await store.logins.clearExpired();
  const seated = new Set((await store.live.list()).flatMap(({ players }) => players.map(({ id }) => id)));
  await store.users.clearUnusedGuests(
    new Date(Date.now() - UNUSED_GUEST_KEPT_MS),
    (id) => seated.has(id) || isAround(id),
  );
  await store.chat.clearBefore(new Date(Date.now() - CHAT_KEPT_MS));
}
