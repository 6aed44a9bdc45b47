// Why nobody calls `free()`. A finalizer never runs during a loop, so it cannot be what returns
// WebAssembly's memory. Instead only a class's latest objects stay there. An earlier one is packed into
// a plain value, which the garbage collector can take, and is unpacked if it is used again.

const CELL = Symbol("cell");

/** Where an object is. wasm-bindgen's methods take it in the object's place. */
class Cell {
  packed: unknown;

  constructor(public __wbg_ptr: number) {}

  __destroy_into_raw(): number {
    const pointer = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    return pointer;
  }
}

/** Keeps at most `room` objects of a class in WebAssembly's memory. */
export function collect(Class: { prototype: object }, room: number): void {
  const { prototype } = Class;
  const { free, pack } = prototype as { free(): void; pack(): unknown };
  const { unpack } = Class as typeof Class & { unpack(packed: unknown): { [CELL]: Cell } };
  const held: Cell[] = [];
  let latest = 0;

  Object.defineProperty(prototype, "__wbg_ptr", {
    set(this: { [CELL]: Cell }, pointer: number) {
      latest = (latest + 1) % room;
      const oldest = held[latest];
      if (oldest) {
        oldest.packed = pack.call(oldest);
        free.call(oldest);
      }
      this[CELL] = held[latest] = new Cell(pointer);
    },
    get(this: { [CELL]: Cell }) {
      const cell = this[CELL];
      if (!cell.__wbg_ptr) {
        [cell.__wbg_ptr, cell.packed] = [unpack(cell.packed)[CELL].__wbg_ptr, undefined];
        held[latest] = cell;
      }
      return cell.__wbg_ptr;
    },
  });
  for (const name of ["free", Symbol.dispose]) Reflect.deleteProperty(prototype, name);
}
