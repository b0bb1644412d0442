// As much of C's printf as the library's messages use: %s, %d, %u and %g.
import type { Core } from "./core.js";

const CONVERSION = /%(?:\.(\d+))?(l*)(.)/g;

function general(value: number, digits: number): string {
  if (Number.isNaN(value)) return "nan";
  if (value < 0 || Object.is(value, -0)) return `-${general(-value, digits)}`;
  if (value === Number.POSITIVE_INFINITY) return "inf";
  const [mantissa, exponent] = value
    .toExponential(digits - 1)
    .split("e")
    .map(Number);
  if (exponent >= -4 && exponent < digits) return String(Number(value.toPrecision(digits)));
  return `${mantissa}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

/** @internal vsnprintf. In a va_list, each value is aligned to its own size. */
export function format(
  core: Core,
  out: number,
  room: number,
  pattern: number,
  values: number,
): number {
  let next = values;
  const take = (size: number): number => {
    const at = Math.ceil(next / size) * size;
    next = at + size;
    return at;
  };
  const { view } = core;
  const convert = (whole: string, digits = "6", longs: string, kind: string): string => {
    const isWide = longs === "ll";
    if (kind === "s") return core.text(view.getUint32(take(4), true));
    if (kind === "g") return general(view.getFloat64(take(8), true), Number(digits));
    if (kind === "d")
      return String(isWide ? view.getBigInt64(take(8), true) : view.getInt32(take(4), true));
    if (kind === "u")
      return String(isWide ? view.getBigUint64(take(8), true) : view.getUint32(take(4), true));
    return whole;
  };
  const text = new TextEncoder().encode(core.text(pattern).replace(CONVERSION, convert));
  core.bytes(out, room).set([...text.subarray(0, room - 1), 0]);
  return text.length;
}
