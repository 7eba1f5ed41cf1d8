/** What wasm-bindgen makes of site/src/lib.rs. */
declare const wasm_bindgen: any;
