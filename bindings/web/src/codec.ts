// How values lie in the module's memory.

export interface Codec<T> {
  size: number;
  read(view: DataView, at: number): T;
  write(view: DataView, at: number, value: NoInfer<T>): void;
}

export interface StructCodec<T> extends Codec<T> {
  write(view: DataView, at: number, value: NoInfer<Partial<T>>): void;
  offsets: Record<keyof T, number>;
}

export const f32: Codec<number> = {
  size: 4,
  read: (view, at) => view.getFloat32(at, true),
  write: (view, at, value) => view.setFloat32(at, value, true),
};

export const f64: Codec<number> = {
  size: 8,
  read: (view, at) => view.getFloat64(at, true),
  write: (view, at, value) => view.setFloat64(at, value, true),
};

export const i32: Codec<number> = {
  size: 4,
  read: (view, at) => view.getInt32(at, true),
  write: (view, at, value) => view.setInt32(at, value, true),
};

export const u32: Codec<number> = { ...i32, read: (view, at) => view.getUint32(at, true) };

export const i64: Codec<bigint> = {
  size: 8,
  read: (view, at) => view.getBigInt64(at, true),
  write: (view, at, value) => view.setBigInt64(at, BigInt(value), true),
};

export const u64: Codec<bigint> = { ...i64, read: (view, at) => view.getBigUint64(at, true) };

export const truth: Codec<boolean> = {
  size: 4,
  read: (view, at) => view.getInt32(at, true) !== 0,
  write: (view, at, value) => view.setInt32(at, value ? 1 : 0, true),
};

export function tuple<T>(item: Codec<T>, length: number): Codec<T[]> {
  return {
    size: item.size * length,
    read: (view, at) => Array.from({ length }, (_, i) => item.read(view, at + i * item.size)),
    write(view, at, values) {
      if (values.length !== length) {
        throw new RangeError(`${length} numbers were expected, not ${values.length}`);
      }
      for (let i = 0; i < length; i++) item.write(view, at + i * item.size, values[i]);
    },
  };
}

/** One with defaults is an option struct: it starts with its size, and refuses unknown keys. */
export function struct<T extends object>(
  size: number,
  fields: { [Key in keyof T]: [number, Codec<T[Key]>] },
  defaults?: T,
): StructCodec<T> {
  const keys = Object.keys(fields) as (keyof T)[];
  return {
    size,
    offsets: Object.fromEntries(keys.map((key) => [key, fields[key][0]])) as Record<
      keyof T,
      number
    >,
    read(view, at) {
      const value = {} as T;
      for (const key of keys) value[key] = fields[key][1].read(view, at + fields[key][0]);
      return value;
    },
    write(view, at, value) {
      if (defaults) {
        const unknown = Object.keys(value).find((key) => !(key in fields));
        if (unknown) throw new TypeError(`there is no option "${unknown}"`);
        view.setUint32(at, size, true);
      }
      for (const key of keys) {
        const given = value[key] ?? defaults?.[key];
        if (given !== undefined) fields[key][1].write(view, at + fields[key][0], given);
      }
    },
  };
}
