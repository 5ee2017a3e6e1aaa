// The entry point: loads the engine, and opens the linked step or the embedded document.
"use strict";

/** The character code of the base-85 digit 0, which is `(`. */
const BASE85_FIRST_CODE = 40;
/** The character code of the digit 84, which pads a short final group. */
const BASE85_LAST_CODE = BASE85_FIRST_CODE + 84;
/** The encoder writes `~` in place of `<`. */
const TILDE_CODE = 126;
const LESS_THAN_CODE = 60;

/** Decodes the output of `encode_base85` in web/bind/main.rs: five digits for each four bytes. @param {string} text */
function decodeBase85(text) {
  const output = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
  for (let groupStart = 0; groupStart < text.length; groupStart += 5) {
    let value = 0;
    for (let index = groupStart; index < groupStart + 5; index++) {
      let code = index < text.length ? text.charCodeAt(index) : BASE85_LAST_CODE;
      if (code === TILDE_CODE) code = LESS_THAN_CODE;
      value = 85 * value + code - BASE85_FIRST_CODE;
    }
    output.setUint32((groupStart / 5) * 4, value);
  }
  return output.buffer.slice(0, Math.floor((text.length * 4) / 5));
}

/** Decodes, decompresses and instantiates the WebAssembly module that is embedded in the page. */
async function loadEngineModule() {
  const compressed = decodeBase85((getElement("engine").textContent ?? "").trim());
  const stream = new Blob([compressed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(stream).arrayBuffer() });
}

async function startPage() {
  const initialHtml = document.documentElement.outerHTML;
  await loadEngineModule();
  startEngine();
  getElement("loading").remove();

  registerMenuHandlers(initialHtml);
  document.onkeydown = handleShortcutKey;
  window.onhashchange = openLinkFromUrl;

  if (!openLinkFromUrl()) openEmbeddedDocument();
  // On a touch screen, focusing the command line would open the on-screen keyboard.
  if (matchMedia("(pointer: fine)").matches) promptInput.focus();
}

startPage().catch((error) => {
  getElement("loading").className = "failed";
  throw error;
});
