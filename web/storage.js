// The page's file system: temporary files in memory, and persistent ones in `localStorage`.
// src/web/storage.rs implements `Store` on top of it.
"use strict";

/** An entry's key is this prefix and the path. Its value is the modification time, a newline, and the text. */
const STORAGE_PREFIX = "tromino:";

/** Files under this directory persist across reloads. */
const HOME_DIRECTORY = "/home/";

/** How long a download's object URL stays valid. The browser does not report when it has been read. */
const DOWNLOAD_URL_LIFETIME_MS = 60_000;

/** @param {string} fileName @param {BlobPart} content */
function startDownload(fileName, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_URL_LIFETIME_MS);
}

/** Returns the last component of `path`. @param {string} path */
function getFileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Returns false if `storage` is full. @param {Storage} storage @param {string} path @param {string} entry */
function writeEntry(storage, path, entry) {
  try {
    storage.setItem(STORAGE_PREFIX + path, entry);
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns the autosaves that may be evicted, oldest first. That excludes those that this tab is
 * writing, and the newest of the others in each directory.
 * @returns {string[]}
 */
function listEvictableAutosaves() {
  const autosaves = fileStore.listPaths().filter((path) => path.endsWith(".study") && !fileStore.isLocked(path));
  const directories = autosaves.map((path) => path.slice(0, path.lastIndexOf("/")));
  return autosaves.filter((_, index) => directories.indexOf(directories[index]) < index).toReversed();
}

const fileStore = {
  /** Opened and downloaded files, and all files if the storage is unavailable. Oldest first. @type {Map<string, Uint8Array>} */
  memoryFiles: new Map(),
  /** The autosaves that this tab is writing. @type {Set<string>} */
  lockedPaths: new Set(),
  /** Whether any access to the storage has failed. */
  hasFailed: false,

  /**
   * Calls `operation` with `localStorage`. If that throws, sets `hasFailed` and returns undefined.
   * @template T @param {(storage: Storage) => T} operation @returns {T | undefined}
   */
  withStorage(operation) {
    try {
      return operation(localStorage);
    } catch {
      fileStore.hasFailed = true;
      return undefined;
    }
  },

  /** Returns `localStorage`, or undefined if it is unavailable. @returns {Storage | undefined} */
  getStorage() {
    return fileStore.withStorage((storage) => storage);
  },

  /** Returns undefined if there is no file at `path`. @param {string} path @returns {Uint8Array | undefined} */
  readBytes(path) {
    const bytes = fileStore.memoryFiles.get(path);
    if (bytes) return bytes;
    const entry = fileStore.withStorage((storage) => storage.getItem(STORAGE_PREFIX + path));
    if (!entry) return undefined;
    return new TextEncoder().encode(entry.slice(entry.indexOf("\n") + 1));
  },

  /** Returns "" if there is no file at `path`. @param {string} path @returns {string} */
  readText(path) {
    return new TextDecoder().decode(fileStore.readBytes(path));
  },

  /** Stores a copy of `bytes`, which may be a view of WebAssembly memory. @param {string} path @param {Uint8Array} bytes */
  writeToMemory(path, bytes) {
    // Deleting the key first moves it to the end of the map's order.
    fileStore.memoryFiles.delete(path);
    fileStore.memoryFiles.set(path, bytes.slice());
  },

  /** Deletes the opened and downloaded files. Those under `HOME_DIRECTORY` are the fallback for the storage, and remain. */
  clearTemporaryFiles() {
    for (const path of fileStore.memoryFiles.keys()) {
      if (!path.startsWith(HOME_DIRECTORY)) fileStore.memoryFiles.delete(path);
    }
  },

  /**
   * Writes a persistent file. If the storage is full, old autosaves are evicted, but only if `bytes` then fits.
   * A file that does not fit is not written to memory either, since that copy would shadow another tab's writes.
   * @param {string} path @param {Uint8Array} bytes @returns {boolean} False if the storage is full.
   */
  persistBytes(path, bytes) {
    const storage = fileStore.getStorage();
    if (!storage) {
      fileStore.writeToMemory(path, bytes);
      return true;
    }
    const entry = `${Date.now()}\n${new TextDecoder().decode(bytes)}`;
    /** @type {Map<string, string>} */
    const evictedEntries = new Map();
    while (!writeEntry(storage, path, entry)) {
      const [autosavePath] = listEvictableAutosaves();
      if (!autosavePath) {
        for (const [evictedPath, evictedEntry] of evictedEntries) writeEntry(storage, evictedPath, evictedEntry);
        return false;
      }
      evictedEntries.set(autosavePath, storage.getItem(STORAGE_PREFIX + autosavePath) ?? "");
      fileStore.removeFile(autosavePath);
    }
    fileStore.memoryFiles.delete(path);
    return true;
  },

  /** Sets `hasFailed` and returns false if the storage is full. @param {string} path @param {string} text @returns {boolean} */
  persistText(path, text) {
    const isStored = fileStore.persistBytes(path, new TextEncoder().encode(text));
    if (!isStored) fileStore.hasFailed = true;
    return isStored;
  },

  /**
   * Renames a file without changing its modification time, and without needing free space for a second copy.
   * @param {string} source @param {string} destination @returns {boolean} False if the storage is full.
   */
  renameFile(source, destination) {
    const bytes = fileStore.memoryFiles.get(source);
    const storage = fileStore.getStorage();
    const entry = storage?.getItem(STORAGE_PREFIX + source);
    if (storage && entry) {
      storage.removeItem(STORAGE_PREFIX + source);
      if (!writeEntry(storage, destination, entry)) {
        writeEntry(storage, source, entry);
        return false;
      }
    }
    fileStore.memoryFiles.delete(source);
    if (bytes) fileStore.writeToMemory(destination, bytes);
    return true;
  },

  /** Downloads `bytes`, and stores them in memory so that `path` can be loaded again. @param {string} path @param {Uint8Array} bytes */
  downloadFile(path, bytes) {
    fileStore.writeToMemory(path, bytes);
    startDownload(getFileName(path), bytes.slice());
  },

  /** @param {string} path */
  removeFile(path) {
    fileStore.memoryFiles.delete(path);
    fileStore.withStorage((storage) => storage.removeItem(STORAGE_PREFIX + path));
  },

  /** Returns the paths in memory and then those in the storage, each newest first. @returns {string[]} */
  listPaths() {
    const memoryPaths = Array.from(fileStore.memoryFiles.keys()).toReversed();
    const entries = fileStore.withStorage((storage) => Object.entries(storage)) ?? [];
    const storedPaths = entries
      .filter(([key]) => key.startsWith(STORAGE_PREFIX))
      .toSorted(([, leftEntry], [, rightEntry]) => parseInt(rightEntry) - parseInt(leftEntry))
      .map(([key]) => key.slice(STORAGE_PREFIX.length));
    return [...new Set([...memoryPaths, ...storedPaths])];
  },

  /** @param {string} path */
  lockFile(path) {
    fileStore.lockedPaths.add(path);
  },

  /** @param {string} path */
  unlockFile(path) {
    fileStore.lockedPaths.delete(path);
  },

  /** @param {string} path @returns {boolean} */
  isLocked(path) {
    return fileStore.lockedPaths.has(path);
  },
};

/** Restores an open autosave that another tab has evicted. Locks are not visible across tabs. @param {StorageEvent} event */
function restoreLockedEntry({ key, oldValue, newValue }) {
  if (!key?.startsWith(STORAGE_PREFIX) || !fileStore.isLocked(key.slice(STORAGE_PREFIX.length))) return;
  if (oldValue && newValue === null) fileStore.withStorage((storage) => storage.setItem(key, oldValue));
}

window.addEventListener("storage", restoreLockedEntry);

// The engine's imports, which src/web/imports.rs declares.
Object.assign(globalThis, { trominoFileStore: fileStore });
