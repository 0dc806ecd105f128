import { toast } from '../stores/toasts.js';

/** How many things each shelf keeps. The ones that were put there longest ago go first. */
const CAPACITIES = { drafts: 500, findings: 50_000 };
type ShelfName = keyof typeof CAPACITIES;

const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('The request failed'));
  });

async function trim(shelf: IDBObjectStore, capacity: number): Promise<void> {
  const excess = (await resultOf(shelf.count())) - capacity;
  if (excess > 0) for (const key of await resultOf(shelf.index('at').getAllKeys(null, excess))) shelf.delete(key);
}

let opened: Promise<IDBDatabase> | undefined;

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open('playhall-analysis', 1);
  request.onupgradeneeded = () => {
    for (const name of Object.keys(CAPACITIES)) request.result.createObjectStore(name).createIndex('at', 'at');
  };
  const database = await resultOf(request);
  for (const [name, capacity] of Object.entries(CAPACITIES))
    await trim(database.transaction(name, 'readwrite').objectStore(name), capacity);
  return database;
}

/** What this browser keeps between visits. A file of 20 MB is too large for localStorage, so it is IndexedDB. */
export async function takeFromShelf<T>(name: ShelfName, keys: string[]): Promise<(T | undefined)[]> {
  try {
    const shelf = (await (opened ??= open())).transaction(name).objectStore(name);
    const found = await Promise.all(
      keys.map((key) => resultOf(shelf.get(key) as IDBRequest<{ value: T } | undefined>)),
    );
    return found.map((each) => each?.value);
  } catch {
    return keys.map(() => undefined);
  }
}

/** Null takes the thing away. */
export async function putOnShelf(name: ShelfName, key: string, value: unknown): Promise<void> {
  const warn = (): void => {
    if (name === 'drafts') toast('This browser cannot keep your work. Save it before you leave the page.');
  };
  try {
    const transaction = (await (opened ??= open())).transaction(name, 'readwrite');
    if (value === null) transaction.objectStore(name).delete(key);
    else transaction.objectStore(name).put({ at: Date.now(), value }, key);
    transaction.onabort = warn;
    // At once, so that a reload straight after an edit does not lose it.
    transaction.commit();
  } catch {
    warn();
  }
}
