//! The JavaScript functions that the engine calls.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Returns a random number that is at least 0 and less than 1.
    #[wasm_bindgen(js_namespace = Math, js_name = random)]
    pub fn generate_random_fraction() -> f64;

    /// Returns the time in milliseconds since the Unix epoch.
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn get_time_milliseconds() -> f64;
}

// `web/canvas.js` defines these functions, and `export::Fonts` documents them.
#[wasm_bindgen(js_namespace = trominoRasterizer)]
extern "C" {
    #[wasm_bindgen(js_name = startRequest)]
    pub fn start_request(svg: &str, width: u32, height: u32, as_png: bool);

    #[wasm_bindgen(js_name = pollResult)]
    pub fn poll_result() -> Option<Vec<u8>>;
}

// `web/storage.js` defines these functions.
#[wasm_bindgen(js_namespace = trominoFileStore)]
extern "C" {
    /// Returns `None` if there is no file at `path`.
    #[wasm_bindgen(js_name = readBytes)]
    pub fn read_bytes(path: &str) -> Option<Vec<u8>>;

    /// Writes a file that lasts until the page is reloaded or the student signs out.
    #[wasm_bindgen(js_name = writeToMemory)]
    pub fn write_to_memory(path: &str, bytes: &[u8]);

    /// Writes a file to `localStorage`. Returns `false` if the storage is full.
    #[wasm_bindgen(js_name = persistBytes)]
    pub fn persist_bytes(path: &str, bytes: &[u8]) -> bool;

    /// Starts a download of `bytes`, and also writes them to memory at `path`.
    #[wasm_bindgen(js_name = downloadFile)]
    pub fn download_file(path: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = removeFile)]
    pub fn remove_file(path: &str);

    /// Renames a file and preserves its modification time. Returns `false` if the storage is full.
    #[wasm_bindgen(js_name = renameFile)]
    pub fn rename_file(source: &str, destination: &str) -> bool;

    /// Returns the paths of all files, most recently modified first.
    #[wasm_bindgen(js_name = listPaths)]
    pub fn list_paths() -> Vec<String>;

    /// Records that this tab is writing the log at `path`, so that it is not evicted.
    #[wasm_bindgen(js_name = lockFile)]
    pub fn lock_file(path: &str);

    #[wasm_bindgen(js_name = unlockFile)]
    pub fn unlock_file(path: &str);

    #[wasm_bindgen(js_name = isLocked)]
    pub fn is_locked(path: &str) -> bool;
}
