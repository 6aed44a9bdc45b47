//! The WebAssembly of `xadrez-sorte/board`.

use wasm_bindgen::prelude::*;

/// Takes a `Call` and gives its `Result`, both as JSON.
#[wasm_bindgen]
pub fn serve(call: &str) -> Result<String, JsError> {
    let served = xadrez_sorte_ui::element::serve(serde_json::from_str(call)?);
    Ok(serde_json::to_string(&served)?)
}
