// What the bundler makes of a file that is no script.

declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
declare module "*.gz" {
  export { default } from "*.wasm";
}
declare module "*.txt" {
  const text: string;
  export default text;
}
