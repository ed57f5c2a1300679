// The ways in which a browser's IndexedDB fails, for the element tests. The tests' own `database` fails with it.
const { transaction } = IDBDatabase.prototype;
const { put } = IDBObjectStore.prototype;
const { open } = IDBFactory.prototype;

const opened = new Set();
let isDown = false;
let isFull = false;
let isBlocked = false;

function failIfDown() {
  if (isDown) throw new DOMException('Connection lost', 'UnknownError');
}

IDBFactory.prototype.open = function (...args) {
  failIfDown();
  const request = open.apply(this, args);
  request.addEventListener('success', () => opened.add(request.result));
  return request;
};

IDBDatabase.prototype.transaction = function (...args) {
  failIfDown();
  return transaction.apply(this, args);
};

IDBObjectStore.prototype.put = function (...args) {
  if (isFull) throw new DOMException('No room', 'QuotaExceededError');
  return put.apply(this, args);
};

/** Nothing can be read or written. */
export const startOutage = () => void (isDown = true);

/** All can be read and deleted, and nothing written. */
export const fillStorage = () => void (isFull = true);

/** Every transaction waits behind one that does not end, as a frozen tab's would. */
export function blockStorage(database) {
  isBlocked = true;
  return database('readwrite', (data) => {
    const keepBusy = () => isBlocked && (data.count().onsuccess = keepBusy);
    keepBusy();
  });
}

export const mendStorage = () => void (isDown = isFull = isBlocked = false);

/** Closes the connections with no `close` event, as iOS does. */
export function closeConnections() {
  for (const connection of opened) connection.close();
  opened.clear();
}
