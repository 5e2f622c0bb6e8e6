// Keeps a work's picture through a reload. A file is too large for the tab's own storage, so that holds only its key,
// and the file lies in IndexedDB.
import { say } from './notice.ts';
import { inStorage, PREFIX } from './shelf.ts';
import type { Picture, Work } from './work.ts';

const STORE = 'pictures';
/** Nothing tells of a tab that has closed, so its picture is deleted by age. A key is the time of storing. */
const LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

const slotOf = ({ id }: Work) => `${PREFIX}${id}:picture`;
const keyOf = (work: Work) => Number(inStorage((storage) => storage.getItem(slotOf(work))));

/** Makes it the work's picture, or leaves the work with none. */
export function keepPicture(work: Work, picture: Picture | undefined): void {
  work.extras.picture = picture;
  store(work, picture).catch(() => {
    if (picture) say('This browser will not store your picture, so a reload will lose it.');
  });
}

/** The work's picture, if it has one. Says so if that has been lost. */
export async function recallPicture(work: Work): Promise<Picture | undefined> {
  const key = keyOf(work);
  if (work.extras.picture || !key) return work.extras.picture;
  const picture = await transact<Picture | undefined>((pictures) => pictures.get(key)).catch(() => undefined);
  // The visitor may have chosen another meanwhile.
  if (keyOf(work) !== key) return work.extras.picture;
  if (!picture) {
    keepPicture(work, undefined);
    say('This browser has not kept your picture. Choose it again.');
  }
  work.extras.picture = picture;
  return picture;
}

async function store(work: Work, picture: Picture | undefined): Promise<void> {
  const [earlier, key] = [keyOf(work), Date.now()];
  if (!earlier && !picture) return;
  if (picture) sessionStorage.setItem(slotOf(work), `${key}`);
  else sessionStorage.removeItem(slotOf(work));
  await transact((pictures) => {
    pictures.delete(IDBKeyRange.upperBound(key - LIFETIME_MS));
    const deletion = pictures.delete(earlier);
    return picture ? pictures.put(picture, key) : deletion;
  });
}

/** The result of the request that `use` returns, once its transaction is complete. */
async function transact<Result>(use: (pictures: IDBObjectStore) => IDBRequest): Promise<Result> {
  const database = await openDatabase();
  const transaction = database.transaction(STORE, 'readwrite');
  // It closes once the transaction is over.
  database.close();
  const request = use(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('snowsettle-demo');
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}
