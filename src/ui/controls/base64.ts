import { strToU8 } from 'fflate';

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  return strToU8(atob(base64), true) as Uint8Array<ArrayBuffer>;
}

export const base64Of = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
